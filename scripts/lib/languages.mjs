// The files in po/, in the form that the page loads.
import { po } from "gettext-parser";
import { readdirSync, readFileSync } from "node:fs";
import { basename, join } from "node:path";
import { root } from "./programs.mjs";

/** Above 100, every language's plural forms repeat with the last two digits. */
const COUNTS_LISTED = 200;

/**
 * @param {string} file
 * @returns {Translation}
 */
export function readTranslation(file) {
  const { headers, translations } = po.parse(readFileSync(file));
  const formula = /plural=([-n\d %<>=!&|?:()+]+);/.exec(headers["Plural-Forms"] ?? "")?.[1];
  if (!formula) throw new Error(`${file} needs Plural-Forms in its header.`);
  const formOf = new Function("n", `return Number(${formula})`);
  const done = Object.values(translations)
    .flatMap(Object.values)
    .filter(({ msgid, msgstr, comments }) => msgid && msgstr[0] && !comments?.flag?.includes("fuzzy"));
  return {
    forms: Array.from({ length: COUNTS_LISTED }, (_, count) => formOf(count)).join(""),
    messages: Object.fromEntries(
      done.map(({ msgctxt, msgid, msgstr }) => [msgctxt ? `${msgctxt}\x04${msgid}` : msgid, msgstr.join("\0")]),
    ),
  };
}

const files = readdirSync(join(root, "po")).filter((name) => name.endsWith(".po"));

/** By their codes; English isn't among them. */
export const translations = Object.fromEntries(
  files.map((name) => [basename(name, ".po"), readTranslation(join(root, "po", name))]),
);
