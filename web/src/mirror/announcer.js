// Tells a screen reader what has changed, no faster than it can speak.
import { build, h } from "../dom.js";

const PAUSE_MILLISECONDS = 1000;
const PAUSE_WHILE_PLAYING_MILLISECONDS = 2500;
/** Its place among the things to tell. */
const VERDICT = 1;

export class Announcer {
  #words;
  #region;
  /** @type {string[] | undefined} */
  #spoken;
  /** @type {string[]} */
  #latest = [];
  #playing = false;
  #timer = 0;

  /**
   * @param {import("../language.js").Words} words
   * @param {HTMLElement} layer
   */
  constructor(words, layer) {
    this.#words = words;
    const region = h("div", { class: "announcer unseen", "aria-live": "polite", "aria-atomic": "true" });
    this.#region = layer.appendChild(build(region));
  }

  /**
   * @param {Mirror} mirror
   * @param {boolean} listening whether the user is with this player, rather than elsewhere on its page
   */
  follow(
    { notice, verdict, standing, step, progress, searching, playing, moveForm, headline, sheet, panel },
    listening,
  ) {
    const isPlayed = moveForm.length > 0;
    const commentary = isPlayed ? this.#asSentences([step.text, progress.text]) : step.text;
    const status = headline || (searching ? this.#words.tr("Searching") : standing.text);
    const fromPanel = panel.filter(({ announced }) => announced && !playing).map(({ text }) => text);
    this.#latest = [notice.text, verdict, status, sheet.length === 0 ? commentary : "", ...fromPanel];
    this.#playing = Boolean(playing);
    if (!this.#spoken || !listening) this.#spoken = this.#latest;
    else if (!this.#timer) this.#speak();
  }

  /**
   * A full stop makes the voice pause.
   * @param {string[]} texts
   */
  #asSentences(texts) {
    const stopped = (/** @type {string} */ sentence) =>
      /(^|[\p{Sentence_Terminal}\u2026])$/u.test(sentence)
        ? sentence
        : this.#words.trc("full stop", "{sentence}.", { sentence });
    return this.#words.join(texts.map(stopped));
  }

  #speak() {
    const news = this.#latest.filter((text, index) => text && text !== this.#spoken?.[index]);
    // A verdict already tells the standing and the step that it stops at.
    const verdict = news.indexOf(this.#latest[VERDICT]);
    if (verdict >= 0) news.length = verdict + 1;
    this.#spoken = this.#latest;
    this.#timer = 0;
    if (news.length === 0) return;
    this.#region.textContent = this.#asSentences(news);
    const pause = this.#playing ? PAUSE_WHILE_PLAYING_MILLISECONDS : PAUSE_MILLISECONDS;
    this.#timer = window.setTimeout(() => this.#speak(), pause);
  }
}
