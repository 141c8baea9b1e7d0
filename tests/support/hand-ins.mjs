// A class's work on a Hanoi assignment, made with the command line and packed here by the rule in docs/links.md.
import { run } from "../cli/run.mjs";

export const ASSIGNMENT = { discs: "4", seed: "7", difficulty: "4..7", tasks: "2" };

export const flagsOf = (settings) => Object.entries(settings).map(([name, value]) => `--${name}=${value}`);
export const asFragment = (settings) =>
  ["v=1", ...Object.entries(settings).map(([name, value]) => `${name}=${encodeURIComponent(value)}`)].join("&");

const outputs = new Map();

function outputOf(...words) {
  if (!outputs.has(words.join())) outputs.set(words.join(), run(words).out);
  return outputs.get(words.join());
}

/** A shortest plan for one of the learner's tasks, as pairs of pegs from 0. */
export function shortest(learner, current, assignment = ASSIGNMENT) {
  const out = outputOf("solve", ...flagsOf({ ...assignment, learner, current }), "--format=pairs");
  return [...out.matchAll(/(\d) (\d)/g)].map(([, from, to]) => [Number(from), Number(to)]);
}

export const startOf = (learner, current, assignment = ASSIGNMENT) =>
  outputOf("show", ...flagsOf({ ...assignment, learner, current })).trim();

/** Two steps longer. */
export const withDetour = (moves) => [moves[0], moves[0].toReversed(), ...moves];

export const packed = (moves) => `${moves.length}.3.${moves.map(([from, to]) => "ABCDEFGHI"[from * 3 + to]).join("")}`;

export const printed = (moves) => moves.map(([from, to]) => `${"ABC"[from]} -> ${"ABC"[to]}\n`).join("");

/** The settings of a hand-in. `change` makes each task's answer from its shortest plan. */
export function handIn(learner, change = (moves) => moves, assignment = ASSIGNMENT) {
  const answers = Array.from({ length: assignment.tasks }, (_, index) =>
    packed(change(shortest(learner, index + 1, assignment), index)),
  );
  return { ...assignment, learner, answers: answers.join("/") };
}

export const asFile = (settings) => JSON.stringify({ v: 1, ...settings });

/** The rows of a grade file, by its heads. */
export function gradesIn(csv) {
  const cellsOf = (line) =>
    [...`${line},`.matchAll(/("(?:[^"]|"")*"|[^,]*),/g)].map(([, cell]) =>
      cell.replace(/^"|"$/g, "").replaceAll('""', '"'),
    );
  const [heads, ...rows] = csv
    .replace(/^\uFEFF/, "")
    .trim()
    .split("\n")
    .map(cellsOf);
  return rows.map((cells) => Object.fromEntries(heads.map((head, index) => [head, cells[index]])));
}
