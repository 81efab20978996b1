// Starts the one page: as the table, or in the display's window as a view of another tab's. No rule lives here.

import { HOME, fragmentOf, isDisplay, shownPath } from "./addresses.js";
import { compile } from "./engine.js";
import { cover, guessLanguageAndTheme, languages, onPress, say } from "./notices.js";
import { Screens } from "./screens.js";
import { Campaigns } from "./storage.js";
import { Table } from "./table.js";
import { DistantTable, offerToDisplays } from "./windows.js";

/** Longer than a tab that is there takes to answer. */
const PATIENCE_MS = 1500;

function startDisplay() {
  const table = new DistantTable();
  const screens = new Screens(table);
  const patience = setTimeout(() => cover("no-referee"), PATIENCE_MS);
  const showWhenReachable = () => {
    const show = () => screens.go(shownPath(), true).then(() => clearTimeout(patience), showWhenReachable);
    table.addEventListener("change", show, { once: true });
  };
  showWhenReachable();
  addEventListener("hashchange", () => (isDisplay(shownPath()) ? screens.go(shownPath(), true) : location.reload()));
}

/**
 * @param {Table} table
 * @param {Screens} screens
 */
async function showAddress(table, screens) {
  const link = location.hash;
  if (!link.startsWith("#encounter=")) return screens.go(shownPath(), true);
  const { body } = await table.request({ method: "POST", target: `${HOME}/link`, body: JSON.stringify({ link }), languages: languages() });
  const { ok, done, error } = JSON.parse(new TextDecoder().decode(body));
  // A tab that has given way keeps the link, for when it plays again.
  if (table.isElsewhere) return;
  history.replaceState(null, "", fragmentOf(`${HOME}/prepare`));
  await screens.go(shownPath(), true);
  say(ok ? done : error, !ok);
}

async function startTable() {
  const campaigns = new Campaigns();
  const [module] = await Promise.all([compile(), campaigns.load()]);
  const table = new Table(module, campaigns);
  try {
    await table.open(campaigns.current);
  } catch (reason) {
    if (campaigns.current === undefined) throw reason;
    cover("unreadable", reason);
    await new Promise((pressed) => onPress("begin", () => pressed(null)));
    await table.open(undefined);
  }
  if (table.isElsewhere) return;
  offerToDisplays(table);
  const screens = new Screens(table);
  addEventListener("hashchange", () => table.isElsewhere || showAddress(table, screens));
  await showAddress(table, screens);
}

guessLanguageAndTheme();
onPress("reload", () => location.reload());
onPress("dismiss", () => say("", false));
if (isDisplay(shownPath())) startDisplay();
else startTable().catch((reason) => cover("unsupported", reason));
