// Files and the standard streams for the command line, which expects each call to block.
import { closeSync, existsSync, openSync, readSync, writeSync } from "node:fs";
import { isatty, WriteStream } from "node:tty";
import { getSystemErrorMap } from "node:util";

const [INPUT, OUTPUT, ERROR] = [0, 1, 2];
const PIECE_SIZE = 2 ** 16;

/** @param {unknown} error */
const codeOf = (error) => /** @type {NodeJS.ErrnoException} */ (error).code ?? "";

/**
 * "No such file or directory"
 * @param {unknown} error
 */
function causeOf(error) {
  const { errno = 0, message } = /** @type {NodeJS.ErrnoException} */ (error);
  const cause = getSystemErrorMap().get(errno)?.[1] ?? message;
  return cause[0].toUpperCase() + cause.slice(1);
}

/**
 * A parent may have made a pipe or a terminal non-blocking.
 * @param {() => number} transfer
 */
function whenReady(transfer) {
  for (;;) {
    try {
      return transfer();
    } catch (error) {
      if (codeOf(error) !== "EAGAIN") throw error;
      Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, 1);
    }
  }
}

/**
 * @param {number} descriptor
 * @returns {(bytes: Uint8Array) => void}
 */
function writerFor(descriptor) {
  if (isatty(descriptor)) {
    // Windows' console shows UTF-8 rightly only through this.
    const terminal = new WriteStream(descriptor);
    return (bytes) => terminal.write(Buffer.from(bytes));
  }
  return (bytes) => {
    for (let done = 0; done < bytes.length;) done += whenReady(() => writeSync(descriptor, bytes, done));
  };
}

/**
 * @param {number} descriptor
 * @param {number} enough
 */
function readFrom(descriptor, enough) {
  const piece = Buffer.allocUnsafe(PIECE_SIZE);
  const pieces = [];
  for (let total = 0, size = 1; size > 0 && total < enough; total += size) {
    size = whenReady(() => readSync(descriptor, piece));
    pieces.push(Buffer.from(piece.subarray(0, size)));
  }
  return Buffer.concat(pieces);
}

/** @type {ReturnType<typeof writerFor>[]} */
const writers = [];
/** @type {(descriptor: number, bytes: Uint8Array) => void} */
const writeTo = (descriptor, bytes) => (writers[descriptor] ??= writerFor(descriptor))(bytes);

/** @type {Pick<CommandHost, "write" | "writeError" | "errorIsTerminal" | "exists" | "read">} */
export const files = {
  write(bytes) {
    try {
      writeTo(OUTPUT, bytes);
      return {};
    } catch (error) {
      // A socket is reset rather than broken, and Windows calls a broken pipe the end of the file.
      return ["EPIPE", "ECONNRESET", "EOF"].includes(codeOf(error)) ? { closed: true } : { failure: causeOf(error) };
    }
  },

  writeError(text) {
    try {
      writeTo(ERROR, Buffer.from(text));
    } catch {
      // There is nowhere left to say so.
    }
  },

  errorIsTerminal: isatty(ERROR),
  exists: existsSync,

  read(path, enough) {
    let descriptor = INPUT;
    try {
      if (path !== "-") descriptor = openSync(path, "r");
      return { bytes: readFrom(descriptor, enough) };
    } catch (error) {
      return { failure: causeOf(error) };
    } finally {
      if (descriptor !== INPUT) closeSync(descriptor);
    }
  },
};
