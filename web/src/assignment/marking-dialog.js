// Takes a class's files, and shows their grades.
import { Dialog } from "../dialogs/dialog.js";
import { Saved } from "../dialogs/saving.js";
import { button, h } from "../dom.js";
import { filesIn } from "./archive.js";
import { GradeTable } from "./grade-table.js";
import { Marking } from "./marking.js";
import { hostOf, innerPlayer, messageOf } from "./shared.js";

/** @import { Viewer } from "../viewer.js" */

export class MarkingDialog extends Dialog {
  #services;
  #viewer;
  #marking;
  #table;
  /** @type {File[]} Dropped, and yet to be read. */
  #unread = [];
  #pastes = 0;
  /** The assignment's link, if the teacher gave it. */
  #link = "";
  /** Why the marks are against that assignment. */
  #origin = "";
  /** @type {{grades: Grade[], csv: string} | undefined} Only ever of all the files. */
  #result;
  /** @type {{cancel: AbortController, label: string, share?: number} | undefined} */
  #work;
  /** @type {string[]} */
  #failures = [];
  /** @type {Saved | undefined} */
  #saved;
  /** @type {{title: string, finding: string, player: HTMLElement, back: () => void} | undefined} */
  #replay;
  #redrawTimer = 0;

  /**
   * @param {AssignmentServices} services
   * @param {Viewer} viewer
   * @param {HTMLElement} layer
   */
  constructor(services, viewer, layer) {
    const { words } = viewer;
    super(words, layer, () => this.#replay?.title ?? words.tr("Mark hand-ins"));
    this.#services = services;
    this.#viewer = viewer;
    this.#marking = new Marking(services);
    this.#table = new GradeTable(
      words,
      () => this.#draw(),
      (grade, task) => this.#openReplay(grade, task),
    );
    viewer.signal.addEventListener("abort", () => this.#work?.cancel.abort());

    this.element.ondragover = (event) => event.preventDefault();
    /**
     * @param {Event} event
     * @param {DataTransfer | null} transfer
     */
    const receive = (event, transfer) => {
      const isForLink = /** @type {Element} */ (event.target).matches("[name=assignment]") && !transfer?.files.length;
      if (!transfer || isForLink || this.#replay) return;
      event.preventDefault();
      this.open(transfer.files.length > 0 ? [...transfer.files] : transfer.getData("text/plain"));
    };
    this.element.ondrop = (event) => receive(event, event.dataTransfer);
    this.element.onpaste = (event) => receive(event, event.clipboardData);
  }

  /** @param {string | File[]} [source] to add to the files so far */
  open(source) {
    this.#replay = undefined;
    if (typeof source === "string" && source.trim()) {
      source = [new File([source], `${this.words.tr("pasted text")} ${++this.#pastes}`)];
    }
    if (Array.isArray(source)) {
      this.#unread.push(...source);
      this.#mark();
    }
    this.#draw();
    this.show();
  }

  dismiss() {
    if (this.#replay) return this.#replay.back();
    this.#work?.cancel.abort();
    super.dismiss();
  }

  async #mark() {
    const { words } = this;
    this.#work?.cancel.abort();
    const work = (this.#work = { cancel: new AbortController(), label: words.tr("Reading…") });
    const { signal } = work.cancel;
    this.#result = this.#saved = undefined;
    this.#failures = [];
    this.#draw();
    try {
      await this.#readFiles(signal);
      if (this.#marking.files.length > 0) {
        this.#result = await this.#marking.mark(await this.#chooseAssignment(signal), signal, (phase, share) => {
          Object.assign(work, {
            share,
            label: phase === "running" ? words.tr("Running the programs…") : words.tr("Marking…"),
          });
          this.#redrawTimer ||= window.setTimeout(() => this.#draw(), 100);
        });
      }
    } catch (error) {
      if (!signal.aborted) this.#failures.push(messageOf(error));
      work.cancel.abort();
    }
    if (this.#work === work) this.#work = undefined;
    this.#draw();
  }

  /** @param {AbortSignal} signal */
  async #readFiles(signal) {
    const files = [...this.#unread];
    const read = [];
    const refusals = [];
    for (const file of files) {
      try {
        read.push(await filesIn(this.#services, file, signal));
      } catch (error) {
        refusals.push(messageOf(error));
      }
      signal.throwIfAborted();
    }
    this.#unread.splice(0, files.length);
    this.#marking.add(read.flat());
    this.#failures = refusals;
  }

  /**
   * @param {AbortSignal} signal
   * @returns {Promise<Settings>}
   */
  async #chooseAssignment(signal) {
    const { words } = this;
    const viewer = this.#viewer;
    if (this.#link) {
      const { settings, error } = viewer.command("readLink", { link: this.#link });
      if (error || !this.#link.includes("=")) throw new Error(error ?? words.tr("That isn't an assignment's link."));
      this.#origin = words.tr("Marked against the link that you gave.");
      return settings;
    }
    const { request, given } = viewer.read("assignment");
    if (request.tasks) {
      this.#origin = words.tr("Marked against the assignment that is open.");
      return request;
    }
    const commonest = await this.#marking.commonestAssignment(signal);
    this.#origin = commonest
      ? words.tr("Marked against the assignment that most hand-ins are for.")
      : words.tr("Marked against the task on the stage.");
    return commonest ?? given;
  }

  #clear() {
    this.#work?.cancel.abort();
    this.#marking = new Marking(this.#services);
    this.#unread = [];
    this.#failures = [];
    this.#result = this.#saved = undefined;
    this.#draw();
  }

  /**
   * @param {Grade} grade
   * @param {number} index
   */
  #openReplay({ name, tasks }, index) {
    const { words, element } = this;
    const { replay, finding } = tasks[index];
    const body = /** @type {HTMLElement} */ (element.querySelector(".dialog-body"));
    const { scrollTop } = body;
    const focused = [...element.querySelectorAll("button")].findIndex((each) => each.matches(":focus"));
    const back = () => {
      this.#replay = undefined;
      this.#draw();
      body.scrollTop = scrollTop;
      element.querySelectorAll("button")[focused]?.focus({ preventScroll: true });
    };
    const base = this.#viewer.read("share", { base: this.#services.linkBase(hostOf(element)) }).base;
    const player = innerPlayer(this.#viewer, base, { ...(replay.code && { tab: "code" }), ...replay });
    const title = words.tr("{label}: {value}", {
      label: name,
      value: words.tr("Task {number}", { number: index + 1 }),
    });
    this.#replay = { title, finding, player, back };
    this.#draw();
    /** @type {HTMLElement} */ (element.querySelector(".dialog-foot button")).focus();
  }

  #draw() {
    clearTimeout(this.#redrawTimer);
    this.#redrawTimer = 0;
    if (this.#viewer.signal.aborted) return;
    const { words } = this;
    const replay = this.#replay;
    const result = this.#result;
    this.element.className = replay ? "with-player" : "marking";
    if (replay) {
      const back = button(words.tr("Back to the grades"), replay.back);
      return this.draw([replay.player], [back, h("p", { class: "grows" }, replay.finding)]);
    }
    const hasFiles = this.#marking.files.length + this.#unread.length > 0;
    const saveGrades = () => {
      this.#saved = new Saved("grades.csv", result?.csv ?? "", () => this.#draw());
      this.#draw();
    };
    this.draw(
      [
        this.#describeIntake(hasFiles),
        this.#describeAssignment(),
        h(
          "div",
          { role: "alert" },
          this.#failures.length > 0 && h("p", { class: "banner bad" }, this.#failures.join("\n")),
        ),
        hasFiles && !result && this.#describeWork(),
        result && this.#table.describe(result.grades),
        h("div", { role: "status", class: "outcome" }, this.#saved?.describe(this)),
      ],
      [
        button(words.tr("Clear"), () => this.#clear(), { disabled: !hasFiles }),
        h("span", { class: "grows" }),
        button(words.tr("Download the grades"), saveGrades, { class: "primary", disabled: !result }),
      ],
    );
  }

  /** @param {boolean} hasFiles */
  #describeIntake(hasFiles) {
    const { words } = this;
    /** @param {{target: HTMLInputElement}} event */
    const onchange = ({ target }) => {
      const files = [...(target.files ?? [])];
      target.value = "";
      if (files.length > 0) this.open(files);
    };
    /** @param {{target: HTMLInputElement}} event */
    const takeLinks = ({ target }) => {
      const { value } = target;
      target.value = "";
      this.open(value);
    };
    const invitation = words.tr(
      "Drop the zip that Moodle or Canvas exports, or any number of hand-ins, program outputs or Python files. Nothing leaves this browser.",
    );
    const paste = words.tr("Or paste a list of links");
    return h(
      "div",
      { class: hasFiles ? "intake" : "intake empty" },
      !hasFiles && h("p", {}, invitation),
      h(
        "div",
        { class: "row wraps" },
        h(
          "label",
          { class: "button" },
          words.tr("Choose files…"),
          h("input", { type: "file", class: "unseen", multiple: true, autofocus: true, onchange }),
        ),
        h("textarea", { class: "grows", rows: 1, placeholder: paste, "aria-label": paste, onchange: takeLinks }),
      ),
    );
  }

  #describeAssignment() {
    const { words } = this;
    const settings = this.#result && this.#marking.assignment;
    /** @param {{target: HTMLInputElement}} event */
    const onchange = ({ target }) => {
      this.#link = target.value.trim();
      this.#mark();
    };
    const label = settings
      ? this.#origin
      : words.tr("The assignment's link, unless the hand-ins or the open task say it");
    const placeholder = settings && `#${this.#viewer.read("writeLink", { settings, base: "" }).fragment}`;
    return h(
      "label",
      { class: "field" },
      h("span", { class: "muted" }, label),
      h("input", { name: "assignment", class: "code", spellcheck: "false", value: this.#link, placeholder, onchange }),
    );
  }

  #describeWork() {
    const { words } = this;
    const work = this.#work;
    if (!work) {
      const again = button(words.tr("Go on marking"), () => this.#mark());
      return h(
        "div",
        { class: "banner warning row" },
        h("p", { class: "grows" }, words.tr("The marking isn't finished.")),
        again,
      );
    }
    return h(
      "div",
      { class: "banner row", key: "working" },
      h("p", {}, work.label),
      // A bar that has had a value can't be made indeterminate again.
      h("progress", {
        class: "grows",
        "aria-label": work.label,
        ...(work.share && { key: "known", value: work.share }),
      }),
      button(words.tr("Cancel"), () => work.cancel.abort()),
    );
  }
}
