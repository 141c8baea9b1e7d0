// The frame that all dialogs share.
import { build, button, h, render } from "../dom.js";

/** @import { Child } from "../dom.js" */
/** @import { Words } from "../language.js" */

export class Dialog {
  #title;
  element;

  /**
   * @param {Words} words
   * @param {HTMLElement} layer
   * @param {() => string} title
   */
  constructor(words, layer, title) {
    this.words = words;
    this.#title = title;
    this.element = /** @type {HTMLDialogElement} */ (build(h("dialog")));
    // The browser's own light dismissal would take the click that opened the dialog from the canvas for one outside it.
    let pressedOutside = false;
    this.element.addEventListener("pointerdown", ({ target }) => (pressedOutside = target === this.element));
    this.element.onclick = ({ target }) => {
      if (pressedOutside && target === this.element) this.dismiss();
      pressedOutside = false;
    };
    this.element.oncancel = (event) => {
      // A file picker's own cancel bubbles, and a dialog may only go back a page.
      if (event.target !== this.element) return;
      event.preventDefault();
      this.dismiss();
    };
    layer.append(this.element);
  }

  get isOpen() {
    return this.element.open;
  }

  /**
   * @param {Child[]} body
   * @param {Child[]} [footer] stays in view while the body scrolls
   */
  draw(body, footer) {
    const close = button("×", () => this.dismiss(), { class: "quiet close", "aria-label": this.words.tr("Close") });
    this.element.setAttribute("aria-label", this.#title());
    render(
      this.element,
      h("div", { class: "dialog-head" }, h("h2", {}, this.#title()), close),
      h("div", { class: "dialog-body" }, ...body),
      footer && h("div", { class: "dialog-foot" }, ...footer),
    );
  }

  show() {
    if (!this.isOpen && this.element.isConnected) this.element.showModal();
  }

  /** The user wants out. */
  dismiss() {
    this.close();
  }

  close() {
    this.element.close();
  }
}
