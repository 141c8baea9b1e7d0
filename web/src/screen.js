// What a player shows: a surface while it is near the viewport and WebGL works, and otherwise a placeholder.
import { build, h, render } from "./dom.js";
import { focusQuietly } from "./input.js";
import { Surface } from "./surface.js";

/** @import { Words } from "./language.js" */
/** @import { Viewer } from "./viewer.js" */

const NEAR_MARGIN = "200px";
/** Scrolling to and fro shouldn't cost a new context each time. */
const LINGER_MILLISECONDS = 400;
/** Each further loss within a minute doubles the wait, so that pages which compete for contexts settle down. */
const RETRY_MILLISECONDS = 100;
const CALM_MILLISECONDS = 60_000;
const MOST_FAILED_RETRIES = 4;

/**
 * @typedef {object} ScreenEvents
 * @property {() => void} onNear the element has come near the viewport
 * @property {() => void} onInView
 * @property {() => void} onShown there is a picture, or there needn't or can't be one
 * @property {() => void} onNoPicture
 */

export class Screen {
  /** @type {Surface | undefined} */
  surface;
  #frame;
  #root;
  #words;
  #events;
  /** It takes the canvas's turn in the tab order, so that the keyboard reaches a player that hasn't started. */
  #placeholder = build(h("div", { class: "placeholder", tabindex: 0, role: "group" }));
  #progress = build(h("label", { hidden: true }));
  /** @type {Viewer | undefined} */
  #viewer;
  #near = false;
  /** Not near, for some time: an iframe's first report may say so only because its place isn't known yet. */
  #far = false;
  #usedUnseen = false;
  #inView = true;
  #timer = 0;
  #hasWorked = false;
  #givenUp = false;
  #losses = 0;
  #lastLoss = 0;
  #failedRetries = 0;
  #observers = [
    this.#observer(NEAR_MARGIN, (near) => this.#setNear(near)),
    this.#observer("0px", (inView) => {
      this.#inView = inView;
      if (this.surface) this.surface.inView = inView;
      if (inView) this.#events.onInView();
    }),
  ];

  /**
   * @param {HTMLElement} frame in the element's shadow root
   * @param {Words} words
   * @param {ScreenEvents} events
   */
  constructor(frame, words, events) {
    this.#words = words;
    this.#frame = frame;
    this.#root = /** @type {ShadowRoot} */ (frame.getRootNode());
    this.#events = events;
    this.#placeholder.append(this.#progress);
    frame.prepend(this.#placeholder);
    this.relabel();
  }

  /** For when the language has changed. */
  relabel() {
    const words = this.#words;
    this.#placeholder.setAttribute("aria-label", words.tr("Stackyard figure"));
    render(this.#progress, words.tr("Loading Stackyard…"), h("progress"));
    const label = words.tr("Puzzle stage. Space plays and pauses, and the arrow keys step.");
    this.surface?.canvas.setAttribute("aria-label", label);
  }

  watch() {
    for (const observer of this.#observers) observer.observe(this.#root.host);
  }

  /** For an element that has left the document. */
  stopWatching() {
    for (const observer of this.#observers) observer.disconnect();
    clearTimeout(this.#timer);
    this.#near = this.#far = false;
    this.#removeSurface();
  }

  /** @param {Viewer | undefined} viewer */
  show(viewer) {
    this.#removeSurface();
    this.#viewer = viewer;
    this.#update();
  }

  /** A script is driving the player, and shouldn't have to wait for someone to scroll to it. */
  allowUnseen() {
    if (this.#usedUnseen) return;
    this.#usedUnseen = true;
    this.#update();
  }

  /** @param {string} text why nothing can run */
  showFailure(text) {
    this.#placeholder.replaceChildren(build(h("p", { role: "alert" }, text)));
  }

  focus() {
    focusQuietly(this.surface?.canvas ?? this.#placeholder);
  }

  /**
   * @param {string} margin
   * @param {(inside: boolean) => void} listener
   */
  #observer(margin, listener) {
    const options = { rootMargin: margin, scrollMargin: margin };
    return new IntersectionObserver((entries) => listener(entries[entries.length - 1].isIntersecting), options);
  }

  /** @param {boolean} near */
  #setNear(near) {
    this.#near = near;
    this.#far = false;
    this.#progress.hidden = !near;
    clearTimeout(this.#timer);
    if (near) this.#events.onNear();
    else this.#timer = window.setTimeout(() => this.#leave(), LINGER_MILLISECONDS);
    this.#update();
  }

  #leave() {
    this.#far = true;
    this.#removeSurface();
    this.#update();
  }

  #update() {
    if (!this.#viewer) return;
    if (this.#near && !this.surface && !this.#givenUp) this.#addSurface(this.#viewer);
    if (this.#near || (this.#usedUnseen && (this.#far || !this.#root.host.isConnected))) this.#events.onShown();
  }

  /** @param {Viewer} viewer */
  #addSurface(viewer) {
    try {
      this.surface = new Surface(viewer, this.#frame, { scarce: this.#losses > 1, onLost: () => this.#recover() });
    } catch {
      if (this.#hasWorked && ++this.#failedRetries <= MOST_FAILED_RETRIES) this.#recover();
      else this.#giveUp();
      return;
    }
    this.relabel();
    this.#hasWorked = true;
    this.#failedRetries = 0;
    this.surface.inView = this.#inView;
    this.#passFocus(this.#placeholder, this.surface.canvas);
    this.#placeholder.remove();
  }

  #removeSurface() {
    const { surface } = this;
    if (!surface) return;
    this.#frame.prepend(this.#placeholder);
    this.#passFocus(surface.canvas, this.#placeholder);
    this.surface = undefined;
    surface.remove();
  }

  /** A new canvas gets a context at once, whereas the browser may never restore the old one's. */
  #recover() {
    clearTimeout(this.#timer);
    this.#removeSurface();
    this.#losses = performance.now() - this.#lastLoss < CALM_MILLISECONDS ? this.#losses + 1 : 1;
    this.#lastLoss = performance.now();
    const wait = Math.min(RETRY_MILLISECONDS * 2 ** (this.#losses - 1), CALM_MILLISECONDS / 4);
    this.#timer = window.setTimeout(() => this.#update(), wait);
  }

  #giveUp() {
    this.#givenUp = true;
    this.#placeholder.remove();
    this.#events.onNoPicture();
  }

  /**
   * @param {HTMLElement} from
   * @param {HTMLElement} to
   */
  #passFocus(from, to) {
    if (this.#root.activeElement !== from || !document.hasFocus()) return;
    if (from.classList.contains("quiet")) focusQuietly(to);
    else to.focus({ preventScroll: true });
  }
}
