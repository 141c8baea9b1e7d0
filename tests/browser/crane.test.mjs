import assert from "node:assert/strict";
import { test } from "node:test";
import { open } from "./support.mjs";

test("a figure typed into the Crane tab changes the quickest plan, and the address keeps it", async () => {
  const bay = "puzzle=retrieve&start=9,10,2/4,5,7,3//6,1,8&tiers=5";
  const player = await open(`${bay}&crane=rtg&objective=time&tab=crane`, { viewport: { width: 1280, height: 1400 } });
  await player.until({ status: "optimal", length: "5" });
  await player.enter("hoist-loaded", "fast");
  assert.match((await player.state()).error, /hoist-loaded accepts a number above 0/);
  await player.enter("tier-height", "0");
  // The new plan's chart moves the fields.
  await player.until({ status: "optimal", searching: false, error: null });
  await player.enter("twistlock", "0");
  await player.until({ status: "optimal", length: "4", error: null });
  await player.page.waitForURL(/twistlock=0/);
  await player.page.reload();
  await player.element.evaluate((element) => element.ready);
  await player.until({ status: "optimal", length: "4" });
});

test("a hint in the worker starts from where the crane stands, and an attempt ends with its minutes", async () => {
  const player = await open("puzzle=premarshal&start=1,2,3,4/9//&tiers=4&crane=rmg&minutes=1.2&mode=play");
  await player.until({ status: "optimal", length: "2" });
  await player.element.evaluate((element) =>
    element.addEventListener("solved", ({ detail }) => (window.solvedAt ??= detail.step)),
  );
  await player.drag("stack:0", "stack:1");
  await player.until({ step: "1" });
  await player.click("finish");
  await player.until({ position: "1,2/9,4,3//" });
  assert.equal(await player.page.evaluate(() => window.solvedAt), "2");
});
