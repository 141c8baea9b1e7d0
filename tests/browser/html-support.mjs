// What the tests of the dialogs and the mirror share.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { createRequire } from "node:module";

export const press = (scope, name) => scope.getByRole("button", { name, exact: true }).click();

/** Waits until the locator's text matches. */
export function shows(locator, hasText) {
  return locator.filter({ hasText }).first().waitFor({ state: "attached" });
}

/** Drops files, each given as `[name, text]`. */
export function drop(locator, ...files) {
  return locator.evaluate((target, list) => {
    const dataTransfer = new DataTransfer();
    for (const [name, text] of list) dataTransfer.items.add(new File([text], name));
    const options = { dataTransfer, bubbles: true, cancelable: true, composed: true };
    for (const type of ["dragenter", "drop"]) target.dispatchEvent(new DragEvent(type, options));
  }, files);
}

/** Pastes from the real clipboard into whatever has the focus. */
export async function paste(page, text) {
  await page.context().grantPermissions(["clipboard-read", "clipboard-write"]);
  await page.evaluate((content) => navigator.clipboard.writeText(content), text);
  await page.keyboard.press("ControlOrMeta+V");
}

export async function downloadBy(page, action) {
  const [download] = await Promise.all([page.waitForEvent("download"), action()]);
  return { download, name: download.suggestedFilename(), bytes: readFileSync(await download.path()) };
}

/** Runs all of axe-core's rules, or only those that `runOnly` lists. */
export async function assertAccessible(page, runOnly) {
  if (!(await page.evaluate(() => "axe" in window))) {
    await page.addScriptTag({ path: createRequire(import.meta.url).resolve("axe-core/axe.min.js") });
  }
  const { violations } = await page.evaluate((options) => window.axe.run(options), {
    runOnly,
    resultTypes: ["violations"],
  });
  const found = violations.flatMap(({ id, nodes }) =>
    nodes.map((node) => `${id}: ${node.html} ${node.failureSummary}`),
  );
  assert.deepEqual(found, []);
}
