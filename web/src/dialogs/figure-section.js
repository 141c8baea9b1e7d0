// The Share dialog's part for figures: what to draw and how, with a preview.
import { h, ledBy, segments } from "../dom.js";
import { prepareExport } from "../export/export.js";
import { svgElement } from "../export/printing.js";

/** @import { Child } from "../dom.js" */
/** @import { Viewer } from "../viewer.js" */
/** @typedef {(label: string, format: string, options?: () => Settings) => Child} Offer a button that saves a file */

const USUAL_STRIP = 7n;
const USUAL_ANIMATION = 31n;
/** The preview waits for a pause in the typing. */
const TYPING_MILLISECONDS = 300;

export class FigureSection {
  #viewer;
  #redraw;
  #share = /** @type {Share} */ ({});
  /** What the user has chosen. It lasts from one opening to the next, for a series of slides. */
  #choice = { figure: "stage", look: "", strip: "", animation: "" };
  /** The task and theme that the choice was made for. */
  #chosenFor = "";
  #previewing = new AbortController();
  #fault = "";
  #timer = 0;
  /** @type {Element | undefined} */
  #preview;

  /**
   * @param {Viewer} viewer
   * @param {() => void} redraw
   */
  constructor(viewer, redraw) {
    this.#viewer = viewer;
    this.#redraw = redraw;
  }

  /** @param {Share} share */
  open(share) {
    this.#share = share;
    const { theme } = this.#viewer;
    const task = [this.#viewer.read("state").loads, share.steps, share.settings?.tab, share.helpAllowed, theme].join();
    if (task !== this.#chosenFor) {
      const first = share.startsByItself ? "start" : "0";
      const upTo = (/** @type {bigint} */ most) => `${first}..${BigInt(share.steps) < most ? share.steps : most}`;
      const figure = share.settings?.tab in this.#figures() ? share.settings.tab : "stage";
      this.#choice = { figure, look: theme, strip: upTo(USUAL_STRIP), animation: upTo(USUAL_ANIMATION) };
    }
    this.#chosenFor = task;
    this.#preview = undefined;
    this.#fault = "";
    // Steps that are too many for a link take a while to hand over, so their preview waits for a choice.
    if (share.fault) this.#redraw();
    else this.#choose({});
  }

  close() {
    clearTimeout(this.#timer);
    this.#previewing.abort();
  }

  /** @returns {Record<string, string>} the label of each that is on offer */
  #figures() {
    const { words } = this.#viewer;
    const { name, steps, helpAllowed, hasProof, searched, startsByItself } = this.#share;
    const towers = helpAllowed && name === "hanoi";
    return {
      stage: words.tr("This position"),
      ...(startsByItself && { start: words.tr("Untouched start") }),
      ...(steps !== "0" && { strip: words.tr("Strip of steps") }),
      ...(hasProof && { why: words.tr("Stage of the proof") }),
      ...(towers && { recursion: words.tr("Call tree") }),
      ...(helpAllowed && { graph: words.tr("State graph") }),
      ...(towers && { growth: words.tr("Chart of growth") }),
      ...(helpAllowed && searched && { bounds: words.tr("Chart of bounds") }),
    };
  }

  /** @returns {Settings} */
  #look() {
    const { look } = this.#choice;
    return look === "print" ? { style: look } : { theme: look };
  }

  /** @returns {Settings} */
  #options() {
    const { figure, strip } = this.#choice;
    if (figure === "strip" || figure === "start")
      return { ...this.#look(), steps: figure === "strip" ? strip : figure };
    return { ...this.#look(), figure };
  }

  /**
   * @param {Record<string, string>} changes
   * @param {number} [delay] in milliseconds
   */
  #choose(changes, delay = 0) {
    Object.assign(this.#choice, changes);
    this.close();
    this.#timer = window.setTimeout(() => this.#showPreview(), delay);
    this.#redraw();
  }

  async #showPreview() {
    if (this.#viewer.signal.aborted) return;
    const { signal } = (this.#previewing = new AbortController());
    try {
      const { content } = await prepareExport(this.#viewer, "svg", this.#options())({ signal });
      this.#preview = svgElement(String(content));
      this.#fault = "";
    } catch (error) {
      if (signal.aborted) return;
      this.#preview = undefined;
      this.#fault = /** @type {Error} */ (error).message;
    }
    this.#redraw();
  }

  /**
   * @param {"strip" | "animation"} name
   * @param {string} label
   */
  #stepsField(name, label) {
    /** @param {{target: HTMLInputElement}} event */
    const oninput = ({ target }) => this.#choose({ [name]: target.value }, TYPING_MILLISECONDS);
    const placeholder = name === "strip" ? "0,3,7" : "0..7";
    return h("input", { class: "steps", "aria-label": label, placeholder, value: this.#choice[name], oninput });
  }

  /** @param {Offer} offer */
  describe(offer) {
    const { words } = this.#viewer;
    const { figure, look } = this.#choice;
    const { steps, helpAllowed } = this.#share;
    /** @param {{target: HTMLSelectElement}} event */
    const onchange = ({ target }) => this.#choose({ figure: target.value });
    const figures = Object.entries(this.#figures()).map(([value, label]) => h("option", { value }, label));
    const looks = { light: words.tr("Light"), dark: words.tr("Dark"), print: words.trc("style of a figure", "Print") };
    return [
      h(
        "div",
        { class: "row wraps" },
        h("select", { class: "grows", "aria-label": words.tr("Figure"), value: figure, onchange }, figures),
        figure === "strip" && this.#stepsField("strip", words.tr("Steps of the strip")),
        segments(words.tr("Style"), looks, look, (chosen) => this.#choose({ look: chosen })),
      ),
      h("div", { class: "preview" }, this.#preview ?? false, h("p", { role: "status", class: "warning" }, this.#fault)),
      ledBy(words.trc("kind of file", "Picture"), [
        offer(words.tr("SVG picture"), "svg", () => this.#options()),
        offer(words.tr("PNG picture"), "png", () => this.#options()),
      ]),
      steps !== "0" &&
        ledBy(words.tr("Animation"), [
          this.#stepsField("animation", words.tr("Steps of the animation")),
          offer(words.tr("GIF of these steps"), "gif", () => ({ ...this.#look(), steps: this.#choice.animation })),
        ]),
      ledBy(words.tr("Worksheet"), [
        helpAllowed && offer(words.tr("Worksheet with answer key"), "worksheet"),
        offer(words.tr("Worksheet alone"), "worksheet", () => ({ key: "false" })),
      ]),
    ];
  }
}
