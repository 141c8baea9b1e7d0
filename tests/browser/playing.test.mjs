import assert from "node:assert/strict";
import { test } from "node:test";
import { open } from "./support.mjs";

/** A small task of each kind. `moves` go from a target to a stack; `keys` do the same with arrows and Enter. */
const TASKS = [
  {
    link: "discs=2",
    moves: [
      ["stack:0", 1],
      ["stack:0", 2],
      ["stack:1", 2],
    ],
    keys: "a b a c b c",
  },
  { link: "discs=1&view=circles", moves: [["item:1", 2]], keys: "Enter Enter ArrowRight ArrowRight Enter" },
  { link: "discs=1&view=cups", moves: [["stack:0", 2]], keys: "a c" },
  { link: "puzzle=premarshal&start=1,2/3/&tiers=2", moves: [["stack:0", 1]], keys: "a b" },
  { link: "puzzle=retrieve&start=1,2/3/&tiers=2", moves: [["stack:0", 2]], keys: "Enter Enter ArrowLeft Enter" },
  { link: "puzzle=pile&start=a&goal=a&places=1", moves: [["item:a", 2]], keys: "Enter Enter ArrowLeft Enter" },
  {
    link: "puzzle=shunt&sidings=1,1&headshunt=1&start=1/&goal=/1",
    moves: [
      ["item:1", 2],
      ["item:1", 1],
    ],
    keys: "Enter Enter ArrowLeft Enter Enter ArrowLeft Enter",
  },
];

async function swipe(player, from, to) {
  const touches = await player.page.context().newCDPSession(player.page);
  const [start, end] = [await player.pointIn(from), await player.pointIn(to)];
  for (const [type, [x, y]] of [
    ["touchStart", start],
    ["touchMove", end],
  ]) {
    await touches.send("Input.dispatchTouchEvent", { type, touchPoints: [{ x, y }] });
  }
  await touches.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [] });
}

async function playEveryTask(options, play) {
  const player = await open("", { reducedMotion: "reduce", ...options });
  await player.element.evaluate((element) =>
    element.addEventListener("solved", ({ detail }) => (window.solved = detail)),
  );
  for (const task of TASKS) {
    await player.page.evaluate(() => delete window.solved);
    await player.call("load", `${task.link}&mode=play&tab=none`);
    await player.until({ status: "optimal" });
    await play(player, task);
    await player.layout();
    const solved = await player.page.evaluate(() => window.solved);
    assert.deepEqual([solved?.step, solved?.optimum], Array(2).fill(String(task.moves.length)), task.link);
  }
}

const PHONE = { hasTouch: true, isMobile: true, viewport: { width: 360, height: 640 } };

test("every puzzle is played to its goal by mouse", () =>
  playEveryTask({}, async (player, { moves }) => {
    for (const [from, to] of moves) await player.drag(from, `stack:${to}`);
  }));

test("every puzzle is played to its goal by tapping", () =>
  playEveryTask(PHONE, async (player, { moves }) => {
    for (const [from, to] of moves) for (const target of [from, `stack:${to}`]) await player.tap(target);
  }));

test("every puzzle is played to its goal by dragging a finger", () =>
  playEveryTask(PHONE, async (player, { moves }) => {
    for (const [from, to] of moves) await swipe(player, from, `stack:${to}`);
  }));

test("every puzzle is played to its goal by keyboard", () =>
  playEveryTask({}, async (player, { keys }) => {
    for (const key of keys.split(" ")) {
      await player.layout();
      await player.page.keyboard.press(key);
    }
  }));

test("undo, redo and finishing work, and an exercise offers no help", async () => {
  const player = await open("discs=3&mode=play&speed=10");
  await player.drag("stack:0", "stack:1");
  await player.click("undo");
  await player.until({ position: "3,2,1//" });
  await player.click("redo");
  await player.click("finish");
  await player.until({ step: "8", position: "//3,2,1" });

  await player.call("load", "discs=3&mode=exercise");
  const offered = Object.keys(await player.layout());
  assert.deepEqual(
    offered.filter((name) => /^(hint|finish|mode:|standing|tab:graph)/.test(name)),
    [],
  );
});

test("a seeded storm of input during animations leaves a legal position and no error", async () => {
  const player = await open("discs=5&pegs=4&mode=play&panels=transport&speed=4", {
    viewport: { width: 640, height: 400 },
  });
  const { mouse, keyboard } = player.page;
  let seed = 1;
  const below = (bound) => (seed = (seed * 48271) % 2147483647) % bound;
  const keys = "a b c d a b c d Enter ArrowLeft ArrowRight Backspace Control+y Space Home End Escape ?".split(" ");
  const actions = [() => mouse.move(below(640), below(400)), () => mouse.down(), () => mouse.up()];
  for (let turn = 0; turn < 300; turn++)
    await (actions[below(7)] ?? (() => keyboard.press(keys[below(keys.length)])))();

  const { position, error } = await player.call("pause");
  assert.equal(error, null);
  const pegs = position.split("/").map((peg) => peg.split(",").filter(Boolean).map(Number));
  assert.deepEqual(pegs.flat().sort(), [1, 2, 3, 4, 5]);
  for (const peg of pegs) assert.deepEqual(peg, peg.toSorted().reverse());
});
