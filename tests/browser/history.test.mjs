// Undo, Ctrl+Z and the browser's Back.
import assert from "node:assert/strict";
import { test } from "node:test";
import { hostPage } from "./hosts.mjs";
import { Driver, newPage, open, site } from "./support.mjs";

const entries = (page) => page.evaluate("history.length");

async function playedAndChanged() {
  const player = await open("discs=3&mode=play&tab=settings");
  await player.drag("stack:0", "stack:1");
  await player.until({ step: "1" });
  const before = await entries(player.page);
  await player.click("discs:more");
  await player.until({ length: "15" });
  await player.click("scramble");
  await player.page.waitForURL(/seed=1/);
  assert.equal(await entries(player.page), before + 2);
  return player;
}

test("Back and Forward go through the changes of the task, with the attempt", async () => {
  const player = await playedAndChanged();
  const { page } = player;
  const scrambled = await player.state();
  await page.goBack();
  await player.until({ position: "4,3,2,1//" });
  await page.goBack();
  await player.until({ position: "3,2/1/", step: "1", mode: "play" });
  await page.waitForURL(/discs=3.*step=1.*wasted=/);
  await page.goForward();
  await page.goForward();
  await player.until(scrambled);
});

test("Undo and Ctrl+Z do the same, and take the browser's history along", async () => {
  const player = await playedAndChanged();
  const { page } = player;
  await player.click("undo change");
  await player.until({ position: "4,3,2,1//" });
  await page.keyboard.press("Control+Z");
  await player.until({ position: "3,2/1/" });
  await page.waitForURL(/discs=3/);
  // The moves come first.
  await page.keyboard.press("Control+Z");
  await player.until({ position: "3,2,1//" });
  await page.goForward();
  await player.until({ position: "4,3,2,1//" });
  await page.keyboard.press("Control+Y");
  await page.waitForURL(/seed=1/);
  await page.goBack();
  await player.until({ position: "4,3,2,1//" });
});

test("a hashchange that comes after the next Back isn't taken for a typed address", async () => {
  const player = await playedAndChanged();
  const { page } = player;
  await page.goBack();
  await player.until({ position: "4,3,2,1//" });
  const passed = page.url();
  await page.goBack();
  await player.until({ position: "3,2/1/" });
  await page.evaluate((newURL) => dispatchEvent(new HashChangeEvent("hashchange", { newURL })), passed);
  assert.equal((await player.state()).position, "3,2/1/");

  await page.evaluate((address) => location.assign(address), passed);
  await player.until({ position: "4,3,2,1//" });
});

test("after a reload, Back opens the earlier addresses", async () => {
  const player = await playedAndChanged();
  await player.page.reload();
  await player.element.evaluate((element) => element.ready);
  await player.page.goBack();
  await player.until({ position: "4,3,2,1//" });
  await player.page.goBack();
  await player.until({ length: "7" });
});

test("after a reload, Back has a move that came too late for the address", async () => {
  const player = await open("discs=3&mode=play&tab=settings");
  await player.page.evaluate(() => {
    const { setTimeout } = window;
    window.setTimeout = (run, milliseconds) => setTimeout(run, milliseconds > 300 ? 1e6 : milliseconds);
  });
  await player.drag("stack:0", "stack:1");
  await player.drag("stack:0", "stack:2");
  await player.until({ step: "2" });
  await player.click("discs:more");
  await player.page.waitForURL(/discs=4/);
  await player.page.reload();
  await player.element.evaluate((element) => element.ready);
  await player.page.goBack();
  await player.until({ step: "2", position: "3/1/2" });
});

test("an embed has Undo too, but adds nothing to its host's history", async () => {
  const page = await newPage({ viewport: { width: 1000, height: 1100 } });
  await page.goto(
    await hostPage(`<script src="${site.address}stackyard.js"></script>
      <stackyard-player discs="3" tab="settings"></stackyard-player>
      <iframe src="${site.address}index.html#discs=3&tab=settings" width="960" height="480"></iframe>`),
  );
  const [address, before] = [page.url(), await entries(page)];
  for (const scope of [page, page.frameLocator("iframe")]) {
    const player = new Driver(page, scope.locator("stackyard-player"));
    await player.element.evaluate((element) => element.ready);
    await player.click("discs:more");
    await player.until({ length: "15" });
    await player.click("undo change");
    await player.until({ length: "7" });
  }
  assert.deepEqual([page.url(), await entries(page)], [address, before]);
});
