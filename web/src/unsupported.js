// What a browser that is too old gets in place of the player.
import { bestLanguage, defaultLanguage, Words } from "./language.js";
import { serveParent } from "./messages.js";
import { NOT_STARTED } from "./state.js";

/** @import { StackyardPlayerMembers } from "../stackyard.js" */

/** A module with one function, which uses exceptions and SIMD. */
const PROBE =
  "\0asm\x01\0\0\0\x01\x04\x01\x60\0\0\x03\x02\x01\0\x0a\x0d\x01\x0b\0\x06\x40\x41\0\xfd\x0f\x1a\x19\x0b\x0b";

/** Tests the features that came last to each of the browsers. */
export function isSupported() {
  try {
    return (
      WebAssembly.validate(Uint8Array.from(PROBE, (byte) => byte.charCodeAt(0))) &&
      "replaceSync" in new CSSStyleSheet() &&
      "adoptedStyleSheets" in ShadowRoot.prototype &&
      "showModal" in HTMLDialogElement.prototype &&
      "reason" in AbortSignal.prototype
    );
  } catch {
    return false;
  }
}

/** @implements {StackyardPlayerMembers} */
export class UnsupportedPlayer extends HTMLElement {
  #words = new Words();
  #notice = this.attachShadow({ mode: "open" }).appendChild(document.createElement("p"));
  #refuse = () => Promise.reject(new Error(this.#sentence()));
  ready = this.#refuse();
  load = this.#refuse;
  seek = this.#refuse;
  play = this.#refuse;
  pause = this.#refuse;
  link = this.#refuse;
  export = this.#refuse;
  run = this.#refuse;
  whenStarted = this.#refuse;

  constructor() {
    super();
    this.ready.catch(() => {});
    this.#notice.setAttribute("role", "alert");
    this.#notice.style.cssText = "margin: 0; padding: 24px; font: 16px/1.4 sans-serif; text-align: center";
  }

  get state() {
    return { ...NOT_STARTED, error: this.#sentence() };
  }

  async connectedCallback() {
    const isPage = this.hasAttribute("page");
    if (isPage && window !== top) serveParent(this);
    const asked = isPage && new URLSearchParams(location.hash.slice(1)).get("lang");
    await this.#words.load(asked ? bestLanguage([asked]) : defaultLanguage(this));
    this.#notice.textContent = this.#sentence();
    // As with any other failure, a script that follows the element has time to listen.
    setTimeout(() => this.dispatchEvent(new CustomEvent("error", { detail: this.state })));
  }

  #sentence() {
    return this.#words.tr(
      "This browser is too old for Stackyard, or has WebAssembly switched off. Use Safari 16.4, Chrome 100, Firefox 115 or later.",
    );
  }
}
