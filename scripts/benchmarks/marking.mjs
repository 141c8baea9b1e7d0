// A teacher marks 200 hand-ins of three tasks in the page, beside the npm command line; and the size of a SCORM package.
import { execFileSync } from "node:child_process";
import { mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { strToU8, zipSync } from "fflate";
import { launchChromium } from "../lib/browser.mjs";
import { root } from "../lib/programs.mjs";
import { listen } from "../lib/server.mjs";

const STUDENTS = 200;
/** @type {Record<string, string>[]} */
const SIZES = [
  { discs: "5", difficulty: "12..20" },
  { puzzle: "premarshal", stacks: "5", difficulty: "8..12" },
];

execFileSync(join(root, "scripts/build"), ["web"], { stdio: "pipe" });
const { solve } = await import(join(root, "dist/solver/node.mjs"));

/**
 * Every other student stops their first task after three steps.
 * @param {Record<string, string>} assignment
 * @param {number} number
 */
async function handIn(assignment, number) {
  const settings = { ...assignment, learner: `Student ${number}` };
  const answers = [];
  for (const current of [1, 2, 3]) {
    /** @type {{from: number, to: number}[][]} */
    const steps = (await solve({ ...settings, current })).steps.slice(0, current === 1 && number % 2 ? 3 : undefined);
    answers.push(`${steps.length}.5.${String.fromCharCode(...steps.map(([{ from, to }]) => 65 + from * 5 + to))}`);
  }
  return JSON.stringify({ v: 1, ...settings, answers: answers.join("/") });
}

/** Until the table is there, with the longest time for which the page didn't answer. */
async function timeMarking() {
  const player = /** @type {any} */ (document.querySelector("stackyard-player"));
  const began = performance.now();
  let stall = 0;
  for (let last = began; !player.shadowRoot.querySelector(".grades"); last = performance.now()) {
    await new Promise((resolve) => setTimeout(resolve));
    stall = Math.max(stall, performance.now() - last);
  }
  return { total: performance.now() - began, stall };
}

const site = await listen();
const browser = await launchChromium();
for (const size of SIZES) {
  const assignment = { ...size, seed: "1", tasks: "3" };
  const folder = mkdtempSync(join(tmpdir(), "stackyard-"));
  /** @type {Record<string, Uint8Array>} */
  const files = {};
  for (let number = 1; number <= STUDENTS; number++) {
    const name = `Student ${number}_${number}_assignsubmission_file/hand-in.json`;
    mkdirSync(dirname(join(folder, name)));
    writeFileSync(join(folder, name), (files[name] = strToU8(await handIn(assignment, number))));
  }
  const began = performance.now();
  const grades = execFileSync(join(root, "dist/cli/stackyard.cjs"), ["mark", folder], { stdio: "pipe" }).toString();
  const reference = performance.now() - began;
  rmSync(folder, { recursive: true });

  const page = await browser.newPage({ viewport: { width: 1280, height: 720 } });
  await page.goto(site.address);
  const player = page.locator("stackyard-player");
  await player.evaluate((/** @type {any} */ element) => element.ready);
  await page.getByRole("button", { name: "Share" }).press("Enter");
  await page.getByRole("button", { name: "Mark hand-ins" }).click();
  const picker = page.locator("dialog.marking [type=file]");
  await picker.waitFor({ state: "attached" });
  const timed = page.evaluate(timeMarking);
  await picker.setInputFiles({ name: "class.zip", mimeType: "application/zip", buffer: Buffer.from(zipSync(files)) });
  const { total, stall } = await timed;
  const [download] = await Promise.all([
    page.waitForEvent("download"),
    page.getByRole("button", { name: "Download the grades" }).click(),
  ]);
  if (readFileSync(await download.path(), "utf8") !== grades || grades.split(",100,1,").length - 1 !== STUDENTS / 2) {
    throw new Error("The page and the command line should both give half of the class a full score.");
  }
  const bytes = await player.evaluate(async (/** @type {any} */ element, settings) => {
    await element.load(settings);
    return (await element.export("scorm")).size;
  }, assignment);
  await page.close();
  console.log(
    `${new URLSearchParams(assignment)}: the page ${Math.round(total)} ms, ${(total / reference).toFixed(1)} times the`,
    `command line's; longest stall ${Math.round(stall)} ms; package ${Math.round(bytes / 1000)} KB`,
  );
}
await browser.close();
site.close();
