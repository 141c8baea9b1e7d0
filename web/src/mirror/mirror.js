// The canvas over again in HTML, for screen readers and keyboards, and for browsers that can't draw it.
import { build, button, h, render } from "../dom.js";
import { Announcer } from "./announcer.js";
import { describeHeader, describePlay, describeTransport } from "./bars.js";
import { describeExperiment } from "./experiment.js";
import { saying } from "./fields.js";
import { describeGoal, describePosition } from "./position.js";
import { describeTabs } from "./tabs.js";

/** @import { Viewer } from "../viewer.js" */

/** The least time between two refreshes that the user didn't cause. */
const SEEN_MILLISECONDS = 120;
const UNSEEN_MILLISECONDS = 400;

export class Mirror {
  #viewer;
  #frame;
  #host;
  #element;
  #announcer;
  /** @type {import("./fields.js").Actions} */
  #actions;
  #whyText = "";
  #timer = 0;
  #refreshedAt = -Infinity;
  /** @type {{key: string, content: Message}} */
  #tab = { key: "", content: {} };

  /**
   * @param {Viewer} viewer
   * @param {HTMLElement} layer
   * @param {HTMLElement} host
   * @param {Pick<PageHost, "askFor" | "share">} dialogs
   */
  constructor(viewer, layer, host, { askFor, share }) {
    this.#viewer = viewer;
    this.#frame = /** @type {HTMLElement} */ (layer.parentElement);
    this.#host = host;
    this.#element = layer.appendChild(build(h("div", { class: "mirror", role: "group", tabindex: -1 })));
    this.#announcer = new Announcer(layer);
    /** @type {import("./fields.js").Actions["call"]} */
    const call = (name, args) => {
      // What was said about the last action is no longer news.
      if (name === "move") viewer.call("notify", { text: "" });
      const reply = viewer.call(name, args);
      this.#refresh();
      return reply;
    };
    this.#actions = { call, change: (name, value) => call("change", { name, value }), askFor, share };

    this.#element.onkeydown = ({ key }) => {
      if (key === "Escape") host.shadowRoot?.querySelector("canvas")?.focus();
    };
    viewer.addEventListener("change", () => this.#refreshSoon());
    this.#refresh();
  }

  /** @param {string} reason why there is no picture */
  showAsText(reason) {
    this.#whyText = reason;
    this.#element.classList.add("as-text");
    this.#refresh();
  }

  get #hasFocus() {
    return this.#element.contains(this.#host.shadowRoot?.activeElement ?? null);
  }

  #refreshSoon() {
    if (this.#timer) return;
    const interval = this.#whyText || this.#hasFocus ? SEEN_MILLISECONDS : UNSEEN_MILLISECONDS;
    this.#timer = window.setTimeout(() => this.#refresh(), this.#refreshedAt + interval - performance.now());
  }

  #refresh() {
    clearTimeout(this.#timer);
    this.#timer = 0;
    if (this.#viewer.signal.aborted) return;
    const mirror = this.#viewer.read("mirror");
    const hadFocus = this.#hasFocus;
    this.#frame.dataset.theme = mirror.theme;
    this.#element.setAttribute("aria-label", `${mirror.title}: text and controls`);
    const { experiment } = mirror;
    render(
      this.#element,
      this.#describeHead(mirror),
      (!experiment || experiment.phase === "playing") && this.#describeStage(mirror),
      experiment ? describeExperiment(mirror, this.#actions) : this.#describeTabs(mirror),
    );
    // A button such as Cancel goes away once it has been used.
    if (hadFocus && !this.#hasFocus) this.#element.focus({ preventScroll: true });
    const listening = this.#host.hasAttribute("page") || Boolean(this.#host.shadowRoot?.activeElement);
    this.#announcer.follow(mirror, listening);
    this.#refreshedAt = performance.now();
  }

  /** @param {Message} mirror */
  #describeHead(mirror) {
    const repeated =
      mirror.hasHeader &&
      mirror.helpAllowed &&
      mirror.puzzles.some((/** @type {Message} */ { label }) => label === mirror.title);
    // A figure stays out of its host's outline.
    const title = h(
      this.#host.hasAttribute("page") ? "h1" : "p",
      { class: repeated ? "title unseen" : "title" },
      mirror.title,
    );
    const controls = mirror.hasHeader ? describeHeader(mirror, this.#actions) : [];
    return h("div", { class: "head" }, title, h("div", { class: "row" }, ...controls));
  }

  /** @param {Message} mirror */
  #describeStage(mirror) {
    const { call } = this.#actions;
    const { standing, searching, better, notice, step, progress } = mirror;
    const dismiss = button("×", () => call("notify", { text: "" }), { class: "quiet close", "aria-label": "Dismiss" });
    return h(
      "div",
      { class: "stage" },
      h(
        "div",
        { class: "row wraps" },
        this.#whyText && h("p", { class: "why muted" }, this.#whyText),
        saying(standing, "chip"),
        searching && h("span", { class: "muted" }, "Searching…"),
        searching && button("Cancel", () => call("cancel"), { "aria-label": "Cancel the search" }),
        better && button(better, () => call("showBest")),
      ),
      notice.text &&
        h("div", { class: `notice banner row ${notice.tone}` }, h("p", { class: "grows" }, notice.text), dismiss),
      describePosition(mirror, this.#whyText !== ""),
      h("div", { class: "commentary" }, saying(step, "step"), saying(progress, "progress")),
      mirror.attempt ? describePlay(mirror, this.#actions, this.#element) : describeTransport(mirror, this.#actions),
      mirror.attempt && !mirror.experiment && describeGoal(mirror.attempt),
    );
  }

  /** @param {Message} mirror */
  #describeTabs(mirror) {
    const tabs = this.#viewer.wasm.tabs();
    if (tabs.length === 0) return false;
    const open = tabs.find((tab) => tab.open) ?? tabs[0];
    open.open = "true";
    return describeTabs(tabs, this.#contentOf(open.name, mirror), this.#actions, mirror);
  }

  /**
   * The long tabs don't follow the timeline, so playback needn't pay for them.
   * @param {string} name
   * @param {Message} mirror
   */
  #contentOf(name, { standing, searching }) {
    const lasting = ["gallery", "growth", "bounds"].includes(name);
    const key = lasting ? [name, this.#viewer.read("state").loads, standing.text, searching].join() : "";
    if (!lasting || key !== this.#tab.key) this.#tab = { key, content: this.#viewer.read("mirrorTab", { name }) };
    return this.#tab.content;
  }
}
