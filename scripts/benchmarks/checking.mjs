// How long `check` takes over a million lines, whether that grows in step with their number, and how long the page
// pauses meanwhile.
import { execFileSync, spawnSync } from "node:child_process";
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { launchChromium } from "../lib/browser.mjs";
import { build, root } from "../lib/programs.mjs";
import { listen } from "../lib/server.mjs";

/** @typedef {(step: number, disc: number, from: number, to: number) => string} Template */

/** @type {[string, Template][]} */
const templates = [
  ["sentences", (_, disc, from, to) => `Move disk ${disc} from ${"ABC"[from]} to ${"ABC"[to]}`],
  ["numbered sentences", (step, disc, from, to) => `Step ${step}: move disk ${disc} from peg ${from} to peg ${to}`],
];

/**
 * @param {number} discs
 * @param {Template} template
 */
function print(discs, template) {
  const lines = [`Moving ${discs} disks`];
  /** @type {(disc: number, from: number, to: number) => void} */
  const transfer = (disc, from, to) => {
    if (disc === 0) return;
    transfer(disc - 1, from, 3 - from - to);
    lines.push(template(lines.length, disc, from, to));
    transfer(disc - 1, 3 - from - to, to);
  };
  transfer(discs, 0, 2);
  return lines.join("\n");
}

/**
 * The least processor time of three runs, in seconds.
 * @param {string} file
 */
function secondsToCheck(file) {
  const timed = ["-c", 'TIMEFORMAT="%U %S"; time "$0" check --moves "$1"', join(root, "build/native/stackyard"), file];
  const times = [1, 2, 3].map(() => {
    const { status, stderr } = spawnSync("bash", ["--norc", ...timed], { encoding: "utf8", env: { LC_ALL: "C" } });
    if (status !== 0) throw new Error("A right list was judged wrong.");
    return stderr.split(" ").reduce((sum, part) => sum + Number(part), 0);
  });
  return Math.min(...times);
}

/** @param {string} file */
function timeCommandLine(file) {
  build("native", "stackyard");
  for (const [name, template] of templates) {
    const [quarter, whole] = [18, 20].map((discs) => {
      writeFileSync(file, print(discs, template));
      return secondsToCheck(file);
    });
    console.log(`  ${name}: ${whole.toFixed(2)} s, ${(whole / quarter).toFixed(1)} times a quarter as many`);
  }
}

/**
 * The longest task of the page's own thread, in milliseconds of processor time.
 * @param {Buffer} trace
 */
function longestPause(trace) {
  /** @type {{name: string, pid: number, tid: number, tdur?: number, args: {name?: string}}[]} */
  const events = JSON.parse(trace.toString()).traceEvents;
  const threads = events.filter(({ args }) => args?.name === "CrRendererMain").map(({ pid, tid }) => `${pid}.${tid}`);
  const tasks = events.filter(({ pid, tid }) => threads.includes(`${pid}.${tid}`));
  return tasks.reduce((longest, { tdur = 0 }) => Math.max(longest, tdur / 1000), 0);
}

/** @param {string} file */
async function timePage(file) {
  execFileSync(join(root, "scripts/build"), ["site"], { stdio: "inherit" });
  writeFileSync(file, print(20, templates[0][1]));
  const [browser, site] = await Promise.all([launchChromium(), listen()]);
  for (const way of ["pasted", "dropped", "chosen"]) {
    const page = await browser.newPage({ viewport: { width: 960, height: 540 } });
    page.setDefaultTimeout(300_000);
    await page.goto(`${site.address}index.html#tab=check`);
    const text = way === "pasted" ? readFileSync(file, "utf8") : "";
    await page.context().grantPermissions(["clipboard-read", "clipboard-write"]);
    await page.evaluate((content) => navigator.clipboard.writeText(content), text);
    await page.getByRole("button", { name: "Paste or choose a file…" }).dispatchEvent("click");
    const dialog = page.getByRole("dialog");
    await dialog.locator("textarea").focus();

    await browser.startTracing(page, { categories: ["toplevel"] });
    if (way === "pasted") {
      await page.keyboard.press("ControlOrMeta+V");
      await dialog.getByRole("button", { name: "Check", exact: true }).click();
    } else if (way === "dropped") {
      const session = await page.context().newCDPSession(page);
      const drag = { x: 480, y: 270, data: { items: [], files: [file], dragOperationsMask: 1 } };
      for (const type of /** @type {const} */ (["dragEnter", "dragOver", "drop"])) {
        await session.send("Input.dispatchDragEvent", { type, ...drag });
      }
    } else {
      await dialog.locator("input[type=file]").setInputFiles(file);
    }
    await page.getByText("Solved in 1,048,575 moves").first().waitFor({ state: "attached" });
    console.log(
      `  ${way} in the page: the longest pause is ${longestPause(await browser.stopTracing()).toFixed(0)} ms`,
    );
    await page.close();
  }
  await browser.close();
  site.close();
}

const folder = mkdtempSync(join(tmpdir(), "stackyard-"));
const [only] = process.argv.slice(2);
console.log("Checking 1,048,575 lines of a program's output");
if (only !== "page") timeCommandLine(join(folder, "moves.txt"));
if (only !== "native") await timePage(join(folder, "moves.txt"));
rmSync(folder, { recursive: true });
