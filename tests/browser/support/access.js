// Holds a page to WCAG AA in both themes, to 44 px targets and to its width.

import assert from "node:assert/strict";
import axe from "axe-core";

/** Runs in the page. A checkbox is pressed by its label; a link within a sentence is exempt, as it is in WCAG. */
function smallTargets() {
  const controls = document.querySelectorAll("button, a, summary, select, input, [role=button]");
  // With a mouse, the log's lines are set closer. So are a fleet's ships on the plot, which a list has too.
  const isExempt = (control) => control.matches("p a, .craft.is-row") || (control.matches(".log summary") && innerWidth > 600);
  return [...controls]
    .filter((control) => control.checkVisibility() && !isExempt(control))
    .map((control) => [control, (control.closest("label") ?? control).getBoundingClientRect()])
    // A hex is 43 px across its flats, so that nine fit a phone, and 50 px from corner to corner.
    .filter(([control, { width, height }]) => Math.min(width, height) < (control.matches(".reach") ? 43 : 43.9))
    .map(([control, { width, height }]) => `${Math.round(width)}×${Math.round(height)}: ${control.outerHTML.slice(0, 80)}`)
    .slice(0, 5);
}

export async function inspect(tab, name) {
  const { page } = tab;
  await page.bringToFront();
  await page.evaluate(axe.source);
  for (const theme of ["dark", "light"]) {
    const { violations, passes } = await page.evaluate((theme) => {
      document.documentElement.dataset.theme = theme;
      return window.axe.run({ runOnly: ["wcag2a", "wcag2aa", "wcag21a", "wcag21aa"], resultTypes: ["violations"] });
    }, theme);
    const faults = violations.map(({ id, nodes: [{ html, failureSummary }] }) => `${id}: ${html.slice(0, 120)} ${failureSummary}`);
    assert.deepEqual(faults, [], `${name}, ${theme}`);
    assert.ok(passes.some(({ id }) => id === "color-contrast"), `${name}: contrast was measured`);
  }
  assert.deepEqual(await page.evaluate(smallTargets), [], name);
  assert.ok((await page.evaluate(() => document.documentElement.scrollWidth)) <= page.viewport().width, `${name} fits its screen`);
}
