// The command and stackyard/solver, installed from the tarball, in Node.
import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { symlinkSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { projectWithTarball, run, scratchFolder, typeCheck } from "../support/npm.mjs";

const project = projectWithTarball();
writeFileSync(join(project, "solver.js"), 'export * from "stackyard/solver";');
const { solve, check, generate } = await import(join(project, "solver.js"));

const BAY = { puzzle: "premarshal", start: "4,9,2/7,1,6/3,8,5/", tiers: 4 };
const BEYOND_PROOF = { puzzle: "retrieve", stacks: 12, fill: 12, time: 600 };

/** With nothing on PATH but Node. */
function command(words, input) {
  const env = { PATH: scratchFolder() };
  symlinkSync(process.execPath, join(env.PATH, "node"));
  return spawnSync("node_modules/.bin/stackyard", words.split(" "), { cwd: project, env, input, encoding: "utf8" });
}

test("solve and check give what the installed command prints", async () => {
  const printed = command(`solve --puzzle premarshal --start ${BAY.start} --tiers 4 --format json`).stdout;
  assert.deepEqual(await solve(BAY), JSON.parse(printed));
  for (const [moves, status] of [
    ["A -> B\nA -> C\nB -> C", 0],
    ["A -> B\nA -> B\nB -> C", 1],
  ]) {
    const result = command("check --discs 2 --moves - --format json", moves);
    assert.equal(result.status, status);
    assert.deepEqual(await check({ discs: 2 }, moves), JSON.parse(result.stdout));
    assert.deepEqual(await check({ discs: 2 }, Buffer.from(`\uFEFF${moves}`, "utf16le")), JSON.parse(result.stdout));
  }
});

test("a task is settings, a link or a fragment, and options choose steps and readings", async () => {
  for (const task of [
    { start: [[2, 1], [], []], goal: null },
    "discs=2",
    new URL("https://example.org/#v=1&discs=2"),
  ]) {
    assert.equal((await solve(task)).length, "3");
  }
  const { steps } = await solve({ discs: 64 }, { from: 2n ** 63n - 1n, count: 1 });
  assert.deepEqual(steps, [[{ from: 0, to: 2, item: "64" }]]);
  assert.equal((await solve({ puzzle: "premarshal", start: "1,2/1,2", tiers: 2 })).status, "unsolvable");
  assert.equal((await check({ discs: 1 }, "C A", { reading: "to,from" })).solved, true);
  const remarks = [];
  await solve("discs=2&colour=red", { onRemark: (sentence) => remarks.push(sentence) });
  assert.match(remarks.join(), /"colour".*ignored/);
});

test("generate gives the command's tasks, and solve and check take them", async () => {
  const printed = command("generate --discs 4 --count 3 --difficulty 5..9 --seed 2").stdout;
  const tasks = await generate({ discs: 4 }, { count: 3, difficulty: "5..9", seed: 2 });
  assert.deepEqual(
    tasks,
    printed
      .trim()
      .split("\n")
      .map((line) => JSON.parse(line)),
  );
  assert.deepEqual(await generate({ discs: 4, count: 3, difficulty: "5..9", seed: 2 }), tasks);
  const plan = await solve(tasks[0]);
  assert.equal(plan.length, tasks[0].optimum);
  assert.equal((await check(tasks[0], JSON.stringify(plan))).shortest, "yes");
  assert.equal((await generate("discs=1", { count: 10 })).length, 6);
  await assert.rejects(generate({ count: 100_001 }), /limit of 100,000 tasks/);
  await assert.rejects(generate({ difficulty: "hard" }), /difficulty accepts/);
});

test("bad input rejects with the sentence, and the next call works", async () => {
  for (const [call, message] of [
    [() => solve({ discs: -1 }), /^The setting discs accepts a whole number from 0 to 10,000, not "-1"\.$/],
    [() => solve({ dics: 3 }), /no setting "dics".*Did you mean discs,/],
    [() => solve({ help: true }), /no setting "help"/],
    [() => solve({ "discs=3": 4 }), /no setting "discs=3"/],
    [() => solve("tasks/bay1.dat"), /a link with its #/],
    [() => solve('{"discs": 2}'), /a link with its #/],
    [() => solve("https://example.org/index.html?height=500"), /a link with its #/],
    [() => solve(3), /a link, or an object/],
    [() => solve({ discs: 24 }), /limit of 1,000,000 steps/],
    [() => check({}, "Hello"), /expected a list of moves/],
    [() => check({}, ["A -> C"]), /a string/],
  ]) {
    await assert.rejects(call, { message });
  }
  assert.equal((await solve({ discs: 3 })).length, "7");
});

test("a search reports its progress, leaves this thread and other calls free, and can be cancelled", async () => {
  const moves = command("solve --puzzle retrieve --stacks 12 --fill 12 --work 5000").stdout;
  for (const call of [(options) => solve(BEYOND_PROOF, options), (options) => check(BEYOND_PROOF, moves, options)]) {
    const controller = new AbortController();
    const { promise: planned, resolve } = Promise.withResolvers();
    const running = call({ signal: controller.signal, onProgress: (progress) => progress.length && resolve(progress) });
    const { status, length, lowerBound, seconds } = await Promise.race([planned, running]);
    assert.ok(status === "feasible" && Number(length) > Number(lowerBound) && seconds > 0);
    assert.equal((await solve({ discs: 4 })).length, "15");
    controller.abort();
    await assert.rejects(running, { name: "AbortError" });
  }
  await assert.rejects(solve(BAY, { signal: AbortSignal.abort() }), { name: "AbortError" });
  const onProgress = () => assert.fail("The listener's own fault");
  await assert.rejects(solve(BEYOND_PROOF, { onProgress }), /own fault/);
});

test("a search shares its work with other threads, and a work budget gives the same plan", async () => {
  const task = { puzzle: "retrieve", stacks: 10, fill: 12, seed: 1, work: 3_000_000 };
  const alone = await solve({ ...task, threads: 1 });
  // A report lists the threads of threads too.
  let followers = 0;
  const count = () => {
    for (const { workers } of process.report.getReport().workers) followers = Math.max(followers, workers.length);
  };
  assert.deepEqual(await solve({ ...task, threads: 3 }, { onProgress: count }), alone);
  assert.equal(followers, 2);
});

test("many calls at once each get their own answer", async () => {
  const sizes = Array.from({ length: 60 }, (_, index) => index % 10);
  const plans = await Promise.all(sizes.map((discs) => solve({ discs })));
  assert.deepEqual(
    plans.map(({ steps }) => steps.length),
    sizes.map((discs) => 2 ** discs - 1),
  );
});

test("a program ends by itself after its last call", () => {
  const script = `import { solve } from "stackyard/solver";
    await solve({ discs: 2 });
    await solve(${JSON.stringify(BEYOND_PROOF)}, { signal: AbortSignal.timeout(300) }).catch(() => {});
    console.log((await solve({ discs: 3 })).length);
    setTimeout(() => console.log("kept alive"), 5000).unref();`;
  assert.equal(run(project, "node", "--input-type=module", "--eval", script), "7");
});

test("its types accept right use and refuse wrong", () => {
  const code = `import { check, generate, solve } from "stackyard/solver";
    const plan = await solve({ discs: 3 }, { signal: AbortSignal.abort(), onProgress: ({ seconds }) => seconds.toFixed() });
    plan.steps[0][0].to?.toFixed();
    const solved: boolean = (await check("discs=2", "A -> B", { reading: "from,to" })).solved;
    await solve((await generate({ discs: 3 }, { count: 2, onProgress: ({ tasks }) => tasks.length }))[0]);
    // @ts-expect-error counts are strings
    const length: number | null = plan.length;
    // @ts-expect-error the moves are missing
    check({ discs: 2 });`;
  assert.equal(typeCheck(project, code), "");
});
