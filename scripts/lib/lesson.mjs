// The example lesson in each language. Each is a plain page, so that a teacher can copy its source.
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { root } from "./programs.mjs";

const source = readFileSync(join(root, "web/lesson.html"), "utf8");
/** What one of these holds is a message, inline markup and all. */
const BLOCK = /(<(title|h1|h2|p|figcaption|template)\b[^>]*>)(.*?)(?=<\/\2>)/gs;
const OWN_NAME = "the name of this language\x04English";

/** @param {string} html */
const onOneLine = (html) => html.trim().replace(/\s+/g, " ");

export const lessonMessages = () => [...source.matchAll(BLOCK)].map((match) => onOneLine(match[3]));

/** @param {string} code */
const fileFor = (code) => (code === "en" ? "lesson.html" : `lesson.${code}.html`);

/**
 * @param {Record<string, Translation>} translations
 * @returns {Record<string, string>} by their files' names
 */
export function lessonPages(translations) {
  /** @type {[string, Record<string, string>][]} */
  const all = [["en", { [OWN_NAME]: "English" }]];
  for (const [code, { messages }] of Object.entries(translations)) all.push([code, messages]);
  const pages = all.map(([own, messages]) => {
    const links = all.map(
      ([code, { [OWN_NAME]: name }]) =>
        `<a href="${fileFor(code)}${code === "en" ? "?lang=en" : ""}" lang="${code}"${code === own ? ' aria-current="page"' : ""}>${name}</a>`,
    );
    const page = source
      .replace(BLOCK, (block, tag, _, html) => (messages[onOneLine(html)] ? tag + messages[onOneLine(html)] : block))
      .replace("<nav></nav>", () => `<nav>${links.join(" ")}</nav>`)
      .replace(/\P{ASCII}/gu, (character) => `&#${character.codePointAt(0)};`);
    if (own === "en") return [fileFor(own), page];
    return [
      fileFor(own),
      page
        .replace(/(?<=<html lang=")[^"]*/, own)
        .replace(/"index\.html(#?)/g, (_, more) => `"index.html#lang=${own}${more && "&amp;"}`),
    ];
  });
  return Object.fromEntries(pages);
}
