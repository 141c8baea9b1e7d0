// A learner's work as a link or a small file. Both hold moves and no score, since the teacher replays them.
import { Dialog } from "../dialogs/dialog.js";
import { Saved } from "../dialogs/saving.js";
import { button, h } from "../dom.js";
import { asPercent, hostOf, LinkField, omit, resultInWords } from "./shared.js";

/** @import { Viewer } from "../viewer.js" */
/** @import { Student } from "./student.js" */

export class HandInDialog extends Dialog {
  #services;
  #viewer;
  #student;
  #link;
  /** @type {Saved | undefined} */
  #saved;

  /**
   * @param {AssignmentServices} services
   * @param {Viewer} viewer
   * @param {HTMLElement} layer
   * @param {Student} student
   */
  constructor(services, viewer, layer, student) {
    super(viewer.words, layer, () => viewer.words.tr("Hand in"));
    this.#services = services;
    this.#viewer = viewer;
    this.#student = student;
    this.#link = new LinkField(viewer.words, () => this.#draw());
  }

  open() {
    this.#saved = undefined;
    this.#draw();
    this.show();
  }

  openAndSave() {
    this.open();
    this.#save();
  }

  get #settings() {
    const { request, page, programmed } = this.#viewer.read("assignment");
    const { answers = "", program = { code: page.code, interpreter: page.interpreter } } = this.#student.progress ?? {};
    return omit({ ...omit(request, ["answers"]), ...(programmed && program), answers }, ["current", "instructions"]);
  }

  #save() {
    const settings = this.#settings;
    // A reader of text files evens out blanks, but not these escapes.
    const json = JSON.stringify({ v: 1, ...settings }, null, 2).replace(
      /[^\n -~]/g,
      (unit) => `\\u${unit.charCodeAt(0).toString(16).padStart(4, "0")}`,
    );
    const name = settings.learner.replace(/[^\p{L}\p{N}]+/gu, "-").slice(0, 60);
    this.#saved = new Saved(`hand-in-${name}.json`, `${json}\n`, () => this.#draw());
    this.#draw();
  }

  #draw() {
    const { words } = this;
    const { progress, course } = this.#student;
    if (!progress) return;
    const settings = this.#settings;
    const { link } = this.#viewer.read("writeLink", { settings, base: this.#services.linkBase(hostOf(this.element)) });
    const results = progress.tries.map(({ steps }, index) =>
      h(
        "li",
        { class: steps === 0 && "warning" },
        words.tr("{label}: {value}", {
          label: words.tr("Task {number}", { number: index + 1 }),
          value: resultInWords(words, steps, progress.tasks[index].optimum),
        }),
      ),
    );
    const lacksMoves = !progress.program && progress.tries.some(({ plan, steps }) => steps > 0 && !plan);
    const score = { label: course?.name || settings.learner, value: asPercent(words, progress.score) };
    this.draw([
      h("p", {}, h("strong", {}, words.tr("{label}: {value}", score))),
      h("ul", { class: "results" }, results),
      lacksMoves &&
        h(
          "p",
          { class: "banner warning" },
          words.tr("Some earlier work was too long for the course to keep, so the hand-in lacks it."),
        ),
      h(
        "p",
        {},
        words.tr("Nothing is sent from here. Give your teacher the file or the link; you can hand in again later."),
      ),
      h(
        "div",
        { class: "row" },
        button(words.tr("Save the hand-in file"), () => this.#save(), { class: "primary", autofocus: true }),
      ),
      link && this.#link.describe(link, this.element),
      h("div", { role: "status", class: "outcome" }, this.#saved?.describe(this)),
    ]);
  }
}
