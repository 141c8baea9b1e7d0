// What the command line and the page take at each limit and at a tenth of it, and how soon they refuse more.
import { execFileSync } from "node:child_process";
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { launchChromium } from "../lib/browser.mjs";
import { build, root } from "../lib/programs.mjs";
import { listen } from "../lib/server.mjs";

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
  args: ["solve", "-", "--count", "10000"],
  input: JSON.stringify({ ...settingsFor(size), work: 200_000 }),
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
 * Processor time and peak memory, in 2 GiB of address space.
 * @param {ReturnType<Job>} job
 * @param {boolean} refused whether it should be
 */
function measureCommand({ args, input }, refused) {
  const command = ["-c", METER, join(root, "build/native/stackyard"), ...args];
  const [status, seconds, mebibytes] = execFileSync("python3", command, { input, encoding: "utf8" })
    .split(" ")
    .map(Number);
  if (refused ? status !== 2 : status !== 0 && status !== 1) throw new Error(`${args[0]} ended with status ${status}.`);
  return `${seconds.toFixed(2)} s, ${mebibytes.toFixed(0)} MiB`;
}

/**
 * Runs in the page, and waits for its final answer to the chosen file, or else to the link.
 * @param {string | null} link
 * @returns {Promise<{seconds: number, error?: string}>}
 */
async function giveToPlayer(link) {
  const player = /** @type {any} */ (document.querySelector("stackyard-player"));
  const dataTransfer = new DataTransfer();
  for (const file of document.querySelector("input")?.files ?? []) dataTransfer.items.add(file);
  const [before, began] = [player.state.position, performance.now()];
  if (link) player.load(link).catch(() => {});
  else player.dispatchEvent(new DragEvent("drop", { dataTransfer, bubbles: true }));
  const fault = () => player.state.error ?? player.shadowRoot.querySelector("dialog[open] [role=alert]")?.textContent;
  while (!fault() && (player.state.position === before || player.state.searching)) {
    await new Promise((resolve) => setTimeout(resolve, 2));
  }
  return { seconds: (performance.now() - began) / 1000, error: fault() };
}

/**
 * Time by the clock, and the peak memory of the process that holds the page and its workers, under a cap of 2 GiB.
 * @param {ReturnType<Job>} job
 * @param {boolean} refused whether it should be
 */
async function measurePage({ args, input }, refused) {
  const folder = mkdtempSync(join(tmpdir(), "stackyard-"));
  const [browser, site] = await Promise.all([launchChromium(), listen()]);
  const page = await browser.newPage({ viewport: { width: 960, height: 540 } });
  const pegs = args[1] === "--pegs" ? args[2] : 3;
  await page.goto(`${site.address}index.html#${args[0] === "check" ? "tab=check&" : ""}discs=1&pegs=${pegs}`);
  await page.evaluate("document.querySelector('stackyard-player').ready");
  const { processInfo } = await (await browser.newBrowserCDPSession()).send("SystemInfo.getProcessInfo");
  const renderers = processInfo.filter(({ type }) => type === "renderer").map(({ id }) => id);
  // WebAssembly reserves far more address space than it uses, so the cap is on writable memory.
  for (const id of renderers) execFileSync("prlimit", [`--pid=${id}`, `--data=${2 ** 31}`]);
  if (input) {
    writeFileSync(join(folder, "input"), input);
    await page.evaluate("document.body.append(Object.assign(document.createElement('input'), { type: 'file' }))");
    await page.setInputFiles("body > input", join(folder, "input"));
  }
  const { seconds, error } = await page.evaluate(giveToPlayer, input ? null : args[1]);
  if (refused !== Boolean(error)) throw new Error(error || "Input past a limit was taken.");

  const peaks = renderers.map(
    (id) => Number(/VmHWM:\s*(\d+)/.exec(readFileSync(`/proc/${id}/status`, "utf8"))?.[1]) / 1024,
  );
  await browser.close();
  site.close();
  rmSync(folder, { recursive: true });
  return `${seconds.toFixed(2)} s, ${Math.max(...peaks).toFixed(0)} MiB`;
}

/**
 * @param {string} where
 * @param {(job: ReturnType<Job>, refused: boolean) => string | Promise<string>} measure
 * @param {number} mostDiscs
 */
async function report(where, measure, mostDiscs) {
  console.log(`${where}: at a tenth of each limit, at the limit, and to refuse one more`);
  for (const [name, limit, job] of LIMITS) {
    const most = name.startsWith("discs") ? mostDiscs : limit;
    const figures = [];
    for (const size of [Math.round(most / 10), most, most + 1]) figures.push(await measure(job(size), size > most));
    console.log(`  ${most.toLocaleString("en")} ${name}: ${figures.join("; ")}`);
  }
  for (const line of ["1 3", "A->C", "AE", "15", "10 A C"]) {
    const job = { args: ["check", "--pegs", "5", "--moves", "-"], input: "".padEnd(64 * 2 ** 20, `${line}\n`) };
    console.log(`  to refuse 64 MiB of "${line}": ${await measure(job, true)}`);
  }
}

build("native", "stackyard");
await report("The command line", measureCommand, 10_000);
execFileSync(join(root, "scripts/build"), ["site"], { stdio: "pipe" });
await report("The page", measurePage, 1000);
