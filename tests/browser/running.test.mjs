// Programs, right and wrong, through the element's `run`. One page serves many, since Python is slow to load.
import assert from "node:assert/strict";
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { root } from "../../scripts/lib/programs.mjs";
import { openAsText } from "./support.mjs";

const folder = join(root, "tests/data/programs");
const has = (verdict, expected, name) => assert.deepEqual(verdict, { ...verdict, ...expected }, name);

async function runTwentyPrograms(player) {
  await player.call("load", { discs: 4 });
  const names = readdirSync(folder);
  assert.equal(names.length, 20);
  for (const name of names) {
    const verdict = await player.call("run", readFileSync(join(folder, name), "utf8"));
    has(
      verdict,
      { solved: true, length: "15", shortest: "yes", inferred: false },
      `${name}: ${JSON.stringify(verdict)}`,
    );
    has(await player.state(), { step: "15", position: "//4,3,2,1" }, name);
  }
}

/** Each gets a plain message at its line, keeps the moves so far, and leaves nothing behind. */
async function runFaults(player) {
  await player.call("load", { discs: 3 });
  const START = "import builtins, math\nbuiltins.left = math.pi = 3\nmove('A', 'C')\n";
  for (const [code, line, message] of [
    ["def f(n):\n    return 1 / n\nf(0)", 5, /ZeroDivisionError: division by zero/],
    ["def f(n):\n    f(n + 1)\nf(0)", 5, /calls went too deep/],
    ["import functools\n@functools.cache\ndef f(n):\n    f(n + 1)\nf(0)", 7, /calls went too deep/],
    ["import turtle", 4, /no module "turtle"/],
    ["x = bytearray(10 ** 9)", 4, /ran out of memory/],
    ["while True:\n    try:\n        print('x' * 10 ** 5)\n    except:\n        pass", 6, /printed too much/],
    ["def f():\n    for i in range(9):\n        pass\nwhile True:\n    f\n", 7, /after 10 seconds/],
  ]) {
    const verdict = await player.call("run", START + code);
    has(verdict, { solved: false, outcome: "wrong", length: "1", codeLine: String(line) }, JSON.stringify(verdict));
    assert.match(verdict.error, new RegExp(`^Line ${line}: .*${message.source}`));
    has(await player.state(), { step: "1", position: "3,2//1" });
  }
  const next = await player.call("run", "import math\nassert math.pi > 3.1\nleft");
  assert.match(next.error, /^Line 3: .*NameError/);
  assert.match((await player.call("run", "if True\n  pass")).error, /^Line 1: There is a syntax error: expected ':'/);
  assert.match((await player.call("run", "#".repeat(65_537))).error, /64 KiB/);
  await assert.rejects(player.call("run", 7), /takes a program's text/);
}

async function runOnEveryPuzzle(player) {
  for (const [settings, python, javascript] of [
    [
      { start: "/2,1/", goal: "1/2/" },
      "move(pegs[start.index([2, 1])], pegs[goal.index([1])])",
      "move(pegs[1], pegs[0])",
    ],
    [{ discs: 2, parallel: "simultaneous" }, "move('A','B')\nmove(('A','C'),('B','A'))\nmove('A','C')"],
    [{ puzzle: "premarshal", start: "1,2/3/", tiers: 3 }, "move(0, start.index([3]))", "move(0, tiers - 2)"],
    [{ puzzle: "retrieve", start: "1,2/3/" }, "move(start.index([1, 2]), 2)"],
    [
      { puzzle: "pile", start: "beam,deck", goal: "deck,beam" },
      "for element in goal:\n    move(element, 'goal')",
      "for (const element in goal) move(element, 'goal')",
    ],
    [
      { puzzle: "shunt", sidings: "2,2", headshunt: 2, start: "x,y/", goal: "/x,y" },
      "move(0, len(start[0]))\nmove('B', 0)",
      "move(0, headshunt); move('B', 0)",
    ],
  ]) {
    for (const [interpreter, code] of Object.entries({ python, javascript })) {
      if (!code) continue;
      await player.call("load", { ...settings, interpreter });
      const verdict = await player.call("run", code);
      assert.equal(verdict.solved, true, JSON.stringify([settings, verdict]));
    }
  }
}

async function runHabits(player) {
  await player.call("load", { discs: 1 });
  for (const code of [
    "name = input('Name? ')\nwhile True:\n    assert input('How many disks? ') == '1'\n    move('A', 'C')\n    if input('Again (y/n)? ') == 'n':\n        exit('Bye')",
    "\ufeffimport sys\nfor line in sys.stdin:\n    assert int(line) == 1\n    move('A', 'C')",
    "class Solution:\n    def towers(self, n, source, target, spare):\n        print('Move disk', n, 'from', source, 'to', target)",
  ]) {
    const verdict = await player.call("run", code);
    assert.equal(verdict.solved, true, JSON.stringify(verdict));
  }
}

test("Python runs twenty first-year programs unedited, names faults, and is given every puzzle's task", async () => {
  const player = await openAsText();
  for (const part of [runTwentyPrograms, runHabits, runFaults, runOnEveryPuzzle]) await part(player);
});

test("JavaScript runs for its output, and names the lines of its faults", async () => {
  const player = await openAsText("interpreter=javascript");
  const hanoi = "const h = (n, a, b, c) => n && (h(n - 1, a, c, b), console.log(`${a} to ${c}`), h(n - 1, b, a, c));\n";
  const run = (code) => player.call("run", hanoi + code);
  has(await run("h(prompt('Discs?') - 1, 'A', 'B', 'C')"), { solved: false, length: "15", inferred: false });
  has(await run("setTimeout(h, 60000, 3, 'A', 'B', 'C')"), { solved: true, length: "7", inferred: true });
  has(await run("document.write('A to B<br>A to C<br/>'); console.log('%s to %s', 'B', 'C')"), {
    solved: true,
    length: "3",
  });
  for (const [code, message] of [
    ["let h;", /^Line 2: There is a syntax error/],
    ["\nmissing();", /^Line 3: .*ReferenceError/],
    ["h(-1, 'A', 'B', 'C')", /^Line 1: The calls went too deep/],
    ["for (;;)\n  console.log('x'.repeat(1e5));", /^Line 3: The program printed too much/],
    ["for (;;) move('A', 'A');", /limit of 1,000,000/],
  ]) {
    assert.match((await run(code)).error, message);
  }
  const [first, second] = await player.element.evaluate((element) =>
    Promise.all([element.run("move('A', 'B')"), element.run("move('B', 'A')")]),
  );
  assert.deepEqual([first.firstIllegal, second.firstIllegal], [null, "1"]);
  await player.call("load", { mode: "exercise" });
  await assert.rejects(run(""), /An exercise gives no help/);
});
