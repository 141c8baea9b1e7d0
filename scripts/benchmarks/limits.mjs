// What the command line takes at each limit and at a tenth of it, and how soon it refuses more, in 2 GiB of address space.
import { execFileSync } from "node:child_process";
import { join } from "node:path";
import { build, root } from "../lib/programs.mjs";

// Node can't tell a child's peak memory, whereas the Python that comes with Emscripten can.
const METER = `
import os, resource, subprocess, sys
resource.setrlimit(resource.RLIMIT_AS, (2**31, 2**31))
child = subprocess.Popen(sys.argv[1:], stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL)
_, status, used = os.wait4(child.pid, 0)
os.system("cat > /dev/null")
print(os.waitstatus_to_exitcode(status), used.ru_utime + used.ru_stime, used.ru_maxrss / 1024)`;

/** @typedef {(size: number) => {args: string[], input?: string}} Job */

/**
 * That many numbers in a fixed disorder, dealt onto the stacks.
 * @param {number} items
 * @param {number} stacks
 */
function dealt(items, stacks) {
  const all = Array.from({ length: items }, (_, index) => ((index * 7919) % items) + 1);
  return Array.from({ length: stacks }, (_, stack) => all.filter((__, index) => index % stacks === stack));
}

/**
 * Reading the task, and finding and listing the plan of a small budget.
 * @param {(size: number) => object} settingsFor
 * @returns {Job}
 */
const solving = (settingsFor) => (size) => ({
  args: ["solve", "-", "--work", "200000", "--count", "10000"],
  input: JSON.stringify(settingsFor(size)),
});

/** @param {number} containers */
const bay = (containers) => ({ start: dealt(containers, Math.floor(Math.sqrt(5 * containers))) });

/** @param {number} discs */
function bareMoves(discs) {
  /** @type {(height: number, from: number, to: number) => string} */
  const transfer = (height, from, to) =>
    height === 0
      ? ""
      : `${transfer(height - 1, from, 6 - from - to)}${from} ${to}\n${transfer(height - 1, 6 - from - to, to)}`;
  return transfer(discs, 1, 3);
}

const longList = bareMoves(23);

/** @type {[string, number, Job][]} */
const LIMITS = [
  ["discs on 3 pegs", 10_000, solving((discs) => ({ discs, seed: 1 }))],
  ["discs on 10 pegs", 10_000, solving((discs) => ({ discs, pegs: 10, seed: 1 }))],
  ["containers to pre-marshal", 2000, solving((size) => ({ puzzle: "premarshal", ...bay(size) }))],
  ["containers to retrieve", 2000, solving((size) => ({ puzzle: "retrieve", ...bay(size) }))],
  ["elements", 2000, solving((size) => ({ puzzle: "pile", start: dealt(size, 50), goal: dealt(size, 49) }))],
  ["wagons", 40, solving((wagons) => ({ puzzle: "shunt", sidings: [40, 40, 40], headshunt: 10, wagons }))],
  [
    "bytes of a file",
    64 * 2 ** 20,
    (size) => ({ args: ["show", "-"], input: "2 2\n2 1 2\n0\n".padEnd(size, "# note\n") }),
  ],
  [
    "numbers in a list",
    17_000_000,
    (size) => ({ args: ["check", "--moves", "-"], input: "".padEnd(2 * size, longList) }),
  ],
  ["bytes of a link", 2 ** 16, (size) => ({ args: ["link", "index.html#v=1&caption=".padEnd(size, "x")] })],
];

/**
 * @param {ReturnType<Job>} job
 * @param {boolean} refused whether it should be
 */
function measure({ args, input }, refused) {
  const command = ["-c", METER, join(root, "build/native/stackyard"), ...args];
  const [status, seconds, mebibytes] = execFileSync("python3", command, { input, encoding: "utf8" })
    .split(" ")
    .map(Number);
  if (refused ? status !== 2 : status !== 0 && status !== 1) throw new Error(`${args[0]} ended with status ${status}.`);
  return `${seconds.toFixed(2)} s, ${mebibytes.toFixed(0)} MiB`;
}

build("native", "stackyard");
console.log("Processor time and peak memory at a tenth of each limit, at the limit, and to refuse one more");
for (const [name, most, job] of LIMITS) {
  const figures = [Math.round(most / 10), most, most + 1].map((size) => measure(job(size), size > most));
  console.log(`  ${most.toLocaleString("en")} ${name}: ${figures.join("; ")}`);
}
