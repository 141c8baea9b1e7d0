// An element's attributes as its viewer's settings. Only the WebAssembly knows their names, and it starts too late
// for `observedAttributes`. An observer also lets several changes made together arrive as one.
import { bestLanguage } from "./language.js";

/** @import { Viewer } from "./viewer.js" */

/** These belong to the element's place in its page, and so outlast `load()`. */
const LASTING = ["base", "panels", "theme", "lang", "speed", "pace", "time", "work"];

/**
 * Whether `mode` was added to a figure whose plan doesn't say that it is the solver's, as released ones don't.
 * @param {Settings} linked
 * @param {Settings} own
 */
function makesTaskOfFigure(linked, own) {
  if (own.plan) return own.mode === "exercise" && !own.step && !own.wasted;
  return Boolean(linked.plan && !linked.mode && own.mode && own.mode !== "watch");
}

export class Attributes {
  #element;
  /** @type {Set<string>} */
  #changed = new Set();
  #observer;
  /** While the attributes are refused, what is shown isn't their puzzle, so any change has to load it. */
  refused = false;

  /**
   * @param {HTMLElement} element
   * @param {() => void} onChange
   */
  constructor(element, onChange) {
    this.#element = element;
    this.#observer = new MutationObserver((records) => {
      this.#note(records);
      onChange();
    });
    this.#observer.observe(element, { attributes: true });
  }

  /**
   * Loads what the attributes say, as for a new element.
   * @param {Viewer} viewer
   * @param {boolean} keepsProgram the user may have changed the one that they give
   */
  loadAll(viewer, keepsProgram = false) {
    this.#takeChanged();
    const { settings = {}, error } = this.#read(viewer);
    if (keepsProgram && viewer.read("program").page.code)
      for (const name of ["code", "interpreter"]) delete settings[name];
    this.refused = Boolean(error || viewer.call("load", settings).error);
  }

  /**
   * Loads something else in the element's place.
   * @param {Viewer} viewer
   * @param {string | Settings} source a link or settings
   * @returns {Outcome}
   */
  loadOther(viewer, source) {
    const isLink = typeof source === "string";
    const { settings, error } = isLink ? viewer.command("readLink", { link: source }) : { settings: source, error: "" };
    if (error) return { error };
    // A link's mode says whose moves its plan holds, so there the default stands.
    const reply = viewer.command("load", { ...this.#pick(isLink ? LASTING : [...LASTING, "mode"]), ...settings });
    if (!reply.error) this.refused = false;
    return reply;
  }

  /**
   * Applies whatever has changed since the last time.
   * @param {Viewer} viewer
   */
  applyChanges(viewer) {
    const all = this.#takeChanged();
    if (all.length === 0) return;
    const { names, live } = viewer.read("settingNames");
    const changed = all.filter((name) => name === "link" || names.includes(name));
    if (changed.length === 0) return;
    if (this.refused || !changed.every((name) => live.includes(name))) {
      return this.loadAll(viewer, !changed.some((name) => ["code", "interpreter", "link"].includes(name)));
    }

    const { settings = {} } = this.#read(viewer);
    // A new mode rewinds, and a new step pauses.
    const order = ["mode", "step", "autoplay"];
    for (const name of changed.sort((first, second) => order.indexOf(first) - order.indexOf(second))) {
      if (name in settings) viewer.command("change", { name, value: settings[name] });
      else viewer.command("restoreDefault", { name });
    }
  }

  /** @param {MutationRecord[]} records */
  #note(records) {
    for (const { attributeName } of records) this.#changed.add(attributeName ?? "");
  }

  #takeChanged() {
    this.#note(this.#observer.takeRecords());
    const names = [...this.#changed];
    this.#changed.clear();
    return names;
  }

  /** @param {string[]} names */
  #pick(names) {
    const given = [...this.#element.attributes].filter(({ name }) => names.includes(name));
    // `lang` is HTML's own attribute too, so it may name any language or region.
    return Object.fromEntries(given.map(({ name, value }) => [name, name === "lang" ? bestLanguage([value]) : value]));
  }

  /**
   * @param {Viewer} viewer
   * @returns {{settings?: Settings, error?: string}} the settings, or the `error` in the `link` attribute
   */
  #read(viewer) {
    const { settings, error } = viewer.call("readLink", { link: this.#element.getAttribute("link") ?? "" });
    if (error) return { error };
    const own = this.#pick(viewer.read("settingNames").names);
    return { settings: { ...(makesTaskOfFigure(settings, own) && { by: "solver" }), ...settings, ...own } };
  }
}
