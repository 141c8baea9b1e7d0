// The page: the size of its first load, our own work per frame, and the time for a hint.
import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { gzipSync } from "node:zlib";
import { launchChromium } from "../lib/browser.mjs";
import { root } from "../lib/programs.mjs";
import { listen } from "../lib/server.mjs";

const SCENES = [
  "discs=64",
  "discs=64&lang=zh",
  "discs=64&tab=graph",
  "discs=10&tab=graph",
  "pegs=4&discs=6&tab=graph",
  "discs=8&tab=graph&search=breadth-first&expanded=6000",
  "pegs=4&discs=6&tab=graph&search=a-star&expanded=1500",
  "discs=64&tab=recursion",
  "discs=1000&tab=recursion&program=java&bits=true&speed=1000",
  "discs=64&tab=growth",
  "discs=1000",
  "discs=1000&parallel=simultaneous&step=300",
  "discs=64&tab=gallery",
  "discs=64&present=true",
  "rule=relaxed&discs=21&tab=why",
  "rule=relaxed&discs=1000&tab=why",
  "puzzle=premarshal&stacks=10&fill=10&seed=1&work=200000",
  "puzzle=premarshal&stacks=100&fill=20&seed=1&time=2",
  "puzzle=retrieve&stacks=72&fill=10&seed=1&time=2&zoom=3",
  "puzzle=retrieve&bays=10&stacks=160&fill=5&tiers=6&crane=rmg&time=2",
  "puzzle=retrieve&bays=50&stacks=1000&fill=5&tiers=6&crane=rmg&time=2",
  "puzzle=pile&elements=2000&seed=1&time=2",
  "puzzle=pile&elements=2000&seed=1&time=2&tab=why",
  "puzzle=pile&elements=2000&seed=1&time=2&view=graphs&zoom=6",
  "puzzle=pile&elements=208&seed=1&time=2&view=cards",
];
const FRAMES = 60;

/** @param {number[]} times */
function summarize(times) {
  const sorted = times.toSorted((a, b) => a - b);
  const at = (/** @type {number} */ share) => sorted[Math.floor(share * times.length)].toFixed(1);
  return `median ${at(0.5)} ms, 90th percentile ${at(0.9)} ms`;
}

async function untilLaidOut() {
  const player = /** @type {any} */ (document.querySelector("stackyard-player"));
  do await new Promise(requestAnimationFrame);
  while (!player.layout().graph);
}

/**
 * Times the page's own frame callbacks. Rasterizing happens in another process, and isn't ours.
 * A state graph is panned all the while.
 * @param {number} frames
 * @returns {Promise<number[]>}
 */
async function timeFrames(frames) {
  const player = /** @type {any} */ (document.querySelector("stackyard-player"));
  const request = window.requestAnimationFrame;
  const nextFrame = () => new Promise((resolve) => request(resolve));
  const graph = player.layout().graph;

  /** @type {(type: string, offset: number) => void} */
  const point = (type, offset) => {
    const place = { clientX: graph.left + 20 + offset, clientY: graph.top + 80, isPrimary: true };
    player.shadowRoot.querySelector("canvas").dispatchEvent(new PointerEvent(type, place));
  };
  /** @type {number[]} */
  const times = [];
  window.requestAnimationFrame = (callback) =>
    request((now) => {
      const began = performance.now();
      callback(now);
      times.push(performance.now() - began);
    });
  await player.play();
  if (graph) point("pointerdown", 0);
  while (times.length < frames) {
    if (graph) point("pointermove", times.length);
    await nextFrame();
  }
  if (graph) point("pointerup", frames);
  window.requestAnimationFrame = request;
  return times;
}

/** Times the key for a hint, with all that it sets off, from positions off the shortest plan. */
async function timeHints() {
  const player = /** @type {any} */ (document.querySelector("stackyard-player"));
  /** @param {string} key */
  const press = (key) => player.shadowRoot.querySelector("canvas").dispatchEvent(new KeyboardEvent("keydown", { key }));
  const times = [];
  for (let seed = 1; seed <= 60; seed++) {
    await player.load({ discs: 64, seed, mode: "play", panels: "none" });
    const began = performance.now();
    press("?");
    times.push(performance.now() - began);
  }
  return times;
}

execFileSync(join(root, "scripts/build"), ["site"], { stdio: "pipe" });
const bytes = ["index.html", "stackyard.js"].map((file) => gzipSync(readFileSync(join(root, "dist", file))).length);
console.log(`First load: ${Math.round((bytes[0] + bytes[1]) / 1000)} KB gzipped`);

const site = await listen();
const browser = await launchChromium();
const page = await browser.newPage({ viewport: { width: 1280, height: 720 } });
await page.goto(site.address);

// The software rasterizer competes for the cores, so the clock also counts time in which our thread didn't run.
const devtools = await page.context().newCDPSession(page);
await devtools.send("Performance.enable", { timeDomain: "threadTicks" });
async function scriptMilliseconds() {
  const { metrics } = await devtools.send("Performance.getMetrics");
  return 1000 * (metrics.find(({ name }) => name === "ScriptDuration")?.value ?? NaN);
}

for (const scene of SCENES) {
  await page.evaluate(
    `document.querySelector("stackyard-player").load(${JSON.stringify(scene.includes("speed=") ? scene : `${scene}&speed=1`)})`,
  );
  if (scene.includes("tab=graph")) await page.evaluate(untilLaidOut);
  const before = await scriptMilliseconds();
  const times = await page.evaluate(timeFrames, FRAMES);
  const mean = ((await scriptMilliseconds()) - before) / times.length;
  console.log(`A frame of ${scene}: ${mean.toFixed(1)} ms of processor time; by the clock, ${summarize(times)}`);
}
console.log(`From the key to a hint at 64 discs: ${summarize(await page.evaluate(timeHints))}`);
await browser.close();
site.close();
