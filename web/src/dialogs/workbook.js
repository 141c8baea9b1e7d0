// Reads an Excel workbook, in a worker whose library loads on demand.
import { loadPart } from "../parts.js";

/** @import { Words } from "../language.js" */

const PATIENCE_MILLISECONDS = 20_000;

/** @param {Uint8Array} bytes */
export const isArchive = (bytes) => String.fromCharCode(...bytes.subarray(0, 4)) === "PK\x03\x04";

/**
 * @param {string} source
 * @param {Uint8Array} bytes
 */
async function runWorker(source, bytes) {
  const address = URL.createObjectURL(new Blob([source], { type: "text/javascript" }));
  const worker = new Worker(address);
  let timer;
  /** @type {WorkbookReply} */
  const reply = await new Promise((resolve) => {
    timer = setTimeout(resolve, PATIENCE_MILLISECONDS, { fault: "large" });
    worker.onmessage = ({ data }) => resolve(data);
    worker.onerror = (event) => {
      event.preventDefault();
      resolve({ fault: "damaged" });
    };
    worker.postMessage(bytes);
  });
  clearTimeout(timer);
  worker.terminate();
  URL.revokeObjectURL(address);
  return reply;
}

/**
 * Gives neither sheets nor a failure for a file of another kind.
 * @param {Words} words
 * @param {Uint8Array} bytes
 * @returns {Promise<{sheets?: Worksheet[], failure?: string}>}
 */
export async function readWorkbook(words, bytes) {
  if (!isArchive(bytes)) return {};
  const part = await loadPart("workbook");
  const advice = words.tr("Copy the bay's cells and paste them here instead.");
  if (!part) return { failure: words.join([words.missing("workbook"), advice]) };
  const { sheets, fault } = await runWorker(part.source, bytes).catch(
    () => /** @type {WorkbookReply} */ ({ fault: "damaged" }),
  );
  if (fault === "other") return {};
  if (sheets) return sheets.length > 0 ? { sheets } : { failure: words.tr("The workbook is empty.") };
  const cause =
    fault === "large"
      ? words.tr("The workbook is past the limit of 32 MiB unpacked, 2,000,000 cells or 20 seconds of reading.")
      : words.tr("The workbook is damaged, or couldn't be read.");
  return { failure: words.join([cause, advice]) };
}
