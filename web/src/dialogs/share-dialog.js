// A link to this very moment, snippets that embed it, figures and files.
import { linkBase, scriptAddress } from "../address.js";
import { button, h, ledBy, segments } from "../dom.js";
import { findExports, prepareExport } from "../export/export.js";
import { Dialog } from "./dialog.js";
import { FigureSection } from "./figure-section.js";
import { Saved, copy, copyRefused } from "./saving.js";
import { elementSnippet, iframeSnippet, offlinePage } from "./snippets.js";

/** @import { PendingFile } from "../export/export.js" */
/** @import { Offer } from "./figure-section.js" */
/** @import { Viewer } from "../viewer.js" */

/** Every puzzle has these exports. All but JSON hold nothing except the plan. */
const LISTINGS = ["text", "csv", "json", "pairs"];
const WORK_ORDERS = ["workorder", "workorder-html"];
const SNIPPETS = { iframe: iframeSnippet, element: elementSnippet };

export class ShareDialog extends Dialog {
  #viewer;
  #root;
  /** As it was when the dialog opened. */
  #share = /** @type {Share & {script: string}} */ ({});
  /** @type {keyof typeof SNIPPETS} */
  #snippet = "iframe";
  /** @type {{field: string, allowed: boolean} | undefined} */
  #copied;
  /** @type {Saved | undefined} */
  #saved;
  #failure = "";
  /** @type {{cancel: AbortController, progress?: number} | undefined} Present while a file is being made. */
  #preparing;
  /** @type {string[]} */
  #exports = [];
  #timed = false;
  /** When a work order begins. */
  #shift = "00:00";
  #figures;
  #homework;

  /**
   * @param {Viewer} viewer
   * @param {HTMLElement} layer
   * @param {{make(): unknown, mark(): unknown}} homework opens those dialogs
   */
  constructor(viewer, layer, homework) {
    super(viewer.words, layer, () => viewer.words.tr("Share"));
    this.#viewer = viewer;
    this.#homework = homework;
    this.#root = /** @type {ShadowRoot} */ (layer.getRootNode());
    this.element.className = "share";
    this.#figures = new FigureSection(viewer, () => this.#draw());
    const stop = () => {
      this.#figures.close();
      this.#preparing?.cancel.abort();
    };
    this.element.onclose = () => this.isOpen || stop();
    viewer.signal.addEventListener("abort", stop);
  }

  async open() {
    const viewer = this.#viewer;
    // The link, the picture and the files should all be of the same moment.
    if (viewer.read("state").playing) viewer.call("pause");
    const element = /** @type {HTMLElement} */ (this.#root.host);
    const share = viewer.read("share", { base: linkBase(element) });
    this.#share = { ...share, script: scriptAddress(element, share.base) };
    if (!this.#share.script) this.#snippet = "iframe";
    this.#copied = this.#saved = undefined;
    this.#failure = "";
    this.#exports = [];
    this.#figures.open(this.#share);
    this.show();
    // Whatever went wrong here is told when a file is asked for.
    const { names, timed } = await findExports(viewer).catch(() => ({ names: [], timed: undefined }));
    this.#exports = names;
    this.#timed = Boolean(timed);
    this.#draw();
  }

  /** @param {PendingFile} make */
  async #save(make) {
    this.#saved = undefined;
    this.#failure = "";
    const cancel = new AbortController();
    const onProgress = (/** @type {number | undefined} */ progress) => {
      this.#preparing = { cancel, progress };
      this.#draw();
    };
    onProgress(undefined);
    try {
      const { name, content } = await make({ signal: cancel.signal, onProgress });
      if (!cancel.signal.aborted) this.#saved = new Saved(name, content, () => this.#draw());
    } catch (error) {
      if (!cancel.signal.aborted) this.#failure = /** @type {Error} */ (error).message;
    }
    this.#preparing = undefined;
    this.#draw();
  }

  /** @type {Offer} */
  #offer = (label, format, options = () => ({})) =>
    button(label, () => this.#save(prepareExport(this.#viewer, format, options())), {
      disabled: Boolean(this.#preparing),
    });

  #saveOffline() {
    const name = `${this.#share.name}.html`;
    this.#save(async () => ({ name, type: "text/html", content: await offlinePage(this.words, this.#share) }));
  }

