// Keeps the address bar and a page's player in step, both ways.
import { ownAddress } from "./own-address.js";

/** @import { Viewer } from "./viewer.js" */

/** Browsers throttle or refuse more frequent changes to the history. */
const QUIET_MILLISECONDS = 350;

/**
 * Where a player's links point unless `base` says otherwise. The page around an element wouldn't open them,
 * so there it is the index.html beside the script.
 * @param {HTMLElement} element
 */
export function linkBase(element) {
  const ownPage = element.hasAttribute("page") || !/^(https?|file):/.test(ownAddress);
  return ownPage ? location.href.split("#")[0] : new URL("index.html", ownAddress).href;
}

/**
 * Where another page can load stackyard.js from; empty if that isn't known, as in a single file.
 * @param {HTMLElement} element
 * @param {string} base where its links point
 */
export function scriptAddress(element, base) {
  // An offline page remembers what the page that saved it knew.
  if (element.dataset.script !== undefined) return element.dataset.script;
  const [page] = base.split("#");
  const isSite =
    page !== location.href.split("#")[0] && /^[a-z]+:\/\/[^/?]*(\/([^?]*\/)?(index\.html)?)?(\?|$)/i.test(page);
  if (isSite) return page.replace(/(\/|\/index\.html)?(\?.*)?$/, "/stackyard.js");
  return /\/stackyard\.js\b/.test(ownAddress) ? ownAddress : "";
}

/**
 * @param {Viewer} viewer
 * @param {() => void} openDefault for an address without a fragment
 */
export function followAddress(viewer, openDefault) {
  const { signal } = viewer;
  /** The fragment of what is shown. While that stays the same the address is left as typed, mistakes and all. */
  let shown = "";
  let loadsShown = "";
  let timer = 0;
  let pending = false;

  /** @param {string} hash */
  const open = (hash) => {
    pending = false;
    if (hash) viewer.call("openLink", { link: hash });
    else openDefault();
    shown = !hash || viewer.read("state").error ? viewer.read("fragment").fragment : "";
  };

  const write = () => {
    if (signal.aborted) return;
    pending = timer !== 0;
    if (pending) return;
    // A browser lists even a replaced address among the pages visited, so playback writes only where it stops.
    const { playing, loads } = viewer.read("state");
    if (playing && loads === loadsShown) return;
    loadsShown = loads;
    timer = window.setTimeout(() => {
      timer = 0;
      if (pending) write();
    }, QUIET_MILLISECONDS);
    const { fragment } = viewer.read("fragment");
    if (fragment === shown || fragment === undefined) return;
    shown = fragment;
    try {
      history.replaceState(history.state, "", `${location.href.split("#")[0]}#${fragment}`);
    } catch {
      // An iframe made from srcdoc has no address to keep.
    }
  };

  open(location.hash);
  // By the time that the event arrives, `write` may have replaced the new address.
  addEventListener("hashchange", ({ newURL }) => open(new URL(newURL).hash), { signal });
  viewer.addEventListener("change", () => queueMicrotask(write));
}
