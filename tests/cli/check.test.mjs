import assert from "node:assert/strict";
import { test } from "node:test";
import { json, run, saved } from "./run.mjs";

const right = "A -> B\nA -> C\nB -> C\n";
const wrong = "Hanoi\nA -> B\nA -> B\nB -> C\n";

test("the verdict as JSON", () => {
  const { solved, length, optimum, firstIllegal, firstWasted, shortest, reading } = json(
    "check --discs 2 --moves - --format json",
    wrong,
  );
  assert.deepEqual([solved, length, optimum, firstIllegal, firstWasted, shortest], [false, "3", "3", "2", null, "no"]);
  assert.equal(reading, "fields: from, to; pegs A, B, C; 1 line ignored");
});

test("the exit status tells right, wrong and unreadable apart", () => {
  const outcome = (text) => run("check --moves -", text);
  assert.deepEqual(
    [right, wrong, "Hello"].map((text) => outcome(text).status),
    [0, 1, 2],
  );
  assert.match(outcome(right).out, /^Solved in 3 moves, the shortest possible\.\n.*inferred.*2 discs/);
  assert.match(outcome(wrong).out, /Move 2 \(line 3: A -> B\) is illegal\. Disc 2 can't go on peg B/);
  assert.match(outcome("Hello").err, /expected a list of moves/);
});

test("text that can be read two ways lists the values for --reading", () => {
  const command = "check --start 1/2/ --goal 1//2 --moves -";
  const { status, err } = run(command, "1 -> 2");
  assert.equal(status, 2);
  const values = [...err.matchAll(/--reading (\S+)/g)].map((match) => match[1]);
  assert.deepEqual(
    values.map((value) => run(`${command} --reading ${value}`, "1 -> 2").status),
    [0, 1],
  );
});

test("several files give a row each, with a link to the fault", (context) => {
  const files = saved(context, { "a.txt": wrong, "b.bin": Buffer.alloc(64), "c.txt": right });
  const { status, out } = run(["check", "--discs", "2", "--base", "https://example.org/", "--moves", "=cmd", ...files]);
  const rows = out.trimEnd().split("\n");
  assert.equal(status, 2);
  assert.match(rows[1], /^'=cmd,false,.*can't be read/);
  assert.match(rows[2], /a\.txt,false,3,3,2,,no,/);
  assert.match(rows[3], /b\.bin,false,.*binary/);
  assert.match(rows[4], /c\.txt,true,3,3,,,yes,/);
  const shown = run(["show", rows[2].match(/https:\S+$/)[0]]);
  assert.equal(shown.out, "2/1/\n");
  assert.match(shown.err, /Move 2 of the given plan is illegal/);
  const outcomes = json(["check", "--format", "json", "--moves", ...files]).map(({ outcome }) => outcome);
  assert.deepEqual(outcomes, ["wrong", "unreadable", "solved"]);
});

test("the pattern is shown, explained and taken back", () => {
  const text = "Moving A to C\nC gets A\n";
  assert.match(run("check --moves -", right).out, /^Pattern: \{from\} -> \{to\}$/m);
  assert.match(run("check --explain --moves -", right).err, /3 +3 +An arrow[^]*#1, taken: \{from\} -> \{to\}/);
  const verdict = json(
    ["check", "--discs", "1", "--pattern", "{to} gets {from}", "--format", "json", "--moves", "-"],
    text,
  );
  assert.deepEqual([verdict.outcome, verdict.length, verdict.pattern], ["solved", "1", "{to} gets {from}"]);
});

test("a question is unreadable, also as JSON", () => {
  const { status, out } = run("check --format json --moves -", "A -> C");
  assert.equal(status, 2);
  assert.equal(JSON.parse(out).outcome, "unreadable");
});
