// The first screen, the gallery, and controls that a finger can hit.
import assert from "node:assert/strict";
import { test } from "node:test";
import { assertAccessible, shows } from "./html-support.mjs";
import { eventually, open, openAsText } from "./support.mjs";

const PHONE = { viewport: { width: 360, height: 640 }, hasTouch: true };
const FINGER = 40;

test("a visitor drags at once, solves, and takes the next challenge", async () => {
  const player = await open("discs=2", { viewport: { width: 1280, height: 720 } });
  await shows(player.element.locator(".task"), "Build the tower on peg C");
  await player.drag("stack:0", "stack:1");
  await player.until({ mode: "play", position: "2/1/", assisted: false });
  await player.drag("stack:0", "stack:2");
  await player.drag("stack:1", "stack:2");
  await player.click("next challenge");
  await player.until({ mode: "play", position: "3,2,1//" });
  await player.click("view:cups");
  await player.page.waitForURL(/view=cups/);
});

test("the gallery opens from the header, survives a reload, and leads to an example and the lesson", async () => {
  const player = await open("discs=2&step=1");
  const { page } = player;
  await player.click("gallery");
  await page.waitForURL(/tab=gallery/);
  await page.reload();
  await player.element.evaluate((element) => element.ready);
  const [lesson] = await Promise.all([page.waitForEvent("popup"), player.click("lesson")]);
  await shows(lesson.locator("h1"), "From towers to container yards");
  await lesson.close();
  await player.click("example:hanoi:1");
  await player.until({ length: "43" });
  assert.ok((await player.layout()).stage);
});

test("Back leaves the gallery, with the attempt as it was", async () => {
  const player = await open("discs=3");
  const { page } = player;
  await player.drag("stack:0", "stack:1");
  const inGallery = (wanted) => eventually(async () => assert.equal("close sheet" in (await player.layout()), wanted));
  await player.click("gallery");
  await page.waitForURL(/tab=gallery/);
  await page.goBack();
  await inGallery(false);
  await player.until({ mode: "play", position: "3,2/1/" });
  await player.click("gallery");
  await player.click("example:hanoi:1");
  await page.waitForURL(/rule=relaxed/);
  await player.click("undo change");
  await player.until({ mode: "play", position: "3,2/1/" });
  await inGallery(false);
});

test("the gallery's text version is accessible", async () => {
  const { page } = await openAsText("tab=gallery");
  await shows(page.locator(".card"), "The relaxed tower");
  await assertAccessible(page);
});

/** A stack or an item is as large as the puzzle lets it be, and the rest of these only show tips. */
const NO_BUTTON = /^(stack|item):|:help$/;

for (const viewport of [PHONE.viewport, { width: 640, height: 400 }]) {
  test(`at ${viewport.width}x${viewport.height}, a finger can hit every control of the canvas`, async () => {
    const player = await open("", { viewport, hasTouch: true });
    const small = new Set();
    const measure = async () => {
      for (const [id, { width, height }] of Object.entries(await player.layout())) {
        if (!NO_BUTTON.test(id) && Math.min(width, height) < FINGER - 0.01) small.add(`${id}: ${width}x${height}`);
      }
    };
    const tabs = await player.element.getByRole("tab").evaluateAll((all) => all.map(({ id }) => id.slice(4)));
    for (const settings of [
      ...[...tabs, "gallery"].map((tab) => ({ discs: 6, tab })),
      ...["premarshal", "retrieve", "pile", "shunt"].map((puzzle) => ({ puzzle, tab: "settings", lang: "zh" })),
      ...["play", "exercise", "experiment"].map((mode) => ({ mode, lang: "es" })),
      { present: true },
    ]) {
      await player.call("load", settings);
      await measure();
    }
    await player.call("load", "discs=3&step=99");
    await player.tap("speed");
    await measure();
    assert.deepEqual([...small], []);
  });

  test(`at ${viewport.width}x${viewport.height}, a finger can hit every control of the text version and the dialogs`, async () => {
    const player = await openAsText("mode=play", { viewport, hasTouch: true });
    const small = new Set();
    const measure = async () => {
      const boxes = await player.element
        .locator(":is(button, select, input, textarea, summary, a, .button):not(.unseen):visible")
        .evaluateAll((all) =>
          all.map((each) => [
            each.outerHTML.slice(0, 80),
            (each.closest("label") ?? each).getBoundingClientRect().toJSON(),
          ]),
        );
      assert.ok(boxes.length > 5);
      for (const [html, { width, height }] of boxes)
        if (Math.min(width, height) < FINGER - 0.01) small.add(`${html}: ${width}x${height}`);
    };
    const use = (id) => player.element.locator(`[data-control="${id}"]`).tap();
    await measure();
    await player.call("load", { tab: "check" });
    for (const opener of ["paste", "share"]) {
      await use(opener);
      await player.element.locator("dialog[open]").waitFor();
      await measure();
      await player.page.keyboard.press("Escape");
    }
    for (const tab of await player.element.getByRole("tab").all()) {
      await tab.tap();
      await measure();
    }
    assert.deepEqual([...small], []);
  });
}

test("a touch screen's list of moves has rows for a finger, and parallel steps aren't cut short", async () => {
  const player = await open("discs=4&tab=moves", PHONE);
  const { moves } = await player.layout();
  await player.tap("moves", 0.5, (FINGER * 2.9) / moves.height);
  await player.until({ step: "2" });
  for (const lang of ["en", "es"]) {
    await player.call("load", { discs: 30, parallel: "batch", pegs: 4, step: 3, tab: "moves", work: 1000, lang });
    await player.layout();
    const clipped = await player.element.evaluate((element) => element.clippedLabels());
    assert.deepEqual(
      clipped.filter((label) => /^(El )?[Dd]isco? /.test(label)),
      [],
    );
  }
});
