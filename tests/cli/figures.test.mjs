import assert from "node:assert/strict";
import { test } from "node:test";
import { json, run } from "./run.mjs";

const RETRIEVAL = "--puzzle retrieve --start 3,1/2,4/ --tiers 3";
const HARD_BAY = "--puzzle premarshal --stacks 12 --fill 7 --seed 1";

function draw(flags, ...more) {
  const { status, out, err } = run(["export", "--format", "svg", ...flags.split(" "), ...more]);
  assert.equal(status, 0, err);
  return out;
}

const textsOf = (svg) => [...svg.matchAll(/<text[^>]*>([^<]*)/g)].map(([, text]) => text);

/** The towers as a reader sees them: each disc's number over a peg's letter, from the bottom up. */
function towersIn(svg) {
  const labels = [...svg.matchAll(/<text x="(.*?)" y="(.*?)".*?>(.*?)</g)];
  const over = (peg) => labels.find((label) => label[3] === peg)[1];
  const discs = labels.filter((label) => /^\d+$/.test(label[3])).sort((low, high) => high[2] - low[2]);
  return [..."ABC"].map((peg) => discs.flatMap(([, x, , disc]) => (x === over(peg) ? [disc] : [])).join()).join("/");
}

test("each picture of a strip shows the position that show prints", () => {
  const task = "--rule relaxed --discs 5";
  const steps = ["0", "3", "11", "21"];

  const cells = draw(`${task} --steps ${steps}`)
    .split(/\n<\/g>\n/)
    .filter((cell) => cell.includes("<text"));
  assert.deepEqual(
    cells.map(towersIn),
    steps.map((step) => run(`show ${task} --step ${step}`).out.trim()),
  );
  assert.equal(towersIn(draw(`${task} --step 11`)), towersIn(cells[2]));
});

test("every figure is plain SVG with real text, and grey in print", () => {
  for (const [flags, words] of [
    ["--discs 3 --step 4", "Move 4 of 7: disc 3 from A to C"],
    ["--discs 3 --step 4 --lang es", "Movimiento 4 de 7: disco 3 de A a C"],
    ["--discs 3 --figure graph", "27 positions, 39 edges"],
    ["--discs 3 --figure recursion", "hanoi(3, A, C, B)"],
    ["--rule relaxed --discs 7 --figure why --proof 5", "1 + 2 + 3 + 4 + 5 + 6 = 21"],
    ["--discs 6 --figure growth", "63"],
    [`${HARD_BAY} --work 20000 --figure bounds`, "Lower bound: "],
    ["--puzzle pile --step 1", "Start pile"],
    ["--puzzle shunt --steps 0..2", "Start"],
  ]) {
    const [screen, print] = [draw(flags), draw(`${flags} --style print`)];
    for (const svg of [screen, print]) {
      assert.ok(textsOf(svg).join("\n").includes(words), flags);
      assert.doesNotMatch(svg, /<(?!\/?(svg|title|desc|defs|\w+Gradient|stop|g|use|rect|ellipse|path|text)\b)/, flags);
      assert.doesNotMatch(svg, /style=|class=|filter|baseline|nan\b|inf\b/, flags);
    }
    const coloured = /"#(?!(\w\w)\1\1")|url\(/;
    assert.match(screen, coloured, flags);
    assert.doesNotMatch(print, coloured, flags);
  }
});

test("a caption and a name stay text", () => {
  const svg = draw("--puzzle pile --start <a>,b&c --goal b&c,<a>", "--caption", '</text><script>"塔"\x07\uFFFF');
  assert.deepEqual(textsOf(svg)[0], "&#60;/text&#62;&#60;script&#62;&#34;塔&#34; \uFFFD");
  assert.ok(textsOf(svg).includes("&#60;a&#62;"));
  assert.doesNotMatch(svg, /<script|<a>|&c/);
});

