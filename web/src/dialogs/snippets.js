// The HTML that others paste into their pages, and the page that works offline.
import packedViewer from "build:viewer.wasm";
import { loadWorkerPart } from "../jobs.js";
import { attributes } from "../markup.js";
import { loadPart } from "../parts.js";
import { singleFile } from "../single-file.js";

/** @param {Share & {script: string}} share */
export function iframeSnippet({ link, title }) {
  // Without an origin, the page would get no file that is behind a cookie or is kept to its own site.
  const permissions = {
    sandbox: "allow-scripts allow-same-origin allow-downloads",
    allow: "clipboard-write; fullscreen",
  };
  const look = { width: "100%", height: "480", style: "border: 0" };
  return `<iframe${attributes({ src: link, title, ...look, ...permissions })}></iframe>`;
}

/** @param {Share & {script: string}} share */
export function elementSnippet({ script, settings }) {
  return `<script${attributes({ src: script })}></${"script"}>\n<stackyard-player${attributes(settings)}></stackyard-player>`;
}

/**
 * @param {import("../language.js").Words} words
 * @param {Pick<Share, "title" | "local" | "base" | "fragment" | "settings"> & {link?: string, script: string}} share
 * @param {Record<string, unknown>} [more] parts that a single file usually does without
 */
export async function offlinePage(words, { title, link, local, base, script, fragment, settings }, more) {
  const worker = await loadWorkerPart(words);
  // A site may have left out the languages that it doesn't need.
  const others = await Promise.all(worker.others.map(async (name) => [name, await loadPart(name)]));
  const parts = { worker, ...Object.fromEntries(others.filter(([, part]) => part)), ...more };
  // Attributes have no limit on their length, but a page that follows its address would ignore them.
  const player = link ? { page: "", link: `#${fragment}` } : settings;
  /** @type {Record<string, string>} */
  const published = local ? { "data-script": "" } : { base: base.split("#")[0], "data-script": script };
  return singleFile(parts, packedViewer, title, { ...player, ...published });
}
