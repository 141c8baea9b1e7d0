// Gets text and pictures out of the page, in spite of sandboxes that refuse the clipboard or downloads.
import { button, h } from "../dom.js";
import { Dialog } from "./dialog.js";

/** @import { Words } from "../language.js" */

/** Longer than any browser takes to start a download. */
const DOWNLOAD_MILLISECONDS = 60_000;

/** A sandbox drops a download without a word, so all that can be known is that there may be one. */
export const downloadsMayBeBlocked = window !== top;

/**
 * @param {string} name
 * @param {Blob | string} content
 */
export function download(name, content) {
  // Without a byte-order mark, Excel reads a CSV file in the system's old encoding.
  const mark = name.endsWith(".csv") && /[\x80-\uffff]/.test(String(content)) ? "\uFEFF" : "";
  const blob = typeof content === "string" ? new Blob([mark, content], { type: "application/octet-stream" }) : content;
  const href = URL.createObjectURL(blob);
  Object.assign(document.createElement("a"), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), DOWNLOAD_MILLISECONDS);
}

/**
 * @param {string} text
 * @returns {Promise<boolean>} whether the browser allowed it
 */
export async function copy(text) {
  try {
    await navigator.clipboard.writeText(text);
    return true;
  } catch {
    // The old way still works in most sandboxes.
    let copied = false;
    /** @param {ClipboardEvent} event */
    const supply = (event) => {
      event.clipboardData?.setData("text/plain", text);
      event.preventDefault();
      copied = true;
    };
    addEventListener("copy", supply, true);
    document.execCommand("copy");
    removeEventListener("copy", supply, true);
    return copied;
  }
}

/** @param {Words} words */
export const copyRefused = (words) =>
  words.tr("The browser refused the clipboard. The text is selected: copy it with Ctrl+C or the menu.");

/** A file that was just downloaded, with the other way to get at it. */
export class Saved {
  #name;
  #content;
  #redraw;
  /** @type {boolean | undefined} */
  #copied;

  /**
   * @param {string} name
   * @param {Blob | string} content text, or a picture
   * @param {() => void} redraw
   */
  constructor(name, content, redraw) {
    this.#name = name;
    this.#content = content;
    this.#redraw = redraw;
    download(name, content);
  }

  /** @param {Dialog} dialog where this will be shown */
  describe({ words, element: within }) {
    const content = this.#content;
    const isText = typeof content === "string";
    const copyInstead = async () => {
      this.#copied = await copy(String(content));
      this.#redraw();
      if (!this.#copied) /** @type {HTMLTextAreaElement} */ (within.querySelector(".saved textarea")).select();
    };
    const file = this.#name;
    const advice = /work(sheet|order)\.html$/.test(file) ? words.tr("Open it in a browser to print it.") : "";
    const doubt = downloadsMayBeBlocked ? words.tr("If nothing arrives, this site blocks downloads.") : "";
    const outcome = this.#copied ? words.tr("Copied the text of {file}.", { file }) : copyRefused(words);
    const saving = words.join([words.tr("Saving {file}.", { file }), advice, doubt]);
    return h(
      "div",
      { class: "saved banner" },
      h("p", {}, this.#copied === undefined ? saving : outcome),
      isText && button(words.tr("Copy the text instead"), copyInstead, { class: "link" }),
      this.#copied === false &&
        h("textarea", { class: "code", readonly: true, wrap: "off", "aria-label": this.#name, value: content }),
    );
  }
}

/**
 * For a file that the canvas saves by itself.
 * @param {Words} words
 * @param {HTMLElement} layer
 * @param {string} name
 * @param {string} content
 */
export function saveText(words, layer, name, content) {
  if (!downloadsMayBeBlocked) return download(name, content);
  const dialog = new Dialog(words, layer, () => words.tr("Download"));
  const draw = () => dialog.draw([h("div", { role: "status" }, saved.describe(dialog))]);
  const saved = new Saved(name, content, draw);
  dialog.element.onclose = () => dialog.element.remove();
  draw();
  dialog.show();
}
