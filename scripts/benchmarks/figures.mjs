// The size of a strip of ten steps, and how long it takes beside solving the task alone.
import { execFileSync } from "node:child_process";
import { join } from "node:path";
import { build, root } from "../lib/programs.mjs";

/** @param {string} words */
function timed(words) {
  const start = performance.now();
  const output = execFileSync(join(root, "build/native/stackyard"), `${words} --work 20000`.split(" "));
  return { output, milliseconds: performance.now() - start };
}

build("native", "stackyard");
console.table(
  [
    "--discs 7",
    "--discs 64",
    "--puzzle premarshal --stacks 10 --fill 6 --seed 1",
    "--puzzle retrieve --stacks 10 --fill 10 --seed 1",
    "--puzzle pile --elements 100 --seed 1",
    "--puzzle shunt --sidings 8,8,8,8 --headshunt 5 --wagons 22 --seed 1",
  ].map((task) => {
    const solved = timed(`solve ${task} --format summary`);
    const length = BigInt(JSON.parse(String(solved.output)).length);
    const spread = Array.from({ length: 10 }, (_, index) => (length * BigInt(index)) / 9n);
    const [first, apart] = ["0..9", spread].map((steps) => timed(`export ${task} --format svg --steps ${steps}`));
    return {
      task,
      "first ten steps, KB": Math.round(first.output.length / 1000),
      "ten far apart, KB": Math.round(apart.output.length / 1000),
      "time over solving": (apart.milliseconds / solved.milliseconds).toFixed(1),
    };
  }),
);
