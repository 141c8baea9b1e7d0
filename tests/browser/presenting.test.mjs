import assert from "node:assert/strict";
import { test } from "node:test";
import { hostPage } from "./hosts.mjs";
import { Driver, eventually, newPage, open, openAsText, site } from "./support.mjs";

const PROJECTOR = { viewport: { width: 1920, height: 1080 } };

const isFullScreen = (page, wanted) =>
  eventually(async () => assert.equal(await page.evaluate(() => Boolean(document.fullscreenElement)), wanted));

test("Present fills the screen and doubles everything, and leaving the full screen ends it", async () => {
  const player = await open("discs=3", PROJECTOR);
  const { page } = player;
  assert.equal((await player.layout()).forward.height, 50);
  await player.click("present");
  await isFullScreen(page, true);
  await page.waitForURL(/present=true/);
  await page.evaluate(() => document.exitFullscreen());
  await page.waitForURL((url) => !url.hash.includes("present"));

  await player.call("load", "discs=3&present=true");
  assert.equal((await player.layout()).forward.height, 80);
  await player.click("step");
  const [field, box] = [(await player.layout()).step, await player.element.locator(".text-box").boundingBox()];
  assert.ok(Math.abs(box.x - field.left) < 1 && Math.abs(box.width - field.width) < 1);
  await page.keyboard.press("Escape");
  await player.drag("stack:0", "stack:1");
  await player.until({ position: "3,2/1/" });
  await player.click("full screen");
  await isFullScreen(page, true);
  await player.click("stop presenting");
  await isFullScreen(page, false);
});

test("a clicker steps wherever the focus is, also without a picture", async () => {
  for (const opener of [open, openAsText]) {
    const player = await opener("discs=3&present=true");
    await player.element.evaluate(({ shadowRoot }) => shadowRoot.activeElement?.blur());
    for (const key of ["PageDown", "PageDown", "PageDown", "PageUp"]) await player.page.keyboard.press(key);
    await player.until({ step: "2" });
  }
});

test("a figure leaves PageDown to its host, unless it is presenting", async () => {
  const page = await newPage();
  await page.goto(
    await hostPage(`<script src="${site.address}stackyard.js"></script>
    <stackyard-player discs="3" panels="transport"></stackyard-player>`),
  );
  const player = new Driver(page);
  await player.element.evaluate((element) => element.ready);
  await player.click("forward");
  await page.keyboard.press("PageDown");
  assert.equal((await player.state()).step, "1");
  await player.element.evaluate((element) => element.setAttribute("present", "true"));
  await page.keyboard.press("PageDown");
  await player.until({ step: "2" });
});
