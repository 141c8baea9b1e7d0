// Runs the command line that STACKYARD_CLI names.
import { spawnSync } from "node:child_process";
import { mkdirSync, mkdtempSync, rmSync, symlinkSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";

export const root = join(import.meta.dirname, "../..");
export const program = process.env.STACKYARD_CLI ?? join(root, "build/native/stackyard");
export const runsInNode = program.endsWith(".cjs");

/** `words` is a list, or a string without blanks inside its words. */
export function run(words, input = "") {
  const args = typeof words === "string" ? words.split(" ") : words;
  const { status, stdout, stderr } = spawnSync(program, args, { input, encoding: "utf8", maxBuffer: Infinity });
  return { status, out: stdout, err: stderr };
}

export const json = (words, input) => JSON.parse(run(words, input).out);

/** Of JSON Lines. */
export const rowsOf = (text) => text.split("\n").flatMap((line) => (line ? [JSON.parse(line)] : []));

/** Writes the files into a folder that lasts as long as the test, and returns their paths. */
export function saved(context, files) {
  const folder = mkdtempSync(join(tmpdir(), "stackyard-"));
  context.after(() => rmSync(folder, { recursive: true }));
  return Object.entries(files).map(([name, content]) => {
    mkdirSync(dirname(join(folder, name)), { recursive: true });
    writeFileSync(join(folder, name), content);
    return join(folder, name);
  });
}

/** A value for PATH under which the program is `stackyard`. */
export function pathWithProgram(context) {
  const folder = dirname(saved(context, { scratch: "" })[0]);
  symlinkSync(program, join(folder, "stackyard"));
  return `${folder}:${process.env.PATH}`;
}
