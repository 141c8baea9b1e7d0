// Everything that HTML does beside the canvas: dialogs, files, the clipboard, and the mirror for screen readers.
import { assignmentsLoader } from "./assignment-loader.js";
import { codeTabLoader } from "./code-loader.js";
import { acceptDropsAndPastes } from "./dialogs/intake.js";
import { saveText } from "./dialogs/saving.js";
import { ShareDialog } from "./dialogs/share-dialog.js";
import { TextDialog } from "./dialogs/text-dialog.js";
import { build, h } from "./dom.js";
import { printAsFigure } from "./export/printing.js";
import { HtmlMirror } from "./mirror/mirror.js";

/** @import { Words } from "./language.js" */
/** @import { Viewer } from "./viewer.js" */
/** @import { Reading } from "./dialogs/text-dialog.js" */

export class HtmlUi {
  #frame;
  #element;
  /** @type {{layer: HTMLElement, words: Words, mirror: HtmlMirror, share: () => unknown, texts: Record<Reading, TextDialog>} | undefined} */
  #parts;
  #asText = false;
  /** @type {ReturnType<typeof codeTabLoader> | undefined} */
  loadCodeTab;

  /**
   * The canvas calls these in the middle of a frame, when the viewer can't yet be asked anything.
   * @type {Pick<PageHost, "askFor" | "share" | "save">}
   */
  dialogs = {
    askFor: (reading) => queueMicrotask(() => this.#parts?.texts[reading].open()),
    share: () => queueMicrotask(() => this.#parts?.share()),
    save: (name, content) =>
      queueMicrotask(() => {
        if (!this.#parts) return;
        saveText(this.#parts.words, this.#parts.layer, name, content);
      }),
  };

  /**
   * @param {HTMLElement} frame
   * @param {HTMLElement} element
   */
  constructor(frame, element) {
    this.#frame = frame;
    this.#element = element;
  }

  /**
   * Serves this viewer until it closes.
   * @param {Viewer} viewer
   */
  attach(viewer) {
    const layer = this.#frame.appendChild(build(h("div", { class: "html-ui" })));
    viewer.signal.addEventListener("abort", () => layer.remove());

    const mirror = new HtmlMirror(viewer, layer, this.#element);
    const assignments = assignmentsLoader(viewer, layer);
    /** @param {import("./dialogs/text-dialog.js").Source} [source] */
    const mark = async (source) => (await assignments())?.mark(source);
    const homework = { mark, make: async () => (await assignments())?.make() };
    const texts = /** @type {Record<Reading, TextDialog>} */ ({});
    for (const reading of /** @type {const} */ (["puzzle", "moves", "results"])) {
      texts[reading] = new TextDialog(viewer, layer, reading, (text) => texts.moves.take(text), mark);
    }
    printAsFigure(viewer, this.#frame);
    acceptDropsAndPastes(viewer, layer, this.#element, texts, mark);
    this.loadCodeTab = codeTabLoader(viewer, layer, () => texts.moves.open());
    const sharing = new ShareDialog(viewer, layer, homework);
    // A package has nothing to share but the learner's work, and leaves out what makes other files.
    const share = async () => (this.#element.hasAttribute("scorm") ? (await assignments())?.handIn() : sharing.open());
    this.#parts = { layer, words: viewer.words, mirror, texts, share };
    if (this.#asText) mirror.showAsText();
  }

  /** For where there can be no picture. */
  showAsText() {
    this.#asText = true;
    this.#parts?.mirror.showAsText();
  }
}
