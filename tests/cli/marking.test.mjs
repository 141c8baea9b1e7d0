import assert from "node:assert/strict";
import { dirname } from "node:path";
import { test } from "node:test";
import {
  asFile,
  asFragment,
  ASSIGNMENT,
  flagsOf,
  gradesIn,
  handIn,
  packed,
  printed,
  shortest,
  withDetour,
} from "../support/hand-ins.mjs";
import { rowsOf, run, saved } from "./run.mjs";

const linkTo = (settings) => `https://example.org/stackyard/index.html#${asFragment(settings)}`;
const ana = handIn("Ana");

/** The grades by student. */
function mark(context, files, ...flags) {
  const folder = dirname(saved(context, { ".hidden": "", ...files })[0]);
  const { status, out, err } = run(["mark", folder, ...flags]);
  assert.equal(status, 0, err);
  return Object.fromEntries(gradesIn(out).map((row) => [row.student, row]));
}

test("generate lists a learner's tasks, and link keeps an assignment whole", () => {
  const tasks = rowsOf(run(["generate", ...flagsOf({ ...ASSIGNMENT, learner: " ANA " })]).out);
  assert.deepEqual(
    tasks.map(({ optimum }) => Number(optimum)),
    [1, 2].map((current) => shortest("Ana", current).length),
  );
  assert.equal(run(["show", linkTo({ ...ASSIGNMENT, learner: "Ana", current: 2 })]).out.trim(), tasks[1].start);
  const link = run(["link", ...flagsOf(ASSIGNMENT)]).out;
  for (const [name, value] of Object.entries(ASSIGNMENT)) assert.ok(link.includes(`${name}=${value}`), link);
  assert.match(run("link --discs 1 --tasks 7").err, /^Only 6 distinct tasks were found, not 7/);
  assert.match(run("show --tasks 2 --current 3").err, /current accepts a whole number from 1 to 2/);
});

test("a score is the mean of optimum over steps, whatever the hand-in claims", (context) => {
  const optimum = shortest("Bo", 1).length;
  const bo = handIn("Bo", (moves, index) => (index === 0 ? withDetour(moves) : moves.slice(0, -1)));
  const grades = mark(context, { "a.json": asFile(ana), "b.json": asFile({ ...bo, score: 100, optimum: 99 }) });
  assert.deepEqual([grades.Ana.score, grades.Ana.rank, grades.Ana.flags, grades.Ana.mistakes], ["100", "1", "", ""]);
  assert.equal(Number(grades.Bo.score), Math.round((5000 * optimum) / (optimum + 2)) / 100);
  assert.deepEqual(
    [grades.Bo.rank, grades.Bo.solved, grades.Bo.steps1, grades.Bo.steps2],
    ["2", "1", `${optimum + 2}`, ""],
  );
  assert.equal(grades.Bo.mistakes, "Solved, but not by a shortest way; Stopped short of the goal");
});

test("work on other tasks is flagged and scores nothing", (context) => {
  const folder = (name, id) => `${name}_${id}_assignsubmission_file/hand-in.json`;
  const grades = mark(context, {
    [folder("Ana", 11)]: asFile(ana),
    [folder("Copier", 12)]: asFile(ana),
    [folder("Renamer", 13)]: asFile({ ...ana, learner: "Renamer" }),
    [folder("Easy", 14)]: asFile(handIn("Easy", undefined, { ...ASSIGNMENT, difficulty: "1" })),
    "Tower_15_assignsubmission_onlinetext/onlinetext.html": `<p>${linkTo({ discs: 1, plan: "1.3.C" })}</p>`,
  });
  assert.deepEqual([grades.Ana.score, grades.Ana.id, grades.Ana.flags], ["100", "11", ""]);
  for (const [name, flag] of [
    ["Copier", /tasks of "Ana"/],
    ["Renamer", /weren't all made on this learner's tasks/],
    ["Easy", /another assignment: .*difficulty=1/],
    ["Tower", /another task: .*discs=1/],
  ]) {
    assert.equal(grades[name].score, "0", name);
    assert.match(grades[name].flags, flag);
  }
});

test("each course system's names are read, and a bad file stops nothing", (context) => {
  const link = linkTo(handIn("Di Lu")).replaceAll("&", "&amp;");
  const grades = mark(context, {
    "ana_LATE_21_901_hand-in-Ana.json": asFile(ana),
    "ana_LATE_21_902_photo.png": Buffer.from([0x89, 0x50, 0x4e, 0x47, 0, 0, 0, 13, 0, 1]),
    "ludi_22_link.html": `<meta http-equiv="Refresh" content="0; url=${link}"><h1>Work: Di Lu</h1><a href="${link}">Go</a>`,
    "bo_23_text.html": `<h1>Week 1 to 2: Bo</h1><div><p>${printed(shortest("bo", 2)).replaceAll(">", "&gt;").replaceAll("\n", "<br>")}</p></div>`,
    "Eve_24_assignsubmission_file_one.txt": printed(shortest("Eve", 1)),
    "Eve_24_assignsubmission_file_two.txt": printed(shortest("Eve", 2)),
    "Work_fay_attempt_2025-01-31-12-00-00_cut.json": asFile(ana).slice(0, -9),
    "gil/tower.py": "print('A -> C')",
    "empty.txt": "",
  });
  const column = (name) => Object.fromEntries(Object.values(grades).map((row) => [row.student, row[name]]));
  assert.deepEqual(column("score"), { ana: "100", ludi: "100", Eve: "100", bo: "50", fay: "0", gil: "0", empty: "0" });
  assert.deepEqual(column("id"), { ana: "21", ludi: "22", Eve: "24", bo: "23", fay: "fay", gil: "", empty: "" });
  assert.match(grades.ana.flags, /photo\.png: /);
  assert.match(grades.fay.flags, /JSON is malformed/);
  assert.match(grades.gil.flags, /only the page runs programs/);
  assert.match(grades.empty.flags, /empty/);
});

