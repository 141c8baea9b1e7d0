// Gets text and pictures out of the page, in spite of sandboxes that refuse the clipboard or downloads.
import { button, h } from "../dom.js";
import { Dialog } from "./dialog.js";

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

export const COPY_REFUSED = "The browser refused the clipboard. The text is selected: copy it with Ctrl+C or the menu.";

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

  /** @param {HTMLElement} within where this will be shown */
  describe(within) {
    const content = this.#content;
    const isText = typeof content === "string";
    const copyInstead = async () => {
      this.#copied = await copy(String(content));
      this.#redraw();
      if (!this.#copied) /** @type {HTMLTextAreaElement} */ (within.querySelector(".saved textarea")).select();
    };
    const doubt = downloadsMayBeBlocked ? " If nothing arrives, this site blocks downloads." : "";
    const outcome = this.#copied ? `Copied the text of ${this.#name}.` : COPY_REFUSED;
    const words = this.#copied === undefined ? `Saving ${this.#name}.${doubt}` : outcome;
    return h(
      "div",
      { class: "saved banner" },
      h("p", {}, words),
      isText && button("Copy the text instead", copyInstead, { class: "link" }),
      this.#copied === false &&
        h("textarea", { class: "code", readonly: true, wrap: "off", "aria-label": this.#name, value: content }),
    );
  }
}

/**
 * For a file that the canvas saves by itself.
 * @param {HTMLElement} layer
 * @param {string} name
 * @param {string} content
 */
export function saveText(layer, name, content) {
  if (!downloadsMayBeBlocked) return download(name, content);
  const dialog = new Dialog(layer, "Download");
  const draw = () => dialog.draw([h("div", { role: "status" }, saved.describe(dialog.element))]);
  const saved = new Saved(name, content, draw);
  dialog.element.onclose = () => dialog.element.remove();
  draw();
  dialog.show();
}
