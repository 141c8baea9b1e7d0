// Keeps the address bar and a page's player in step, both ways. In a top-level page, each entry of the player's
// history is also one of the browser's, so Back is Undo. An iframe shares its host's history, and so adds nothing.

/** @import { Viewer } from "./viewer.js" */

/**
 * What the browser keeps with one of its entries. `place` counts them, so that Undo can tell how far to go back.
 * While the address lags behind, `moment` has the fragment to reopen, or only the step to go to.
 * @typedef {{fragment?: string, step?: string}} Moment
 * @typedef {{run: number, place: number, entry: string, moment?: Moment}} Mark
 */

/** Browsers throttle or refuse more frequent changes to the history. */
const QUIET_MILLISECONDS = 350;
/** A browser that has forgotten an old entry ignores the request to go there. */
const TRAVEL_MILLISECONDS = 1000;

export class AddressBar {
  #viewer;
  #openDefault;
  #addsEntries = window === top;
  /** Tells our marks from those of a player before a reload, whose entries are gone. */
  #run = 0;
  #place = 0;
  #entry = "";
  /** @type {Map<string, number>} The place of each of the player's entries. */
  #places = new Map();
  /** The fragment of what is shown. While that stays the same the address is left as typed, mistakes and all. */
  #shown = "";
  #loadsShown = "";
  #quietTimer = 0;
  #pending = false;
  /** @type {Moment | undefined} An attempt whose last move came too soon after a write. */
  #unwritten;
  #travelTimer = 0;
  /** @type {Set<string>} Addresses that `popstate` has dealt with. Their `hashchange` may come after the next Back. */
  #arrivedAt = new Set();
  #inGallery = false;
  /** Opening the gallery adds an entry for as long as it stays open, so that Back closes it. */
  #onGalleryEntry = false;

