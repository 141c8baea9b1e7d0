// Files and the standard streams for the command line, which expects each call to block.
import { closeSync, openSync, readdirSync, readSync, statSync, writeSync } from "node:fs";
import { isatty, WriteStream } from "node:tty";
import { getSystemErrorMap } from "node:util";

const [INPUT, OUTPUT, ERROR] = [0, 1, 2];
const PIECE_SIZE = 2 ** 20;

/** @param {unknown} error */
const codeOf = (error) => /** @type {NodeJS.ErrnoException} */ (error).code ?? "";

/**
 * @param {unknown} error
 * @returns {HostFailure}
 */
function failureOf(error) {
  const { errno = 0, message } = /** @type {NodeJS.ErrnoException} */ (error);
  const cause = getSystemErrorMap().get(errno)?.[1] ?? message;
  return { failure: cause[0].toUpperCase() + cause.slice(1), code: codeOf(error) };
}

/**
 * @template Value
 * @param {() => Value} action
 */
function attempt(action) {
  try {
    return { value: action() };
  } catch (error) {
    return failureOf(error);
  }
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

const piece = Buffer.allocUnsafe(PIECE_SIZE);
/** @type {ReturnType<typeof writerFor>[]} */
const writers = [];
/** @type {(descriptor: number, bytes: Uint8Array) => void} */
const writeTo = (descriptor, bytes) => (writers[descriptor] ??= writerFor(descriptor))(bytes);

/** @type {HostFiles} */
export const files = {
  write(bytes) {
    try {
      writeTo(OUTPUT, bytes);
      return {};
    } catch (error) {
      // A socket is reset rather than broken, and Windows calls a broken pipe the end of the file.
      return ["EPIPE", "ECONNRESET", "EOF"].includes(codeOf(error)) ? { closed: true } : failureOf(error);
    }
  },

  writeError(text) {
    try {
      writeTo(ERROR, Buffer.from(text));
    } catch {
      // There is nowhere left to say so.
    }
  },

  outputIsTerminal: isatty(OUTPUT),
  errorIsTerminal: isatty(ERROR),

  statusOf(path) {
    if (path === "-") return { kind: "stream", size: 0 };
    try {
      const status = statSync(path);
      return { kind: status.isDirectory() ? "folder" : status.isFile() ? "file" : "stream", size: status.size };
    } catch {
      return { kind: "missing", size: 0 };
    }
  },

  list: (folder) =>
    attempt(() =>
      readdirSync(folder, { withFileTypes: true }).map((entry) => entry.name + (entry.isDirectory() ? "/" : "")),
    ),
  open: (path) => attempt(() => (path === "-" ? INPUT : openSync(path, "r"))),
  read: (descriptor) =>
    attempt(() =>
      piece.subarray(
        0,
        whenReady(() => readSync(descriptor, piece)),
      ),
    ),

  close(descriptor) {
    if (descriptor !== INPUT) closeSync(descriptor);
  },
};
