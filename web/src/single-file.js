// The whole site as one page. The build makes stackyard.html with this, and the Share dialog an offline page.
import { attributes, escaped } from "./markup.js";

/**
 * The text of stackyard-worker.js. It carries what a single file is made from as strings, which no bundler rewrites.
 * @param {string} workerSource
 * @param {PageSource} pageSource
 */
export function workerScript(workerSource, pageSource) {
  const literal = (/** @type {unknown} */ value) => JSON.stringify(value).replaceAll("<", "\\u003c");
  return `globalThis.stackyardWorkerSource = ${literal(workerSource)};\nglobalThis.stackyardPageSource = ${literal(pageSource)};\n`;
}

/**
 * @param {string} workerSource
 * @param {PageSource} pageSource
 * @param {string} packedViewer
 * @param {string} title
 * @param {Record<string, string>} settings the element's attributes
 */
export function singleFile(workerSource, pageSource, packedViewer, title, settings) {
  const scripts = [workerScript(workerSource, pageSource), pageSource.player.join(packedViewer)];
  return pageSource.html
    .replace(/<title>.*<\/title>/, () => `<title>${escaped(title)}</title>`)
    .replace(/<stackyard-player [^>]*>/, () => `<stackyard-player whole-window${attributes(settings)}>`)
    .replace(/<script src=.*/, () => scripts.map((script) => `<script>${script}</${"script"}>`).join("\n"));
}
