import assert from "node:assert/strict";
import { readFile } from "node:fs/promises";
import { test } from "node:test";
import { eventually, open } from "./support.mjs";

/** The name of a control that matches, once there is one. */
async function control(player, pattern) {
  for (let frames = 0; frames < 1000; frames++) {
    const name = Object.keys(await player.layout()).find((each) => pattern.test(each));
    if (name) return name;
  }
  assert.fail(`No control matches ${pattern}.`);
}

/** Resolves once the page has stopped asking for frames. */
function idle({ page }) {
  return page.evaluate(async () => {
    const request = requestAnimationFrame;
    let requests = 0;
    window.requestAnimationFrame = (callback) => (requests++, request(callback));
    for (let frames = 0, quiet = 0; quiet < 3; frames++, requests = 0) {
      await new Promise((resolve) => request(resolve));
      quiet = requests === 0 ? quiet + 1 : 0;
      if (frames > 1000) throw new Error("The page keeps drawing.");
    }
  });
}

/** The corners of the fitted triangle, which the view's width limits. */
async function corners(player) {
  const [left, middle] = await player.pointIn("graph", 0, 0.5);
  const side = (await player.layout()).graph.width - 76;
  const rise = (side * Math.sqrt(3)) / 4;
  return {
    a: [left + 38 + side / 2, middle - rise],
    b: [left + 38, middle + rise],
    c: [left + 38 + side, middle + rise],
  };
}

test("a click on the triangle seeks along the plan, and elsewhere sets the start", async () => {
  const player = await open("discs=10&tab=graph", { viewport: { width: 900, height: 600 } });
  const { b, c } = await corners(player);
  await player.page.mouse.click(c[0] + 3, c[1] + 3);
  await player.until({ step: "1023" });

  // Dragging moves the map from under the pointer and is no click; fitting brings it back.
  await player.click("zoom in");
  await player.page.mouse.move(...b);
  await player.page.mouse.down();
  await player.page.mouse.move(b[0] + 60, b[1] - 60, { steps: 2 });
  await player.page.mouse.up();
  assert.equal((await player.state()).step, "1023");
  await player.click("fit");
  await player.page.mouse.click(b[0] - 3, b[1] + 3);
  await player.until({ step: "0", position: "/10,9,8,7,6,5,4,3,2,1/" });
});

test("the wheel and a pinch zoom the triangle", async () => {
  const player = await open("discs=6&tab=graph", { viewport: { width: 640, height: 400 }, hasTouch: true });
  const [x, y] = await player.pointIn("graph");
  await player.page.mouse.move(x, y);
  await player.page.mouse.wheel(0, -200);
  await player.click(await control(player, /^fit$/));
  assert.ok(!("fit" in (await player.layout())));

  const session = await player.page.context().newCDPSession(player.page);
  const touch = (type, ...offsets) =>
    session.send("Input.dispatchTouchEvent", { type, touchPoints: offsets.map((dx, id) => ({ x: x + dx, y, id })) });
  await touch("touchStart", 0);
  await touch("touchStart", 0, 20);
  for (const spread of [40, 60, 80]) await touch("touchMove", 0, spread);
  await touch("touchEnd");
  await control(player, /^fit$/);
  assert.equal((await player.state()).position, "6,5,4,3,2,1//");
});

test("when playing, a tap on a neighbour makes the move", async () => {
  const player = await open("discs=1&mode=play&tab=graph", { viewport: { width: 900, height: 600 }, hasTouch: true });
  await player.page.touchscreen.tap(...(await corners(player)).b);
  await player.until({ step: "1", position: "/1/" });
});

test("a finger's first tap off the plan only previews, and in an attempt so does the second", async () => {
  const options = { viewport: { width: 900, height: 600 }, hasTouch: true };
  for (const [mode, afterwards] of [
    ["watch", "/3,2,1/"],
    ["play", "3,2,1//"],
  ]) {
    const player = await open(`discs=3&mode=${mode}&tab=graph`, options);
    const { b } = await corners(player);
    for (const position of ["3,2,1//", afterwards]) {
      await player.page.touchscreen.tap(...b);
      await idle(player);
      assert.equal((await player.state()).position, position);
    }
  }
});

test("a laid-out graph comes to rest and can be saved, and one too large says so", async () => {
  const player = await open("discs=3&pegs=4&tab=graph");
  await control(player, /^graph$/);
  await idle(player);
  const download = player.page.waitForEvent("download");
  await player.click("save graph");
  const dot = await readFile(await (await download).path(), "utf8");
  assert.equal(dot.match(/ -- /g).length, 168);
  await player.call("load", { discs: "20", pegs: "4", tab: "graph" });
  await control(player, /^graph too large$/);
});

test("calls are stepped through by buttons and a clicker, and a reload returns to the same event", async () => {
  const player = await open("discs=3&tab=recursion");
  const shows = (text) => player.element.locator(".mirror").getByText(text).waitFor({ state: "attached" });
  for (let call = 0; call < 3; call++) await player.click("step into");
  await player.page.keyboard.press("PageDown");
  await shows("hanoi(0, A, B, C) is a base case.");
  await player.element.locator(".announcer", { hasText: "is a base case." }).waitFor({ state: "attached" });
  await player.click("step out");
  await player.click("step out");
  await player.click("step over");
  await player.click("step over");
  await player.until({ step: "3" });
  await eventually(() => assert.match(player.page.url(), /step=3.*event=4/));
  await player.page.reload();
  await shows("hanoi(1, C, B, A) has returned.");
  await player.click("step back");
  await shows("hanoi(0, A, B, C) has returned.");
});

test("a search is chosen, stepped, scrubbed and played, and leaves the plan where it was", async () => {
  const player = await open("discs=3&tab=graph&speed=whole");
  const row = (name) => player.element.locator("tr", { hasText: name }).locator("td").allTextContents();
  await player.click("search");
  await player.click("search:breadth-first");
  await player.click("forward");
  await eventually(async () => assert.deepEqual(await row("Breadth-first"), ["Breadth-first", "1", "2", "…"]));
  await player.click("counts two-way");
  await player.click("scrubber", 0.9);
  await player.click("play");
  await eventually(async () => assert.equal((await row("Breadth-first"))[3], "7"));
  await player.until({ playing: false, step: "0" });
  assert.match(await player.call("link"), /search=two-way&expanded=2\d/);
  await idle(player);
});

test("a click on a call enters it, and the switches reach the link", async () => {
  const player = await open("discs=64&tab=recursion", { viewport: { width: 1280, height: 900 } });
  await player.click(await control(player, /hanoi\(63, B, C, A\)/));
  await player.until({ step: String(1n << 63n) });
  await player.click("bits");
  await player.click("loop:true");
  await player.click("tab:growth");
  await player.click(await control(player, /^scale:linear$/));
  assert.match(await player.call("link"), /loop=true.*event=1.*bits=true.*scale=linear/);
  await idle(player);
});

test("a plan without a recursion offers one, and an exercise hides the figures", async () => {
  const player = await open("discs=4&graph=cyclic&tab=recursion");
  await player.click("relaxed");
  await player.until({ length: "13" });
  await player.call("load", { mode: "exercise", tab: "graph" });
  assert.deepEqual(
    Object.keys(await player.layout()).filter((name) => /graph|recursion|growth/.test(name)),
    [],
  );
});
