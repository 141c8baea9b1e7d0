// A real text box over a field on the canvas, so that selection, pasting, IMEs and on-screen keyboards all work.
import { build, h } from "./dom.js";

/**
 * @param {ParentNode} parent
 * @param {string} label
 * @param {Box} box
 * @param {string} text
 * @returns {Promise<string | null>} the new text, or null if the edit was abandoned
 */
export function editText(parent, label, box, text) {
  const description = h("input", {
    class: "text-box",
    value: text,
    "aria-label": label,
    spellcheck: "false",
    autocapitalize: "off",
    enterkeyhint: "go",
    inputmode: /^\d+$/.test(text) ? "decimal" : "text",
  });
  const input = /** @type {HTMLInputElement} */ (build(description));
  for (const [side, length] of Object.entries(box)) input.style.setProperty(side, `${length}px`);
  parent.append(input);
  input.focus({ preventScroll: true });
  input.select();

  return new Promise((resolve) => {
    /** @param {string | null} result */
    const finish = (result) => {
      input.onblur = null;
      input.remove();
      resolve(result);
    };
    input.onblur = () => finish(input.value === text ? null : input.value);
    input.onkeydown = (event) => {
      if (event.isComposing || (event.key !== "Enter" && event.key !== "Escape")) return;
      event.preventDefault();
      finish(event.key === "Enter" ? input.value : null);
      parent.querySelector("canvas")?.focus({ preventScroll: true });
    };
  });
}
