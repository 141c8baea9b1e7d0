// Links between the page and the command line, and from one page to another.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { root } from "../../scripts/lib/programs.mjs";
import { open, openAsText } from "./support.mjs";

const BASE = "https://example.org/yard/";

/** Each is settled at once, or has a `work` budget, which gives the same plan everywhere. */
const TASKS = [
  { rule: "relaxed", discs: 7, step: 21, view: "cups", caption: "Why (塔) & 100%?" },
  { discs: 64, seed: 3, step: "12345678901234567", panels: "graph,transport", theme: "dark" },
  { pegs: 6, discs: 40, work: 1000 },
  { pegs: 4, discs: 7, seed: 7, step: 5 },
  { parallel: "batch", discs: 5, graph: "cyclic" },
  { puzzle: "premarshal", start: "1,3,2/2,3/1", ids: "Tea,Salt,Cork/Rice,Wool/Soap & oil", step: 2 },
  { puzzle: "premarshal", stacks: 10, fill: 6, seed: 1, work: 20_000 },
  { puzzle: "premarshal", seed: 4, mode: "exercise" },
  { puzzle: "retrieve", seed: 6, alike: 2, restricted: false },
  { puzzle: "pile", seed: 2, step: 6 },
  { puzzle: "shunt", seed: 3, speed: 4 },
];

test("the page and the command line write the same link, which opens on the same state", async () => {
  const player = await openAsText();
  const settle = async (source) => {
    await player.call("load", source);
    return player.until({ searching: false });
  };
  for (const task of TASKS) {
    const settings = { ...task, base: BASE };
    const flags = Object.entries(settings).flatMap(([name, value]) => [`--${name}`, String(value)]);
    const link = execFileSync(join(root, "build/native/stackyard"), ["link", ...flags], { stdio: "pipe" });
    const sent = await settle(settings);
    assert.equal(await player.call("link"), String(link).trim());

    await player.call("load", {});
    const received = await player.call("load", String(link));
    for (const name of ["step", "length", "position", "mode", "error"]) assert.equal(received[name], sent[name], link);
  }
});

test("the golden links open on their positions", async () => {
  const player = await open();
  const [, ...rows] = readFileSync(join(root, "tests/data/golden_links.tsv"), "utf8").trim().split("\n");
  for (const [link, , position] of rows.map((row) => row.split("\t"))) {
    assert.equal((await player.call("load", link)).position, position, link);
  }
});

test("an attempt travels with the moves that were undone", async () => {
  const player = await open("discs=3&mode=play");
  await player.page.keyboard.type("abacba");
  await player.page.keyboard.press("Backspace");
  await player.until({ step: "2" });
  const receiver = await open((await player.call("link")).split("#")[1]);
  await receiver.until({ mode: "play", position: "3/1/2" });
  await receiver.page.keyboard.press("Control+Y");
  await receiver.until({ position: "3,1//2" });
});

test("a searched plan travels in the link, and a cut link shows what is left", async () => {
  const driver = await open();
  await driver.call("load", { puzzle: "premarshal", stacks: 4, fill: 3, seed: 2, step: 3 });
  const sent = await driver.until({ searching: false });
  const link = await driver.call("link");
  assert.match(link, /&plan=[^&]+$/);
  await driver.call("load", {});
  assert.deepEqual(await driver.call("load", link).then(() => driver.until({ searching: false })), sent);
  const cut = await driver.call("load", link.slice(0, -2));
  assert.match(cut.error, /missing/);
});
