// The parts behind the Code tab: its script, the sandbox's, and Python.
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { gzipSync } from "node:zlib";
import { bundle, functionPart } from "./bundling.mjs";
import { root } from "./programs.mjs";

/** The progress bar moves once for each. */
const PIECES = 8;

/** @param {string} name */
const fromPyodide = (name) => readFileSync(join(root, "node_modules/pyodide", name));

/** Minified, it is one line of ASCII. */
export const sandboxScript = (await bundle("src/code/sandbox/frame.js", {})).trim();

export async function codePart() {
  const supplied = {
    "sandbox-frame": sandboxScript,
    // A program's line numbers count on this being one line.
    "javascript-worker": await bundle(
      "src/code/sandbox/javascript-worker.js",
      {},
      { supported: { "template-literal": false } },
    ),
  };
  if (supplied["javascript-worker"].trim().includes("\n")) throw new Error("The JavaScript worker must be one line.");
  return functionPart("src/code/main.js", supplied);
}

/** By their names. Only a script tag can fetch them from everywhere, so the files travel as text. */
export async function pythonParts() {
  // No package is ever installed, so the lock file needs none.
  const { info } = JSON.parse(String(fromPyodide("pyodide-lock.json")));
  const script = await bundle(
    "src/code/sandbox/python-worker.js",
    { "pyodide-lock": JSON.stringify({ info, packages: {} }) },
    {
      loader: { ".py": "text" },
      external: ["node:*", "ws"],
      define: { "import.meta.url": '"python:/"' },
      logOverride: { "direct-eval": "silent" },
    },
  );
  const wasm = fromPyodide("pyodide.asm.wasm");
  const packed = gzipSync(Buffer.concat([wasm, fromPyodide("python_stdlib.zip")]));
  const size = Math.ceil(packed.length / PIECES);
  const pieces = Array.from({ length: PIECES }, (_, index) => [
    `python-${index + 1}`,
    packed.subarray(index * size, (index + 1) * size).toString("base64"),
  ]);
  return {
    python: { script, wasmSize: wasm.length, pieces: pieces.map(([name]) => name) },
    ...Object.fromEntries(pieces),
  };
}
