import assert from "node:assert/strict";
import { test } from "node:test";
import { open } from "./support.mjs";

test("the address opens a puzzle and follows it, and editing it loads another", async () => {
  const player = await open("rule=relaxed&discs=7&step=21");
  const { page } = player;
  await player.until({
    step: "21",
    length: "43",
    status: "optimal",
    position: "7/6,4,2,1,3,5/",
    mode: "watch",
    error: null,
  });
  const entries = await page.evaluate(() => history.length);
  await page.keyboard.press("ArrowRight");
  await page.waitForURL(/step=22$/);
  assert.equal(await page.evaluate(() => history.length), entries);
  await page.evaluate(() => (location.hash = "discs=2&step=1"));
  await player.until({ position: "2/1/" });
});

test("the transport, the keys and the move list all move along the plan", async () => {
  const player = await open("discs=4&speed=10");
  for (const [button, step] of [
    ["forward", "1"],
    ["last", "15"],
    ["back", "14"],
    ["first", "0"],
  ]) {
    await player.click(button);
    assert.equal((await player.state()).step, step, button);
  }
  for (const [key, step] of [
    ["End", "15"],
    ["ArrowLeft", "14"],
    ["Home", "0"],
    ["ArrowRight", "1"],
  ]) {
    await player.page.keyboard.press(key);
    assert.equal((await player.state()).step, step, key);
  }
  const { moves } = await player.layout();
  await player.click("moves", 0.5, (30 * 6.5) / moves.height);
  await player.until({ step: "6" });
  await player.page.keyboard.press("Space");
  await player.until({ step: "15", position: "//4,3,2,1" });
});

test("the wheel scrolls the move list", async () => {
  const player = await open("discs=7");
  const { moves } = await player.layout();
  await player.page.mouse.move(...(await player.pointIn("moves")));
  await player.page.mouse.wheel(0, 400);
  await player.click("moves", 0.5, 14 / moves.height);
  await player.until({ step: "12" });
});

test("the step field and the scrubber are exact at 64 discs", async () => {
  const player = await open("discs=64");
  await player.enter("step", "9,223,372,036,854,775,808");
  const { position } = await player.until({ step: "9223372036854775808" });
  assert.match(position, /^\/63,.*,1\/64$/);
  await player.click("scrubber", 0.995);
  await player.until({ step: "18446744073709551615" });
});

test("the controls change the puzzle, and dragging edits it", async () => {
  const player = await open("discs=3&tab=settings");
  await player.click("discs:more");
  await player.click("rule:relaxed");
  await player.until({ length: "13" });
  await player.click("rule:classic");
  await player.click("edit");
  await player.drag("item:4", "stack:2");
  await player.until({ position: "3,2,1//4", length: "7" });
  await player.click("scramble");
  await player.page.waitForURL(/seed=1/);
});

test("a mistyped link gets a sentence over a working puzzle, and stays in the address", async () => {
  const player = await open("discs=seven");
  assert.match((await player.state()).error, /discs accepts a whole number/);
  assert.ok((await player.layout()).dismiss);
  assert.match(player.page.url(), /discs=seven$/);
  await player.click("forward");
  await player.until({ step: "1", length: "31" });
});

test("a search runs in a worker while the page animates, and Cancel keeps the best plan", async () => {
  const player = await open("puzzle=premarshal&stacks=10&fill=8&seed=1&time=600&tab=none");
  await player.until({ status: "feasible" });
  await player.click("play");
  await player.page.waitForFunction(() => document.querySelector("stackyard-player").state.step > 1);
  assert.equal((await player.call("pause")).searching, true);
  await player.click("cancel");
  assert.equal((await player.layout()).cancel, undefined);
  assert.equal((await player.state()).status, "feasible");

  await player.call("load", { start: "2,1/11,7,6,5/12,10,8,4/9,3", goal: "11,10,9,8,5/12/7,6,3,2,1/4" });
  await player.until({ status: "optimal", length: "48" });
});

test("a frame asks the graphics process nothing, since that would wait for it", async () => {
  const player = await open("discs=5");
  await player.page.evaluate(() => {
    const gl = WebGL2RenderingContext.prototype;
    window.calls = new Set();
    for (const name of ["drawArraysInstanced", "getParameter", "getError", "isProgram", "readPixels", "finish"]) {
      const original = gl[name];
      gl[name] = function (...values) {
        window.calls.add(name);
        return original.apply(this, values);
      };
    }
  });
  await player.click("forward");
  await player.layout();
  assert.deepEqual(await player.page.evaluate(() => [...window.calls]), ["drawArraysInstanced"]);
});

test("an idle page draws no frames", async () => {
  const { page } = await open("discs=5");
  const framesInASecond = () =>
    page.evaluate(async () => {
      const request = window.requestAnimationFrame;
      let frames = 0;
      window.requestAnimationFrame = (callback) => request(callback, frames++);
      await new Promise((resolve) => setTimeout(resolve, 1000));
      window.requestAnimationFrame = request;
      return frames;
    });
  let frames = Infinity;
  for (let tries = 0; frames > 0 && tries < 10; tries++) frames = await framesInASecond();
  assert.equal(frames, 0);
  await page.keyboard.press("Space");
  assert.ok((await framesInASecond()) > 0);
});
