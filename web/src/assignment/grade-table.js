// The class's rows: as a ranking, by name, or grouped by mistake.
import { button, h, segments } from "../dom.js";
import { asPercent } from "./shared.js";

/** @import { Words } from "../language.js" */

/** A browser takes too long over thousands of rows at once. */
const ROWS_AT_ONCE = 250;

export class GradeTable {
  #words;
  #redraw;
  #replay;
  #order = "rank";
  #shown = ROWS_AT_ONCE;

  /**
   * @param {Words} words
   * @param {() => void} redraw
   * @param {(grade: Grade, task: number) => void} replay
   */
  constructor(words, redraw, replay) {
    this.#words = words;
    this.#redraw = redraw;
    this.#replay = replay;
  }

  /** @param {Grade[]} grades in the order of their ranks */
  describe(grades) {
    const words = this.#words;
    const orders = { rank: words.tr("Ranking"), name: words.tr("By name"), mistake: words.tr("By mistake") };
    const choose = (/** @type {string} */ order) => {
      this.#order = order;
      this.#redraw();
    };
    const showMore = () => {
      this.#shown += ROWS_AT_ONCE;
      this.#redraw();
    };
    const rows = this.#groupsOf(grades).flatMap(([title, members]) => [
      ...(title ? [() => this.#describeGroup(title, members.length)] : []),
      ...members.map((grade) => () => this.#describeRow(grade)),
    ]);
    const heads = [
      words.tr("Rank"),
      words.tr("Student"),
      words.tr("Score"),
      words.tr("Steps / optimum"),
      words.tr("Findings"),
    ];
    return h(
      "div",
      { class: "section grades" },
      h(
        "div",
        { class: "row wraps apart" },
        h("p", { role: "status" }, h("strong", {}, this.#summaryOf(grades))),
        segments(words.tr("Order"), orders, this.#order, choose),
      ),
      h(
        "table",
        {},
        h(
          "thead",
          {},
          h(
            "tr",
            {},
            heads.map((head) => h("th", { scope: "col" }, head)),
          ),
        ),
        h(
          "tbody",
          {},
          rows.slice(0, this.#shown).map((describe) => describe()),
        ),
      ),
      rows.length > this.#shown && button(words.tr("Show more rows"), showMore),
    );
  }

  /** @param {Grade[]} grades */
  #summaryOf(grades) {
    const words = this.#words;
    const mean = grades.reduce((sum, { score }) => sum + Number(score), 0) / grades.length;
    const values = { mean: asPercent(words, mean), flagged: grades.filter(({ flags }) => flags.length > 0).length };
    return words.trn(
      "{count} student; mean score {mean}; {flagged} flagged",
      "{count} students; mean score {mean}; {flagged} flagged",
      grades.length,
      values,
    );
  }

  /**
   * @param {Grade[]} grades
   * @returns {[string, Grade[]][]}
   */
  #groupsOf(grades) {
    const words = this.#words;
    if (this.#order === "rank") return [["", grades]];
    if (this.#order === "name") {
      const { compare } = new Intl.Collator(words.code, { numeric: true });
      return [["", [...grades].sort((first, second) => compare(first.name, second.name))]];
    }
    /** @param {(grade: Grade) => unknown} test */
    const those = (test) => grades.filter(test);
    /** @type {[string, Grade[]][]} */
    const groups = [...new Set(grades.flatMap(({ mistakes }) => mistakes))].map((mistake) => [
      mistake,
      those(({ mistakes }) => mistakes.includes(mistake)),
    ]);
    groups.sort(([, first], [, second]) => second.length - first.length);
    groups.unshift([words.tr("Flagged"), those(({ flags }) => flags.length > 0)]);
    groups.push([words.tr("No mistake"), those(({ mistakes, flags }) => mistakes.length + flags.length === 0)]);
    return groups.filter(([, members]) => members.length > 0);
  }

  /**
   * @param {string} title
   * @param {number} count
   */
  #describeGroup(title, count) {
    const students = this.#words.trn("{count} student", "{count} students", count);
    const heading = this.#words.tr("{label}: {value}", { label: title, value: students });
    return h("tr", { class: "group" }, h("th", { colspan: 5, scope: "colgroup" }, heading));
  }

  /** @param {Grade} grade */
  #describeRow(grade) {
    const { rank, name, learner, score, tasks, flags, mistakes, files } = grade;
    // A replay tells its own finding, but a program that made no moves has none.
    const told = tasks.find((task) => task.mistake && task.finding && (tasks.length === 1 || !task.replay.plan));
    const finding = told && !flags.some((flag) => flag.endsWith(told.finding)) && told.finding;
    return h(
      "tr",
      {},
      h("td", { class: "muted" }, rank),
      h(
        "th",
        { scope: "row", title: files.join("\n") },
        name,
        learner !== name && learner && h("small", { class: "muted" }, learner),
      ),
      h("td", {}, asPercent(this.#words, Number(score))),
      h(
        "td",
        {},
        h(
          "div",
          { class: "row wraps" },
          tasks.map((_, index) => this.#describeTask(grade, index)),
        ),
      ),
      h(
        "td",
        {},
        h("p", { class: "muted" }, finding || (tasks.length > 0 && mistakes.join(" · "))),
        flags.map((flag) => h("p", { class: "bad" }, `⚑ ${flag}`)),
      ),
    );
  }

  /**
   * @param {Grade} grade
   * @param {number} index
   */
  #describeTask(grade, index) {
    const { steps, optimum, replay, finding, mistake } = grade.tasks[index];
    const opens = Boolean(replay.plan);
    const shown = `${steps !== "0" ? steps : finding ? "✗" : "–"} / ${optimum}`;
    return button(shown, () => this.#replay(grade, index), {
      class: steps === optimum ? "good" : steps === "0" ? opens && "bad" : "warning",
      disabled: !opens,
      title: finding || mistake,
      "aria-label": this.#words.tr("Replay task {number}: {result}", { number: index + 1, result: shown }),
    });
  }
}
