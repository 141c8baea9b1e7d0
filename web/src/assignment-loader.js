// Fetches the script for assignments when one is opened, made or marked.
import packedViewer from "build:viewer.wasm";
import { linkBase } from "./address.js";
import { loadJudge } from "./code-loader.js";
import { offlinePage } from "./dialogs/snippets.js";
import { cancellable, runJob } from "./jobs.js";
import { TRANSLATED } from "./language.js";
import { loadPart } from "./parts.js";
import { storage } from "./storage.js";

/** @import { Words } from "./language.js" */
/** @import { Viewer } from "./viewer.js" */
/** @typedef {import("./assignment/main.js").Assignments} Assignments */

/** @type {typeof import("./assignment/main.js") | undefined} */
let exported;

/** @param {Words} words */
export async function loadAssignments(words) {
  const part = await loadPart("assignment");
  if (!part) throw new Error(words.missing("assignment"));
  const services = {
    words,
    loadPart,
    loadJudge,
    runJob,
    cancellable,
    offlinePage,
    linkBase,
    storage,
    languages: TRANSLATED,
    packedViewer,
  };
  return { ...(exported ??= part()), services };
}

/**
 * @param {Viewer} viewer
 * @param {HTMLElement} layer
 * @returns {() => Promise<Assignments | undefined>} nothing if the script is missing, which the player then says
 */
export function assignmentsLoader(viewer, layer) {
  /** @type {Promise<Assignments | undefined> | undefined} */
  let loading;
  const get = () =>
    (loading ??= loadAssignments(viewer.words).then(
      ({ Assignments, services }) => (viewer.signal.aborted ? undefined : new Assignments(services, viewer, layer)),
      ({ message }) => {
        if (!viewer.signal.aborted) viewer.call("notify", { bad: "true", text: message });
        return (loading = undefined);
      },
    ));
  viewer.takeUpAssignment = get;
  viewer.addEventListener("change", () => !loading && viewer.read("state").assigned && get());
  return get;
}

/**
 * Whether it is a class's work rather than one puzzle or list: an archive, many links, or many files that
 * aren't named like puzzles.
 * @param {string | File[]} source
 */
export async function isForMarking(source) {
  const [first, ...others] = typeof source === "string" ? [new File([source], "")] : source;
  if (/\.zip$/i.test(first.name) || others.some(({ name }) => !/\.(dat|bay|csv|xlsx|dot)$/i.test(name))) return true;
  const start = await first
    .slice(0, 1 << 17)
    .text()
    .catch(() => "");
  return start.split("#v=").length > 2;
}