test("a list of links is marked, names stay text, and help scores nothing", (context) => {
  const attempt = (learner) => ({ ...ASSIGNMENT, learner, current: 2, plan: packed(shortest(learner, 2)) });
  const links = [handIn("=1+2"), handIn("007"), attempt("Half"), { ...attempt("Helped"), assisted: true }].map(linkTo);
  const grades = mark(context, { "links.txt": links.join("\n") }, `--assignment=${linkTo(ASSIGNMENT)}`);
  assert.deepEqual(
    Object.values(grades).map(({ student, score }) => `${student} ${score}`),
    ["'007 100", "'=1+2 100", "Half 50", "Helped 0"],
  );
  assert.match(grades.Helped.mistakes, /Had help/);
});

test("a link ends where its cell does, and a hand-in may stand in a message", (context) => {
  const rows = [
    `${linkTo(ana)},late`,
    `Bo;${linkTo(handIn("Bo"))};9:15`,
    `${linkTo(handIn("Cy"))}|${linkTo(handIn("Di"))}`,
  ];
  const message = `Here is mine:\n\`\`\`json\n${asFile(handIn("Ed"))}\n\`\`\`\nThanks!`;
  const grades = mark(context, { "form.csv": rows.join("\n"), "mail.txt": message });
  assert.deepEqual(
    Object.values(grades).map(({ student, score, flags }) => `${student} ${score}${flags}`),
    ["Ana 100", "Bo 100", "Cy 100", "Di 100", "Ed 100"],
  );
});

test("a note beside the work is no fault, and the assignment's own page is no work", (context) => {
  const page = (settings) =>
    `<script>"#v=" + "plan="</script><stackyard-player whole-window link="#${asFragment(settings).replaceAll("&", "&amp;")}">`;
  const receipt = "Name: Bo Li (bo)\nAssignment: Week 3\nDate Submitted: Friday, January 31, 2025 12:00:00 PM EST\n";
  const grades = mark(context, {
    "Ana_1_assignsubmission_file/hand-in.json": asFile(ana),
    "Ana_1_assignsubmission_onlinetext/onlinetext.html": "<p>Sorry that it is late!</p>",
    "Week 3_bo_attempt_2025-01-31-12-00-00.txt": `${receipt}Current Grade: Needs Grading\n\nFiles:\n\thand-in.json`,
    "Week 3_bo_attempt_2025-01-31-12-00-00_hand-in.json": asFile(handIn("bo", (moves, index) => (index ? [] : moves))),
    "Cy_3_assignsubmission_onlinetext/onlinetext.html": "<p>I couldn't do it.</p>",
    "Di_4_assignsubmission_file/hanoi-assignment.html": page(ASSIGNMENT),
    "Ed_5_assignsubmission_file/hanoi.html": page(handIn("Ed")),
  });
  const summary = (name) => ["score", "mistakes", "flags"].map((head) => grades[name][head]).join("|");
  assert.deepEqual(["Ana", "bo", "Ed"].map(summary), ["100||", "50|Stopped short of the goal|", "100||"]);
  assert.match(grades.Cy.flags, /no moves/);
  assert.match(summary("Di"), /^0\|Handed in no work\|It is the assignment itself[^;]*$/);
});

test("it says of each archive and program that only the page takes it", (context) => {
  const files = { "a.json": asFile(ana), "class.zip": "PK", "bo.py": "print('A -> C')" };
  const [, zip] = saved(context, files);
  assert.match(run(["mark", zip]).err, /is an archive\. Unpack it and give the folder/);
  const { out, err } = run(["mark", dirname(zip)]);
  assert.match(err, /^bo\.py: Its program wasn't run/m);
  assert.deepEqual(
    gradesIn(out).map(({ mistakes, flags }) => `${mistakes}|${flags}`),
    [
      "|",
      "|Its program wasn't run; only the page runs programs.",
      "Couldn't be read|This is an archive. Unpack it first.",
    ],
  );
});

test("without an assignment, all are held to the one task that is given", (context) => {
  const files = { "right.txt": "A -> B\nA -> C\nB -> C", "small.txt": "A -> C", "wrong.txt": "A -> C\nA -> C\nB -> C" };
  const grades = mark(context, files, "--discs=2");
  assert.deepEqual([grades.right.score, grades.small.score, grades.wrong.score], ["100", "0", "0"]);
  assert.equal(grades.wrong.mistakes, "Put a disc on a smaller one");
  assert.match(grades.wrong.findings, /^\[1\] .*[Mm]ove 2/);
  const { status, err } = run(["mark", dirname(saved(context, files)[0])]);
  assert.deepEqual([status, /No hand-in names its assignment/.test(err)], [2, true]);
});

test("every puzzle's own plans earn a full score", (context) => {
  for (const size of [
    { puzzle: "premarshal", stacks: 4, difficulty: "4..8" },
    { puzzle: "retrieve", stacks: 4 },
    { puzzle: "pile", elements: 6 },
    { puzzle: "shunt", wagons: 4 },
  ]) {
    const settings = { ...size, tasks: 1, learner: "Ana" };
    const { plan } = Object.fromEntries(
      new URLSearchParams(run(["link", ...flagsOf(settings), "--mode=watch"]).out.trim()),
    );
    assert.equal(mark(context, { "a.json": asFile({ ...settings, answers: plan }) }).Ana.score, "100", size.puzzle);
  }
});
