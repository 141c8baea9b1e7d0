// Each limit just below and just above, under a cap of 2 GiB on memory.
import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { test } from "node:test";
import { program, runsInNode } from "./run.mjs";

const MEBIBYTE = 2 ** 20;

function capped(args, input = "") {
  // Node reserves far more address space than it uses.
  const script = `ulimit ${runsInNode ? "-d" : "-v"} 2097152 && exec "$0" "$@"`;
  return spawnSync("bash", ["--norc", "-c", script, program, ...args], {
    input,
    encoding: "utf8",
    maxBuffer: Infinity,
  });
}

function assertTaken(args, input) {
  const { status, stdout, stderr } = capped(args, input);
  assert.equal(status, 0, stderr);
  return stdout;
}

function assertRefused(args, input, limit) {
  const { status, stdout, stderr } = capped(args, input);
  assert.deepEqual([status, stdout], [2, ""]);
  assert.match(stderr, limit);
}

test("10,000 discs on 3 to 10 pegs", () => {
  const summary = (discs, pegs) => ["solve", "--discs", `${discs}`, "--pegs", `${pegs}`, "--format", "summary"];
  assert.equal(JSON.parse(assertTaken(summary(10_000, 3))).length, `${2n ** 10_000n - 1n}`);
  assert.equal(JSON.parse(assertTaken(summary(10_000, 10))).status, "feasible");
  assertRefused(summary(10_001, 3), "", /10,000/);
  assertRefused(summary(3, 2), "", /3 to 10/);
  assertRefused(summary(3, 11), "", /3 to 10/);

  const tower = (discs) => `${Array.from({ length: discs }, (_, index) => discs - index)}//`;
  assert.equal(assertTaken(["show", "-"], tower(10_000)), `${tower(10_000)}\n`);
  assertRefused(["show", "-"], tower(10_001), /10,000/);
  assertRefused(["show", "-"], `1${"/".repeat(10)}`, /3 to 10/);
});

test("a bay's stacks, tiers and containers, a pile's elements, and a yard's sidings and wagons", () => {
  const dealt = (items, stacks) =>
    Array.from({ length: stacks }, (_, stack) => [...Array(items).keys()].filter((item) => item % stacks === stack));
  for (const [most, settingsFor] of [
    [100, (stacks) => ({ puzzle: "premarshal", start: dealt(2 * stacks, stacks) })],
    [100, (tiers) => ({ puzzle: "retrieve", start: [...dealt(tiers, 1), [], []] })],
    [2000, (containers) => ({ puzzle: "premarshal", start: dealt(containers, 100) })],
    [2000, (elements) => ({ puzzle: "pile", start: dealt(elements, 50), goal: dealt(elements, 49) })],
    [10, (sidings) => ({ puzzle: "shunt", sidings: Array(sidings).fill(2), wagons: 4 })],
    [40, (wagons) => ({ puzzle: "shunt", sidings: [40, 40, 40], headshunt: 10, wagons })],
  ]) {
    const args = ["solve", "-", "--work", "200000", "--format", "summary"];
    assert.ok(JSON.parse(assertTaken(args, JSON.stringify(settingsFor(most)))).length > 0);
    assertRefused(args, JSON.stringify(settingsFor(most + 1)), new RegExp(`\\b${most.toLocaleString("en")}\\b`));
  }
});

test("64 MiB for a puzzle file or a list of moves", () => {
  for (const [args, text] of [
    [["show", "-"], '{"discs": 1}'],
    [["check", "--discs", "1", "--moves", "-"], "A -> C\n"],
  ]) {
    assertTaken(args, text.padEnd(64 * MEBIBYTE));
    assertRefused(args, text.padEnd(64 * MEBIBYTE + 1), /limit of 64 MiB/);
  }
});

test("17,000,000 numbers in a list of moves", () => {
  for (const line of ["1 3\n", "A->C\n", "AC\n", "ac ", "13\n"]) {
    assertRefused(["check", "--moves", "-"], line.repeat(8_500_001), /limit of 17,000,000/);
  }
});

test("JSON 64 levels deep", () => {
  const nested = (levels) => `{"discs": 1, "notes": ${"[".repeat(levels - 1)}${"]".repeat(levels - 1)}}`;
  assertTaken(["show", "-"], nested(64));
  assertRefused(["show", "-"], nested(65), /limit of 64 levels/);
  assertRefused(["show", "-"], nested(1_000_000), /limit of 64 levels/);
});

test("64 KiB for a link, read or written", () => {
  const link = (bytes) => "index.html#v=1&discs=1&caption=".padEnd(bytes, "x");
  assert.equal(assertTaken(["link", link(65_536)]), `${link(65_536)}\n`);
  assertRefused(["show", link(65_537)], "", /limit of 64 KiB/);
  assertRefused(["link", link(65_536), "--step", "1"], "", /limit of 64 KiB/);
  assertRefused(["show", `#${Array.from({ length: 1001 }, (_, key) => `k${key}=1`).join("&")}`], "", /1,000 settings/);
});
