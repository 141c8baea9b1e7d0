// The Web Worker that turns an Excel workbook into a text for each sheet, with tabs between the cells.
import { strFromU8, strToU8, unzipSync, zipSync } from "fflate";
import readWorkbook from "read-excel-file/universal";

const MOST_UNPACKED_BYTES = 32 * 2 ** 20;
const MOST_PARTS = 1000;
const MOST_CELLS = 2_000_000;

class PastLimit extends Error {}

/**
 * The XML files in the archive. Each is cut off at the size that it declares, so a small archive can't fill the memory.
 * @param {Uint8Array} bytes
 */
function unpack(bytes) {
  let size = 0;
  let parts = 0;
  return unzipSync(bytes, {
    filter({ name, size: packed, originalSize }) {
      if (!/^xl\/.*\.(xml|rels)$/.test(name)) return false;
      size += Math.max(packed, originalSize);
      if (size > MOST_UNPACKED_BYTES || ++parts > MOST_PARTS) throw new PastLimit();
      return true;
    },
  });
}

/**
 * The library fills the rectangle up to a sheet's last value, however few of its cells are in the file.
 * @param {string} xml
 */
function cellsSpanned(xml) {
  let [rows, columns] = [0, 0];
  for (const [, letters, digits, end] of xml.matchAll(/\sr\s*=\s*["']([A-Z]*)([^"'<]*)["'][^<>/]*(\/?)/g)) {
    rows = Math.max(rows, Number(digits));
    const column = [...letters].reduce((number, letter) => number * 26 + letter.charCodeAt(0) - 64, 0);
    if (!end) columns = Math.max(columns, column);
  }
  return rows * Math.max(columns, 1);
}

/**
 * The library would give nothing for a failed formula, or for one that was never worked out, and so an empty slot.
 * @param {string} xml
 */
function withErrorsAsText(xml) {
  return xml
    .replace(/(<(?:\w+:)?c\s[^<>]*\bt=["'])e(["'])/g, "$1str$2")
    .replace(/<c\s[^<>]*?\b(r="\w+")[^<>/]*><f\b[^<>]*(?:\/>|>[^<]*<\/f>)(?:<v ?\/>|<v><\/v>)?<\/c>/g, (cell, place) =>
      cell.includes('t="str"') ? cell : `<c ${place} t="str"><v>#VALUE!</v></c>`,
    );
}

/**
 * A workbook holds a time as a fraction of a day, which may fall just short of its second.
 * @param {Date} date
 */
function dateText(date) {
  const text = new Date(Math.round(date.getTime() / 1000) * 1000).toISOString().slice(0, 19);
  return text
    .replace(/^1899-12-3\dT|T00:00:00$/, "")
    .replace("T", " ")
    .replace(/(:\d\d):00$/, "$1");
}

/** @param {unknown} value */
function cellText(value) {
  const text = value instanceof Date ? dateText(value) : String(value ?? "");
  return /["\t\n\r,;|]/.test(text) ? `"${text.replaceAll('"', '""')}"` : text;
}

/** @param {unknown[][]} rows */
function sheetText(rows) {
  // A blank column at the left edge of a sheet is a margin, not an empty stack.
  const firstUsed = (/** @type {unknown[]} */ row) => row.findIndex((value) => value !== null);
  const margin = rows.map(firstUsed).reduce((least, used) => (used < 0 ? least : Math.min(least, used)), Infinity);
  return rows.map((row) => row.slice(margin).map(cellText).join("\t")).join("\n");
}

/**
 * @param {Uint8Array} bytes
 * @returns {Promise<WorkbookReply>}
 */
async function read(bytes) {
  const files = unpack(bytes);
  if (!files["xl/workbook.xml"]) return { fault: "other" };
  let cells = 0;
  for (const [name, content] of Object.entries(files)) {
    const xml = strFromU8(content);
    if (!xml.includes("sheetData")) continue;
    if (!((cells += cellsSpanned(xml)) <= MOST_CELLS)) throw new PastLimit();
    files[name] = strToU8(withErrorsAsText(xml));
  }
  const sheets = await readWorkbook(/** @type {ArrayBuffer} */ (zipSync(files, { level: 0 }).buffer));
  const texts = sheets.map(({ sheet, data }) => ({ name: sheet, text: sheetText(data) }));
  return { sheets: texts.filter(({ text }) => text.trim() !== "") };
}

self.onmessage = async ({ data }) =>
  self.postMessage(await read(data).catch((error) => ({ fault: error instanceof PastLimit ? "large" : "damaged" })));
