// Proofs on two threads beside one, by the clock. Arguments choose among native, node and page.
import { execFileSync } from "node:child_process";
import { join } from "node:path";
import { launchChromium } from "../lib/browser.mjs";
import { build, root } from "../lib/programs.mjs";
import { listen } from "../lib/server.mjs";

/** For each kind, some seeds whose proofs take from 1 to 4 s natively on one thread of the measured machine. */
const SEEDS = {
  "puzzle=premarshal&stacks=5&fill=5&tiers=7": [37, 40, 75, 81],
  "puzzle=premarshal&stacks=7&fill=6&tiers=8": [1, 14, 16, 22],
  "puzzle=retrieve&stacks=10&fill=8&tiers=10": [10, 19, 26],
  "puzzle=retrieve&stacks=8&fill=6&tiers=8&restricted=false": [14, 16],
  "puzzle=pile&elements=200": [6, 11, 14],
  "pegs=4&discs=17": [1, 8, 9, 11],
};

const hosts = process.argv.length > 2 ? process.argv.slice(2) : ["native", "node", "page"];

/**
 * @param {string} host
 * @param {(settings: string) => Promise<string> | string} statusOf
 */
async function compare(host, statusOf) {
  const rows = [];
  for (const [task, seeds] of Object.entries(SEEDS)) {
    const seconds = [0, 0];
    for (const seed of seeds) {
      for (const threads of [1, 2]) {
        const began = performance.now();
        const status = await statusOf(`${task}&seed=${seed}&time=60&threads=${threads}`);
        seconds[threads - 1] += status === "optimal" ? (performance.now() - began) / 1000 : NaN;
      }
    }
    const [one, two] = seconds;
    rows.push({ host, task, "one thread": one.toFixed(2), two: two.toFixed(2), ratio: (one / two).toFixed(2) });
  }
  console.table(rows);
}

/** @param {string} program */
const command = (program) => (/** @type {string} */ settings) => {
  const words = ["solve", `#${settings}`, "--format", "json", "--count", "0"];
  return JSON.parse(execFileSync(join(root, program), words).toString()).status;
};

/** @param {string} settings */
async function solveInPage(settings) {
  const player = /** @type {any} */ (document.querySelector("stackyard-player"));
  await player.load(Object.fromEntries(new URLSearchParams(settings)));
  while (player.state.searching) await new Promise((resolve) => setTimeout(resolve, 10));
  return player.state.status;
}

if (hosts.includes("native")) {
  build("native", "stackyard");
  await compare("native", command("build/native/stackyard"));
}
if (hosts.some((host) => host !== "native")) execFileSync(join(root, "scripts/build"), ["web"], { stdio: "pipe" });
if (hosts.includes("node")) await compare("node", command("dist/cli/stackyard.cjs"));
if (hosts.includes("page")) {
  const site = await listen();
  const browser = await launchChromium();
  // Small, since the software rasterizer would take much of a core.
  const page = await browser.newPage({ viewport: { width: 320, height: 200 } });
  await page.goto(site.address);
  await page.evaluate(solveInPage, "puzzle=premarshal&seed=1");
  await compare("page", (settings) => page.evaluate(solveInPage, settings));
  await browser.close();
  site.close();
}
