// Searches that several workers share.
import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { test } from "node:test";
import { root } from "../cli/run.mjs";
import { HARD_BAY, hostPage, SPIES } from "./hosts.mjs";
import { newPage, site } from "./support.mjs";

async function embed(players, cores) {
  const page = await newPage();
  await page.goto(
    await hostPage(`${SPIES}
      <script>Object.defineProperty(navigator, "hardwareConcurrency", { value: ${cores} })</script>
      ${'<stackyard-player style="width: 190px; height: 130px; float: left" panels="none"></stackyard-player>'.repeat(players)}
      <script src="${site.address}stackyard.js"></script>
      <script>window.players = [...document.querySelectorAll("stackyard-player")]</script>`),
  );
  await page.evaluate("Promise.all(players.map((player) => player.ready))");
  return page;
}

const TASK = { puzzle: "retrieve", stacks: 10, fill: 12, seed: 1, work: 3_000_000 };

/** Worker code that crashes a follower at its third answer, and leaves other workers alone. */
const CRASH = `
  const post = MessagePort.prototype.postMessage;
  let follows = false, answers = 0;
  addEventListener("message", ({ data }) => (follows ||= Boolean(data.leader)));
  MessagePort.prototype.postMessage = function (...args) {
    if (follows && ++answers >= 3) reportError(new Error("crash"));
    else post.apply(this, args);
  };`;

for (const [name, prelude] of [
  ["with followers", ""],
  ["when its followers crash", CRASH],
]) {
  test(`a work budget gives the command line's plan, ${name}`, async () => {
    const page = await embed(1, 4);
    await page.evaluate(
      ([task, code]) => {
        window.workerPrelude = code;
        window.players[0].load(task);
      },
      [TASK, prelude],
    );
    // One of the four cores is left for drawing.
    await page.waitForFunction("workers.length === 3", null, { polling: 5 });
    await page.waitForFunction("!players[0].state.searching && workers.length === 0");
    await page.evaluate("players[0].seek(60)");
    const { error, length, position } = await page.evaluate("players[0].state");

    const flags = Object.entries({ ...TASK, threads: 1 }).flatMap(([key, value]) => [`--${key}`, String(value)]);
    const output = (...words) => spawnSync(`${root}/build/native/stackyard`, [...words, ...flags]).stdout.toString();
    assert.ok(!error);
    assert.equal(length, JSON.parse(output("solve", "--format", "json")).length);
    assert.equal(position, output("show", "--step", "60").trim());
  });
}

test("many players share the workers, and each soon has a plan", async () => {
  const page = await embed(6, 2);
  await page.evaluate((task) => {
    window.most = 0;
    setInterval(() => (window.most = Math.max(window.most, window.workers.length)), 5);
    for (const player of window.players) player.load(task);
  }, HARD_BAY);
  await page.waitForFunction("players.every(({ state }) => state.searching && state.status === 'feasible')");
  assert.equal(await page.evaluate("most"), 4);
  await page.evaluate("players.forEach((player) => player.remove())");
  await page.waitForFunction("workers.length === 0");
});
