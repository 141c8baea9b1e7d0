// Our container solvers on a folder of bays, beside a research solver that is timed as a black box.
import { spawnSync } from "node:child_process";
import { mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { basename, dirname, join, relative, resolve } from "node:path";
import { parseArgs } from "node:util";
import { build, root, runBenchmark } from "../lib/programs.mjs";

const usage = `scripts/bench FOLDER [PEER] [OPTION...]
  PEER            the executable of pmp (pre-marshalling), rcrp or ucrp (retrieval)
  --problem P     premarshal, restricted or unrestricted; by default the one that the peer's name implies
  --seconds N     whole seconds for each bay and solver (5)
  --work N        a budget in nodes instead, for our solver alone; WebAssembly must then come to the same result
  --tiers N       the height limit; "name" takes the second number in each file's name, as the BF bays need
  --match REGEX   only the files whose path within FOLDER matches
  --wasm          also run our solver as WebAssembly
  --optima FILE   fail on a result that contradicts this table, whose columns are file, problem, tiers, lower and upper
  --totals        leave out the line for each bay`;

/**
 * @typedef {{lower: number | null, upper: number | null, proven: boolean, seconds: number}} Result
 * @typedef {Result & {busy: number, firstPlan: number | null, tiers: number, stacks: number[][]}} Report what bench_bays prints
 * @typedef {{file: string, report: Report, results: Record<string, Result>}} Row
 */

/** @type {Record<string, string[]>} */
const problemSettings = {
  premarshal: ["puzzle=premarshal"],
  restricted: ["puzzle=retrieve"],
  unrestricted: ["puzzle=retrieve", "restricted=false"],
};

/**
 * @param {string} message
 * @returns {never}
 */
function fail(message) {
  console.error(message);
  process.exit(2);
}

function readOptions() {
  try {
    const text = /** @type {const} */ ({ type: "string" });
    const flag = /** @type {const} */ ({ type: "boolean" });
    const { values, positionals } = parseArgs({
      allowPositionals: true,
      options: {
        problem: text,
        seconds: text,
        work: text,
        tiers: text,
        match: text,
        optima: text,
        wasm: flag,
        totals: flag,
      },
    });
    const [folder, peer, ...surplus] = positionals;
    if (!folder || surplus.length > 0) throw new Error("Name one folder, and at most one peer.");
    const peerName = basename(peer ?? "");
    const implied = peerName.includes("rcrp")
      ? "restricted"
      : peerName.includes("ucrp")
        ? "unrestricted"
        : "premarshal";
    const { problem = implied, seconds = "5" } = values;
    if (!Object.hasOwn(problemSettings, problem)) throw new Error(`There is no problem "${problem}".`);
    if (!/^[1-9]\d*$/.test(seconds)) throw new Error("--seconds takes a whole number from 1.");
    if (values.work !== undefined && peer) throw new Error("A peer can't be given --work.");
    return { ...values, folder, peer, problem, seconds, match: new RegExp(values.match ?? "") };
  } catch (error) {
    return fail(`${/** @type {Error} */ (error).message}\n\n${usage}`);
  }
}

const options = readOptions();

function listBays() {
  return readdirSync(options.folder, { recursive: true, withFileTypes: true })
    .filter((entry) => !entry.isDirectory() && !/^\.|\.md$/.test(entry.name))
    .map((entry) => relative(options.folder, join(entry.parentPath, entry.name)))
    .filter((file) => options.match.test(file))
    .sort(new Intl.Collator("en", { numeric: true }).compare);
}

/** @param {string} file */
function benchArguments(file) {
  const tiers = options.tiers === "name" ? (basename(file).match(/\d+/g)?.[1] ?? "") : options.tiers;
  const height = tiers === undefined ? [] : [`tiers=${tiers}`];
  const budget = options.work === undefined ? `time=${options.seconds}` : `work=${options.work}`;
  return [...problemSettings[options.problem], budget, ...height, resolve(options.folder, file)];
}

/**
 * Times the whole process, so that we and the peer both pay for starting and reading.
 * @param {string} program
 * @param {string[]} args
 */
function timed(program, args) {
  const started = performance.now();
  const run = spawnSync(program, args, {
    encoding: "utf8",
    maxBuffer: Infinity,
    timeout: options.work === undefined ? 2e4 * Number(options.seconds) : undefined,
  });
  if (run.error && run.signal === null) fail(`Can't run ${program}: ${run.error.message}`);
  return { ...run, seconds: (performance.now() - started) / 1000 };
}

/**
 * @param {string} peer
 * @param {Report} bay
 * @returns {Result}
 */
function runPeer(peer, { stacks, tiers }) {
  const retrieval = options.problem !== "premarshal";
  const header = [stacks.length, ...(retrieval ? [tiers] : []), stacks.flat().length];
  const folder = mkdtempSync(join(tmpdir(), "stackyard-"));
  const input = join(folder, "bay.dat");
  const lines = [header, ...stacks.map((stack) => [stack.length, ...stack])];
  writeFileSync(input, lines.map((line) => `${line.join(" ")}\n`).join(""));
  const run = timed(resolve(peer), ["-t", options.seconds, ...(retrieval ? ["-i"] : ["-T", `${tiers}`]), input]);
  rmSync(folder, { recursive: true });

  const last = (/** @type {RegExp} */ pattern) => {
    const match = [...`${run.stderr}${run.stdout}`.matchAll(pattern)].at(-1);
    return match ? Number(match[1]) : null;
  };
  const lower = retrieval ? last(/best_lb = (\d+)/g) : (last(/^opt=(\d+)/gm) ?? last(/\b(?:lb|cub)=(\d+)/g));
  const upper = retrieval ? last(/best_ub = (\d+)/g) : last(/^(?:opt|best)=(\d+)/gm);
  return { lower, upper, proven: upper !== null && lower === upper, seconds: run.seconds };
}

/**
 * @param {string} file
 * @returns {Row}
 */
function runNatively(file) {
  const run = timed(join(root, "build/native/tests/bench_bays"), benchArguments(file));
  if (run.status !== 0) fail(run.stderr || `${file}: the solver didn't finish.`);
  /** @type {Report} */
  const report = JSON.parse(run.stdout);
  /** @type {Record<string, Result>} */
  const results = { stackyard: { ...report, seconds: run.seconds } };
  if (options.peer) results.peer = runPeer(options.peer, report);
  return { file, report, results };
}

/**
 * One process solves them all, as the page's worker starts once and then stays.
 * @param {"native" | "web"} preset
 * @param {Row[]} rows
 * @returns {Report[]}
 */
function solveTogether(preset, rows) {
  const output = runBenchmark(preset, "bays", ...rows.flatMap((row) => benchArguments(row.file)));
  return JSON.parse(`[${output.trim().replaceAll("\n", ",")}]`);
}

/**
 * The engine optimises code only once it has run for a while, so the bays that are compared are solved twice.
 * @param {Row[]} rows
 * @returns {string} how the times compare
 */
function addWebAssembly(rows) {
  // A bay that runs out of time would pull the ratio towards 1.
  const compared = rows.filter(({ report }) => report.proven || options.work !== undefined);
  const order = [...compared, ...rows.filter((row) => !compared.includes(row))];
  const reports = solveTogether("web", [...order, ...compared]);
  order.forEach((row, index) => (row.results.wasm = reports[index]));
  if (compared.length === 0) return "No bay was proven, so WebAssembly's time can't be compared; try --work.";

  const [native, cold, warm] = [
    solveTogether("native", compared),
    reports.slice(0, compared.length),
    reports.slice(order.length),
  ].map((run) => sum(run.map(({ busy }) => busy)));
  const ratios = `${(cold / native).toFixed(2)} from a cold start, ${(warm / native).toFixed(2)} once warm`;
  return `WebAssembly's search time over native (${native.toFixed(2)} s for ${compared.length} bays): ${ratios}.`;
}

/** @param {(number | null)[]} numbers */
const sum = (numbers) => numbers.reduce((/** @type {number} */ total, number) => total + (number ?? 0), 0);

/**
 * @param {string} name
 * @param {string[][]} cells for each solver
 */
function printLine(name, cells) {
  console.log([name.padEnd(32), ...cells.map((own) => own.map((cell) => cell.padStart(9)).join(""))].join("  |"));
}

/** @param {Row} row */
function printBay({ file, results }) {
  printLine(
    file,
    Object.values(results).map(({ proven, lower, upper, seconds }) => [
      proven ? "yes" : "no",
      `${lower ?? "-"}`,
      `${upper ?? "-"}`,
      seconds.toFixed(3),
    ]),
  );
}

/**
 * A mean is left out unless every bay has the figure.
 * @param {string} name
 * @param {Row[]} rows
 */
function printTotals(name, rows) {
  const cells = Object.keys(rows[0].results).map((solver) => {
    const results = rows.map((row) => row.results[solver]);
    const means = [results.map(({ lower }) => lower), results.map(({ upper }) => upper)].map((numbers) =>
      numbers.includes(null) ? "-" : (sum(numbers) / rows.length).toFixed(2),
    );
    const proven = results.filter((result) => result.proven).length;
    return [`${proven}/${rows.length}`, ...means, sum(results.map(({ seconds }) => seconds)).toFixed(3)];
  });
  printLine(name, cells);
}

/**
 * @param {string} folder
 * @param {Row[]} rows of all folders
 */
function printFolder(folder, rows) {
  const own = rows.filter(({ file }) => dirname(file) === folder);
  if (!options.totals) own.forEach(printBay);
  if (own.length < files.length) printTotals(`${folder}, total`, own);
}

/** @param {Row[]} rows */
function printRatios(rows) {
  const seconds = (/** @type {string} */ solver) => sum(rows.map((row) => row.results[solver].seconds));
  const slowest = Math.max(0, ...rows.map(({ report }) => report.firstPlan ?? 0));
  const planless = rows.filter(({ report }) => report.upper === null && !report.proven).length;
  console.log(`\nSlowest first plan: ${(1000 * slowest).toFixed(1)} ms. Bays left without an answer: ${planless}.`);
  if (options.peer) console.log(`Our time over the peer's: ${(seconds("stackyard") / seconds("peer")).toFixed(3)}`);
}

/** @param {Row[]} rows */
function checkSameResults(rows) {
  for (const { file, report, results } of rows) {
    const { wasm } = results;
    if (!wasm || (wasm.lower === report.lower && wasm.upper === report.upper)) continue;
    console.error(`${file}: the same work gave another result in WebAssembly.`);
    process.exitCode = 1;
  }
}

/**
 * @param {string} table its files are named from its own folder
 * @param {Row[]} rows
 */
function checkOptima(table, rows) {
  const [heads, ...lines] = readFileSync(table, "utf8")
    .trim()
    .split(/\r?\n/)
    .map((line) => line.split("\t"));
  const records = lines.map((cells) => Object.fromEntries(heads.map((head, index) => [head, cells[index]])));
  const known = new Map(
    records.map((record) => [`${resolve(dirname(table), record.file)} ${record.problem} ${record.tiers}`, record]),
  );
  let checked = 0;
  for (const { file, report, results } of rows) {
    const record = known.get(`${resolve(options.folder, file)} ${options.problem} ${report.tiers}`);
    if (!record) continue;
    checked += 1;
    for (const [solver, { lower, upper, proven }] of Object.entries(results)) {
      const least = proven && upper === null ? Infinity : (lower ?? 0);
      // A bound that the table lacks parses as NaN, which contradicts nothing.
      if (!(least > parseInt(record.upper) || (upper ?? Infinity) < parseInt(record.lower))) continue;
      console.error(
        `${file}: ${solver} has ${least} to ${upper}, but the table has ${record.lower} to ${record.upper}.`,
      );
      process.exitCode = 1;
    }
  }
  console.log(`Checked ${checked} of ${rows.length} bays against ${table}.`);
}

const files = listBays();
if (files.length === 0) fail(`There are no bays to run in ${options.folder}.`);
build("native", "bench_bays");

const solvers = ["stackyard", ...(options.peer ? [basename(options.peer)] : []), ...(options.wasm ? ["wasm"] : [])];
printLine(
  `${options.problem}, ${options.work === undefined ? `${options.seconds} s` : `${options.work} nodes`} each`,
  solvers.map((solver) => [solver.padEnd(36)]),
);
printLine("", Array(solvers.length).fill(["proven", "bound", "plan", "seconds"]));

const folders = [...new Set(files.map((file) => dirname(file)))];
/** @type {Row[]} */
const all = [];
for (const folder of folders) {
  all.push(...files.filter((file) => dirname(file) === folder).map(runNatively));
  if (!options.wasm) printFolder(folder, all);
}
const wasmRatios = options.wasm && addWebAssembly(all);
if (options.wasm) for (const folder of folders) printFolder(folder, all);
printTotals("Total", all);
printRatios(all);
if (wasmRatios) console.log(wasmRatios);
if (options.work !== undefined) checkSameResults(all);
if (options.optima) checkOptima(options.optima, all);
