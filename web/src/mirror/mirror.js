// The canvas over again in HTML, for screen readers and keyboards, and for browsers that can't draw it.
import { build, h, render } from "../dom.js";
import { Announcer } from "./announcer.js";
import { describeBlocks, saying } from "./blocks.js";
import { describeControl, describeTabs, leftToRight } from "./controls.js";
import { describePosition } from "./position.js";

/** @import { Viewer } from "../viewer.js" */

/** The least time between two refreshes that the user didn't cause. */
const SEEN_MILLISECONDS = 120;
const UNSEEN_MILLISECONDS = 400;
/** A large position is slow to describe, so unseen it waits this many times as long as that last took. */
const UNSEEN_RESTS = 40;
const LONGEST_MILLISECONDS = 1500;

export class HtmlMirror {
  #viewer;
  #frame;
  #host;
  #element;
  #announcer;
  #asText = false;
  #timer = 0;
  #refreshedAt = -Infinity;
  #refreshTook = 0;

  /** @type {import("./controls.js").Act} */
  #act = (id, value = "") => {
    const reply = this.#viewer.call("act", { id, value });
    this.#refresh();
    return reply;
  };

  /**
   * @param {Viewer} viewer
   * @param {HTMLElement} layer
   * @param {HTMLElement} host
   */
  constructor(viewer, layer, host) {
    this.#viewer = viewer;
    this.#frame = /** @type {HTMLElement} */ (layer.parentElement);
    this.#host = host;
    this.#element = layer.appendChild(build(h("div", { class: "mirror", role: "group", tabindex: -1 })));
    this.#announcer = new Announcer(viewer.words, layer);

    this.#element.onkeydown = ({ key }) => {
      if (key === "Escape") host.shadowRoot?.querySelector("canvas")?.focus();
    };
    viewer.addEventListener("change", () => this.#refreshSoon());
    viewer.addEventListener("language", () => this.#refresh());
    this.#refresh();
  }

  /** For where there can be no picture. */
  showAsText() {
    this.#asText = true;
    this.#element.classList.add("as-text");
    this.#refresh();
  }

  get #hasFocus() {
    return this.#element.contains(this.#host.shadowRoot?.activeElement ?? null);
  }

  #refreshSoon() {
    if (this.#timer) return;
    const unseen = Math.max(UNSEEN_MILLISECONDS, Math.min(UNSEEN_RESTS * this.#refreshTook, LONGEST_MILLISECONDS));
    const interval = this.#asText || this.#hasFocus ? SEEN_MILLISECONDS : unseen;
    this.#timer = window.setTimeout(() => this.#refresh(), this.#refreshedAt + interval - performance.now());
  }

  #refresh() {
    clearTimeout(this.#timer);
    this.#timer = 0;
    if (this.#viewer.signal.aborted) return;
    const began = performance.now();
    const mirror = this.#viewer.read("mirror");
    const hadFocus = this.#hasFocus;
    this.#frame.dataset.theme = mirror.theme;
    this.#element.setAttribute(
      "aria-label",
      this.#viewer.words.tr("{title}: text and controls", { title: mirror.title }),
    );
    const { sheet } = mirror;
    render(
      this.#element,
      this.#describeHead(mirror),
      sheet.length === 0 && this.#describeStage(mirror),
      sheet.length === 0
        ? this.#describePanel(mirror)
        : h("div", { key: mirror.headline, class: "page whole" }, describeBlocks(sheet, this.#act)),
    );
    // A button such as Cancel goes away once it has been used.
    if (hadFocus && !this.#hasFocus) this.#element.focus({ preventScroll: true });
    const listening = this.#host.hasAttribute("page") || Boolean(this.#host.shadowRoot?.activeElement);
    this.#announcer.follow(mirror, listening);
    this.#refreshedAt = performance.now();
    this.#refreshTook = this.#refreshedAt - began;
    this.#viewer.dispatchEvent(new Event("mirrored"));
  }

  /**
   * @param {Control[]} controls
   * @param {boolean} showsLabels
   */
  #describeRow(controls, showsLabels = true) {
    return leftToRight(controls).map((control) => describeControl(control, this.#act, showsLabels));
  }

  /** @param {Mirror} mirror */
  #describeHead({ title, header }) {
    const repeated = header.some(({ options }) => options.some(({ label }) => label === title));
    // A figure stays out of its host's outline.
    const heading = h(
      this.#host.hasAttribute("page") ? "h1" : "p",
      { class: repeated ? "title unseen" : "title" },
      title,
    );
    return h("div", { class: "head" }, heading, h("div", { class: "row" }, this.#describeRow(header, false)));
  }

  /** @param {Mirror} mirror */
  #describeStage(mirror) {
    const { task, standing, why, searching, status, notice, dismiss, step, progress, moveForm, bar, rules } = mirror;
    const { words } = this.#viewer;
    const [buttons, fields] = [true, false].map((wanted) => bar.filter(({ kind }) => (kind === "button") === wanted));
    return h(
      "div",
      { class: "stage" },
      task !== "" && h("p", { class: "task" }, task),
      h(
        "div",
        { class: "row wraps" },
        this.#asText && h("p", { class: "why muted" }, words.tr("Text version: this browser has no WebGL 2.")),
        saying(standing, "chip"),
        why.length > 0 && describeControl(why[0], this.#act),
        searching && h("span", { class: "muted" }, words.tr("Searching…")),
        this.#describeRow(status, false),
      ),
      notice.text &&
        h(
          "div",
          { class: `notice banner row ${notice.tone}` },
          h("p", { class: "grows" }, notice.text),
          this.#describeRow(dismiss),
        ),
      describePosition(words, mirror, this.#asText),
      h("div", { class: "commentary" }, saying(step, "step"), saying(progress, "progress")),
      h(
        "div",
        {
          class: "bar",
          role: "group",
          "aria-label": moveForm.length > 0 ? words.tr("Your move") : words.trc("the bar for playback", "Transport"),
        },
        h("div", { class: "row move" }, this.#describeRow(moveForm)),
        h("div", { class: moveForm.length > 0 ? "row wraps" : "row even" }, this.#describeRow(buttons)),
        h("div", { class: "row even" }, this.#describeRow(fields)),
      ),
      rules.length > 0 &&
        h(
          "details",
          {},
          h("summary", {}, words.tr("Rules and goal")),
          h(
            "div",
            { class: "paragraphs" },
            rules.map((rule) => h("p", {}, rule)),
          ),
        ),
    );
  }

  /** @param {Mirror} mirror */
  #describePanel({ tabs: [tabs], panel, headline }) {
    const body = describeBlocks(panel, this.#act);
    if (tabs) return describeTabs(tabs, body, this.#act);
    return body.length > 0 && h("div", { class: "tabs page" }, h("p", { class: "headline" }, headline), body);
  }
}
