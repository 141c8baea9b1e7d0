// The whole site as one page. The build makes stackyard.html with this, and the Share dialog an offline page.
import { attributes, escaped } from "./markup.js";

/**
 * The text of stackyard-NAME.js. It is data, or a function that needs nothing outside itself, so a single file can be
 * made from it again.
 * @param {string} name
 * @param {unknown} data
 */
export function partScript(name, data) {
  const escape = (/** @type {string} */ unit) => `\\u${unit.charCodeAt(0).toString(16).padStart(4, "0")}`;
  const literal = typeof data === "function" ? String(data) : JSON.stringify(data).replace(/<|[^ -~]/g, escape);
  return `globalThis.stackyardParts = { ...globalThis.stackyardParts, ${JSON.stringify(name)}: ${literal} };\n`;
}

/**
 * @param {string} html index.html
 * @param {string} title
 * @param {Record<string, string>} settings the element's attributes
 */
export function pageWith(html, title, settings) {
  return html
    .replace(/<title>.*<\/title>/, () => `<title>${escaped(title)}</title>`)
    .replace(/<stackyard-player [^>]*>/, () => `<stackyard-player whole-window${attributes(settings)}>`);
}

/**
 * @param {{worker: WorkerPart}} parts all of them, by name
 * @param {string} packedViewer
 * @param {string} title
 * @param {Record<string, string>} settings the element's attributes
 */
export function singleFile(parts, packedViewer, title, settings) {
  const { html, player } = parts.worker;
  const data = Object.entries(parts).map(([name, part]) => partScript(name, part));
  const scripts = [data.join(""), player.join(packedViewer)];
  return pageWith(html, title, settings).replace(/<script src=.*/, () =>
    scripts.map((script) => `<script>${script}</${"script"}>`).join("\n"),
  );
}
