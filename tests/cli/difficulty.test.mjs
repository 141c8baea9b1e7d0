import assert from "node:assert/strict";
import { test } from "node:test";
import { json, run } from "./run.mjs";

test("a difficulty draws the same task for good, and a link names it by its seed", () => {
  for (const [settings, drawn] of [
    ["--discs 6 --difficulty 5..9 --seed 1", "4910609358016921"],
    ["--pegs 4 --discs 6 --difficulty 14..20", "7495839322216360"],
    ["--puzzle premarshal --stacks 4 --difficulty 4 --seed 2", "7193572148347541"],
    ["--puzzle retrieve --stacks 4 --difficulty 9..12 --seed 3", "3"],
    ["--puzzle pile --elements 8 --difficulty 13..16 --seed 4", "788550183755284"],
    ["--puzzle shunt --wagons 5 --difficulty 4..5 --seed 5", "5"],
  ]) {
    const [least, most = least] = /--difficulty (\S+)/.exec(settings)[1].split("..").map(Number);
    const { status, length, seed } = json(`solve ${settings} --format json`);
    assert.ok(status === "optimal" && least <= length && length <= most, settings);
    assert.equal(seed, drawn);
    // The budget of the solve has no say in the draw.
    assert.match(run(`link ${settings} --work 0`).out, new RegExp(`seed=${seed}\\b`));
  }
});

test("a difficulty that is malformed, out of reach or without effect is told", () => {
  for (const range of ["9..5", "5..", "-1..3", "hard", "1...3"]) {
    const { status, err } = run(`solve --difficulty=${range}`);
    assert.equal(status, 2);
    assert.match(err, /^The setting difficulty accepts a range from low to high/);
  }
  const { status, err } = run("solve --discs 2 --difficulty 4..9");
  assert.equal(status, 2);
  assert.match(err, /^No random task of this size .* "4\.\.9"/);
  const fixed = run("solve --start 2,1// --goal //2,1 --difficulty 1 --format pairs");
  assert.deepEqual([fixed.out, fixed.status], ["0 1\n0 2\n1 2\n", 0]);
  assert.match(fixed.err, /difficulty drew no task here/);
});

test("JSON states the goal of a seeded task, and opens again", () => {
  const solved = run("solve --discs 4 --seed 7 --format json").out;
  const { startPosition, goalPosition, length } = JSON.parse(solved);
  assert.equal(run(`show --discs 4 --seed 7 --step ${length}`).out, `${goalPosition}\n`);
  assert.deepEqual(run("show -", solved), { status: 0, out: `${startPosition}\n`, err: "" });
  assert.match(json("solve --puzzle shunt --seed 1 --format json").goalPosition, /^\d(,\d){4}\/\*\/\*$/);
});

test("a yard without a plan names the method of its bound", () => {
  assert.equal(json("solve --puzzle shunt --work 0 --format summary").method, "counting");
});
