// The npm package's command line: how soon it starts, and its searches beside the native program's.
import { execFileSync } from "node:child_process";
import { join } from "node:path";
import { build, root } from "../lib/programs.mjs";

build("native", "stackyard");
execFileSync(join(root, "scripts/build"), ["web"], { stdio: "pipe" });
const native = [join(root, "build/native/stackyard")];
const wasm = [process.execPath, join(root, "dist/cli/stackyard.cjs")];

/**
 * The median time by the clock of each command, in milliseconds. They take turns.
 * @param {number} runs
 * @param {string[][]} commands
 */
function milliseconds(runs, ...commands) {
  const times = commands.map(() => /** @type {number[]} */ ([]));
  for (let run = 0; run < runs; run++) {
    for (const [index, [program, ...args]] of commands.entries()) {
      const start = performance.now();
      execFileSync(program, args, { stdio: "ignore" });
      times[index].push(performance.now() - start);
    }
  }
  return times.map((each) => each.toSorted((a, b) => a - b)[runs >> 1]);
}

const [bare, started] = milliseconds(21, [process.execPath, "--eval", "0"], [...wasm, "solve", "--discs", "3"]);
console.log(
  `Node ${process.version} starts in ${bare.toFixed(0)} ms; solving 3 discs takes ${(started - bare).toFixed(0)} ms more.`,
);

console.table(
  [
    "--pegs 4 --discs 17 --seed 2",
    "--puzzle premarshal --stacks 10 --fill 6 --seed 1 --work 6000000",
    "--puzzle retrieve --stacks 10 --fill 10 --seed 1 --work 8000000",
    "--puzzle retrieve --restricted false --stacks 10 --fill 10 --seed 1 --work 8000000",
    "--puzzle pile --elements 500 --seed 1 --work 2500000",
    "--puzzle shunt --sidings 8,8,8,8 --headshunt 5 --wagons 22 --seed 1 --work 2000000",
  ].map((task) => {
    const words = ["solve", ...task.split(" "), "--threads", "1", "--format", "summary"];
    const [fast, slow] = milliseconds(3, [...native, ...words], [...wasm, ...words]);
    return {
      task,
      "native ms": Math.round(fast),
      "WebAssembly over native, less its start": ((slow - started) / fast).toFixed(2),
    };
  }),
);
