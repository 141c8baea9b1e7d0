// The scripts that load on demand, such as stackyard-worker.js. Each only puts its data into `stackyardParts`.
// Only a script tag can load one in a sandboxed iframe and from file://.
import { ownAddress } from "./own-address.js";

/** @param {string} name */
export const fileOfPart = (name) => `stackyard-${name}.js`;

/** @param {string} name */
export const addressOfPart = (name) => ownAddress && new URL(fileOfPart(name), ownAddress).href;

/** @param {string} name */
function runScript(name) {
  return new Promise((resolve) => {
    const script = document.createElement("script");
    script.src = addressOfPart(name) || fileOfPart(name);
    script.onload = script.onerror = () => resolve(script.remove());
    document.head.append(script);
  });
}

/** @type {Map<string, Promise<unknown>>} Players that ask at the same time share the download. */
const downloads = new Map();

/**
 * @template {string} Name
 * @param {Name} name
 * @returns {Promise<Part<Name> | undefined>} nothing if it couldn't be loaded
 */
export async function loadPart(name) {
  if (!globalThis.stackyardParts?.[name]) {
    const download = downloads.get(name) ?? (globalThis.stackyardImports?.[name] ?? runScript)(name);
    downloads.set(name, download);
    await download.catch(() => {});
    downloads.delete(name);
  }
  return globalThis.stackyardParts?.[name];
}
