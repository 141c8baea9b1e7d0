// "Test": a program on 0 to 8 discs.
import { h } from "../dom.js";

/** @import { StackyardVerdict } from "../../stackyard.js" */
/** @import { Words } from "../language.js" */
/** @import { Judge, Task } from "./judge.js" */

const SIZES = [0, 1, 2, 3, 4, 5, 6, 7, 8];
const OF_ONE_SIZE = ["start", "goal", "seed", "method", "inferred"];

/**
 * The task's start and goal for another number of discs, if each is a whole tower.
 * @param {Settings} task
 * @param {number} discs
 */
function towersFor(task, discs) {
  const tower = Array.from({ length: discs }, (_, below) => discs - below).join();
  const given = ["start", "goal"].filter((name) => task[name]);
  if (task.seed || !given.every((name) => /^[/\s]*[^/]+[/\s]*$/.test(task[name]))) return {};
  return Object.fromEntries(given.map((name) => [name, task[name].replace(/\d[^/]*/, tower)]));
}

/**
 * Yields a verdict for each size, under the task's rules. After a run that had to be stopped, more would be no quicker.
 * @param {Words} words
 * @param {Judge} judge
 * @param {Program} program
 * @param {Task} task
 * @param {AbortSignal} signal
 */
export async function* testSizes(words, judge, program, { chosen }, signal) {
  const rules = Object.entries(chosen).filter(([name]) => !OF_ONE_SIZE.includes(name));
  for (const discs of SIZES) {
    const given = { ...Object.fromEntries(rules), ...towersFor(chosen, discs), discs: String(discs) };
    const run = await judge.run(program, { given, chosen: given }, signal, { resize: true });
    if (signal.aborted) return;
    if (run.ending === "finished" && !/^sized$/m.test(run.trace)) {
      throw new Error(words.tr("Test can't set this program's number of discs. Take it from the variable discs."));
    }
    yield await judge.verdictOn(run, { given, chosen: given });
    if (["syntax", "size"].includes(run.ending) || (discs > 0 && ["time", "output", "events"].includes(run.ending)))
      return;
  }
}

/**
 * @param {Words} words
 * @param {StackyardVerdict[]} verdicts from 0 discs up
 */
export function describeTests(words, verdicts) {
  /** @param {boolean | undefined} yes */
  const mark = (yes) => {
    const [sign, tone, name] =
      yes === undefined
        ? ["?", "muted", words.trc("a test's result", "unknown")]
        : yes
          ? ["✓", "good", words.trc("a test's result", "yes")]
          : ["✗", "bad", words.trc("a test's result", "no")];
    return [h("span", { class: tone, "aria-hidden": "true" }, sign), h("span", { class: "unseen" }, name)];
  };
  /** @type {(head: string, cell: (verdict: StackyardVerdict) => import("../dom.js").Child) => import("../dom.js").Part} */
  const row = (head, cell) =>
    h(
      "tr",
      {},
      h("th", { scope: "row" }, head),
      SIZES.map((discs) => h("td", {}, verdicts[discs] ? cell(verdicts[discs]) : "")),
    );
  const failures = SIZES.filter((discs) => verdicts[discs] && verdicts[discs].shortest !== "yes");
  const passed = failures.length === 0 && verdicts.length === SIZES.length;
  // Many programs begin at one disc, so a fault with more matters first.
  const failed = failures.find((discs) => discs > 0) ?? 0;
  const sentence = failures.length > 0 && (verdicts[failed].verdict ?? verdicts[failed].error);
  return [
    h(
      "table",
      { "aria-label": words.tr("Test results") },
      h(
        "thead",
        {},
        h(
          "tr",
          {},
          h("th", { scope: "col" }, words.tr("Discs")),
          SIZES.map((discs) => h("th", { scope: "col" }, String(discs))),
        ),
      ),
      h(
        "tbody",
        {},
        row(words.trc("a test's row", "Legal"), ({ outcome, firstIllegal }) =>
          mark(outcome === "unreadable" ? undefined : !firstIllegal),
        ),
        row(words.trc("a test's row", "Finished"), ({ solved }) => mark(solved)),
        row(words.trc("a test's row", "Shortest"), ({ shortest }) =>
          mark(shortest === "unknown" ? undefined : shortest === "yes"),
        ),
      ),
    ),
    h(
      "p",
      { role: "status", class: passed && "good" },
      passed && words.tr("Right and shortest for 0 to 8 discs."),
      sentence &&
        words.trn("With {count} disc: {verdict}", "With {count} discs: {verdict}", failed, { verdict: sentence }),
    ),
  ];
}
