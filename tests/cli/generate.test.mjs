import assert from "node:assert/strict";
import { test } from "node:test";
import { json, rowsOf, run } from "./run.mjs";

const generate = (words) => rowsOf(run(`generate ${words}`).out);
const asLines = (tasks) => tasks.map((task) => JSON.stringify(task)).join("\n");

test("a generated task is spelt out, and opens without remarks", () => {
  const [task] = generate("--discs 3 --seed 7");
  const { startPosition, goalPosition, length } = json("solve --discs 3 --seed 7 --format json");
  assert.deepEqual([task.start, task.goal, task.optimum, task.seed], [startPosition, goalPosition, length, undefined]);
  assert.deepEqual(run("show -", JSON.stringify(task)), { status: 0, out: `${task.start}\n`, err: "" });
});

test("every puzzle's tasks are distinct, in range, rightly measured, and the same on any number of cores", () => {
  for (const [settings, least, most] of [
    ["--discs 5", 10, 20],
    ["--discs 4 --pegs 4 --parallel disjoint", 3, 4],
    ["--puzzle premarshal --stacks 4", 5, 7],
    ["--puzzle retrieve --stacks 4 --restricted false", 6, 8],
    ["--puzzle pile --elements 7", 9, 10],
    ["--puzzle shunt --wagons 5", 5, 8],
  ]) {
    const words = `${settings} --count 12 --seed 3 --difficulty ${least}..${most}`;
    const tasks = generate(`${words} --threads 3`);
    assert.deepEqual(generate(`${words} --threads 1`), tasks);
    assert.equal(new Set(tasks.map(({ start, goal }) => `${start} ${goal}`)).size, 12, settings);
    assert.ok(tasks.every(({ optimum }) => least <= optimum && optimum <= most));
    assert.deepEqual(
      rowsOf(run("solve --batch -", asLines(tasks)).out).map(({ id, status, length, note }) => [
        id,
        status,
        length,
        note,
      ]),
      tasks.map(({ id, optimum }) => [id, "optimal", optimum, undefined]),
    );
  }
});

test("a seed gives the same tasks for good, in any language", () => {
  const idsOf = (words) => generate(words).map(({ start, goal }) => `${start} ${goal}`);
  assert.deepEqual(idsOf("--discs 3 --count 3 --seed 1"), ["2,1//3 3,2,1//", "1//3,2 //3,2,1", "3/2,1/ /3,2,1/"]);
  assert.deepEqual(idsOf("--discs 3 --count 3 --seed 1 --lang zh"), idsOf("--discs 3 --count 3 --seed 1"));
});

test("it finds every task that there is, and then says that there are too few", () => {
  // Two discs have 9 positions, and so 72 pairs of different ones. Two elements make 3 piles, and 9 pairs.
  for (const [settings, all] of [
    ["--discs 2", 72],
    ["--discs 2 --goal //2,1", 8],
    ["--puzzle pile --elements 2", 9],
    ["--puzzle premarshal --start 1,2/3/", 1],
    ["--discs 0", 0],
  ]) {
    const { status, out, err } = run(`generate ${settings} --count 100`);
    assert.deepEqual([status, rowsOf(out).length], [1, all], settings);
    assert.match(err, new RegExp(`Only ${all} distinct`));
  }
  assert.equal(run("generate --discs 2 --count 72").status, 0);
  assert.deepEqual(generate("--count 0"), []);
  assert.match(run("generate --count many").err, /^The setting count accepts/);
});

test("a draw that isn't proven within the work ends the list, so that no budget changes it", () => {
  const command = "generate --puzzle premarshal --stacks 5 --count 9 --seed 2";
  const { status, out, err } = run(`${command} --work 1`);
  assert.equal(status, 1);
  assert.match(err, /The drawing stopped at a task whose optimum/);
  assert.ok(run(command).out.startsWith(out));
});

test("an answer in the form that the prompt asks for is read, for every puzzle", () => {
  const letters = (line) => line.replace(/(\d) (\d)/g, (_, from, to) => `${"ABCDEF"[from]} -> ${"ABCDEF"[to]}`);
  for (const [settings, form, spell = (line) => line] of [
    ["--discs 3", /FROM -> TO$/, letters],
    ["--discs 4 --pegs 4 --parallel simultaneous", /semicolon.*FROM -> TO$/, letters],
    ["--puzzle premarshal --stacks 3 --fill 2", /FROM -> TO$/, letters],
    ["--puzzle retrieve --stacks 3", /FROM -> TO$/, letters],
    ["--puzzle pile --elements 5", /"goal NAME".*"aux NAME"/],
    ["--puzzle shunt --wagons 4", /two numbers/],
  ]) {
    const tasks = generate(`${settings} --count 2`).map((task) => {
      assert.match(task.prompt, form);
      const { out, err } = run("solve - --format pairs", JSON.stringify(task));
      assert.equal(err, "");
      return { ...task, answer: spell(out) };
    });
    const verdicts = rowsOf(run("check --batch -", asLines(tasks)).out);
    assert.deepEqual(
      verdicts.map(({ shortest }) => shortest),
      ["yes", "yes"],
      settings,
    );
  }
});

test("a prompt holds the whole task", () => {
  const promptOf = (words) => generate(words)[0].prompt;
  assert.match(
    promptOf("--start 2/1/ --goal //2,1"),
    /top:\nA: 2\nB: 1\nC: empty\nThe goal:\nA: empty\nB: empty\nC: 2, 1\n/,
  );
  assert.match(
    promptOf("--puzzle premarshal --start 1,2/3/ --tiers 3 --zones 1-2/*/3"),
    /more than 3.*\nA: 1-2\nB: any\nC: 3\n/s,
  );
  assert.match(
    promptOf("--puzzle pile --start a,c/b,c --goal a,b,c"),
    /is 1 place.*c lies on a and b\.\nThe final pile:\na lies on the ground/s,
  );
  assert.match(
    promptOf("--puzzle shunt --start b/a/ --goal a,b/*/*"),
    /holding a, b.*5, 3 and 3.*\nA: b\nB: a\nC: empty\n/s,
  );
});
