// The programs of the recursion panel, taken from the page and run by real compilers.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { readFile } from "node:fs/promises";
import { test } from "node:test";
import { json, run, saved } from "../cli/run.mjs";
import { eventually, open, openAsText } from "./support.mjs";

const PEGS = "ABCDEFGHIJ";
const TASKS = [
  { discs: 1 },
  { discs: 6 },
  { start: "4/3,2,1/", goal: "4,3,2,1//" },
  { discs: 7, rule: "relaxed" },
  { discs: 11, pegs: 4 },
  { start: "//5,4,3,2,1//", goal: "/5,4,3,2,1///" },
  { discs: 100, pegs: 10 },
];

const output = (program, ...args) => execFileSync(program, args, { encoding: "utf8", maxBuffer: Infinity });

const RUNNERS = {
  python: ["hanoi.py", (file) => output("python3", file)],
  java: ["Hanoi.java", (file) => output("java", file)],
  c: [
    "hanoi.c",
    (file) => {
      output(
        "clang",
        "-std=c99",
        "-pedantic",
        "-Wall",
        "-Wextra",
        "-Werror",
        "-fuse-ld=lld",
        file,
        "-o",
        `${file}.out`,
      );
      return output(`${file}.out`);
    },
  ],
};

/** The caption tells that the mirror has caught up. */
async function shownProgram(player, task, program) {
  const caption = JSON.stringify({ ...task, program });
  await player.call("load", { ...task, program, tab: "recursion", caption });
  await player.element.getByText(caption).waitFor();
  return player.element.getByRole("group", { name: "The program", exact: true }).textContent();
}

const flagsOf = (task) => Object.entries(task).flatMap(([name, value]) => [`--${name}`, String(value)]);

for (const [program, [name, execute]] of Object.entries(RUNNERS)) {
  test(`each recursion in ${program} runs as shown, and prints the very plan that the page plays`, async (context) => {
    const player = await openAsText();
    for (const task of TASKS) {
      const [file] = saved(context, { [name]: await shownProgram(player, task, program) });
      const moves = execute(file);
      const verdict = json(["check", "--moves", "-", ...flagsOf(task), "--format", "json"], moves);
      assert.equal(verdict.outcome, "solved", moves);
      const plan = run(["solve", ...flagsOf(task), "--work", "1", "--format", "pairs"]).out;
      assert.equal(
        moves,
        plan.replace(/(\d) (\d)/g, (_, from, to) => `${PEGS[from]} -> ${PEGS[to]}`),
      );
    }
  });
}

test("Python gets the depth that a thousand relaxed discs need", async (context) => {
  const source = await shownProgram(await openAsText(), { discs: 1000, rule: "relaxed" }, "python");
  const [file] = saved(context, { "hanoi.py": source });
  // The first of its million moves lies as deep as any.
  assert.equal(output("sh", "-c", 'python3 "$0" 2>&1 | head -1', file), "A -> B\n");
});

test("the saved program is the one that is shown", async () => {
  const player = await open("discs=3&tab=recursion", { viewport: { width: 1280, height: 900 } });
  await player.click("program");
  await player.click("program:java");
  const download = player.page.waitForEvent("download");
  await player.click("save program");
  assert.equal((await download).suggestedFilename(), "Hanoi.java");
  const text = await readFile(await (await download).path(), "utf8");
  await eventually(async () => assert.equal(await player.element.locator("pre").textContent(), text));
});
