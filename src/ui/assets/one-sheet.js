// Fits the report to one sheet as it is printed. Only the browser knows how high its type comes out.

/** In CSS pixels, within the margins: the height of Letter, which is the shorter paper. The styles give A4's width. */
const SHEET_HEIGHT = 960;
/** Below this scale the type is too small, so each stage's story is cut short instead. */
const LEAST_SCALE = 0.62;
const MOST_LINES = 16;

function fit() {
  const sheet = document.getElementById("paper");
  if (!sheet) return;
  sheet.classList.add("printed");
  let [scale, lines] = [1, MOST_LINES + 1];
  do {
    sheet.style.setProperty("--scale", String(scale));
    sheet.style.setProperty("--lines", lines > MOST_LINES ? "none" : String(lines));
    if (scale > LEAST_SCALE || lines === 1) scale -= 0.02;
    else lines--;
  } while (sheet.offsetHeight > SHEET_HEIGHT && scale > 0.2);
}

window.addEventListener("beforeprint", fit);
window.addEventListener("afterprint", () => document.getElementById("paper")?.classList.remove("printed"));

export {};
