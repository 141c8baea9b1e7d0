// What a learner sees of an assignment: a page that asks for their name, and then a bar under the puzzle.
import { build, button, h, render } from "../dom.js";
import { focusQuietly } from "../input.js";
import { asPercent, resultInWords } from "./shared.js";

/** @import { Viewer } from "../viewer.js" */
/** @import { Progress } from "./progress.js" */
/** @import { Student } from "./student.js" */

export class StudentView {
  #words;
  #student;
  #frame;
  #welcome = build(h("div", { class: "welcome", hidden: true }));
  #bar = build(h("div", { class: "assignment-bar", role: "group", hidden: true }));
  /** @type {boolean | undefined} Until the learner says, they show unless the page for the name has shown them. */
  #showsInstructions;

  /**
   * @param {Viewer} viewer
   * @param {HTMLElement} layer
   * @param {Student} student
   */
  constructor(viewer, layer, student) {
    this.#words = viewer.words;
    this.#student = student;
    const frame = (this.#frame = /** @type {HTMLElement} */ (layer.parentElement));
    layer.append(this.#bar, this.#welcome);
    const resizes = new ResizeObserver(() => this.#makeRoom());
    resizes.observe(this.#bar);
    viewer.signal.addEventListener("abort", () => {
      resizes.disconnect();
      frame.classList.remove("assigned", "welcoming");
    });
  }

  draw() {
    const { shown, progress } = this.#student;
    const asksName = Boolean(shown?.drawn.tasks && !progress);
    const opens = asksName && this.#welcome.hidden;
    this.#welcome.hidden = !asksName;
    this.#bar.hidden = !progress;
    this.#frame.classList.toggle("assigned", Boolean(progress));
    this.#frame.classList.toggle("welcoming", asksName);
    render(this.#welcome, shown && asksName && this.#describeWelcome(shown));
    this.#bar.setAttribute("aria-label", this.#words.tr("Assignment"));
    render(this.#bar, ...(shown && progress ? this.#describeBar(shown, progress) : []));
    this.#makeRoom();
    const host = /** @type {ShadowRoot} */ (this.#frame.getRootNode()).host;
    if (opens && window === top && host.hasAttribute("page")) this.#welcome.querySelector("input")?.focus();
  }

  #makeRoom() {
    this.#frame.style.setProperty("--bar", `${this.#bar.getBoundingClientRect().height}px`);
  }

  /** The keys that make moves need it. */
  #focusStage() {
    const canvas = this.#frame.querySelector("canvas");
    if (canvas) focusQuietly(canvas);
  }

  /** @param {AssignmentShown} shown */
  #describeWelcome({ request, drawn, programmed }) {
    const words = this.#words;
    const count = drawn.tasks?.length ?? 1;
    const begin = () => {
      const field = /** @type {HTMLInputElement} */ (this.#welcome.querySelector("input"));
      field.value = field.value.trim();
      if (!field.reportValidity()) return;
      this.#showsInstructions = false;
      this.#student.becomeLearner(field.value);
      this.#focusStage();
    };
    /** @param {KeyboardEvent} event */
    const onkeydown = (event) => {
      if (event.key !== "Enter" || event.isComposing) return;
      event.preventDefault();
      begin();
    };
    const name = { name: "learner", required: true, maxlength: 100, autocomplete: "name", enterkeyhint: "go" };
    const what = programmed
      ? words.trn("Write a program that solves {count} task.", "Write one program that solves {count} tasks.", count)
      : words.trn(
          "Solve {count} task in as few moves as you can.",
          "Solve {count} tasks in as few moves as you can.",
          count,
        );
    const noCourse = words.tr("No course system was found, so your score isn't reported. Hand in a file instead.");
    return h(
      "div",
      {},
      h("h2", {}, words.tr("Assignment")),
      request.instructions && h("p", { class: "instructions" }, request.instructions),
      h("p", { class: "muted" }, words.join([what, words.tr("Your best try counts.")])),
      this.#student.isPackaged && h("p", { class: "banner warning" }, noCourse),
      h(
        "label",
        { class: "field" },
        h("strong", {}, words.tr("Your name")),
        h("input", { ...name, value: this.#student.lastName, onkeydown }),
      ),
      h("p", { class: "muted" }, words.tr("Your name decides your tasks, so write it the same way each time.")),
      button(words.trc("button", "Start"), begin, { class: "primary" }),
    );
  }

  /**
   * @param {AssignmentShown} shown
   * @param {Progress} progress
   */
  #describeBar({ request: { instructions, learner }, programmed }, progress) {
    const words = this.#words;
    const student = this.#student;
    const { current, course } = student;
    const showsInstructions = this.#showsInstructions ?? progress.solved === 0;
    const toggleInstructions = () => {
      this.#showsInstructions = !showsInstructions;
      this.draw();
    };
    const next = progress.tries[current].steps > 0 ? progress.nextUnsolved(current) : -1;
    return [
      h("div", { role: "alert" }, this.#describeFailure()),
      instructions && showsInstructions && h("p", { class: "instructions", tabindex: 0 }, instructions),
      h(
        "div",
        { class: "row wraps" },
        h(
          "div",
          { class: "row task-buttons" },
          progress.tasks.map((_, index) => this.#describeTask(progress, index)),
        ),
        h("p", { class: "grows standing", role: "status" }, ...this.#describeStanding(progress, Boolean(programmed))),
        h(
          "div",
          { class: "row actions" },
          !course &&
            button(learner, () => student.becomeLearner(""), {
              class: "quiet learner",
              title: words.tr("Change the name"),
            }),
          instructions &&
            button(words.tr("Instructions"), toggleInstructions, {
              class: "quiet",
              "aria-expanded": String(showsInstructions),
            }),
          next >= 0 && button(words.tr("Next task"), () => this.#open(next), { class: "primary" }),
          !course &&
            button(words.tr("Hand in"), () => student.handIn.open(), { class: progress.complete && "primary" }),
        ),
      ),
    ];
  }

  /** @param {number} index */
  #open(index) {
    this.#student.openTask(index);
    this.#focusStage();
  }

  /**
   * @param {Progress} progress
   * @param {number} index
   */
  #describeTask(progress, index) {
    const { steps } = progress.tries[index];
    const isShortest = String(steps) === progress.tasks[index].optimum;
    const label = this.#words.tr("{label}: {value}", {
      label: this.#words.tr("Task {number}", { number: index + 1 }),
      value: resultInWords(this.#words, steps, progress.tasks[index].optimum),
    });
    return button(`${index + 1}${steps ? " ✓" : ""}`, () => this.#open(index), {
      class: steps > 0 && (isShortest ? "good" : "warning"),
      "aria-current": index === this.#student.current && "step",
      "aria-label": label,
      title: label,
    });
  }

  /**
   * @param {Progress} progress
   * @param {boolean} programmed
   */
  #describeStanding(progress, programmed) {
    const words = this.#words;
    const { course, commitFailed, scoring } = this.#student;
    const { solved, tasks, complete, score } = progress;
    const sentences = [
      programmed && !progress.program
        ? words.tr("Run your program to score it.")
        : words.tr("{solved} of {total} solved.", { solved, total: tasks.length }),
      course && solved > 0 && !commitFailed ? words.tr("Saved to the course.") : "",
      complete && score < 100 && !programmed ? words.tr("Restart a task to better it.") : "",
    ];
    return [
      h("strong", {}, words.tr("Score: {score}", { score: asPercent(words, score) })),
      h("span", { class: "muted" }, scoring ? words.tr("Trying the program on each task…") : words.join(sentences)),
    ];
  }

  #describeFailure() {
    const words = this.#words;
    const student = this.#student;
    if (student.failure) return h("p", { class: "banner bad" }, student.failure);
    const warning = words.tr(
      "The course system couldn't save your work. Try again, or give your teacher the hand-in file.",
    );
    return (
      student.commitFailed &&
      h(
        "div",
        { class: "banner bad row wraps" },
        h("p", { class: "grows" }, warning),
        button(words.tr("Try again"), () => student.commit()),
        button(words.tr("Save the hand-in file"), () => student.handIn.openAndSave(), { class: "primary" }),
      )
    );
  }
}
