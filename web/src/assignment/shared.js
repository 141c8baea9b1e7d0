// Pieces that the views of an assignment share.
import { copy, copyRefused } from "../dialogs/saving.js";
import { button, h } from "../dom.js";

/** @import { Words } from "../language.js" */
/** @import { Viewer } from "../viewer.js" */

/** @param {Node} node in a player's shadow root */
export const hostOf = (node) => /** @type {HTMLElement} */ (/** @type {ShadowRoot} */ (node.getRootNode()).host);

/** @param {unknown} error */
export const messageOf = (error) => (error instanceof Error ? error.message : String(error));

/**
 * Only a full score reads as 100.
 * @param {Words} words
 * @param {number} score from 0 to 100
 */
export function asPercent({ code }, score) {
  const shown = score < 100 ? Math.min(score, 99.9) : 100;
  return (shown / 100).toLocaleString(code, { style: "percent", maximumFractionDigits: 1 });
}

/**
 * @param {Words} words
 * @param {number} steps 0 for an unsolved task
 * @param {string} optimum
 */
export function resultInWords(words, steps, optimum) {
  if (steps === 0) return words.tr("not solved");
  if (String(steps) === optimum) return words.tr("solved in {steps}, the fewest possible", { steps });
  return words.tr("solved in {steps}, where {optimum} would do", { steps, optimum });
}

/**
 * @param {Settings} settings
 * @param {string[]} names
 */
export function pick(settings, names) {
  return Object.fromEntries(Object.entries(settings).filter(([name, value]) => value && names.includes(name)));
}

/**
 * @param {Settings} settings
 * @param {string[]} names
 */
export function omit(settings, names) {
  return Object.fromEntries(Object.entries(settings).filter(([name, value]) => value && !names.includes(name)));
}

/**
 * A player of its own inside a dialog, so that the one around it keeps its task. It stores nothing.
 * @param {Viewer} viewer of the one around it
 * @param {string} base
 * @param {Settings} settings
 */
export function innerPlayer(viewer, base, settings) {
  const player = /** @type {import("../element.js").StackyardPlayer} */ (document.createElement("stackyard-player"));
  const attributes = { preview: "", theme: viewer.theme, lang: viewer.words.code, base };
  for (const [name, value] of Object.entries(attributes)) player.setAttribute(name, value);
  // The player shows its own faults.
  player.load(settings).catch(() => {});
  return player;
}

/** A link to copy. */
export class LinkField {
  #words;
  #redraw;
  /** @type {{link: string, allowed: boolean} | undefined} */
  #copied;

  /**
   * @param {Words} words
   * @param {() => void} redraw
   */
  constructor(words, redraw) {
    this.#words = words;
    this.#redraw = redraw;
  }

  /**
   * @param {string} link empty while there is none
   * @param {HTMLElement} within
   */
  describe(link, within) {
    const words = this.#words;
    const allowed = this.#copied?.link === link ? this.#copied.allowed : undefined;
    const copyLink = async () => {
      this.#copied = { link, allowed: await copy(link) };
      this.#redraw();
      if (!this.#copied.allowed) /** @type {HTMLInputElement} */ (within.querySelector("[name=link]")).focus();
    };
    const onfocus = (/** @type {{target: HTMLInputElement}} */ event) => event.target.select();
    const label = words.tr("Link");
    return h(
      "div",
      { class: "stack" },
      h(
        "div",
        { class: "row" },
        h("input", { name: "link", class: "code grows", readonly: true, "aria-label": label, value: link, onfocus }),
        button(allowed ? words.tr("Copied") : words.tr("Copy link"), copyLink, { class: "copy", disabled: !link }),
      ),
      allowed === false && h("p", { role: "status", class: "warning" }, copyRefused(words)),
    );
  }
}
