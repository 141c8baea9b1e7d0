// Tells a screen reader what has changed, no faster than it can speak.
import { build, h } from "../dom.js";

const PAUSE_MILLISECONDS = 1000;
const PAUSE_WHILE_PLAYING_MILLISECONDS = 2500;
/** Its place among the things to tell. */
const VERDICT = 1;

/** @param {string} text */
const asSentence = (text) => (/[.?\u2026]$/.test(text) ? text : `${text}.`);

export class Announcer {
  #region;
  /** @type {string[] | undefined} */
  #spoken;
  /** @type {string[]} */
  #latest = [];
  #playing = false;
  #timer = 0;

  /** @param {HTMLElement} layer */
  constructor(layer) {
    const region = h("div", { class: "announcer unseen", "aria-live": "polite", "aria-atomic": "true" });
    this.#region = layer.appendChild(build(region));
  }

  /**
   * @param {Mirror} mirror
   * @param {boolean} listening whether the user is with this player, rather than elsewhere on its page
   */
  follow({ notice, verdict, standing, step, progress, searching, playing, moveForm, headline, sheet }, listening) {
    const isPlayed = moveForm.length > 0;
    const commentary = isPlayed ? [step.text, progress.text].filter(Boolean).map(asSentence).join(" ") : step.text;
    const status = headline || (searching ? "Searching" : standing.text);
    this.#latest = [notice.text, verdict, status, sheet.length === 0 ? commentary : ""];
    this.#playing = Boolean(playing);
    if (!this.#spoken || !listening) this.#spoken = this.#latest;
    else if (!this.#timer) this.#speak();
  }

  #speak() {
    const news = this.#latest.filter((text, index) => text && text !== this.#spoken?.[index]);
    // A verdict already tells the standing and the step that it stops at.
    const verdict = news.indexOf(this.#latest[VERDICT]);
    if (verdict >= 0) news.length = verdict + 1;
    this.#spoken = this.#latest;
    this.#timer = 0;
    if (news.length === 0) return;
    this.#region.textContent = news.map(asSentence).join(" ");
    const pause = this.#playing ? PAUSE_WHILE_PLAYING_MILLISECONDS : PAUSE_MILLISECONDS;
    this.#timer = window.setTimeout(() => this.#speak(), pause);
  }
}
