import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { json, root, run, saved } from "./run.mjs";

const bay = "--puzzle premarshal --start 1,3,2/2,3/1";

test("pairs are the steps and nothing else", () => {
  assert.equal(run("solve --rule relaxed --discs 3 --format pairs").out, "0 2\n0 1\n2 1\n0 2\n1 0\n1 2\n0 2\n");
  assert.equal(run("solve --discs 3 --format pairs --from 2 --count 2").out, "2 1\n0 2\n");
  assert.deepEqual(run("solve --discs 0 --format pairs"), { status: 0, out: "", err: "" });
  assert.match(run("solve --parallel simultaneous --start 1/2/ --goal 2/1/ --format pairs").out, /^\d \d; \d \d\n$/);
  assert.equal(run("solve --discs 16 --format pairs").out.length, 4 * 65535);
});

test("counts in a summary are decimal strings", () => {
  const { status, length, lowerBound } = json("solve --discs 70 --format summary");
  assert.deepEqual([status, length, lowerBound], ["optimal", String(2n ** 70n - 1n), length]);
  assert.equal(json("solve --puzzle pile --start a,b --goal a,b --format summary").places, "1");
});

test("a huge plan is listed only with a count", () => {
  assert.match(run("solve --discs 64").out, /18,446,744,073,709,551,615 moves\n.*--count/);
  for (const format of ["pairs", "csv", "json"]) {
    const { status, out, err } = run(`solve --discs 64 --format ${format}`);
    assert.deepEqual([status, out], [2, ""]);
    assert.match(err, /2\^32/);
  }
  assert.match(
    run(`solve --discs 64 --from ${2n ** 63n - 1n} --count 1`).out,
    /9223372036854775808\. disc 64 from A to C/,
  );
});

test("no plan is exit status 1", () => {
  const { status, out } = run("solve --puzzle premarshal --start 1,2/1,2 --tiers 2 --format summary");
  assert.equal(status, 1);
  assert.equal(JSON.parse(out).status, "unsolvable");
});

test("a mistyped flag or link names the setting and what it accepts", () => {
  for (const [words, message] of [
    ["solve --dics 3", /--discs, which accepts a whole number/],
    ["solve --discs", /discs needs a value: a whole number/],
    ["solve --discs -1", /discs accepts a whole number/],
    ["solve #rule=relaxd", /rule accepts classic, relaxed or bottleneck/],
    ["solve --format xml", /format accepts text, pairs/],
    ["show --discs 3 --step 8", /step accepts 0 to 7/],
    ["export --format xml", /format accepts text, pairs, csv/],
    ["solve missing.dat", /missing.dat.*can't be read/],
    ["slove", /Expected a command/],
  ]) {
    const { status, out, err } = run(words);
    assert.deepEqual([status, out], [2, ""], words);
    assert.match(err, message);
  }
  assert.match(run("solve #colour=red").err, /"colour".*ignored/);
  assert.match(run("solve #a=1&b=1&c=1&d=1&e=1&f=1&g=1").err, /"d".*\n.*So were 3 more/);
});

test("a link shows the step that it was made for", () => {
  const { out, err } = run("link --rule relaxed --discs 7 --step 21 --base https://example.org/");
  assert.deepEqual([out, err], ["https://example.org/#v=1&rule=relaxed&discs=7&step=21\n", ""]);
  assert.equal(run(["show", out]).out, "7/6,4,2,1,3,5/\n");
  assert.equal(run(["link", out]).out, out);
  assert.match(run("link").err, /only on this computer/);
  assert.match(run("link --pegs 5 --discs 40").out, /&method=/);
});

test("a link's plan is replayed, and its optimality proven afresh", () => {
  const link = run(`link ${bay}`).out.trim();
  assert.equal(run(["solve", link, "--format", "pairs"]).out, run(`solve ${bay} --format pairs`).out);
  assert.equal(json(["solve", link, "--format", "summary"]).status, "optimal");
  const detour = json("solve #discs=1&plan=2.3.BF --format summary");
  assert.deepEqual([detour.status, detour.length, detour.lowerBound], ["feasible", "2", "1"]);
});

test("a link that was cut off gives its intact steps", () => {
  const { status, out, err } = run("solve #discs=3&plan=7.3.CB --format pairs");
  assert.deepEqual([status, out], [1, "0 2\n0 1\n"]);
  assert.match(err, /cut off after 2 of its 7 moves/);
});

test("files open by content, and flags override them", (context) => {
  const [counted, listing] = saved(context, {
    "bay.json": Buffer.from("\uFEFF3 3\r\n2 1 3\r\n0\r\n1 2\r\n", "utf16le"),
    "plan.txt": run(`export ${bay}`).out,
  });
  assert.match(run(["solve", counted]).err, /4 tiers are assumed/);
  assert.equal(json(["solve", counted, "--puzzle", "retrieve", "--format", "json"]).puzzle, "retrieve");
  assert.equal(run(["link", listing]).out, run(`link ${bay}`).out);
  assert.match(
    run("solve - --format csv", "stack,tier,priority,id\n1,1,1,a\n1,2,2,=1+1\n2,1,3,b").out,
    /^1,2,'=1\+1,A,B$/m,
  );
});

test("the help and the reference page come from the settings table", () => {
  assert.match(run("solve --help").out, /--tolerance/);
  const page = readFileSync(join(root, "docs/links.md"), "utf8");
  assert.ok(
    page.includes(run("settings").out),
    "Replace the table in docs/links.md with what `stackyard settings` prints.",
  );
});

test("a link for playing leaves the solver's plan at home", () => {
  for (const mode of ["play", "exercise"]) {
    assert.equal(
      run(`link --puzzle premarshal --seed 4 --mode ${mode}`).out,
      `index.html#v=1&puzzle=premarshal&seed=4&mode=${mode}\n`,
    );
  }
});
