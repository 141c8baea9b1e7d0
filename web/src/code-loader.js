// Fetches the Code tab's script when the tab is first shown, or a program is run.
import { Jobs } from "./jobs.js";
import { ownAddress } from "./own-address.js";
import { addressOfPart, loadPart } from "./parts.js";

/** @import { CodeTab } from "./code/tab.js" */
/** @import { Words } from "./language.js" */

/** The page's player will rewrite it. */
const openedAt = location.href;

/** @type {typeof import("./code/main.js") | undefined} */
let exported;

/** @param {Words} words */
async function loadCode(words) {
  const part = await loadPart("code");
  if (!part) throw new Error(words.missing("code"));
  // A single file asks for no other, and a bundle has Python only if it imports "stackyard/python".
  const imports = globalThis.stackyardImports;
  const hasPython = Boolean(imports ? imports.python : ownAddress || globalThis.stackyardParts?.python);
  return { ...(exported ??= part()), services: { words, loadPart, addressOfPart, Jobs, hasPython } };
}

/**
 * For running programs without a player.
 * @param {Words} words
 * @param {(share: number) => void} [onProgress] of loading Python
 */
export async function loadJudge(words, onProgress) {
  const { Judge, services } = await loadCode(words);
  return new Judge(services, onProgress);
}

/**
 * @param {import("./viewer.js").Viewer} viewer
 * @param {HTMLElement} layer
 * @param {() => void} askForMoves
 * @returns {() => Promise<CodeTab>}
 */
export function codeTabLoader(viewer, layer, askForMoves) {
  const { words } = viewer;
  const isOnCanvas = () => viewer.wasm.showsEditor();
  const load = async () => {
    const { CodeTab, services } = await loadCode(words);
    if (viewer.signal.aborted) throw new Error(words.tr("The program was stopped."));
    return new CodeTab({ ...services, openedAt, isOnCanvas, askForMoves }, viewer, layer);
  };
  /** @type {Promise<CodeTab> | undefined} */
  let tab;
  let wasShown = false;
  const get = () =>
    (tab ??= load().catch((error) => {
      tab = undefined;
      if (!viewer.signal.aborted) viewer.call("notify", { bad: "true", text: error.message });
      throw error;
    }));
  const loadIfShown = () => {
    if (tab) return;
    const shown = isOnCanvas() || Boolean(layer.querySelector(".code-slot"));
    if (shown && !wasShown) get().catch(() => {});
    wasShown = shown;
  };
  viewer.addEventListener("frame", loadIfShown);
  viewer.addEventListener("mirrored", loadIfShown);
  return get;
}
