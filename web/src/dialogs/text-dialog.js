// Takes a puzzle, a list of moves or an experiment's results, as typed or pasted text or as files.
import { isForMarking, loadAssignments } from "../assignment-loader.js";
import { button, h } from "../dom.js";
import { Dialog } from "./dialog.js";
import { PuzzleReader } from "./puzzle-reader.js";
import { isArchive } from "./workbook.js";

/** @import { Words } from "../language.js" */
/** @import { Viewer } from "../viewer.js" */
/** @typedef {Parameters<PageHost["askFor"]>[0]} Reading */
/** @typedef {string | File[]} Source */

const LARGEST_FILE = 64 * 2 ** 20;
/** A browser takes seconds to lay out a much longer text, so the box then shows only its start. */
const LONGEST_IN_BOX = 200_000;
const PREVIEW_LENGTH = 3000;

/** @param {Words} words */
const purposes = (words) => ({
  puzzle: {
    title: words.tr("Open a puzzle"),
    label: words.tr("Paste a bay, spreadsheet cells, two piles, a saved plan or a link, or drop a file here."),
    example: "start: a,b,c\ngoal: c,a,b",
    action: words.trc("button", "Open"),
  },
  moves: {
    title: words.tr("Check my solution"),
    label: words.tr("Paste what your program printed, unedited, or drop its file here."),
    // TRANSLATORS: What a student's program might print.
    example: words.tr("Move disk 1 from A to C\nMove disk 2 from A to B\n…"),
    action: words.trc("button", "Check"),
  },
  results: {
    title: words.tr("Add results"),
    label: words.tr("Choose or drop the participants' CSV files or a zip of them, or paste the text of one."),
    example: "stackyard_experiment,…",
    action: words.trc("button", "Add"),
  },
});

export class TextDialog extends Dialog {
  #viewer;
  #reading;
  #checkInstead;
  #markInstead;
  /** @type {File[]} While there are any, they are what is read, and the box only shows the first. */
  #files = [];
  #partial = false;
  #failure = "";
  #busy = false;
  /** @type {PuzzleReader | undefined} Of what the box holds. */
  #reader;
  /** Counts up, so that a wait can tell that it has been overtaken. */
  #turn = 0;

  /**
   * @param {Viewer} viewer
   * @param {HTMLElement} layer
   * @param {Reading} reading
   * @param {(source: Source) => void} checkInstead for a text that turns out to be no puzzle
   * @param {(source: Source) => void} markInstead for a class's work
   */
  constructor(viewer, layer, reading, checkInstead, markInstead) {
    super(viewer.words, layer, () => purposes(viewer.words)[reading].title);
    this.#viewer = viewer;
    this.#reading = reading;
    this.#checkInstead = checkInstead;
    this.#markInstead = markInstead;
  }

  open() {
    this.#draw();
    this.show();
    // What is left from last time is there to be corrected, or replaced by one paste.
    if (!this.#failure && !this.#reader) this.#box.select();
  }

  /**
   * Reads it at once, and opens only if something is wrong with it, or it is a spreadsheet.
   * @param {Source} source
   */
  async take(source) {
    if (this.#reading === "moves" && (await isForMarking(source))) {
      this.close();
      return this.#markInstead(source);
    }
    await this.#hold(source);
    await this.#submit();
  }

  get #box() {
    return /** @type {HTMLTextAreaElement} */ (this.element.querySelector("textarea"));
  }

