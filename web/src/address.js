// Where a player's links and snippets point.
import { ownAddress } from "./own-address.js";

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
 * The example lesson lies beside the script. Empty if that isn't known.
 * @param {HTMLElement} element
 */
export function lessonAddress(element) {
  return scriptAddress(element, element.getAttribute("base") ?? linkBase(element)).replace(
    /stackyard\.js\b.*/,
    "lesson.html",
  );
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
