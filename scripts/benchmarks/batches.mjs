// Generating, solving and grading 10,000 small tasks of each puzzle, and the memory for ten times as many.
import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { closeSync, mkdtempSync, openSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { availableParallelism, tmpdir } from "node:os";
import { join } from "node:path";
import { build, root } from "../lib/programs.mjs";

const TASKS = 10_000;
/** A call for each answer would take minutes, so these many are repeated. The checker keeps nothing between rows. */
const ANSWERS = 200;
const SIZES = [
  "--discs 5",
  "--puzzle premarshal --stacks 4 --fill 2",
  "--puzzle retrieve --stacks 4 --fill 3",
  "--puzzle pile --elements 8",
  "--puzzle shunt --wagons 6",
];

build("native", "stackyard");
execFileSync(join(root, "scripts/build"), ["web"], { stdio: "pipe" });
const native = join(root, "build/native/stackyard");
const programs = { native, npm: join(root, "dist/cli/stackyard.cjs") };
const folder = mkdtempSync(join(tmpdir(), "stackyard-"));
const [tasks, answers, rows] = ["tasks", "answers", "rows"].map((name) => join(folder, `${name}.jsonl`));

/**
 * Seconds by the clock and by the processors, and the peak memory as last seen.
 * @param {string} program
 * @param {string} words
 * @param {string} output
 */
async function measure(program, words, output) {
  const descriptor = openSync(output, "w");
  const [start, before] = [performance.now(), childSeconds()];
  const child = spawn(program, words.split(" "), { stdio: ["ignore", descriptor, "ignore"] });
  let kibibytes = 0;
  const watch = setInterval(() => {
    kibibytes = Number(/VmHWM:\s*(\d+)/.exec(readFileSync(`/proc/${child.pid}/status`, "utf8"))?.[1] ?? kibibytes);
  }, 20);
  const [status] = await once(child, "exit");
  clearInterval(watch);
  closeSync(descriptor);
  if (status !== 0) throw new Error(`${words} ended with status ${status}.`);
  const seconds = ((performance.now() - start) / 1000).toFixed(1);
  return `${seconds} s (${(childSeconds() - before).toFixed(1)}), ${Math.round(kibibytes / 1024)} MiB`;
}

function childSeconds() {
  const [user, system] = readFileSync("/proc/self/stat", "utf8").split(" ").slice(15, 17);
  return (Number(user) + Number(system)) / 100;
}

/** @param {number} count */
function writeAnswers(count) {
  const answered = readFileSync(tasks, "utf8")
    .split("\n", ANSWERS)
    .map((input) => {
      const answer = execFileSync(native, ["solve", "-", "--format", "pairs"], { input, encoding: "utf8" });
      const inWords = answer.replace(/^(\d) (\d)$/gm, (_, from, to) => `${"ABCD"[from]} -> ${"ABCD"[to]}`);
      return `${JSON.stringify({ ...JSON.parse(input), answer: input.includes('"shunt"') ? answer : inWords })}\n`;
    });
  writeFileSync(answers, answered.join("").repeat(count / ANSWERS));
}

/** @type {[string, number][]} */
const runs = SIZES.map((size) => [size, TASKS]);
runs.push(["--discs 6", 10 * TASKS]);
console.log(`On ${availableParallelism()} cores: seconds by the clock (and by the processors), and peak memory.`);
const table = [];
for (const [size, count] of runs) {
  for (const [name, program] of Object.entries(programs)) {
    const generate = await measure(program, `generate ${size} --count ${count}`, tasks);
    if (program === native) writeAnswers(count);
    const solve = await measure(program, `solve --batch ${tasks}`, rows);
    table.push({ size, count, name, generate, solve, check: await measure(program, `check --batch ${answers}`, rows) });
  }
}
console.table(table);
rmSync(folder, { recursive: true });
