// One instance of the WebAssembly viewer, with its jobs and its frame loop. It works with or without a canvas.
import createViewer from "build:viewer.js";
import packed from "build:viewer.wasm";
import { printing } from "./export/printing.js";
import { drawGlyph } from "./glyphs.js";
import { instantiate } from "./instantiate.js";
import { dropSpareWorker, Jobs } from "./jobs.js";
import { loadedTranslations } from "./language.js";
import { storage } from "./storage.js";
import { compile } from "./unpack.js";

/** @import { Words } from "./language.js" */
/** @typedef {Pick<PageHost, "editText" | "askFor" | "share" | "save" | "lessonAddress" | "canFillScreen" | "fillScreen">} Dialogs */

/** A search gets this long to finish before a caller makes do with its best plan so far. */
const SEARCH_PATIENCE_MILLISECONDS = 1500;

/** @type {Promise<WebAssembly.Module> | undefined} All players on a page share it. */
let compiled;

const darkScheme = matchMedia("(prefers-color-scheme: dark)");
const touchScreen = matchMedia("(any-pointer: coarse)");
const reducedMotion = matchMedia("(prefers-reduced-motion: reduce)");

/** Fires `change` whenever its state may have changed, `frame` after each frame, `mirrored` after the mirror has followed, and `language` once `words` has a new one. */
export class Viewer extends EventTarget {
  /** Runs one frame and returns whether another is wanted. Until a surface replaces this, nothing is drawn. */
  runFrame = this.runUnseenFrame;
  /** @type {() => Promise<unknown>} Lets an assignment choose its learner and their task. */
  takeUpAssignment = async () => {};
  #jobs;
  /** The last language that the settings asked for, and its download. */
  #language = { code: "", loaded: Promise.resolve() };
  #closed = new AbortController();
  #frameRequest = 0;
  #lastFrame = 0;
  /** @type {number | undefined} When a worker first answered since the last job began. */
  #firstReply;
  /** The message with which the last command was refused. */
  #refusal = "";

  /**
   * @param {Words} words
   * @param {Dialogs} dialogs
   */
  static async create(words, dialogs) {
    compiled ??= compile(packed);
    return new Viewer(await instantiate(createViewer, await compiled, printing), words, dialogs);
  }

