// Retrieval in the least crane time: Lee and Lee's blocks, random ones like them, and the published means for single bays.
import { execFileSync } from "node:child_process";
import { existsSync, readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { parseArgs } from "node:util";
import { build, root } from "../lib/programs.mjs";

const usage = `scripts/bench blocks [FOLDER] [OPTION...]
  FOLDER          blocks in Lee and Lee's format; a results.tsv there adds its columns. Without one, random blocks.
  --seconds N     for each block (5)
  --match REGEX   only the files whose name matches
  --unrestricted  also solve each with an unrestricted crane
  --means FOLDER  instead, the mean optima of each subfolder of Caserta and Voss's bays that has a published one`;

/** Voss and Schwarze's mean least seconds for restricted retrieval, with the crane starting in the lane. */
const PUBLISHED_MEANS = { "3-3": 476.4, "3-4": 633.6, "3-5": 789.2, "3-8": 1331.3, "4-7": 1647.7, "5-4": 1230.0 };

/** @typedef {{status: string, length: string, craneSeconds: number, craneSecondsBound: number}} Summary */

const { values: options, positionals } = parseArgs({
  allowPositionals: true,
  options: {
    seconds: { type: "string", default: "5" },
    match: { type: "string", default: "" },
    unrestricted: { type: "boolean" },
    means: { type: "string" },
    help: { type: "boolean" },
  },
});

/** @param {string[]} words */
function solve(...words) {
  const task = ["--puzzle", "retrieve", "--crane", "rmg", "--objective", "time", "--time", options.seconds];
  const program = join(root, "build/native/stackyard");
  return execFileSync(program, ["solve", ...task, ...words, "--threads", "1"], { encoding: "utf8", stdio: "pipe" });
}

/**
 * @param {string[]} words
 * @returns {Summary}
 */
const summaryOf = (...words) => JSON.parse(solve(...words, "--format", "summary"));
/** @param {number[]} numbers */
const mean = (numbers) => numbers.reduce((sum, number) => sum + number, 0) / numbers.length;
/** @param {string} path */
const rowsOf = (path) =>
  readFileSync(path, "utf8")
    .trim()
    .split("\n")
    .map((line) => line.trim().split(/\s+/));

/** @param {string} path */
function flagsForBlock(path) {
  const [[, bays, rows, tiers], ...lines] = rowsOf(path);
  const stacks = Array.from({ length: Number(bays) * Number(rows) }, () => "");
  for (const [bay, row, , ...pairs] of lines) {
    stacks[(Number(bay) - 1) * Number(rows) + Number(row) - 1] = pairs.filter((_, index) => index % 2 === 1).join();
  }
  return ["--start", stacks.join("/"), "--bays", bays, "--tiers", tiers];
}

/**
 * Each block with the seconds that others have published for it.
 * @param {string | undefined} folder
 * @returns {{name: string, flags: string[], known: Record<string, number>}[]}
 */
function listBlocks(folder) {
  if (!folder) {
    return [1, 2, 4, 10].map((bays) => ({
      name: `random, bays=${bays}`,
      flags: `--bays ${bays} --stacks ${16 * bays} --fill 5 --tiers 7 --seed ${bays}`.split(" "),
      known: {},
    }));
  }
  const table = join(folder, "results.tsv");
  const [heads = [], ...rows] = existsSync(table) ? rowsOf(table) : [];
  return readdirSync(folder)
    .filter((name) => name.endsWith(".txt") && new RegExp(options.match).test(name))
    .map((name) => {
      const cells = rows.find(([file]) => file === name)?.slice(1) ?? [];
      const known = Object.fromEntries(cells.map((cell, index) => [heads[index + 1], Number(cell)]));
      return { name, flags: flagsForBlock(join(folder, name)), known };
    });
}

/** @param {string | undefined} folder */
function compareBlocks(folder) {
  /** @type {Record<string, Record<string, number[]>>} */
  const excesses = {};
  for (const { name, flags, known } of listBlocks(folder)) {
    const { craneSeconds, craneSecondsBound } = summaryOf(...flags);
    const { bound = craneSecondsBound, ...others } = known;
    /** @type {Record<string, number>} */
    const seconds = { ours: craneSeconds, "our bound": craneSecondsBound, ...others };
    if (options.unrestricted) seconds.unrestricted = summaryOf(...flags, "--restricted", "false").craneSeconds;
    const quicker = Object.keys(others).filter((other) => others[other] < craneSeconds);
    const cells = Object.entries(seconds).map(([column, value]) => `${column} ${value}`);
    console.log([name, ...cells, ...quicker.map((other) => `SLOWER THAN ${other}`)].join("  "));
    for (const [column, value] of Object.entries(seconds)) {
      ((excesses[name[0]] ??= {})[column] ??= []).push(100 * (value / bound - 1));
    }
  }
  console.log("Mean excess over the table's bound, or else over ours, by the first letter of the name:");
  for (const [letter, columns] of Object.entries(excesses)) {
    const cells = Object.entries(columns).map(([column, values]) => `${column} ${mean(values).toFixed(2)}%`);
    console.log([letter, ...cells].join("  "));
  }
}

/** @param {string} folder */
function compareMeans(folder) {
  for (const [set, published] of Object.entries(PUBLISHED_MEANS)) {
    if (!new RegExp(options.match).test(set)) continue;
    const bays = readdirSync(join(folder, set)).map((name) => {
      const path = join(folder, set, name);
      const summary = summaryOf(path);
      // Their crane first comes from the lane to the row of container 1.
      const row = rowsOf(path).findIndex(([, ...priorities], line) => line > 0 && priorities.includes("1"));
      return { proven: summary.status === "optimal", seconds: summary.craneSeconds + 1.2 * row };
    });
    const ours = mean(bays.map(({ seconds }) => seconds)).toFixed(2);
    const proven = bays.filter((bay) => bay.proven).length;
    console.log(`${set}  ours ${ours}  published ${published}  proven ${proven} of ${bays.length}`);
  }
}

if (options.help || positionals.length > 1) {
  console.log(usage);
} else {
  build("native", "stackyard");
  if (options.means) compareMeans(options.means);
  else compareBlocks(positionals[0]);
}
