// <stackyard-player>: its members, and the life of its viewer. Its public types are in web/stackyard.d.ts.
import { AddressBar } from "./address-bar.js";
import { lessonAddress, linkBase } from "./address.js";
import { sourceAsText, valueAsText } from "./arguments.js";
import { Attributes } from "./attributes.js";
import { asBlob, prepareExport } from "./export/export.js";
import { createFrame } from "./frame.js";
import { HtmlUi } from "./html-ui.js";
import { defaultLanguage, Words } from "./language.js";
import { serveParent } from "./messages.js";
import { followPresenting, fullScreenOf } from "./presenting.js";
import { Screen } from "./screen.js";
import { fireEvents, NOT_STARTED, publicState, settledState, wholeState } from "./state.js";
import { editText } from "./text-box.js";
import { Viewer } from "./viewer.js";

/** @import { StackyardExportOptions, StackyardPlayerMembers, StackyardSettings } from "../stackyard.js" */

/** An element that is driven from outside the document keeps its viewer for this long after the last use. */
const DETACHED_MILLISECONDS = 1000;

/** @implements {StackyardPlayerMembers} */
export class StackyardPlayer extends HTMLElement {
  #frame = createFrame(this.attachShadow({ mode: "open" }));
  #words = new Words();
  #html = new HtmlUi(this.#frame, this);
  #attributes = new Attributes(this, () => this.#catchUp());
  #screen = new Screen(this.#frame, this.#words, {
    // A figure that plays by itself waits for its audience.
    onNear: () => this.hasAttribute("autoplay") || this.#startUnasked(),
    onInView: () => this.#startUnasked(),
    onShown: () => this.#settleReady.resolve(),
    onNoPicture: () => this.#html.showAsText(),
  });
  /** @type {Viewer | undefined} */
  #viewer;
  /** @type {Promise<Viewer> | undefined} */
  #starting;
  /** The state while there is no viewer. */
  #restingState = NOT_STARTED;
  /** @type {Settings | undefined} The settings that bring back what a freed viewer showed. */
  #snapshot;
  /** @type {AbortController | undefined} Present while the element is in a document, or only moving within it. */
  #presence;
  #freeTimer = 0;
  /** The calls of `run` that haven't settled. */
  #runs = 0;
  #warnedOfLocalLinks = false;
  /** @type {{resolve: () => void, reject: (error: Error) => void}} */
  #settleReady = { resolve() {}, reject() {} };
  /** @type {Promise<void>} */
  ready = new Promise((resolve, reject) => (this.#settleReady = { resolve, reject }));

  constructor() {
    super();
    // A failure is shown and fired as well, so nobody has to be waiting for it.
    this.ready.catch(() => {});
  }

  connectedCallback() {
    clearTimeout(this.#freeTimer);
    if (this.#presence) return;
    this.#presence = new AbortController();
    this.#screen.watch();
    // A host may change its language, and switching the browser's needs no reload either.
    const hostLanguage = new MutationObserver(() => this.#followDefaultLanguage());
    hostLanguage.observe(document, { subtree: true, attributeFilter: ["lang"] });
    this.#presence.signal.addEventListener("abort", () => hostLanguage.disconnect());
    addEventListener("languagechange", () => this.#followDefaultLanguage(), { signal: this.#presence.signal });
    // Paper shows the figures that nobody has scrolled to as well.
    addEventListener("beforeprint", () => this.#startUnasked(), { signal: this.#presence.signal });
    this.#followDefaultLanguage();
    if (!this.#isPage) return;
    this.#startUnasked();
    if (window === top) this.#screen.focus();
    else serveParent(this, this.#presence.signal);
  }

  disconnectedCallback() {
    // Moving an element removes it for an instant.
    this.#freeIfDetached(0);
  }

  get state() {
    this.#catchUp();
    return this.#viewer ? publicState(wholeState(this.#viewer)) : { ...this.#restingState };
  }

  /** @param {string | StackyardSettings} source */
  load(source) {
    // The caller may change its object before the viewer has started.
    const given = sourceAsText(source);
    return this.#use((viewer) =>
      given === undefined
        ? viewer.command("notify", {
            bad: "true",
            text: this.#words.tr("The method load takes a link, or an object of settings."),
          })
        : this.#attributes.loadOther(viewer, given),
    );
  }

  /** @param {string | number | bigint} step */
  seek(step) {
    return this.#use((viewer) => viewer.command("change", { name: "step", value: valueAsText(step) }));
  }

  play() {
    return this.#use((viewer) => viewer.command("play"));
  }

  pause() {
    return this.#use((viewer) => viewer.command("pause"), false);
  }

  async link() {
    await this.whenStarted();
    const { link, local, error } = (await this.#start()).call("link", { base: linkBase(this) });
    if (error) throw new Error(error);
    if (local && !this.#warnedOfLocalLinks) {
      this.#warnedOfLocalLinks = true;
      console.warn("Stackyard: this link works only on this computer. Set base to a published copy of index.html.");
    }
    return link;
  }

  /**
   * @param {string} format
   * @param {StackyardExportOptions} [options]
   */
  async export(format, options) {
    const { signal, onProgress, ...rest } = options ?? {};
    const given = /** @type {Settings} */ (sourceAsText(rest));
    /** @type {import("./export/export.js").PendingFile | undefined} */
    let pending;
    // Unless a search is on, the file is of this very moment, whatever the caller does next.
    const { superseded } = await this.#use((viewer) => {
      if (!viewer.read("state").searching) pending = prepareExport(viewer, String(format), given);
      return {};
    });
    if (typeof (options ?? {}) !== "object" || Array.isArray(options)) {
      throw new Error(this.#words.tr("The method export takes a format, and an object of options."));
    }
    if (!pending && superseded) throw new Error(this.#words.tr("Another puzzle was loaded before the file was made."));
    pending ??= prepareExport(await this.#start(), String(format), given);
    return asBlob(await pending({ signal, onProgress }));
  }

  /** @param {string} [code] */
  async run(code) {
    await this.#use(() => ({}), false);
    this.#runs++;
    try {
      return await /** @type {NonNullable<HtmlUi["loadCodeTab"]>} */ (this.#html.loadCodeTab)().then((tab) =>
        tab.runForHost(code),
      );
    } finally {
      this.#runs--;
    }
  }

  /** Starts the player wherever it is, and resolves once `state` is current. */
  async whenStarted() {
    await this.#use(() => ({}));
  }

  /** Where each control, stack and item was last drawn, in CSS pixels from the element's corner. */
  layout() {
    return this.#screen.surface ? this.#viewer?.wasm.layout() : {};
  }

  /** Whether each control that the canvas last drew is enabled. */
  drawnControls() {
    return this.#screen.surface ? this.#viewer?.wasm.drawnControls() : {};
  }

  /** The words that the canvas last had to cut short. */
  clippedLabels() {
    return this.#screen.surface ? this.#viewer?.wasm.clippedLabels() : [];
  }

  /** A page's player has the address, and in an iframe the parent's messages, to itself. */
  get #isPage() {
    return this.hasAttribute("page");
  }

  async #followDefaultLanguage() {
    const code = defaultLanguage(this);
    if (this.#viewer) this.#viewer.call("defaultLanguage", { code });
    // A page's address may name another, and it starts at once.
    else if (!this.#starting && !this.#isPage && (await this.#words.load(code))) this.#showLanguage();
  }

  #showLanguage() {
    const { code } = this.#words;
    this.#frame.lang = code;
    if (this.#isPage && this.hasAttribute("whole-window") && document.documentElement.lang !== code) {
      document.documentElement.lang = code;
    }
    this.#screen.relabel();
  }

  #catchUp() {
    if (this.#viewer) this.#attributes.applyChanges(this.#viewer);
  }

  /**
   * @param {(viewer: Viewer) => Outcome} action
   * @param {boolean} needsPlan
   */
  async #use(action, needsPlan = true) {
    const viewer = await this.#start();
    if (!this.#presence) this.#freeIfDetached(DETACHED_MILLISECONDS);
    this.#screen.allowUnseen();
    this.#catchUp();
    const { error } = action(viewer);
    if (error) throw new Error(error);
    return settledState(viewer, needsPlan);
  }

  #startUnasked() {
    this.#start().catch(() => {});
  }

  #start() {
    return (this.#starting ??= this.#createViewer().catch((cause) => {
      const error = new Error(this.#words.tr("Stackyard couldn't start: {cause}", { cause: cause?.message ?? cause }), {
        cause,
      });
      this.#restingState = { ...NOT_STARTED, error: error.message };
      this.#screen.showFailure(error.message);
      this.#settleReady.reject(error);
      this.dispatchEvent(new CustomEvent("error", { detail: this.state }));
      throw error;
    }));
  }

  async #createViewer() {
    const viewer = await Viewer.create(this.#words, {
      editText: async (label, box, text) => {
        const entered = await editText(this.#frame, label, box, text);
        if (this.#screen.surface) viewer.wasm.finishEdit(entered);
        viewer.changed();
      },
      lessonAddress: () => lessonAddress(this),
      ...fullScreenOf(this),
      ...this.#html.dialogs,
    });
    viewer.call("defaultLanguage", { code: defaultLanguage(this) });
    viewer.addEventListener("language", () => this.#showLanguage());
    const loadAttributes = () => this.#attributes.loadAll(viewer);
    // A course system decides whose assignment a package shows.
    if (this.#isPage && !this.hasAttribute("scorm")) new AddressBar(viewer, loadAttributes);
    else if (this.#snapshot) viewer.call("load", this.#snapshot);
    else loadAttributes();
    // The first frame is already in the right language.
    await viewer.followLanguage();
    viewer.addEventListener("change", () => viewer.followLanguage());
    this.#html.attach(viewer);
    await viewer.untilDrawn();

    this.#viewer = viewer;
    this.#catchUp();
    fireEvents(viewer, this);
    followPresenting(viewer, this.#frame, this);
    this.#screen.show(viewer);
    viewer.changed();
    if (!this.#presence) this.#freeIfDetached(DETACHED_MILLISECONDS);
    return viewer;
  }

  /** @param {number} delay in milliseconds */
  #freeIfDetached(delay) {
    clearTimeout(this.#freeTimer);
    this.#freeTimer = window.setTimeout(() => {
      if (this.isConnected) return;
      const { playing, searching } = this.state;
      // Removal ends whatever was going on, but what a script has begun since then may finish.
      if (!this.#presence && (playing || searching || this.#runs > 0)) this.#freeIfDetached(DETACHED_MILLISECONDS);
      else this.#free();
    }, delay);
  }

  #free() {
    this.#presence?.abort();
    this.#presence = undefined;
    this.#screen.stopWatching();
    const viewer = this.#viewer;
    if (!viewer) return;
    this.#restingState = { ...this.state, playing: false, searching: false };
    this.#snapshot = this.#attributes.refused ? undefined : { ...viewer.read("snapshot").settings, autoplay: "false" };
    this.#screen.show(undefined);
    this.#viewer = this.#starting = undefined;
    viewer.close();
  }
}
