import assert from "node:assert/strict";
import { test } from "node:test";
import { drop } from "./html-support.mjs";
import { open, openAsText } from "./support.mjs";

/** The start and the goal, as the player's link has them. */
async function pilesOf(player) {
  await player.layout();
  const settings = new URLSearchParams(new URL(await player.call("link")).hash.slice(1));
  return `${settings.get("start")} ${settings.get("goal")}`;
}

test("elements and arcs are added, removed and renamed", async () => {
  const player = await open("puzzle=pile&start=a,b/c&goal=a/b,c&tab=settings");
  await player.until({ status: "optimal" });
  await player.click("edit");
  for (const [from, to, piles] of [
    ["item:c", "item:b", "a,b,c a/b,c"],
    ["item:b", "item:a", "a/b,c a/b,c"],
    // The new element has no name yet.
    ["item:?", "item:a", "a,d/b,c a/b,c/d"],
    ["item:b", "stack:1", "a,d/c a/d/c"],
  ]) {
    await player.drag(from, to);
    assert.equal(await pilesOf(player), piles);
  }
  await player.enter("goal", "a/deck/c");
  await player.layout();
  assert.match((await player.state()).error, /"deck" is missing from the start pile.*draft/);
  assert.ok((await player.layout()).discard);
  await player.enter("start", "a,deck/c");
  await player.until({ position: "a,deck,c//" });
  assert.equal(await pilesOf(player), "a,deck/c a/deck/c");
});

test("the places can be set, and left to the solver again", async () => {
  const player = await open("puzzle=pile&tab=settings");
  await player.until({ status: "optimal" });
  await player.click("places:fewer");
  await player.until({ status: "unsolvable" });
  await player.enter("places", "");
  await player.until({ status: "optimal" });
});

test("a click selects an element of the graphs, and another lets it go", async () => {
  const player = await open("puzzle=pile&view=graphs&tab=none", {
    graphics: "real",
    viewport: { width: 640, height: 400 },
  });
  await player.until({ status: "optimal" });
  const stage = async () => {
    const { left, top, width, height } = (await player.layout()).stage;
    return player.page.screenshot({ clip: { x: left, y: top, width, height } });
  };
  const plain = await stage();
  await player.click("item:cap");
  assert.ok(!plain.equals(await stage()));
  await player.click("item:cap");
  assert.ok(plain.equals(await stage()));
});

test("a pile opens from a table, JSON and chains", async () => {
  const player = await openAsText("discs=1");
  for (const [position, ...file] of [
    ["Träger,屋根//", "pile.csv", "upper;lower;pile\r\n屋根;Träger;start\r\nTräger;屋根;goal\r\n"],
    ["c,d//", "pile.json", '{"start": {"d": ["c"]}, "goal": "c/d"}'],
    ["e,f//", "pile.txt", "start: e,f\ngoal: e,f"],
  ]) {
    await drop(player.element, file);
    await player.until({ position, status: "optimal" });
  }
});

test("an Inglenook task is shunted by touch on a phone", async () => {
  const phone = { hasTouch: true, isMobile: true, viewport: { width: 360, height: 640 }, reducedMotion: "reduce" };
  const player = await open("puzzle=shunt&start=3/2,1/4&goal=1,2,3/*/*&mode=play&tab=none", phone);
  await player.until({ status: "optimal" });
  const HEADSHUNT = 3;
  for (const [wagon, track] of [
    [3, HEADSHUNT],
    [2, HEADSHUNT],
    [2, 2],
    [1, 0],
    [2, HEADSHUNT],
    [3, 0],
  ]) {
    await player.tap(`item:${wagon}`);
    await player.tap(`stack:${track}`);
  }
  await player.until({ position: "1,2,3//4/", step: "6" });
});
