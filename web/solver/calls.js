// `solve`, `check` and `generate` as words for the command line. Their public types are in solver.d.ts.
import { sourceAsText, valueAsText } from "../src/arguments.js";
import { Pool } from "./pool.js";

/** @import * as Solver from "./solver.js" */

/** Flags of the command line that aren't settings. */
const NOT_SETTINGS = ["batch", "format", "help", "moves", "version"];
/** As objects, these take some hundred megabytes. */
const MOST_STEPS = 1_000_000;
/** With their prompts, so do these. */
const MOST_TASKS = 100_000;
/** What a generated task, or a line of a batch, has besides its settings. */
const BESIDE_SETTINGS = { id: null, optimum: null, prompt: null, answer: null };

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
  if (typeof source !== "string") return asFlags({ ...source, ...BESIDE_SETTINGS });
  // Any other text would open as a link without settings, and so as the default puzzle.
  if (/^(?!-).*#.*=/s.test(source)) return [source];
  if (/^\w+=/.test(source)) return [`#${source}`];
  throw new Error(
    `A task given as text is a link with its #, or settings such as "discs=3", not "${source.slice(0, 40)}".`,
  );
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
   * @param {import("./pool.js").Request} request
   * @param {Solver.Options<any>} options
   */
  async function run(request, options) {
    const { output, error, remarks = [] } = await pool.run(request, options);
    for (const remark of remarks) options.onRemark?.(remark);
    // Here the settings aren't flags.
    if (output === undefined) throw new Error(error?.replace(/(?<=[ "])--(?=[a-z])/g, ""));
    return output;
  }

  return {
    async solve(task, { from, count, ...options } = {}) {
      const words = ["solve", ...taskAsWords(task), ...asFlags({ from, count }), "--format", "json"];
      const longest = Number(count ?? Infinity) <= MOST_STEPS ? Infinity : Number(from ?? 0) + MOST_STEPS;
      return JSON.parse(await run({ words, input: new Uint8Array(), longest }, options));
    },
    async check(task, moves, { reading, pattern, ...options } = {}) {
      const words = [
        "check",
        ...taskAsWords(task),
        ...asFlags({ reading, pattern }),
        "--moves",
        "-",
        "--format",
        "json",
      ];
      return JSON.parse(await run({ words, input: movesAsBytes(moves), longest: Infinity }, options));
    },
    async generate(task, { count, difficulty, seed, ...options } = {}) {
      const words = ["generate", ...taskAsWords(task), ...asFlags({ count, difficulty, seed })];
      if (Number(words[words.lastIndexOf("--count") + 1]) > MOST_TASKS) {
        throw new Error("That is past the limit of 100,000 tasks for one call. The command line takes any number.");
      }
      const output = await run({ words, input: new Uint8Array(), longest: Infinity }, options);
      return output.split("\n").flatMap((line) => (line ? [JSON.parse(line)] : []));
    },
  };
}
