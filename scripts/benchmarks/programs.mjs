// The Code tab: loading Python, and from `run` to the picture of ten discs, beside checking the same moves as JavaScript.
import { execFileSync } from "node:child_process";
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { gzipSync } from "node:zlib";
import { launchChromium } from "../lib/browser.mjs";
import { root } from "../lib/programs.mjs";
import { listen } from "../lib/server.mjs";

const ROUNDS = 7;
const PROGRAMS = {
  python: readFileSync(join(root, "tests/data/programs/asks_for_size.py"), "utf8"),
  javascript: `(function h(n, a, b, c) { if (n) h(n - 1, a, c, b), console.log(a, "-->", c), h(n - 1, b, a, c); })(discs, ..."ABC")`,
};

/** @param {string} code */
async function timeRun(code) {
  const player = /** @type {any} */ (document.querySelector("stackyard-player"));
  const began = performance.now();
  const { solved, length } = await player.run(code);
  await new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve)));
  if (!solved || length !== "1023") throw new Error("The program should have solved ten discs.");
  return performance.now() - began;
}

execFileSync(join(root, "scripts/build"), ["site"], { stdio: "pipe" });
for (const part of ["code", "python"]) {
  const files = readdirSync(join(root, "dist")).filter((name) => name.startsWith(`stackyard-${part}`));
  const bytes = files.reduce((sum, name) => sum + gzipSync(readFileSync(join(root, "dist", name))).length, 0);
  console.log(`stackyard-${part}*.js: ${Math.round(bytes / 1000)} KB gzipped`);
}

const site = await listen();
const browser = await launchChromium();
for (const [interpreter, code] of Object.entries(PROGRAMS)) {
  const page = await browser.newPage({ viewport: { width: 1280, height: 720 } });
  await page.goto(`${site.address}#discs=10&tab=code&interpreter=${interpreter}`);
  console.log(
    `The first run of ${interpreter}, with its loading: ${Math.round(await page.evaluate(timeRun, code))} ms`,
  );
  // In a pause, the next run's interpreter starts.
  for (const pause of [1500, 0]) {
    const times = [];
    for (let round = 0; round < ROUNDS; round++) {
      await page.waitForTimeout(pause);
      times.push(await page.evaluate(timeRun, code));
    }
    const median = Math.round(times.toSorted((a, b) => a - b)[ROUNDS >> 1]);
    console.log(
      `Ten discs in ${interpreter}, ${pause ? "after a pause" : "one run after another"}: median ${median} ms`,
    );
  }
  await page.close();
}
await browser.close();
site.close();
