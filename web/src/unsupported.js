// What a browser that is too old gets in place of the player.
import { serveParent } from "./messages.js";
import { NOT_STARTED } from "./state.js";

/** @import { StackyardPlayerMembers } from "../stackyard.js" */

const SENTENCE =
  "This browser is too old for Stackyard, or has WebAssembly switched off. Use Safari 16.4, Chrome 100, Firefox 115 or later.";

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

const refuse = () => Promise.reject(new Error(SENTENCE));

/** @implements {StackyardPlayerMembers} */
export class UnsupportedPlayer extends HTMLElement {
  ready = refuse();
  state = { ...NOT_STARTED, error: SENTENCE };
  load = refuse;
  seek = refuse;
  play = refuse;
  pause = refuse;
  link = refuse;
  whenStarted = refuse;

  constructor() {
    super();
    this.ready.catch(() => {});
    const notice = this.attachShadow({ mode: "open" }).appendChild(document.createElement("p"));
    notice.setAttribute("role", "alert");
    notice.style.cssText = "margin: 0; padding: 24px; font: 16px/1.4 sans-serif; text-align: center";
    notice.textContent = SENTENCE;
  }

  connectedCallback() {
    if (this.hasAttribute("page") && window !== top) serveParent(this);
    // As with any other failure, a script that follows the element has time to listen.
    setTimeout(() => this.dispatchEvent(new CustomEvent("error", { detail: this.state })));
  }
}
