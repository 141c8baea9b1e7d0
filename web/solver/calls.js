// `solve` and `check` as words for the command line. Their public types are in solver.d.ts.
import { sourceAsText, valueAsText } from "../src/arguments.js";
import { Pool } from "./pool.js";

/** @import * as Solver from "./solver.js" */

/** Flags of the command line that aren't settings. */
const NOT_SETTINGS = ["format", "help", "moves", "version"];

/** @param {Record<string, unknown>} values */
function asFlags(values) {
  return Object.entries(values).flatMap(([name, value]) => {
    if (NOT_SETTINGS.includes(name) || !/^[\w-]+$/.test(name)) throw new Error(`There is no setting "${name}".`);
    return value === undefined || value === null ? [] : [`--${name}`, valueAsText(value)];
  });
}

/** @param {unknown} task */
function taskAsWords(task) {
  const source = sourceAsText(task);
  if (source === undefined) throw new TypeError("A task is a link, or an object of settings.");
  // The mark keeps a bare fragment from being taken for a file's name.
  return typeof source === "string" ? [/^(?!-).*#/s.test(source) ? source : `#${source}`] : asFlags(source);
}

/** @param {unknown} moves */
function movesAsBytes(moves) {
  if (typeof moves === "string") return new TextEncoder().encode(moves);
  if (ArrayBuffer.isView(moves)) return new Uint8Array(moves.buffer, moves.byteOffset, moves.byteLength).slice();
  throw new TypeError("The moves to check are a string, or a file's bytes.");
}

/**
 * @param {import("./pool.js").Platform} platform
 * @returns {typeof Solver}
 */
export function createSolver(platform) {
  const pool = new Pool(platform);

  /**
   * @param {string[]} words
   * @param {Uint8Array} input
   * @param {Solver.Options} options
   */
  async function run(words, input, options) {
    const { output, error, remarks = [] } = await pool.run({ words: [...words, "--format", "json"], input }, options);
    for (const remark of remarks) options.onRemark?.(remark);
    if (output === undefined) throw new Error(error);
    return JSON.parse(output);
  }

  return {
    solve: async (task, { from, count, ...options } = {}) =>
      run(["solve", ...taskAsWords(task), ...asFlags({ from, count })], new Uint8Array(), options),
    check: async (task, moves, { reading, ...options } = {}) =>
      run(["check", ...taskAsWords(task), ...asFlags({ reading }), "--moves", "-"], movesAsBytes(moves), options),
  };
}