  /** @param {string} field */
  async #copy(field) {
    const box = /** @type {HTMLInputElement} */ (this.element.querySelector(`[name=${field}]`));
    this.#copied = { field, allowed: await copy(box.value) };
    this.#draw();
    if (this.#copied.allowed) return;
    box.focus();
    box.select();
  }

  #draw() {
    if (this.#viewer.signal.aborted) return;
    const { link } = this.#share;
    this.draw([
      h(
        "div",
        {},
        section(this.words.tr("Link"), link ? this.#drawLink() : this.#drawNoLink()),
        link && section(this.words.tr("Embed"), this.#drawSnippet()),
        !this.#viewer.read("state").assigned && section(this.words.tr("Homework"), [this.#drawHomework()]),
        section(this.words.tr("Download"), this.#drawDownloads()),
      ),
      section(this.words.tr("For slides and paper"), this.#figures.describe(this.#offer)),
      this.#drawOutcome(),
    ]);
  }

  /**
   * @param {string} field
   * @param {import("../dom.js").Properties} properties
   */
  #copyButton(field, properties = {}) {
    const done = this.#copied?.field === field && this.#copied.allowed;
    const label = field === "link" ? this.words.tr("Copy link") : this.words.tr("Copy snippet");
    return button(done ? this.words.tr("Copied") : label, () => this.#copy(field), properties);
  }

  /** @param {string} field */
  #copyStatus(field) {
    const copied = this.#copied?.field === field ? this.#copied : undefined;
    const { words } = this;
    const done =
      field === "link" ? words.tr("The link is on the clipboard.") : words.tr("The snippet is on the clipboard.");
    const status = copied && (copied.allowed ? done : copyRefused(words));
    return h("p", { role: "status", class: copied?.allowed === false ? "warning" : "unseen" }, status);
  }

  #drawLink() {
    const { link, local } = this.#share;
    const onfocus = (/** @type {{target: HTMLInputElement}} */ event) => event.target.select();
    const input = h("input", {
      name: "link",
      class: "code grows",
      readonly: true,
      "aria-label": this.words.tr("Link"),
      value: link,
      onfocus,
    });
    const warning = this.words.tr(
      "This link works only on this computer. Send the offline page instead, or share from a published copy of Stackyard.",
    );
    return [
      h("div", { class: "row" }, input, this.#copyButton("link", { class: "primary copy", autofocus: true })),
      this.#copyStatus("link"),
      local && h("p", { class: "warning" }, warning),
    ];
  }

  #drawNoLink() {
    const { fault, hasPlan, hasOwnMoves } = this.#share;
    const saveJson = () => this.#save(prepareExport(this.#viewer, "json", { ownMoves: String(Boolean(hasOwnMoves)) }));
    return [
      h("p", { class: "warning" }, fault),
      (hasPlan || hasOwnMoves) &&
        h("div", { class: "row" }, button(this.words.tr("Save the JSON file"), saveJson, { class: "primary" })),
    ];
  }

  #drawSnippet() {
    const kinds = { iframe: this.words.tr("Iframe"), element: this.words.trc("of HTML", "Element") };
    /** @param {keyof typeof SNIPPETS} kind */
    const choose = (kind) => {
      this.#snippet = kind;
      this.#copied = undefined;
      this.#draw();
    };
    const value = SNIPPETS[this.#snippet](this.#share);
    return [
      h(
        "div",
        { class: "row apart" },
        this.#share.script
          ? segments(this.words.tr("Kind of snippet"), kinds, this.#snippet, choose)
          : h("p", { class: "muted" }, this.words.tr("As an iframe. The element needs the site's own files.")),
        this.#copyButton("snippet", { class: "copy" }),
      ),
      h("textarea", {
        name: "snippet",
        class: "code",
        rows: 4,
        readonly: true,
        "aria-label": this.words.tr("Snippet"),
        value,
      }),
      this.#copyStatus("snippet"),
    ];
  }

  #drawDownloads() {
    const { hasPlan, hasOwnMoves, helpAllowed, settings } = this.#share;
    // The state graph would show an exercise's way to the goal.
    const others = this.#exports.filter(
      (name) =>
        ![...LISTINGS, ...WORK_ORDERS, "summary"].includes(name) &&
        (name !== "graph" || helpAllowed) &&
        (name !== "lifts" || hasPlan),
    );
    const { words } = this;
    /** @type {Record<string, string>} */
    const labels = {
      text: words.trc("file format", "Text"),
      pairs: words.trc("file format", "Pairs"),
      graph: words.tr("State graph"),
      lifts: words.tr("CSV with departures"),
    };
    const formats = [...(hasPlan ? LISTINGS : ["json"]), ...others];
    return [
      ledBy(
        hasPlan ? words.tr("The plan") : words.tr("The puzzle"),
        formats.map((format) => this.#offer(labels[format] ?? format.toUpperCase(), format)),
      ),
      hasPlan && this.#exports.includes(WORK_ORDERS[0]) && this.#drawWorkOrder(),
      ledBy(words.tr("This view"), [
        hasOwnMoves && this.#offer(words.tr("My moves as JSON"), "json", () => ({ ownMoves: "true" })),
        settings && button(words.tr("Offline page"), () => this.#saveOffline(), { disabled: Boolean(this.#preparing) }),
      ]),
    ];
  }

  #drawHomework() {
    /**
     * @param {string} label
     * @param {() => unknown} open
     */
    const leadingTo = (label, open) => button(label, () => (this.close(), open()));
    return h(
      "div",
      { class: "row wraps" },
      leadingTo(this.words.tr("Make an assignment"), this.#homework.make),
      leadingTo(this.words.tr("Mark hand-ins"), this.#homework.mark),
    );
  }

  #drawWorkOrder() {
    const { words } = this;
    const options = () => ({ shift: this.#shift || "00:00" });
    const onchange = (/** @type {{target: HTMLInputElement}} */ { target }) => (this.#shift = target.value);
    return ledBy(words.tr("Work order"), [
      this.#offer(words.tr("To print"), WORK_ORDERS[1], options),
      this.#offer(words.tr("Spreadsheet"), WORK_ORDERS[0], options),
      this.#timed
        ? h(
            "label",
            { class: "row" },
            h("span", { class: "muted" }, words.trc("work order", "Begins at")),
            h("input", { type: "time", value: this.#shift, onchange }),
          )
        : h("p", { class: "muted" }, words.tr("For clock times, choose a crane: the setting crane (Crane, in Setup).")),
    ]);
  }

  #drawOutcome() {
    const { words } = this;
    const preparing = this.#preparing;
    const label = words.tr("Preparing the file…");
    const progress = preparing?.progress;
    return h(
      "div",
      { role: "status", class: "outcome" },
      preparing
        ? h(
            "div",
            { class: "banner row", key: "preparing" },
            h("p", {}, label),
            h("progress", { class: "grows", "aria-label": label, ...(progress && { value: progress }) }),
            button(words.tr("Cancel"), () => preparing.cancel.abort()),
          )
        : this.#saved?.describe(this),
      this.#failure && h("p", { class: "banner bad" }, this.#failure),
    );
  }
}

/**
 * @param {string} title
 * @param {import("../dom.js").Child[]} children
 */
function section(title, children) {
  return h("div", { class: "section" }, h("h3", {}, title), ...children);
}