test("a strip of ten steps is under 100 KB", () => {
  for (const flags of [
    "--discs 4 --steps 0..9",
    "--discs 12 --view all --steps 0,400,800,1200,1600,2000,2400,2800,3200,3600",
    "--discs 64 --steps 1000..1009",
    "--puzzle retrieve --stacks 10 --fill 10 --seed 1 --work 20000 --steps 0,8,16,24,32,40,48,56,64,72",
    "--puzzle premarshal --stacks 8 --fill 5 --seed 1 --work 20000 --steps 0,2,4,6,8,10,12,14,16,18",
    "--puzzle pile --elements 30 --seed 1 --work 20000 --steps 0..9",
    "--puzzle shunt --steps 0..9",
  ]) {
    const bytes = Buffer.byteLength(draw(flags));
    assert.ok(bytes < 100_000, `${flags}: ${bytes} bytes`);
  }
});

test("a retrieval can show its untouched start", () => {
  assert.match(draw(`${RETRIEVAL} --steps start`), /<desc>3,1\/2,4\/<.*Untouched start.*0 of 4 aboard/s);
  assert.match(draw(RETRIEVAL), /<desc>3\/2,4\/<.*1 of 4 aboard/s);
  assert.match(draw(`${RETRIEVAL} --steps start..end`), /<desc>Untouched start; Start; Relocation 1 of 1/);
});

test("a list's illegal move is shown", () => {
  const { status, out } = run("export #discs=2&plan=4.3.BCF_BCAA&step=3 --format svg");
  assert.equal(status, 1);
  assert.deepEqual(textsOf(out).slice(-2), ["Move 4 is illegal.", "Peg A is empty."]);
});

test("a bad or huge figure is refused with its cause, before any long search", () => {
  for (const [flags, cause] of [
    ["--discs 3 --steps 8", /0 to 7, the plan's length, not 8/],
    ["--discs 3 --step 8", /0 to 7, the plan's length, not 8/],
    ["--discs 3 --steps 5..2", /steps accepts steps and ranges/],
    ["--discs 64 --steps start..end", /limit of 100 steps/],
    [`${HARD_BAY} --time 1000 --steps 0..500`, /limit of 100 steps/],
    [`${HARD_BAY} --time 1000 --figure graph`, /too large to draw/],
    [`${HARD_BAY} --time 1000 --figure recursion`, /recursion/],
    [`${HARD_BAY} --time 1000 --figure why`, /has a proof to draw/],
    [`${HARD_BAY} --time 1000 --style sepia`, /screen or print/],
    ["--discs 1001", /limit for discs is 1,000/],
    ["--figure bounds", /needed no search/],
    ["--figure graph --steps 1,2", /Only the stage/],
    ["--key false", /no option "key"/],
    ["--format csv --style print", /--style goes with --format svg/],
    ["--format pdf", /graph, svg or worksheet, not "pdf"/],
    ["--format worksheet --discs 10", /at most 1,000 steps, and this plan has 1,023/],
  ]) {
    const { status, out, err } = run(`export --format svg ${flags}`);
    assert.deepEqual([status, out], [2, ""], flags);
    assert.match(err, cause, flags);
  }
});

test("a worksheet has its key on a page of its own, and an exercise's has none", () => {
  const sheet = (flags) => run(`export --format worksheet ${flags}`).out;
  const [task, key] = sheet(RETRIEVAL).split('<section class="key">');
  assert.match(task, /<desc>3,1\/2,4\/</);
  assert.equal(key.match(/<li>/g).length, Number(json(`solve ${RETRIEVAL} --format summary`).length));
  assert.match(key, /Shortest possible: 1 relocation/);

  const exercise = sheet("--discs 6 --mode exercise");
  assert.equal(exercise, sheet("--discs 6 --key false"));
  assert.doesNotMatch(exercise.replace(/<style>.*<\/style>|<[^>]*>/gs, " "), /63|Answer|from A/);
  assert.equal(exercise.match(/<li><\/li>/g).length, sheet("--discs 2").match(/<li><\/li>/g).length);
  for (const flags of ["--steps 0,1", "--figure graph", "--figure recursion", "--figure growth"]) {
    const { status, out, err } = run(`export --format svg --discs 6 --mode exercise ${flags}`);
    assert.deepEqual([status, out, /63/.test(err)], [2, "", false], flags);
  }
});
