// A link to this very moment, snippets that embed it, and files.
import { linkBase, scriptAddress } from "../address.js";
import { button, h } from "../dom.js";
import { Dialog } from "./dialog.js";
import { takePicture } from "./picture.js";
import { Saved, copy, copyRefused } from "./saving.js";
import { elementSnippet, iframeSnippet, offlinePage } from "./snippets.js";

/** @import { Viewer } from "../viewer.js" */

/** Every puzzle has these exports. All but JSON hold nothing except the plan. */
const LISTINGS = ["text", "csv", "json", "pairs"];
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
  #preparing = false;

  /**
   * @param {Viewer} viewer
   * @param {HTMLElement} layer
   */
  constructor(viewer, layer) {
    super(viewer.words, layer, () => viewer.words.tr("Share"));
    this.#viewer = viewer;
    this.#root = /** @type {ShadowRoot} */ (layer.getRootNode());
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
    viewer.call("findExports");
    this.#draw();
    this.show();
    await viewer.until(() => viewer.read("pending").exports.length > 0);
    this.#draw();
  }

  /**
   * Returns whether this dialog is the one to deal with a file that has been written.
   * @param {string} name
   * @param {Blob | string} content
   */
  receive(name, content) {
    if (this.isOpen) this.#saved = new Saved(name, content, () => this.#draw());
    return this.isOpen;
  }

  /** @param {() => Promise<void>} work which ends by handing a file to `receive` */
  async #prepare(work) {
    this.#saved = undefined;
    this.#failure = "";
    this.#preparing = true;
    this.#draw();
    await work().catch((error) => (this.#failure = error.message));
    this.#preparing = false;
    this.#draw();
    this.element.querySelector(".outcome")?.scrollIntoView({ block: "nearest" });
  }

  /**
   * @param {string} format
   * @param {{ownMoves?: Flag}} options
   */
  async #export(format, options = {}) {
    const viewer = this.#viewer;
    viewer.call("export", { format, ...options });
    await viewer.until(() => !viewer.read("pending").files.busy);
    if (viewer.signal.aborted) return;
    const { failure } = viewer.read("pending").files;
    if (failure) throw new Error(failure);
  }

  /** @param {HTMLCanvasElement} canvas */
  async #savePicture(canvas) {
    const picture = await takePicture(this.#viewer, canvas);
    if (!picture) throw new Error(this.words.tr("The browser couldn't make the picture."));
    this.receive(`${this.#share.name}.png`, picture);
  }

  async #saveOffline() {
    this.receive(`${this.#share.name}.html`, await offlinePage(this.words, this.#share));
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
      section(this.words.tr("Link"), link ? this.#drawLink() : this.#drawNoLink()),
      link && section(this.words.tr("Embed"), this.#drawSnippet()),
      section(this.words.tr("Download"), this.#drawDownloads()),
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
    const saveJson = () => this.#prepare(() => this.#export("json", hasOwnMoves ? { ownMoves: "true" } : {}));
    return [
      h("p", { class: "warning" }, fault),
      (hasPlan || hasOwnMoves) &&
        h("div", { class: "row" }, button(this.words.tr("Save the JSON file"), saveJson, { class: "primary" })),
    ];
  }

  #drawSnippet() {
    const kinds = /** @type {(keyof typeof SNIPPETS)[]} */ (Object.keys(SNIPPETS)).map((kind) => {
      const choose = () => {
        this.#snippet = kind;
        this.#copied = undefined;
        this.#draw();
      };
      const label = kind === "iframe" ? this.words.tr("Iframe") : this.words.trc("of HTML", "Element");
      return button(label, choose, { "aria-pressed": String(kind === this.#snippet) });
    });
    const value = SNIPPETS[this.#snippet](this.#share);
    return [
      h(
        "div",
        { class: "row apart" },
        this.#share.script
          ? h("div", { class: "segments", role: "group", "aria-label": this.words.tr("Kind of snippet") }, kinds)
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
    const canvas = this.#root.querySelector("canvas");
    const hasStage = canvas !== null && "stage" in this.#viewer.wasm.layout();
    /**
     * @param {string} label
     * @param {() => Promise<void>} work
     */
    const offer = (label, work) => button(label, () => this.#prepare(work), { disabled: this.#preparing });
    const all = this.#viewer.read("pending").exports;
    // The state graph would show an exercise's way to the goal.
    const others = all.filter(
      (name) => !LISTINGS.includes(name) && (name !== "graph" || helpAllowed) && (name !== "lifts" || hasPlan),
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
        formats.map((format) => offer(labels[format] ?? format.toUpperCase(), () => this.#export(format))),
      ),
      ledBy(words.tr("This view"), [
        hasOwnMoves && offer(words.tr("My moves as JSON"), () => this.#export("json", { ownMoves: "true" })),
        hasStage && offer(words.tr("PNG picture"), () => this.#savePicture(canvas)),
        settings && offer(words.tr("Offline page"), () => this.#saveOffline()),
      ]),
      h(
        "div",
        { role: "status", class: "outcome" },
        this.#preparing ? h("p", { class: "banner" }, words.tr("Preparing the file…")) : this.#saved?.describe(this),
        this.#failure && h("p", { class: "banner bad" }, this.#failure),
      ),
    ];
  }
}

/**
 * @param {string} title
 * @param {import("../dom.js").Child[]} children
 */
function section(title, children) {
  return h("div", { class: "section" }, h("h3", {}, title), ...children);
}

/**
 * @param {string} lead
 * @param {import("../dom.js").Child[]} buttons
 */
function ledBy(lead, buttons) {
  return h(
    "div",
    { class: "row led" },
    h("span", { class: "muted lead" }, lead),
    h("div", { class: "row wraps" }, ...buttons),
  );
}
