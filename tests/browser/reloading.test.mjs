// A reload, and a snippet, keep what was on screen.
import assert from "node:assert/strict";
import { test } from "node:test";
import { hostPage } from "./hosts.mjs";
import { Driver, eventually, newPage, open, site } from "./support.mjs";

async function reload(player) {
  await player.page.reload();
  await player.element.evaluate((element) => element.ready);
}

test("a reload during playback returns to the step that was reached", async () => {
  const player = await open("discs=20&speed=30&step=5");
  await player.click("play");
  await eventually(async () => assert.ok(Number((await player.state()).step) > 40));
  const reached = Number((await player.state()).step);
  assert.match(player.page.url(), /step=5\b/);
  await reload(player);
  const { step } = await player.state();
  assert.ok(Number(step) >= reached, `${step} is before ${reached}`);
  await player.page.waitForURL(new RegExp(`step=${step}`));
  await player.page.keyboard.press("Home");
  await player.until({ step: "0" });
  await reload(player);
  assert.equal((await player.state()).step, "0");
});

test("an attempt that the solver finished is still assisted after a reload", async () => {
  const player = await open("discs=3&mode=play");
  await player.drag("stack:0", "stack:1");
  await player.drag("stack:0", "stack:1");
  await player.click("finish");
  await player.until({ assisted: true });
  await player.page.keyboard.press("End");
  await player.until({ step: "8" });
  await reload(player);
  await player.until({ step: "8", assisted: true });
  assert.match(await player.call("link"), /illegal=1&wasted=BA&assisted=true/);
});

test("a figure that is made an exercise starts without the solver's plan", async () => {
  const bay = "puzzle=premarshal&seed=4";
  const page = await newPage();
  await page.goto(
    await hostPage(`<script src="${site.address}stackyard.js"></script>
      <stackyard-player puzzle="premarshal" seed="4" step="2" by="solver" plan="8.4.OEMXTHJL" mode="exercise"></stackyard-player>
      <stackyard-player puzzle="premarshal" seed="4" plan="8.4.OEMXTHJL" mode="exercise"></stackyard-player>
      <stackyard-player link="#${bay}&plan=8.4.OEMXTHJL" mode="exercise"></stackyard-player>`),
  );
  for (const element of await page.locator("stackyard-player").all()) {
    const { step, error } = await new Driver(page, element).call("seek", 8);
    assert.deepEqual({ step, error }, { step: "0", error: null });
  }
});

test("a load that another overtakes resolves with its own puzzle", async () => {
  const player = await open();
  const [first, second] = await player.element.evaluate((element) =>
    Promise.all([element.load({ puzzle: "premarshal", start: "1,2/3/" }), element.load({ discs: 2 })]),
  );
  assert.deepEqual([first.position, first.superseded], ["1,2/3/", true]);
  assert.deepEqual([second.position, second.superseded], ["2,1//", undefined]);
});
