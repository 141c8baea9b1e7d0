// Pipes, terminals, files and signals.
import assert from "node:assert/strict";
import { spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import { readFileSync } from "node:fs";
import { dirname } from "node:path";
import { test } from "node:test";
import { setTimeout } from "node:timers/promises";
import { json, pathWithProgram, program, run, saved } from "./run.mjs";

const BEYOND_PROOF = "--puzzle retrieve --stacks 12 --fill 12";

function shell(context, line) {
  const env = { PATH: pathWithProgram(context) };
  return spawnSync("bash", ["--norc", "-o", "pipefail", "-c", line], { env, encoding: "utf8" });
}

test("a closed pipe ends the command quietly", async () => {
  const child = spawn(program, "solve --discs 32 --format pairs".split(" "));
  const errors = child.stderr.toArray();
  await once(child.stdout, "data");
  child.stdout.destroy();
  assert.deepEqual(await once(child, "close"), [0, null]);
  assert.deepEqual(await errors, []);
});

test("a slow reader gets every byte, and a slow writer is waited for", (context) => {
  const slowly = "{ sleep 0.5; cat; }";
  const { status, stdout } = shell(context, `stackyard solve --discs 19 --format pairs | ${slowly} | wc -c`);
  assert.deepEqual([status, Number(stdout)], [0, 4 * (2 ** 19 - 1)]);
  const checked = shell(context, `stackyard solve --discs 4 | ${slowly} | stackyard check --moves -`);
  assert.match(checked.stdout, /^Solved in 15 moves/);
});

test("a full disk is named", (context) => {
  const { status, stderr } = shell(context, "stackyard solve --discs 2 > /dev/full");
  assert.deepEqual([status, stderr], [2, "The output can't be written: No space left on device.\n"]);
});

test("names in other alphabets pass through arguments, file names and output", (context) => {
  const [file] = saved(context, { "塔 é.txt": "start: 梁,板\ngoal: 板,梁\n" });
  assert.equal(run(["show", file]).out, run("show --puzzle pile --start 梁,板 --goal 板,梁").out);
  assert.ok(json(["solve", file, "--format", "json"]).steps.some(([{ item }]) => item === "梁"));
  assert.match(run(["solve", dirname(file)]).err, /can't be read: .*directory/);
});

test("a terminal shows the search's progress, and then the plan", (context) => {
  const line = `stackyard solve ${BEYOND_PROOF} --time 1 --format summary`;
  const { stdout } = shell(context, `script --quiet --return --command '${line}' /dev/null`);
  assert.match(stdout, /0 s {2}.*Ctrl-C stops.*\[K\{"status":"feasible"/s);
});

test("Ctrl-C prints the best plan so far", async () => {
  const child = spawn(program, `solve ${BEYOND_PROOF} --time 600 --format summary`.split(" "));
  const output = child.stdout.toArray();
  // A first plan is there long before the process has worked for a second.
  const ticks = () => Number(readFileSync(`/proc/${child.pid}/stat`, "utf8").split(" ")[13]);
  while (ticks() < 100) await setTimeout(50);
  child.kill("SIGINT");
  assert.deepEqual(await once(child, "close"), [0, null]);
  assert.equal(JSON.parse((await output).join("")).status, "feasible");
});

test("outside a search, Ctrl-C ends the program", async () => {
  const child = spawn(program, "solve --discs 32 --format pairs".split(" "));
  await once(child.stdout, "readable");
  child.kill("SIGINT");
  assert.deepEqual(await once(child, "exit"), [null, "SIGINT"]);
  child.stdout.destroy();
});