  /** @param {Source} source */
  async #hold(source) {
    this.#dropReader();
    this.#failure = "";
    const fits = typeof source === "string" && source.length <= LONGEST_IN_BOX;
    this.#files = typeof source !== "string" ? source : fits ? [] : [new File([source], this.words.tr("pasted text"))];
    const [first] = this.#files;
    this.#partial = this.#files.length > 1 || first?.size > LONGEST_IN_BOX;
    this.#draw();
    if (fits) this.#box.value = source;
    else if (first.size > LARGEST_FILE) this.#box.value = "";
    else this.#box.value = await preview(this.#partial ? first.slice(0, PREVIEW_LENGTH) : first);
  }

  #dropReader() {
    this.#reader?.cancel();
    this.#reader = undefined;
  }

  #submit() {
    const reader = this.#reader;
    if (reader?.preview) return this.#attempt(() => reader.accept());
    this.#failure = "";
    return this.#attempt((turn) => this.#readAll(turn));
  }

  /** @param {(turn: number) => Promise<string | undefined>} reading resolves with what was wrong */
  async #attempt(reading) {
    const turn = ++this.#turn;
    const wasPreviewing = this.#reader?.showsCells;
    this.#busy = true;
    this.#draw();
    const failure = await reading(turn);
    if (turn !== this.#turn) return;
    this.#busy = false;
    this.#failure = failure ?? "";
    const reader = this.#reader;
    if (reader?.text !== undefined) this.#showSheet(reader.text);
    if (!this.#failure && !reader?.preview) {
      this.#dropReader();
      return this.close();
    }
    this.open();
    if (reader?.showsCells && !wasPreviewing) this.#focusFirst(".answers button, .primary");
  }

  /**
   * Puts a workbook's sheet in the place of its file.
   * @param {string} text
   */
  #showSheet(text) {
    this.#files = [new File([text], this.words.tr("pasted text"))];
    this.#partial = text.length > LONGEST_IN_BOX;
    this.#box.value = this.#partial ? text.slice(0, PREVIEW_LENGTH) : text;
  }

  /** @param {string} selector */
  #focusFirst(selector) {
    /** @type {HTMLElement} */ (this.element.querySelector(selector)).focus();
  }

  #edit() {
    if (this.#reader?.showsCells) this.#failure = "";
    this.#dropReader();
    this.#draw();
    this.#box.focus();
  }

  /** @param {number} turn */
  async #readAll(turn) {
    const files = this.#files.length > 0 ? this.#files : [new File([this.#box.value], this.words.tr("pasted text"))];
    if (files.length > 1 && this.#reading !== "results") {
      return this.words.trn(
        "That is {count} file; choose one at a time.",
        "That is {count} files; choose one at a time.",
        files.length,
      );
    }
    const failures = [];
    const loaded = [];
    for (const file of files) {
      const found = await this.#contentsOf(file).catch(({ message }) => [{ error: message }]);
      if (turn !== this.#turn || this.#viewer.signal.aborted) return undefined;
      for (const each of found) {
        if ("error" in each) failures.push(each.error);
        else loaded.push(each);
      }
    }
    if (this.#reading !== "results") for (const { bytes } of loaded) failures.push(await this.#read(bytes));
    else if (loaded.length > 0) failures.push(await this.#addResults(loaded));
    return failures.filter(Boolean).join("\n");
  }

  /**
   * The file, or a class's files in the zip that a course system exports. Throws if it can't be had.
   * @param {File} file
   * @returns {Promise<HandedFile[]>}
   */
  async #contentsOf(file) {
    const { words } = this;
    const { name, size } = file;
    if (size > LARGEST_FILE)
      throw new Error(
        words.tr("“{name}” has {size}, past the limit of 64 MiB.", { name, size: inMebibytes(words, size) }),
      );
    if (this.#reading === "results" && /\.zip$/i.test(name)) {
      const { resultsIn, services } = await loadAssignments(words);
      return resultsIn(services, file, this.#viewer.signal);
    }
    const buffer = await file.arrayBuffer().catch(() => undefined);
    if (!buffer) throw new Error(words.tr("“{name}” can't be read. Is it a folder?", { name }));
    return [{ name, bytes: new Uint8Array(buffer) }];
  }

  /** @param {Calls["addResults"][0]["files"]} files */
  #addResults(files) {
    this.#viewer.call("addResults", { files });
    return this.#failureOf("files");
  }

  /** @param {"files" | "check"} operation to wait for */
  async #failureOf(operation) {
    const viewer = this.#viewer;
    await viewer.until(() => !viewer.read("pending")[operation].busy);
    return viewer.signal.aborted ? undefined : viewer.read("pending")[operation].failure;
  }

  /**
   * @param {Uint8Array} bytes
   * @returns {Promise<string | undefined>} what was wrong
   */
  async #read(bytes) {
    const viewer = this.#viewer;
    if (this.#reading === "puzzle") {
      this.#dropReader();
      this.#reader = new PuzzleReader(viewer, bytes);
      return this.#reader.read();
    }
    // An override counts only while it can be seen.
    const override = /** @type {HTMLInputElement | null} */ (this.element.querySelector("details[open] input"));
    const reading = (this.isOpen && override?.value) || "";
    return viewer.call("check", { bytes, reading }).error ?? this.#failureOf("check");
  }

  dismiss() {
    super.dismiss();
    if (this.#reader?.showsCells) this.#failure = "";
    this.#dropReader();
    if (!this.#busy) return;
    this.#busy = false;
    this.#turn++;
    this.#viewer.call(this.#reading === "moves" ? "cancelCheck" : "cancelFile");
  }

  /**
   * @param {Event} event
   * @param {string | null | undefined} text
   */
  #divertIfLong(event, text) {
    if (!text || (text.length <= LONGEST_IN_BOX && !this.#partial)) return;
    event.preventDefault();
    const { value, selectionStart, selectionEnd } = this.#box;
    this.#hold(this.#partial ? text : value.slice(0, selectionStart) + text + value.slice(selectionEnd));
  }

  #draw() {
    const purpose = purposes(this.words)[this.#reading];
    const box = h("textarea", {
      class: "code",
      rows: 9,
      wrap: "off",
      autofocus: true,
      spellcheck: "false",
      autocapitalize: "off",
      placeholder: purpose.example,
      readonly: this.#partial,
      "aria-invalid": this.#failure !== "" && "true",
      oninput: () => {
        this.#files = [];
        if (this.#reader) this.#edit();
      },
      onpaste: (/** @type {ClipboardEvent} */ event) => this.#divertIfLong(event, event.clipboardData?.getData("text")),
      onbeforeinput: (/** @type {InputEvent} */ event) => this.#divertIfLong(event, event.data),
      onkeydown: (/** @type {KeyboardEvent} */ event) => {
        if (event.key === "Enter" && (event.ctrlKey || event.metaKey)) this.#submit();
      },
    });
    const previewing = this.#reader?.showsCells ?? false;
    this.element.classList.toggle("previewing", previewing);
    this.draw(
      [
        h("div", { role: "alert" }, this.#failure && this.#drawFailure()),
        h("label", { class: "field grows" }, h("span", { class: "muted" }, purpose.label), box),
        this.#partial && !previewing && this.#drawHeld(),
        this.#reading === "moves" && this.#drawOverride(),
        ...(this.#reader?.draw((reading) => this.#attempt(reading)) ?? []),
      ],
      [
        previewing ? button(this.words.tr("Edit as text"), () => this.#edit()) : this.#drawPicker(),
        h("span", { class: "muted grows", role: "status" }, this.#busy && this.words.tr("Reading…")),
        button(this.words.tr("Cancel"), () => this.dismiss(), { class: "quiet" }),
        button(purpose.action, () => this.#submit(), {
          class: "primary",
          disabled: this.#busy || (previewing && !this.#reader?.preview?.bay),
        }),
      ],
    );
  }

  #drawFailure() {
    const viewer = this.#viewer;
    const mayBeMoves =
      this.#reading === "puzzle" &&
      this.#files.length <= 1 &&
      this.#box.value.trim() !== "" &&
      viewer.read("pending").mayCheck;
    const checkInstead = () => {
      this.close();
      viewer.call("notify", { text: "" });
      this.#checkInstead(this.#files.length > 0 ? this.#files : this.#box.value);
    };
    return h(
      "div",
      { class: this.#reader?.preview?.answers?.length ? "banner warning" : "banner bad" },
      h("p", {}, this.#failure),
      mayBeMoves && button(this.words.tr("Check it as a list of moves"), checkInstead, { class: "link" }),
    );
  }

  #drawHeld() {
    const [{ name, size }, ...others] = this.#files;
    const held = { name, size: inMebibytes(this.words, size) };
    const sentence =
      others.length === 0
        ? this.words.tr("Holding “{name}” ({size}); only the start is shown.", held)
        : this.words.trn(
            "Holding “{name}” ({size}) and {count} more; only the start is shown.",
            "Holding “{name}” ({size}) and {count} more; only the start is shown.",
            others.length,
            held,
          );
    return h(
      "div",
      { class: "row" },
      h("p", { class: "muted grows" }, sentence),
      button(this.words.tr("Clear"), () => this.#hold("").then(() => this.#box.focus())),
    );
  }

  #drawOverride() {
    const input = h("input", { class: "code", placeholder: "step,disc,from,to,pegs=0", autocapitalize: "off" });
    return h(
      "details",
      {},
      h("summary", {}, this.words.tr("Say how to read it")),
      h("label", { class: "field" }, h("span", { class: "muted" }, this.#viewer.read("pending").readingHelp), input),
    );
  }

  #drawPicker() {
    const multiple = this.#reading === "results";
    /** @param {{target: HTMLInputElement}} event */
    const onchange = ({ target }) => {
      const files = [...(target.files ?? [])];
      // Or else choosing the same file again, once corrected, would be no change.
      target.value = "";
      if (files.length > 0) this.take(files);
    };
    const input = h("input", { type: "file", class: "unseen", multiple, onchange });
    return h(
      "label",
      { class: "button" },
      multiple ? this.words.tr("Choose files…") : this.words.tr("Choose a file…"),
      input,
    );
  }
}

/**
 * @param {Words} words
 * @param {number} bytes
 */
function inMebibytes({ code }, bytes) {
  return `${(Math.ceil((bytes / 2 ** 20) * 10) / 10).toLocaleString(code, { minimumFractionDigits: 1 })} MiB`;
}

/**
 * For the eye only: the reader gets the bytes, and knows more encodings.
 * @param {Blob} blob
 */
async function preview(blob) {
  const bytes = new Uint8Array(await blob.arrayBuffer().catch(() => new ArrayBuffer(0)));
  if (isArchive(bytes)) return "";
  const encoding = bytes[0] === 0xff ? "utf-16le" : bytes[0] === 0xfe ? "utf-16be" : "utf-8";
  return new TextDecoder(encoding).decode(bytes);
}
