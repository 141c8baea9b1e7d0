// Reads a puzzle for the Open dialog. A spreadsheet is only previewed, until the user accepts what was read from it.
import { button, h } from "../dom.js";
import { drawColumnPicker } from "./column-picker.js";
import { drawLayoutTools, drawPanes } from "./sheet-preview.js";
import { readWorkbook } from "./workbook.js";

/** @import { Viewer } from "../viewer.js" */

/** So many of a workbook's sheets are searched for a bay. */
const SHEETS_TRIED = 8;

/** One for each file or text. Each method that reads resolves with what was wrong, if anything. */
export class PuzzleReader {
  #viewer;
  #bytes;
  #layout = "";
  /** @type {Worksheet[]} */
  #sheets = [];
  #sheet = 0;
  /** @type {SheetPreview["answers"]} They stay on offer once one is chosen. */
  #answers = [];
  #cancelled = false;
  /** @type {SheetPreview | undefined} There is one until the puzzle has opened. */
  preview;

  /**
   * @param {Viewer} viewer
   * @param {Uint8Array} bytes
   */
  constructor(viewer, bytes) {
    this.#viewer = viewer;
    this.#bytes = bytes;
  }

  get showsCells() {
    return Boolean(this.preview?.rows?.length);
  }

  /** The chosen sheet of a workbook. */
  get text() {
    return this.#sheets.at(this.#sheet)?.text;
  }

  async read() {
    const { sheets, failure } = await readWorkbook(this.#viewer.words, this.#bytes);
    if (!sheets) return failure ?? this.#run("sheets");
    this.#sheets = sheets;
    for (let index = 0; index < Math.min(sheets.length, SHEETS_TRIED); index++) {
      await this.#choose(index);
      if (this.preview?.bay || this.preview?.answers?.length) return this.preview.obstacle;
    }
    return this.#choose(0);
  }

  accept() {
    return this.#run("");
  }

  cancel() {
    this.#cancelled = true;
  }

  /** @param {number} index */
  #choose(index) {
    this.#sheet = index;
    this.#bytes = new TextEncoder().encode(this.text);
    this.#layout = "";
    this.#answers = [];
    return this.#run(this.#sheets.length > 1 ? "all" : "sheets");
  }

  /** @param {"" | "sheets" | "all"} preview what isn't to be opened yet */
  async #run(preview) {
    const viewer = this.#viewer;
    const isOver = () => this.#cancelled || viewer.signal.aborted;
    if (isOver()) return undefined;
    const { error } = viewer.call("openFile", { bytes: this.#bytes, layout: this.#layout, preview });
    if (error) return error;
    await viewer.until(() => !viewer.read("pending").files.busy);
    if (isOver()) return undefined;
    const { sheet } = viewer.read("sheet");
    this.preview = sheet.rows || sheet.other ? sheet : undefined;
    if (sheet.answers?.length) this.#answers = sheet.answers;
    return viewer.read("pending").files.failure || sheet.obstacle;
  }

  /** @param {(reading: () => Promise<string | undefined>) => void} attempt */
  draw(attempt) {
    const { words } = this.#viewer;
    const { preview, showsCells } = this;
    /** @param {string} layout */
    const readAs = (layout) => {
      this.#layout = layout;
      attempt(() => this.#run("all"));
    };
    /** @param {{target: HTMLSelectElement}} event */
    const onchange = ({ target }) => {
      this.#sheet = Number(target.value);
      attempt(() => this.#choose(this.#sheet));
    };
    const options = this.#sheets.map(({ name }, index) => h("option", { value: String(index) }, name));
    const menu =
      options.length > 1 &&
      h(
        "label",
        { class: "row" },
        h("span", { class: "muted" }, words.trc("of a workbook", "Sheet")),
        h("select", { value: String(this.#sheet), onchange }, options),
      );
    const answers = this.#answers.map(({ layout, label }) =>
      button(label, () => readAs(layout), { "aria-pressed": String(layout === this.#layout) }),
    );
    /** @param {string} layout */
    const pick = (layout) => {
      this.#answers = [];
      readAs(layout);
    };
    const columns = preview?.columns;
    const tools =
      preview &&
      showsCells &&
      (columns ? drawColumnPicker(words, columns, pick) : drawLayoutTools(words, preview, pick));
    return [
      answers.length > 0 &&
        h("div", { class: "row wraps answers", role: "group", "aria-label": words.tr("Ways to read it") }, answers),
      (menu || tools) && h("div", { class: "row wraps layout-tools" }, menu, tools),
      preview && showsCells && drawPanes(words, preview),
      columns && h("p", { class: "muted remarks" }, preview.remarks),
    ];
  }
}
