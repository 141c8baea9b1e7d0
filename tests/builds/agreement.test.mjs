// A seed draws one task and a `work` budget gives one plan, whichever compiler built the program and
// however many threads it has.
import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { test } from "node:test";
import { root } from "../cli/run.mjs";

const [reference, ...others] = ["build/native/stackyard", "build/gcc/stackyard", "dist/cli/stackyard.cjs"];

for (const task of [
  "--discs 9",
  "--discs 7 --pegs 4",
  "--discs 6 --rule relaxed",
  "--discs 5 --pegs 4 --parallel simultaneous",
  "--puzzle premarshal --stacks 5 --fill 4",
  "--puzzle premarshal --stacks 11 --fill 6",
  "--puzzle retrieve --stacks 9 --fill 7",
  "--puzzle retrieve --stacks 7 --fill 7 --restricted false",
  "--puzzle retrieve --bays 3 --stacks 15 --fill 4 --crane rmg --objective time",
  "--puzzle pile --elements 90",
  "--puzzle shunt",
  "--puzzle shunt --sidings 6,5,5,4 --wagons 13",
]) {
  test(task, () => {
    for (const seed of ["1", "2"]) {
      const words = ["solve", ...task.split(" "), "--seed", seed, "--work", "300000", "--format", "json"];
      const outputOf = (program, threads) =>
        spawnSync(`${root}/${program}`, [...words, "--threads", threads], { encoding: "utf8" }).stdout;
      const expected = outputOf(reference, "1");
      assert.ok(JSON.parse(expected).steps.length > 0);
      for (const program of others) assert.equal(outputOf(program, "3"), expected, `${program}, seed ${seed}`);
    }
  });
}