  /**
   * @param {ViewerModule} module
   * @param {Words} words
   * @param {Dialogs} dialogs
   */
  constructor(module, words, dialogs) {
    super();
    this.module = module;
    this.words = words;
    this.#jobs = new Jobs(words, (job, reply) => {
      this.#firstReply ??= performance.now();
      this.wasm.deliver(job, reply);
      this.changed("spent" in reply && !reply.done);
    });
    this.wasm = new module.Viewer({
      ...dialogs,
      ...storage,
      prefersDark: () => darkScheme.matches,
      hasTouchScreen: () => touchScreen.matches,
      openPage: (address) => Boolean(open(address)),
      drawGlyph: (codePoint, size, bold) => drawGlyph(codePoint, size, bold, words.code),
      startJob: (job, request) => {
        this.#firstReply = undefined;
        this.#jobs.start(job, request);
      },
      cancelJob: (job) => this.#jobs.cancel(job),
    });
    const followSystem = () => this.call("reduceMotion", reducedMotion.matches ? { on: "true" } : {});
    for (const query of [darkScheme, reducedMotion])
      query.addEventListener("change", followSystem, { signal: this.signal });
    followSystem();
  }

  /** Aborts when the viewer is closed. */
  get signal() {
    return this.#closed.signal;
  }

  /** The one that is shown. */
  get theme() {
    const { theme } = this.read("theme");
    return theme === "dark" || (theme === "auto" && darkScheme.matches) ? "dark" : "light";
  }

  /**
   * Asks without changing anything.
   * @template {keyof Calls} Name
   * @param {Name} name
   * @param {Calls[Name][0]} [args]
   */
  read(name, args) {
    return this.wasm.call(name, args ?? {});
  }

  /**
   * @template {keyof Calls} Name
   * @param {Name} name
   * @param {Calls[Name][0]} [args]
   */
  call(name, args) {
    const reply = this.wasm.call(name, args ?? {});
    this.changed();
    return reply;
  }

  /**
   * A call for the host's script. One that succeeds takes down the complaint about the one before.
   * @template {keyof Calls} Name
   * @param {Name} name
   * @param {Calls[Name][0]} [args]
   */
  command(name, args) {
    if (this.#refusal && this.#refusal === this.read("state").error) this.wasm.call("notify", { text: "" });
    const reply = this.call(name, args);
    this.#refusal = reply.error ?? "";
    return reply;
  }

  /** Loads the language that the settings now ask for, and resolves once it is in use or has failed to load. */
  followLanguage() {
    const { lang } = this.read("language");
    if (lang !== this.#language.code) this.#language = { code: lang, loaded: this.#loadLanguage(lang) };
    return this.#language.loaded;
  }

  /** @param {string} code */
  async #loadLanguage(code) {
    const loaded = await this.words.load(code);
    if (this.signal.aborted) return;
    if (!loaded) return void this.call("notify", { text: this.words.missing(code) });
    if (code !== "en") this.module.addCatalogue(code, loadedTranslations[code].messages);
    this.dispatchEvent(new Event("language"));
    this.changed();
  }

  /** Resolves once a task that has to be drawn is there, or has failed to come. */
  async untilDrawn() {
    if (!this.signal.aborted && this.read("state").assigned) await this.takeUpAssignment();
    await this.until(({ drawing }) => !drawing);
  }

  /** Resolves once the search is over, or has found a plan and had a fair time to prove it. */
  async untilPlanned() {
    await this.untilDrawn();
    // Downloading and starting the worker are no part of that time.
    await this.until(({ searching }) => !searching || this.#firstReply !== undefined);
    const now = performance.now();
    const patience = (this.#firstReply ?? now) + SEARCH_PATIENCE_MILLISECONDS - now;
    if (patience > 0) await this.until(({ searching }) => !searching, patience);
    await this.until(({ searching, status }) => !searching || status !== "unknown");
  }

  /**
   * Resolves once the state passes `test`, or the viewer closes, or after `milliseconds` at the latest.
   * @param {(state: ViewerState) => boolean} test
   * @param {number} [milliseconds]
   * @returns {Promise<void>}
   */
  until(test, milliseconds) {
    return new Promise((resolve) => {
      const check = () => (this.signal.aborted || test(this.read("state"))) && finish();
      const finish = () => {
        clearTimeout(timer);
        this.removeEventListener("change", check);
        this.signal.removeEventListener("abort", finish);
        resolve();
      };
      const timer = milliseconds === undefined ? undefined : setTimeout(finish, milliseconds);
      this.addEventListener("change", check);
      this.signal.addEventListener("abort", finish);
      check();
    });
  }

  /** Draws again, and tells the listeners. */
  changed(onlyProgress = false) {
    if (this.signal.aborted) return;
    this.wasm.invalidate(onlyProgress);
    this.wake();
    this.dispatchEvent(new Event("change"));
  }

  /** Restarts the frame loop, which stops by itself once nothing moves. */
  wake() {
    if (this.#frameRequest || this.signal.aborted) return;
    this.#lastFrame = performance.now();
    this.#frameRequest = requestAnimationFrame(() => this.#frame());
  }

  /** @param {number} seconds */
  runUnseenFrame(seconds) {
    return this.wasm.frame(seconds, false);
  }

  #frame() {
    const now = performance.now();
    // After a spell in a background tab, playback resumes where it was.
    const seconds = Math.min((now - this.#lastFrame) / 1000, 1);
    this.#lastFrame = now;
    const again = this.runFrame(seconds);
    this.#frameRequest = again ? requestAnimationFrame(() => this.#frame()) : 0;
    this.dispatchEvent(new Event("change"));
    this.dispatchEvent(new Event("frame"));
  }

  close() {
    this.#closed.abort();
    cancelAnimationFrame(this.#frameRequest);
    this.wasm.delete();
    // Whoever still holds this object mustn't hold the instance's memory with it.
    Object.assign(this, { wasm: undefined, module: undefined });
    dropSpareWorker();
  }
}
