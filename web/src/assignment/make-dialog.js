// Turns the puzzle on the stage into an assignment: a link, a single file or a SCORM package.
import { Dialog } from "../dialogs/dialog.js";
import { Saved } from "../dialogs/saving.js";
import { button, h, segments } from "../dom.js";
import { makePackage, PASSED_ON, pythonFor } from "./package.js";
import { hostOf, innerPlayer, LinkField, messageOf, omit, pick } from "./shared.js";
import { trialDraws } from "./trial-draws.js";

/** @import { Child } from "../dom.js" */
/** @import { Viewer } from "../viewer.js" */

const TYPING_MILLISECONDS = 250;

export class MakeDialog extends Dialog {
  #services;
  #viewer;
  #link;
  /** What the teacher has entered. It lasts from one opening to the next. */
  #form = {
    instructions: "",
    tasks: "3",
    least: "",
    most: "",
    seed: String(1 + Math.floor(Math.random() * 999_999)),
    kind: "drawn",
    solver: "played",
  };
  /** @type {Record<string, Settings> | undefined} The puzzle's settings for each `kind`. */
  #choices;
  /** @type {{optima?: number[], failure?: string}} Empty while the form is being checked. */
  #check = {};
  #work = new AbortController();
  #saving = false;
  /** @type {Saved | undefined} */
  #saved;
  #savingFailure = "";
  /** @type {HTMLElement | undefined} */
  #preview;

  /**
   * @param {AssignmentServices} services
   * @param {Viewer} viewer
   * @param {HTMLElement} layer
   */
  constructor(services, viewer, layer) {
    const { words } = viewer;
    super(words, layer, () => (this.#preview ? words.tr("Preview as a student") : words.tr("Make an assignment")));
    this.#services = services;
    this.#viewer = viewer;
    this.#link = new LinkField(words, () => this.#draw());
    viewer.signal.addEventListener("abort", () => this.#work.abort());
    this.element.onclose = () => this.isOpen || this.#work.abort();
  }

  open() {
    this.#preview = undefined;
    this.#recheck(async (signal) => {
      const { given, request } = this.#viewer.read("assignment");
      const { drawn, fixed } = await this.#services.runJob(this.words, { task: "choices", settings: given }, signal);
      const isSameSize = JSON.stringify(drawn) === JSON.stringify(this.#choices?.drawn);
      this.#choices = { drawn, fixed };
      if (isSameSize) return;
      const [least = "", most = least] = request.difficulty?.split("..") ?? [];
      Object.assign(this.#form, { least: least.trim(), most: most.trim() });
      if (least || this.#form.kind !== "drawn") return;
      // The middle of what this size gives is a range in which tasks are plenty.
      const optima = await trialDraws(this.#services, { ...drawn, tasks: "1" }, signal);
      const at = (/** @type {number} */ share) => String(optima[Math.floor(optima.length * share)]);
      Object.assign(this.#form, { least: at(0.4), most: at(0.7) });
    });
    this.show();
  }

  dismiss() {
    if (this.#preview) this.#showPreview(false);
    else super.dismiss();
  }

  /** @returns {Settings} */
  get #assignment() {
    const { instructions, tasks, least, most, seed, kind, solver } = this.#form;
    const difficulty = least || most ? `${least || 1}..${most || least}` : "";
    const settings = {
      ...this.#choices?.[kind],
      ...(kind === "drawn" && { seed: seed || "0", difficulty, tasks: tasks || "0" }),
      ...(solver !== "played" && { programmed: "true", interpreter: solver }),
      ...pick(this.#viewer.read("assignment").page, PASSED_ON),
      instructions: instructions.trim(),
    };
    return omit(settings, []);
  }

  get #share() {
    const base = this.#services.linkBase(hostOf(this.element));
    const settings = this.#assignment;
    const { title } = this.#viewer.read("share", { base });
    return { title, settings, script: "", ...this.#viewer.read("writeLink", { settings, base }) };
  }

  /** @param {(signal: AbortSignal) => Promise<unknown>} prepare */
  async #recheck(prepare) {
    this.#work.abort();
    const { signal } = (this.#work = new AbortController());
    this.#check = {};
    this.#saved = undefined;
    this.#savingFailure = "";
    this.#draw();
    try {
      await prepare(signal);
      this.#draw();
      const optima = await trialDraws(this.#services, this.#assignment, signal);
      if (!signal.aborted) this.#check = { optima };
    } catch (error) {
      if (!signal.aborted) this.#check = { failure: messageOf(error) };
    }
    this.#draw();
  }

  /**
   * @param {string} name
   * @param {string} value
   */
  #set(name, value) {
    Object.assign(this.#form, { [name]: value });
    if (name === "instructions") return this.#draw();
    if (!this.#choices) return this.open();
    this.#recheck(() => new Promise((resolve) => setTimeout(resolve, TYPING_MILLISECONDS)));
  }

  /** @param {(signal: AbortSignal) => Promise<{name: string, content: string | Blob}>} make */
  async #save(make) {
    const { signal } = this.#work;
    this.#saved = undefined;
    this.#savingFailure = "";
    this.#saving = true;
    this.#draw();
    try {
      const { name, content } = await make(signal);
      if (!signal.aborted) this.#saved = new Saved(name, content, () => this.#draw());
    } catch (error) {
      if (!signal.aborted) this.#savingFailure = messageOf(error);
    }
    this.#saving = false;
    this.#draw();
  }

  async #singleFile() {
    const share = this.#share;
    const page = await this.#services.offlinePage(this.words, share, await pythonFor(this.#services, share.settings));
    return { name: `${share.settings.puzzle ?? "hanoi"}-assignment.html`, content: new Blob([page]) };
  }

  /** @param {boolean} shown */
  #showPreview(shown) {
    this.#preview = shown ? innerPlayer(this.#viewer, this.#share.base, this.#assignment) : undefined;
    this.#draw();
    /** @type {HTMLElement} */ (this.element.querySelector(".previews")).focus();
  }

  #draw() {
    if (this.#viewer.signal.aborted) return;
    const { words } = this;
    this.element.className = this.#preview ? "with-player" : "making";
    if (this.#preview) {
      const back = button(words.tr("Back to the assignment"), () => this.#showPreview(false), { class: "previews" });
      return this.draw([this.#preview], [back]);
    }
    this.draw([
      h("div", { class: "section" }, ...this.#describeForm()),
      h("div", { class: "section" }, ...this.#describeOutputs()),
    ]);
  }

  #describeForm() {
    const { words } = this;
    const form = this.#form;
    /** @param {keyof typeof form} name */
    const bound = (name) => ({
      name,
      value: form[name],
      oninput: (/** @type {{target: HTMLInputElement}} */ { target }) => this.#set(name, target.value),
    });
    /**
     * @param {string} label
     * @param {Child} control
     */
    const field = (label, control) => h("label", { class: "field" }, h("span", { class: "muted" }, label), control);
    /**
     * @param {string} label
     * @param {keyof typeof form} name
     */
    const number = (label, name, limits = {}) =>
      field(label, h("input", { type: "number", min: 1, ...limits, ...bound(name) }));
    const kinds = { drawn: words.tr("Different for each student"), fixed: words.tr("This task for everyone") };
    const solvers = {
      played: words.trc("tasks", "Played"),
      python: words.tr("Programmed in Python"),
      javascript: words.tr("In JavaScript"),
    };
    const { optima, failure } = this.#check;
    return [
      field(
        words.tr("Instructions"),
        h("textarea", { rows: 3, maxlength: 2000, autofocus: true, ...bound("instructions") }),
      ),
      segments(words.tr("Tasks"), kinds, form.kind, (kind) => this.#set("kind", kind)),
      form.kind === "drawn" &&
        h(
          "div",
          { class: "numbers" },
          number(words.tr("Number of tasks"), "tasks", { max: 100 }),
          number(words.tr("Optimum from"), "least"),
          number(words.tr("Optimum up to"), "most"),
          number(words.tr("Seed"), "seed", { min: 0 }),
        ),
      segments(words.tr("How they are solved"), solvers, form.solver, (solver) => this.#set("solver", solver)),
      h(
        "p",
        { role: "status", class: failure ? "banner bad" : "muted" },
        failure ?? (optima ? this.#describeOptima(optima) : words.tr("Drawing some students' tasks as a trial…")),
      ),
    ];
  }

  /** @param {number[]} optima */
  #describeOptima(optima) {
    const { words } = this;
    const [least, most] = [optima[0], optima[optima.length - 1]].map((steps) => steps.toLocaleString(words.code));
    return words.join([
      this.#form.kind === "fixed"
        ? words.tr("Its optimum is {optimum}.", { optimum: least })
        : words.tr(
            "Tasks have the size and rules of the one on the stage; a trial drew optima from {least} to {most}.",
            { least, most },
          ),
      words.tr("A task scores its optimum over the steps taken."),
    ]);
  }

  #describeOutputs() {
    const { words } = this;
    const ready = Boolean(this.#check.optima);
    const share = ready ? this.#share : undefined;
    const disabled = !ready || this.#saving;
    const savePackage = () =>
      this.#save((signal) => makePackage(this.#services, this.#assignment, this.#share, signal));
    /**
     * @param {Child} control
     * @param {string} purpose
     */
    const offer = (control, purpose) => h("div", { class: "row offer" }, control, h("p", { class: "muted" }, purpose));
    return [
      h(
        "div",
        { class: "row" },
        button(words.tr("Preview as a student"), () => this.#showPreview(true), {
          class: "previews",
          disabled: !ready,
        }),
      ),
      h("h3", {}, words.tr("Give it to the class")),
      offer(
        button(words.tr("SCORM package"), savePackage, { class: "primary", disabled }),
        words.tr("For Moodle, Canvas or Blackboard. Scores go to the gradebook."),
      ),
      offer(
        button(words.tr("Single file"), () => this.#save(() => this.#singleFile()), { disabled }),
        words.tr("Works offline. With this or the link, students hand in their work for you to mark."),
      ),
      this.#link.describe(share?.link ?? "", this.element),
      share?.local &&
        h(
          "p",
          { class: "warning" },
          words.tr("This link works only on this computer. Give out the single file instead."),
        ),
      h(
        "div",
        { role: "status", class: "outcome" },
        this.#saving ? h("p", { class: "banner" }, words.tr("Preparing the file…")) : this.#saved?.describe(this),
        this.#savingFailure && h("p", { class: "banner bad" }, this.#savingFailure),
      ),
    ];
  }
}
