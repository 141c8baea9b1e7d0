// stackyard/solver in Node.
import { availableParallelism } from "node:os";
import { Worker } from "node:worker_threads";
import { createSolver } from "./calls.js";

/** A thread's port has the two members of a Web Worker's `self` that the source uses. */
const PRELUDE = 'globalThis.nodeThreads = require("node:worker_threads"); globalThis.self = nodeThreads.parentPort;\n';

/** @type {import("./pool.js").Platform["startThread"]} */
function startThread(source) {
  // The program's own options might make the source a module.
  const worker = new Worker(PRELUDE + source, { eval: true, execArgv: [], workerData: { script: PRELUDE + source } });
  /** @type {(reply: import("./pool.js").Reply) => void} */
  let listener = () => {};
  worker.on("message", (reply) => listener(reply));
  worker.on("error", (error) => listener({ error: `The solver failed (${error}).` }));
  return {
    run(request, receive) {
      listener = receive;
      worker.ref();
      worker.postMessage(request);
    },
    rest: () => worker.unref(),
    end: () => worker.terminate(),
  };
}

export const { solve, check, generate } = createSolver({ startThread, cores: availableParallelism() });
