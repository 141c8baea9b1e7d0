// A worker that runs one Python program, or else unpacks Python and makes the snapshot that such workers start from.
import { loadPyodide } from "pyodide";
import createPyodideModule from "pyodide/pyodide.asm.mjs";
import lockFile from "build:pyodide-lock";
import consoleModule from "../python/console.py";
import outline from "../python/outline.py";
import runner from "../python/runner.py";
import tracer from "../python/tracer.py";
import { reporter, whenConnected } from "./reporting.js";

const MODULES = { __init__: "", console: consoleModule, outline, runner, tracer };
const MOST_BYTES = 512 << 20;
const PAGE_BYTES = 1 << 16;

/**
 * @param {WebAssembly.Module} module
 * @param {Blob} library
 * @param {object} options
 */
async function startPython(module, library, options) {
  // Pyodide takes its files from nowhere but `fetch`, and would compile its own module.
  const { fetch } = self;
  self.fetch = async () => new Response(library);
  WebAssembly.instantiateStreaming = async (_, imports) => ({
    module,
    instance: await WebAssembly.instantiate(module, imports),
  });
  const lockFileContents = lockFile;
  const python = await loadPyodide({ indexURL: "python:/", lockFileContents, createPyodideModule, ...options });
  self.fetch = fetch;
  return python;
}

/** @param {{packed: string[], wasmSize: number}} download */
async function makeImage({ packed, wasmSize }) {
  const pieces = packed.map((piece) => {
    const text = atob(piece);
    return new Uint8Array(text.length).map((_, index) => text.charCodeAt(index));
  });
  const files = await new Response(new Blob(pieces).stream().pipeThrough(new DecompressionStream("gzip"))).blob();
  const [wasm, library] = [files.slice(0, wasmSize), files.slice(wasmSize)];
  // Where the browser is too old for it, Pyodide itself would only log that and wait for ever.
  const module = await WebAssembly.compile(await wasm.arrayBuffer());
  const python = await startPython(module, library, { _makeSnapshot: true });
  python.FS.mkdir("stackyard");
  for (const [name, text] of Object.entries(MODULES)) python.FS.writeFile(`stackyard/${name}.py`, text);
  python.runPython("import stackyard.runner");
  return [await wasm.arrayBuffer(), await library.arrayBuffer(), python.makeMemorySnapshot().buffer];
}

/** Past the limit the program gets a MemoryError, rather than the browser closing the page. */
function limitMemory() {
  const { grow } = WebAssembly.Memory.prototype;
  WebAssembly.Memory.prototype.grow = function (pages) {
    if (this.buffer.byteLength + Number(pages) * PAGE_BYTES > MOST_BYTES) throw new RangeError();
    return grow.call(this, pages);
  };
}

whenConnected(async (port, { download, image }, module) => {
  if (download) {
    const buffers = await makeImage(download);
    return port.postMessage(buffers, buffers);
  }
  const python = await startPython(module, image.library, { _loadSnapshot: image.snapshot.arrayBuffer() });
  const { run } = python.pyimport("stackyard.runner");
  limitMemory();
  const report = reporter(port);
  port.onmessage = ({ data: request }) => {
    try {
      run(JSON.stringify(request), report);
    } catch (error) {
      // The interpreter itself has failed, as when a recursion through C has used up the browser's stack.
      const overflow = /call stack|recursion/i.test(String(error));
      report("", "", -1, overflow ? "recursion" : "exception", overflow ? "" : String(error));
    }
  };
  port.postMessage(null);
});
