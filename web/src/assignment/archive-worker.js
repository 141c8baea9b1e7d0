// The Web Worker that unpacks a class's submissions, and packs a SCORM package.
import { strFromU8, strToU8, unzipSync, zipSync } from "fflate";

const MOST_UNPACKED_BYTES = 256 * 2 ** 20;
const MOST_FILES = 5000;
/** So that one assignment gives one package. */
const PACKED_AT = new Date(2000, 0, 1);

class PastLimit extends Error {}

/**
 * Without a flag that many writers leave out, the library takes a name's bytes for Latin-1.
 * @param {string} name
 */
function asWritten(name) {
  const decoded = /[^\0-\xff]/.test(name) ? name : strFromU8(strToU8(name, true));
  return (decoded.includes("\uFFFD") ? name : decoded).replaceAll("\\", "/").normalize("NFC");
}

/** @param {string} name */
const isLitter = (name) => /\/$|(^|\/)(\.[^./]|__MACOSX\/|__pycache__\/|Thumbs\.db$|desktop\.ini$)/.test(name);

/**
 * The archive's directory, which is held to the limits before anything is unpacked.
 * @param {Uint8Array} bytes
 * @param {{size: number, files: number}} total of all archives so far
 */
function list(bytes, total) {
  /** @type {import("fflate").UnzipFileInfo[]} */
  const entries = [];
  unzipSync(bytes, {
    filter(entry) {
      if ((total.size += Math.max(entry.size, entry.originalSize)) > MOST_UNPACKED_BYTES) throw new PastLimit("size");
      if (!entry.name.endsWith("/") && ++total.files > MOST_FILES) throw new PastLimit("count");
      if (entries.push(entry) > 10 * MOST_FILES) throw new PastLimit("count");
      return false;
    },
  });
  return entries;
}

/**
 * One damaged file makes the library give up, so then each half is tried alone.
 * @param {Uint8Array} bytes
 * @param {string[]} names
 * @returns {Record<string, Uint8Array>}
 */
function extract(bytes, names) {
  const wanted = new Set(names);
  try {
    return unzipSync(bytes, { filter: ({ name }) => wanted.delete(name) });
  } catch {
    const half = names.length >> 1;
    return half ? { ...extract(bytes, names.slice(0, half)), ...extract(bytes, names.slice(half)) } : {};
  }
}

/**
 * @param {Uint8Array} bytes
 * @param {{size: number, files: number}} total
 * @param {boolean} isOuter a student may have packed their own files too
 * @returns {NonNullable<ArchiveReply["files"]>}
 */
function unpack(bytes, total, isOuter) {
  const entries = list(bytes, total).filter(({ name }) => !isLitter(asWritten(name)));
  // Each file is cut off at the size that it declares. One that packs to more than that is lying about it.
  const honest = entries.filter(({ size, originalSize }) => size <= originalSize * 1.2 + 64);
  const contents = extract(
    bytes,
    honest.map(({ name }) => name),
  );
  return entries.flatMap((entry) => {
    const name = asWritten(entry.name);
    const content = Object.getOwnPropertyDescriptor(contents, entry.name)?.value;
    if (!content || !isOuter || !/\.zip$/i.test(name)) return [{ name, bytes: content }];
    // One student's archive can't spoil the class's.
    const withInner = { ...total };
    try {
      const inner = unpack(content, withInner, false).map((file) => ({ ...file, name: `${name}/${file.name}` }));
      Object.assign(total, withInner);
      return inner.length > 0 ? inner : [{ name, bytes: undefined }];
    } catch {
      return [{ name, bytes: undefined }];
    }
  });
}

/**
 * @param {ArchiveRequest} request
 * @returns {Promise<ArchiveReply>}
 */
async function perform(request) {
  if ("unpack" in request) {
    return { files: unpack(new Uint8Array(await request.unpack.arrayBuffer()), { size: 0, files: 0 }, true) };
  }
  const files = Object.fromEntries(Object.entries(request.pack).map(([name, text]) => [name, strToU8(text)]));
  const packed = /** @type {Uint8Array<ArrayBuffer>} */ (zipSync(files, { level: 9, mtime: PACKED_AT }));
  return { packed: new Blob([packed], { type: "application/zip" }) };
}

self.onmessage = async ({ data }) =>
  self.postMessage(
    await perform(data).catch((error) => ({ fault: error instanceof PastLimit ? error.message : "damaged" })),
  );
