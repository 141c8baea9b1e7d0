// Makes a file of what a viewer shows, for the element's `export` and for the Share dialog.
import { loadAssignments } from "../assignment-loader.js";
import { cancellable, runJob } from "../jobs.js";
import { loadPart } from "../parts.js";

/** @import { Words } from "../language.js" */
/** @import { Viewer } from "../viewer.js" */
/** @typedef {{name: string, type: string, content: string | Blob}} ExportedFile */
/** @typedef {{signal?: AbortSignal, onProgress?: (share: number) => void}} Watcher */
/** @typedef {(watcher: Watcher) => Promise<ExportedFile>} PendingFile */

/** @type {Record<string, string>} By extension. */
const TYPES = {
  csv: "text/csv",
  dot: "text/vnd.graphviz",
  html: "text/html",
  json: "application/json",
  svg: "image/svg+xml",
  txt: "text/plain",
};

/**
 * The formats that src/formats/exports.cpp doesn't write. A new kind of file is one more entry.
 * @type {Record<string, (viewer: Viewer, format: string, options: Settings) => PendingFile>}
 */
const MAKERS = { svg: figure, worksheet: figure, png: figure, gif: figure, scorm };

/**
 * Notes the present moment at once. The function that it returns does the work, and needs the viewer no more.
 * @param {Viewer} viewer
 * @param {string} format
 * @param {Settings} options
 */
export function prepareExport(viewer, format, options) {
  const name = format.toLowerCase();
  return Object.keys(MAKERS).includes(name) ? MAKERS[name](viewer, name, options) : listing(viewer, format, options);
}

/** @param {ExportedFile} file */
export const asBlob = ({ content, type }) => new Blob([content], { type });

/**
 * The names of the puzzle's listings and graphs, which only the worker knows.
 * @param {Viewer} viewer
 * @returns {Promise<{names: string[], timed?: Flag}>} and whether it has a crane
 */
export function findExports(viewer) {
  const request = { task: "exports", settings: viewer.read("snapshot").settings };
  return runJob(viewer.words, request, viewer.signal);
}

/**
 * @param {Viewer} viewer
 * @param {string} format
 * @param {Settings} given
 * @returns {PendingFile}
 */
function listing(viewer, format, { ownMoves, ...options }) {
  const request = viewer.read("exportRequest", ownMoves === "true" ? { format, ownMoves } : { format });
  return async ({ signal }) => {
    const job = { ...request, options, otherFormats: Object.keys(MAKERS) };
    const { name, content } = await runJob(viewer.words, job, signal);
    return { name, content, type: TYPES[name.split(".").pop()] };
  };
}

/**
 * @param {Viewer} viewer
 * @param {string} format
 * @param {Settings} given
 * @returns {PendingFile}
 */
function figure(viewer, format, given) {
  const { words } = viewer;
  const { theme = viewer.theme, ...rest } = given;
  const { width, ...drawing } = rest;
  const painted = format === "png" || format === "gif";
  const request = { ...viewer.read("figureRequest"), format, options: painted ? drawing : rest };
  request.settings.theme = theme === "auto" ? viewer.theme : theme;
  const subject = format === "worksheet" ? format : given.figure?.toLowerCase().replace("stage", "");
  const extension = format === "worksheet" ? "html" : format;
  const name = `${request.settings.puzzle ?? "hanoi"}${subject ? `-${subject}` : ""}.${extension}`;
  return async (watcher) => {
    const { frames } = await runJob(words, request, watcher.signal);
    if (!painted) return { name, type: TYPES[extension], content: frames[0].text };
    return { name, type: `image/${format}`, content: await rasterize(words, { format, frames, width }, watcher) };
  };
}

/**
 * @param {Viewer} viewer
 * @param {string} _format
 * @param {Settings} options
 * @returns {PendingFile}
 */
function scorm(viewer, _format, options) {
  const shown = { ...viewer.read("assignment"), ...viewer.read("share", { base: "" }) };
  return async ({ signal }) => {
    const { exportPackage, services } = await loadAssignments(viewer.words);
    return exportPackage(services, shown, options, signal);
  };
}

/**
 * @param {Words} words
 * @param {RasterRequest} request
 * @param {Watcher} watcher
 * @returns {Promise<Blob>}
 */
async function rasterize(words, request, { signal, onProgress }) {
  const part = await loadPart("raster");
  if (!part) throw new Error(words.missing("raster"));
  return cancellable(signal, (resolve, reject) => {
    const address = URL.createObjectURL(new Blob([part.source], { type: "text/javascript" }));
    const worker = new Worker(address);
    /** @param {RasterReply} reply */
    const receive = ({ progress, file, widest }) => {
      if (progress !== undefined) onProgress?.(progress);
      else if (file) resolve(file);
      else if (!widest) reject(new Error(words.tr("The browser couldn't make the picture.")));
      else reject(new Error(words.tr("For this picture, the option width accepts 16 to {widest} pixels.", { widest })));
    };
    worker.onmessage = ({ data }) => receive(data);
    worker.onerror = (event) => {
      event.preventDefault();
      receive({});
    };
    worker.postMessage(request);
    return () => {
      worker.terminate();
      URL.revokeObjectURL(address);
    };
  });
}
