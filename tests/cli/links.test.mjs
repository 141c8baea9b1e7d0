// What a link or a file keeps of a solution.
import assert from "node:assert/strict";
import { test } from "node:test";
import { json, run, saved } from "./run.mjs";

const UNPROVEN_PILE = "--puzzle pile --elements 40 --seed 28 --work 300".split(" ");
const linkTo = (...args) => run(["link", ...args]).out.trim();
const summaryOf = (...args) => JSON.parse(run(["solve", ...args, "--format", "summary"]).out);

test("places that were open stay open in a link and a file", (context) => {
  const [file] = saved(context, { "pile.json": run(["export", ...UNPROVEN_PILE]).out });
  for (const source of [linkTo(...UNPROVEN_PILE), file]) {
    const { status, places, remark } = summaryOf(source, "--work", "3000000");
    assert.deepEqual({ status, places }, { status: "feasible", places: "8" });
    assert.match(remark, /\b7\b/);
  }
  assert.equal(summaryOf(linkTo("--puzzle", "pile")).status, "optimal");
});

test("a link to the checker keeps the default size if that was chosen", () => {
  assert.equal(linkTo("--discs", "5", "--tab", "check"), "index.html#v=1&discs=5&tab=check");
  assert.equal(linkTo("--tab", "check"), "index.html#v=1&tab=check");
});

test("a verdict's link tells a chosen size from an inferred one", () => {
  const linkOf = (flags) =>
    json(`check --moves - --format json --base index.html${flags}`, "A -> B\nA -> C\nB -> C").link;
  assert.match(linkOf(""), /discs=2&inferred=discs&/);
  assert.match(linkOf(" --discs 5"), /&discs=5&plan=/);
});

test("a solution made into an exercise leaves its plan behind, and an attempt keeps its record", (context) => {
  const bay = ["--puzzle", "premarshal", "--seed", "4"];
  const [file] = saved(context, { "bay.json": run(["export", ...bay]).out });
  for (const source of [linkTo(...bay), file, "#puzzle=premarshal&seed=4&step=2&plan=8.4.OEMXTHJL"]) {
    assert.equal(linkTo(source, "--mode", "exercise"), "index.html#v=1&puzzle=premarshal&seed=4&mode=exercise");
  }
  const attempt = "index.html#v=1&discs=2&step=3&mode=play&illegal=2&wasted=A&assisted=true&plan=3.3.BCF";
  assert.equal(linkTo(attempt), attempt);
});

test("a faulty list is still faulty after travelling as a file", (context) => {
  const [file] = saved(context, { "list.json": run(["export", "#discs=2&plan=4.3.BCF_BCAA"]).out });
  const { status, err } = run(["solve", file]);
  assert.equal(status, 1);
  assert.match(err, /Move 4 of the given plan is illegal/);
});

test("a parallel plan's moves are told beside its steps", () => {
  const { out } = run("solve --parallel disjoint --pegs 4 --discs 20 --work 0 --count 0".split(" "));
  assert.match(out, /Best found: 259 steps \([\d,]+ moves in all\); none has fewer than \d+ steps/);
});

test("the state graph's export keeps to the time, unless the budget is work", () => {
  const args = "export --format graph --discs 7 --time 0.000001".split(" ");
  const { status, out, err } = run(args);
  assert.deepEqual({ status, out }, { status: 2, out: "" });
  assert.match(err, /setting time/);
  assert.equal(run([...args, "--work", "1"]).status, 0);
});