  /**
   * @param {Viewer} viewer
   * @param {() => void} openDefault for an address without a fragment
   */
  constructor(viewer, openDefault) {
    this.#viewer = viewer;
    this.#openDefault = openDefault;
    const { signal } = viewer;
    this.#reopen();
    addEventListener("popstate", ({ state }) => this.#arrive(state?.stackyard), { signal });
    // By the time that the event arrives, a write may have replaced the new address.
    addEventListener("hashchange", ({ newURL }) => this.#visit(newURL), { signal });
    addEventListener("beforeunload", () => this.#keepMoment(this.#viewer.read("fragment")), { signal });
    viewer.addEventListener("change", () => queueMicrotask(() => this.#follow()));
  }

  #reopen() {
    /** @type {Moment} */
    const { fragment, step } = history.state?.stackyard?.moment ?? {};
    this.#openAfresh(fragment ? `#${fragment}` : location.hash);
    if (step) this.#viewer.call("change", { name: "step", value: step });
  }

  /** @param {string} hash */
  #openAfresh(hash) {
    if (hash) this.#viewer.call("openLink", { link: hash });
    else this.#openDefault();
    this.#run = Math.random();
    this.#places.clear();
    this.#noteOpened(hash);
  }

  /** @param {string} hash */
  #noteOpened(hash) {
    const { error, entry, inGallery } = this.#viewer.read("state");
    this.#inGallery = Boolean(inGallery);
    this.#onGalleryEntry = false;
    this.#pending = false;
    this.#unwritten = undefined;
    this.#shown = !hash || error ? (this.#viewer.read("fragment").fragment ?? "") : "";
    this.#entry = entry;
    if (!this.#places.has(entry)) this.#places.set(entry, this.#place);
    if (this.#addsEntries) this.#record("replaceState", location.href);
  }

  /** @param {string} address that someone typed or followed */
  #visit(address) {
    if (this.#arrivedAt.has(address)) return;
    const { hash } = new URL(address);
    if (!this.#addsEntries || !hash) return this.#openAfresh(hash);
    this.#viewer.call("visitLink", { link: hash });
    this.#advance();
    this.#noteOpened(hash);
  }

  /** @param {Mark | undefined} mark of the entry that Back or Forward has reached */
  #arrive(mark) {
    const ownTravel = this.#travelTimer !== 0;
    clearTimeout(this.#travelTimer);
    this.#travelTimer = 0;
    if (!mark) return void this.#arrivedAt.delete(location.href);
    this.#arrivedAt.add(location.href);
    // The user may have gone on since the Undo that began this travel.
    const known = mark.run === this.#run && (ownTravel || this.#viewer.call("restore", { entry: mark.entry }).restored);
    if (!known) return this.#reopen();
    if (this.#inGallery && !ownTravel) this.#viewer.call("act", { id: "close sheet", value: "" });
    this.#onGalleryEntry = false;
    this.#unwritten = undefined;
    this.#place = mark.place;
    this.#entry = mark.entry;
    // A needless write could cancel the next Back or Forward.
    this.#shown = location.hash.slice(1);
    this.#follow();
  }

  /** A new entry takes the place of all that lay ahead. */
  #advance() {
    this.#place++;
    for (const [entry, place] of this.#places) {
      if (place >= this.#place) this.#places.delete(entry);
    }
  }

  #follow() {
    if (this.#viewer.signal.aborted || this.#travelTimer) return;
    const { entry, hasPast, playing, mode, loads, step, inGallery } = this.#viewer.read("state");
    const opensGallery = this.#addsEntries && inGallery && !this.#inGallery;
    const leavesGallery = this.#onGalleryEntry && !inGallery;
    this.#inGallery = Boolean(inGallery);
    if (leavesGallery) this.#onGalleryEntry = false;
    // After a reload, Back has only what the entry was left with.
    if (this.#unwritten && (entry !== this.#entry || opensGallery)) this.#keepMoment(this.#unwritten);
    this.#unwritten = undefined;
    if (this.#addsEntries && entry !== this.#entry) {
      const place = this.#places.get(entry);
      if (place !== undefined && place !== this.#place) return this.#travel(place, entry);
      const isNew = Boolean(hasPast) && Number(entry) > Number(this.#entry) && !leavesGallery;
      if (isNew) this.#advance();
      this.#entry = entry;
      this.#places.set(entry, this.#place);
      return this.#write(isNew ? "pushState" : "replaceState", loads, true);
    }
    if (leavesGallery) return this.#travel(this.#place - 1, entry);
    if (opensGallery) {
      this.#onGalleryEntry = true;
      this.#advance();
      return this.#write("pushState", loads, true);
    }
    this.#pending = this.#quietTimer !== 0;
    if (this.#pending && mode !== "watch") this.#unwritten = this.#viewer.read("fragment");
    // A browser lists even a replaced address among the pages visited, so playback writes only where it stops.
    if (this.#pending) return;
    if (playing && loads === this.#loadsShown) this.#keepMoment({ step });
    else this.#write("replaceState", loads, Boolean(history.state?.stackyard?.moment));
  }

  /**
   * Lets a reload come back to this very step, and leaves the address alone. A long plan's fragment would stall playback.
   * @param {Moment} moment
   */
  #keepMoment(moment) {
    if (!this.#addsEntries || this.#travelTimer) return;
    this.#keepQuiet();
    const kept = history.state?.stackyard?.moment ?? { fragment: this.#shown };
    if (moment.fragment !== kept.fragment || moment.step !== kept.step)
      this.#record("replaceState", location.href, moment);
  }

  #keepQuiet() {
    clearTimeout(this.#quietTimer);
    this.#quietTimer = window.setTimeout(() => {
      this.#quietTimer = 0;
      if (this.#pending) this.#follow();
    }, QUIET_MILLISECONDS);
  }

  /**
   * @param {number} place
   * @param {string} entry
   */
  #travel(place, entry) {
    history.go(place - this.#place);
    this.#travelTimer = window.setTimeout(() => {
      this.#travelTimer = 0;
      this.#places.delete(entry);
      this.#follow();
    }, TRAVEL_MILLISECONDS);
  }

  /**
   * @param {"pushState" | "replaceState"} method
   * @param {string} loads
   * @param {boolean} evenIfUnchanged
   */
  #write(method, loads, evenIfUnchanged) {
    this.#loadsShown = loads;
    this.#keepQuiet();
    const { fragment = this.#shown } = this.#viewer.read("fragment");
    if (fragment === this.#shown && !evenIfUnchanged) return;
    this.#shown = fragment;
    this.#record(method, `${location.href.split("#")[0]}#${fragment}`);
  }

  /**
   * @param {"pushState" | "replaceState"} method
   * @param {string} address
   * @param {Moment} [moment]
   */
  #record(method, address, moment) {
    /** @type {Mark} */
    const mark = { run: this.#run, place: this.#place, entry: this.#entry, moment };
    try {
      history[method](this.#addsEntries ? { ...history.state, stackyard: mark } : history.state, "", address);
    } catch {
      // An iframe made from srcdoc has no address to keep.
    }
  }
}
