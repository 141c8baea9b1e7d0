import assert from "node:assert/strict";
import { spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import { readFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { createInterface } from "node:readline";
import { test } from "node:test";
import { setTimeout } from "node:timers/promises";
import { json, pathWithProgram, program, rowsOf, run, saved } from "./run.mjs";

const RIGHT = "A -> B\nA -> C\nB -> C";
const BEYOND_PROOF = { puzzle: "retrieve", stacks: 12, fill: 12 };

const asLines = (...tasks) =>
  tasks.map((task) => `${typeof task === "string" ? task : JSON.stringify(task)}\n`).join("");
const pick = (out, ...names) => rowsOf(out).map((row) => names.map((name) => row[name]));

test("a row has the summary's fields, and a bad task doesn't stop the rest", () => {
  const bay = { puzzle: "premarshal", start: "4,9,2/7,1,6/3,8,5/", tiers: 4 };
  const input = asLines(
    { id: 7, ...bay, answer: "?", optimum: "1" },
    "",
    "nonsense",
    '{"discs":',
    { id: "x", discs: -1 },
    { colour: "red" },
    { discs: 2, disks: 3 },
  );
  const { status, out, err } = run("solve --batch -", input);
  const [{ id, elapsed, nodes, tiers, tiersAssumed, ...summary }, ...rest] = rowsOf(out);
  assert.deepEqual(summary, json("solve - --format summary", JSON.stringify(bay)));
  assert.deepEqual([id, tiers, tiersAssumed], [7, "4", undefined]);
  assert.ok(elapsed >= 0 && /^[1-9]\d*$/.test(nodes));
  assert.deepEqual(
    rest.map((row) => row.id),
    ["-:3", "-:4", "x", "-:6", "-:7"],
  );
  [/Expected a JSON object/, /isn't valid JSON/, /discs accepts/, /no settings/].forEach((cause, index) =>
    assert.match(rest[index].error, cause),
  );
  assert.deepEqual([rest[4].length, rest[4].note], ["3", 'There is no setting "disks", so it was ignored.']);
  assert.equal(status, 2);
  assert.match(err, /^hanoi, 2 discs: solved 1 of 1.*\nOther tasks: .*4 errors.*\n6 tasks in /s);
});

test("a batch exits with its worst row", () => {
  const stuck = { puzzle: "premarshal", start: "1,2/1,2", tiers: 2 };
  assert.equal(run("solve --batch -", asLines({ discs: 1 })).status, 0);
  assert.equal(run("solve --batch -", asLines(stuck, { discs: 1 })).status, 1);
  assert.match(run("solve --batch -", asLines(stuck)).err, /solved 0 of 1, optimal 0; 1 proven unsolvable/);
  const statusOf = (...answers) =>
    run("check --discs 2 --batch -", asLines(...answers.map((answer) => ({ answer })))).status;
  assert.deepEqual([statusOf(RIGHT), statusOf("A -> B\nA -> B", RIGHT), statusOf("", "A -> B\nA -> B")], [0, 1, 2]);
});

test("flags fill in what a task leaves out, and never override it", (context) => {
  const lines = asLines({ discs: 2 }, { pegs: 3 }, { puzzle: "premarshal", start: "1,2/3" }, { id: "bare" });
  assert.deepEqual(
    pick(run("solve --batch - --puzzle hanoi --discs 4 --tiers 5", lines).out, "length", "tiers", "note"),
    [
      ["3", undefined, undefined],
      ["15", undefined, undefined],
      ["1", "5", undefined],
      ["15", undefined, undefined],
    ],
  );
  const files = saved(context, { "a.dat": "2 3\n2 1 3\n1 2\n", "b.dat": "2 3 3\n2 1 3\n1 2\n" });
  const { out } = run(["solve", "--batch", ...files, "--puzzle", "retrieve", "--tiers", "6"]);
  assert.deepEqual(pick(out, "length", "tiers", "note"), [
    ["2", "6", undefined],
    ["2", "3", undefined],
  ]);
});

test("a folder gives a row for each file in order, with what was assumed, and a line for each subfolder", (context) => {
  const bay = "3 3\n2 1 3\n0\n1 2\n";
  const [first] = saved(context, {
    "b.dat": bay,
    "a/2.dat": "3 2\n1 1\n0\n1 2\n",
    "a/1.dat": bay,
    ".hidden": "",
    "c.json": '{"discs":2}\n',
  });
  const folder = dirname(first);
  const { status, out, err } = run(["solve", "--batch", folder]);
  assert.deepEqual(pick(out, "id", "length", "tiers", "tiersAssumed"), [
    [join(folder, "a/1.dat"), "1", "4", true],
    [join(folder, "a/2.dat"), "0", "3", true],
    [first, "1", "4", true],
    [join(folder, "c.json"), "3", undefined, undefined],
  ]);
  assert.match(rowsOf(out)[0].note, /4 tiers are assumed/);
  assert.ok(err.includes(`${folder}/a: solved 2 of 2, optimal 2; mean length 0.5, bound 0.5, gap 0; mean time`), err);
  assert.equal(status, 0);
  assert.match(rowsOf(run(["solve", "--batch", join(folder, "none")]).out)[0].error, /No such file/);
});

test("a verdict's row has the fields of a single check, and the summary the accuracy by size", () => {
  const answers = [RIGHT, "A -> C\nA -> C\nC -> B", "I can't do that.", undefined];
  const input = asLines(
    ...answers.map((answer) => ({ discs: 2, answer })),
    { discs: 10, answer: "A -> B\nA -> C" },
    {
      discs: 2,
      answer: [
        [1, 0, 1],
        [2, 0, 2],
        [1, 1, 2],
      ],
    },
  );
  const { out, err } = run("check --batch -", input);
  const rows = rowsOf(out);
  assert.deepEqual(
    rows.map(({ outcome }) => outcome),
    ["solved", "wrong", "unreadable", "unreadable", "wrong", "solved"],
  );
  for (const index of [0, 1]) {
    const { id, elapsed, nodes } = rows[index];
    assert.deepEqual(
      { ...rows[index], file: "-" },
      { ...json("check --discs 2 --moves - --format json", answers[index]), id, elapsed, nodes },
    );
  }
  assert.match(rows[3].error, /nothing to check/);
  assert.match(
    err,
    /^hanoi, 2 discs: solved 2 of 5 \(40%\), shortest 2, wrong 1, unreadable 2\nhanoi, 10 discs: solved 0 of 1/,
  );
  const backwards = asLines({ discs: 2, answer: "B A\nC A\nC B" });
  assert.equal(run("check --batch - --reading to,from", backwards).status, 0);
  assert.equal(run(["check", "--batch", "-", "--pattern", "{to} {from}"], backwards).status, 0);
});

test("--moves pairs lists with puzzles by name", (context) => {
  const puzzles = Object.fromEntries(
    ["a", "b", "c", "d", "sub/a"].map((name) => [`tasks/${name}.json`, '{"discs": 2}']),
  );
  const lists = {
    "lists/a.txt": RIGHT,
    "lists/b.json.out": "A -> B\nA -> B",
    "lists/c.txt": RIGHT,
    "lists/c.log": RIGHT,
    "lists/sub/a": RIGHT,
  };
  const folder = dirname(dirname(saved(context, { ...puzzles, ...lists })[0]));
  const rows = rowsOf(run(["check", "--batch", join(folder, "tasks"), "--moves", join(folder, "lists")]).out);
  assert.deepEqual(
    rows.map(({ outcome }) => outcome),
    ["solved", "wrong", "unreadable", "unreadable", "solved"],
  );
  assert.match(rows[2].error, /Both "c.log" and "c.txt"/);
  assert.match(rows[3].error, /none for "d.json"/);
});

test("in CSV, a user's text stays text", () => {
  const input = asLines(
    { id: "=1+1", discs: 2, answer: RIGHT },
    { id: "007", discs: 2, answer: "" },
    { id: 'a,"b"\nc', discs: 2, answer: RIGHT },
  );
  const solved = run("solve --batch - --format csv", input).out.split("\n");
  assert.match(solved[0], /^id,status,length,lowerBound,method,.*elapsed,nodes,error$/);
  assert.deepEqual(
    solved.slice(1, -1).map((line) => line.split(",optimal,3,3,")[0]),
    ["'=1+1", "'007", '"a,""b"" c"'],
  );
  assert.match(
    run("check --batch - --format csv", input).out,
    /^id,outcome,.*\n'=1\+1,solved,true,3,3,.*\n'007,unreadable,false,/,
  );
});

test("rows keep their order on any number of cores, beyond what is held at once", () => {
  const slow = { id: 0, ...BEYOND_PROOF, work: 200000 };
  const input = asLines(
    slow,
    ...Array.from({ length: 1500 }, (_, index) => ({ id: index + 1, discs: 4, seed: index })),
  );
  const [one, four] = [1, 4].map((threads) =>
    pick(run(`solve --batch - --threads ${threads}`, input).out, "id", "length", "nodes"),
  );
  assert.deepEqual(four, one);
  assert.deepEqual(
    one.map(([id]) => id),
    [...Array(1501).keys()],
  );
});

test("JSON Lines are read by their content, in UTF-16, and past an overlong line", (context) => {
  const lines = asLines({ discs: 1 }, { discs: 2 }).replaceAll("\n", "\r\n");
  const files = saved(context, {
    "a.txt": `\uFEFF${lines}`,
    "b.txt": Buffer.from(`\uFEFF${lines}`, "utf16le"),
    "c.jsonl": `${"x".repeat(2 ** 26 + 2 ** 21)}\n{"discs":3}`,
  });
  const rows = rowsOf(run(["solve", "--batch", ...files]).out);
  assert.deepEqual(
    rows.map(({ length }) => length),
    ["1", "3", "1", "3", undefined, "7"],
  );
  assert.match(rows[4].error, /limit of 64 MiB/);
  assert.equal(rows[5].id, `${files[2]}:2`);
});

test("flags that can't work are refused before any row", () => {
  for (const [words, cause] of [
    ["solve --batch - --format text", /format accepts jsonl or csv/],
    ["solve --batch - --from 1", /--from doesn't go with --batch/],
    ["solve --batch - --threads 0", /threads accepts/],
    ["solve tasks --batch -", /files follow that flag/],
    ["check --batch - --moves nowhere", /one folder/],
    ["check --batch - --pattern {nothing}", /pattern/],
    ["solve --batch", /needs a value/],
    ["solve --batch -", /no tasks/],
  ]) {
    const { status, out, err } = run(words);
    assert.deepEqual([status, out], [2, ""], words);
    assert.match(err, cause);
  }
});

test("each row comes before the next task is sent", async () => {
  const child = spawn(program, "solve --batch -".split(" "));
  const rows = createInterface({ input: child.stdout })[Symbol.asyncIterator]();
  for (const discs of [1, 2, 3]) {
    child.stdin.write(asLines({ discs }));
    assert.equal(JSON.parse((await rows.next()).value).length, String(2 ** discs - 1));
  }
  child.stdin.end();
  assert.deepEqual(await once(child, "close"), [0, null]);
});

test("a closed pipe ends a batch quietly", async () => {
  const child = spawn(program, "generate --discs 20 --count 1000000000".split(" "));
  const errors = child.stderr.toArray();
  await once(child.stdout, "data");
  child.stdout.destroy();
  assert.deepEqual([await once(child, "close"), await errors], [[0, null], []]);
});

test("Ctrl-C prints the rows under way with their best plans, and the summary", async () => {
  const child = spawn(program, "solve --batch - --time 600 --threads 1".split(" "));
  const [out, err] = [child.stdout.toArray(), child.stderr.toArray()];
  child.stdin.write(asLines({ discs: 2 }, BEYOND_PROOF, { discs: 3 }));
  const ticks = () => Number(readFileSync(`/proc/${child.pid}/stat`, "utf8").split(" ")[13]);
  while (ticks() < 150) await setTimeout(50);
  child.kill("SIGINT");
  assert.deepEqual(await once(child, "close"), [130, null]);
  assert.deepEqual(pick((await out).join(""), "status"), [["optimal"], ["feasible"]]);
  assert.match((await err).join(""), /2 tasks in .*Stopped by Ctrl-C/s);
});

test("a terminal shows a bar", (context) => {
  const [file] = saved(context, { "tasks.jsonl": asLines({ discs: 2 }, { ...BEYOND_PROOF, time: 1 }) });
  const words = ["--quiet", "--return", "--command", `stackyard solve --batch ${file}`, "/dev/null"];
  const { stdout } = spawnSync("script", words, { env: { PATH: pathWithProgram(context) }, encoding: "utf8" });
  assert.match(stdout, /\[#{12}-{12}\] 1 of 2 .*\[K\{"id":"[^"]*:2"/s);
});
