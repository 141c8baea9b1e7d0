// Which language a player speaks, and the page's own words in it. src/core/catalogue.cpp does the same for C++.
import codes from "build:languages";
import { fileOfPart, loadPart } from "./parts.js";

/** Those in po/. */
export const TRANSLATED = codes.split(",");

/** @type {Record<string, Translation>} Those that some player on this page has needed. */
export const loadedTranslations = {};

/**
 * Our code for the first of these tags, such as zh-CN, that we have a language for.
 * @param {readonly string[]} tags
 */
export function bestLanguage(tags) {
  const wanted = tags.map((tag) => tag.trim().toLowerCase().split(/[-_]/)[0]);
  return wanted.find((code) => code === "en" || TRANSLATED.includes(code)) ?? "en";
}

/**
 * For a player without the `lang` setting. A page follows the browser, and an element the text around it.
 * @param {Element} element
 */
export function defaultLanguage(element) {
  if (element.hasAttribute("page") && !element.hasAttribute("lang")) return bestLanguage(navigator.languages);
  /** @type {Element | undefined} */
  let inner = element;
  for (; inner; inner = /** @type {ShadowRoot} */ (inner.getRootNode()).host) {
    const tag = inner.closest("[lang]")?.getAttribute("lang");
    if (typeof tag === "string") return bestLanguage([tag]);
  }
  return "en";
}

/**
 * Renders messages. xgettext finds the calls of `tr`, `trc` and `trn`, so their English must be a plain literal.
 * Placeholders are filled by name: `words.tr("Saving {name}.", { name })`.
 */
export class Words {
  /** The language in use, which is English until another has loaded. */
  code = "en";
  #wanted = "en";

  /**
   * Returns whether the language could be loaded. Where it couldn't, the present one stays.
   * @param {string} code
   */
  async load(code) {
    this.#wanted = code;
    const translation = code === "en" ? undefined : await loadPart(code);
    if (translation) loadedTranslations[code] = translation;
    const loaded = code === "en" || Boolean(translation);
    if (loaded && code === this.#wanted) this.code = code;
    return loaded;
  }

  /**
   * @param {string} english
   * @param {Record<string, unknown>} [values]
   */
  tr(english, values) {
    return filled(this.#forms(english)?.[0] ?? english, values);
  }

  /**
   * @param {string} context
   * @param {string} english
   * @param {Record<string, unknown>} [values]
   */
  trc(context, english, values) {
    return filled(this.#forms(`${context}\x04${english}`)?.[0] ?? english, values);
  }

  /**
   * @param {string} english
   * @param {string} plural
   * @param {number} count
   * @param {Record<string, unknown>} [values]
   */
  trn(english, plural, count, values) {
    const form = loadedTranslations[this.code]?.forms[count < 100 ? count : 100 + (count % 100)];
    return filled(this.#forms(english)?.[Number(form)] ?? (count === 1 ? english : plural), { count, ...values });
  }

  /** @param {string[]} sentences of which the empty ones are left out */
  join(sentences) {
    const pair = (/** @type {string} */ first, /** @type {string} */ second) =>
      first && second ? this.trc("two sentences", "{first} {second}", { first, second }) : first + second;
    return sentences.reduce(pair, "");
  }

  /** @param {string} part that couldn't be loaded */
  missing(part) {
    return this.tr("{file} couldn't be loaded; it belongs beside stackyard.js.", { file: fileOfPart(part) });
  }

  /** @param {string} key */
  #forms(key) {
    return loadedTranslations[this.code]?.messages[key]?.split("\0");
  }
}

/**
 * @param {string} message
 * @param {Record<string, unknown>} [values]
 */
function filled(message, values = {}) {
  return message.replace(/\{([a-z]+)\}/gi, (placeholder, name) => String(values[name] ?? placeholder));
}
