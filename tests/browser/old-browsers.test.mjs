// Chromium with features taken away. The linter checks the rest against the browser-compat data.
import { transform } from "esbuild";
import assert from "node:assert/strict";
import { test } from "node:test";
import { fragmentOf, fromDist, hostPage, MESSAGE_CLIENT, SMALL_BAY } from "./hosts.mjs";
import { press } from "./html-support.mjs";
import { Driver, newPage, site } from "./support.mjs";

const TOO_OLD = /too old.*Safari 16\.4, Chrome 100, Firefox 115/;

for (const [lack, remove] of Object.entries({
  "constructed style sheets": "window.CSSStyleSheet = function () { throw new TypeError('Illegal constructor'); }",
  "WebAssembly's SIMD": "WebAssembly.validate = () => false",
  WebAssembly: "delete window.WebAssembly",
  "dialogs and observers": "delete window.HTMLDialogElement; delete window.ResizeObserver; delete window.BigInt",
})) {
  test(`a browser without ${lack} is told which ones work, and so is the host`, async () => {
    const page = await newPage();
    await page.addInitScript(remove);
    await page.goto(
      await hostPage(`${MESSAGE_CLIENT}<script src="${site.address}stackyard.js"></script>
        <stackyard-player discs="3"></stackyard-player><iframe src="${site.address}stackyard.html"></iframe>`),
    );
    for (const scope of [page, page.frameLocator("iframe")])
      await scope.getByRole("alert").getByText(TOO_OLD).waitFor();
    assert.match(await page.evaluate("document.querySelector('stackyard-player').ready.catch(String)"), TOO_OLD);
    assert.match((await page.evaluate("ask('play')")).error, TOO_OLD);
  });
}

test("the script has no syntax that a browser of 2017 couldn't read", async () => {
  const [asIs, lowered] = await Promise.all(
    ["esnext", "es2017"].map(async (target) => (await transform(fromDist("stackyard.js"), { target })).code),
  );
  assert.ok(asIs === lowered);
});

test("the page works without what came after the oldest supported browsers", async () => {
  const page = await newPage();
  await page.addInitScript(() => {
    delete URL.canParse;
    delete Element.prototype.role;
    delete Element.prototype.ariaLabel;
    delete Array.prototype.toSorted;
  });
  await page.goto(`${site.address}index.html#${fragmentOf(SMALL_BAY.settings)}`);
  const driver = new Driver(page);
  await driver.until({ status: "optimal" });
  await page.getByRole("application", { name: /Puzzle stage/ }).waitFor();
  await driver.click("share");
  await press(page, "Element");
  assert.match(await page.getByLabel("Snippet", { exact: true }).inputValue(), /stackyard\.js/);
});

test("dialogs take the theme's colours, from the system or from the setting", async () => {
  const [light, dark] = ["rgb(255, 255, 255)", "rgb(28, 32, 41)"];
  for (const [colorScheme, theme, expected] of [
    ["light", "auto", light],
    ["dark", "auto", dark],
    ["dark", "light", light],
    ["light", "dark", dark],
  ]) {
    const page = await newPage({ colorScheme, graphics: "none" });
    await page.goto(`${site.address}index.html#theme=${theme}`);
    await press(page, "Share");
    assert.equal(
      await page.getByRole("dialog").evaluate((dialog) => getComputedStyle(dialog).backgroundColor),
      expected,
    );
  }
});
