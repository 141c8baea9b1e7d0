// The thread behind stackyard/solver. It runs the command line in memory, so both give the same answers.
import createCommand from "build:stackyard.js";
import packed from "build:stackyard.wasm";
import { serveLeader, ThreadCrew } from "../cli/crew.js";
import { instantiate } from "../src/instantiate.js";
import { compile } from "../src/unpack.js";

/** @import { Reply, Request } from "./pool.js" */

const TOO_LONG = "This plan is past the limit of 1,000,000 steps for one call. Choose some with from and count.";

/** @type {import("../cli/crew.js").WorkerThreads | undefined} Only in Node can a search wait for other threads. */
const threads = Reflect.get(globalThis, "nodeThreads");
const compiled = threads?.workerData.compiled ?? compile(packed);
const reply = (/** @type {Reply} */ message) => self.postMessage(message);

/**
 * @param {import("../cli/crew.js").WorkerThreads} threads
 * @param {import("../cli/crew.js").Leader} leader
 * @param {WebAssembly.Module} module
 */
const follow = ({ Worker, workerData }, leader, module) =>
  new Worker(workerData.script, {
    eval: true,
    execArgv: [],
    workerData: { leader, compiled: module },
    transferList: [leader.port],
  });

/**
 * @param {Request} request
 * @returns {Promise<Reply>}
 */
async function run({ words, input, longest, cores = 1 }) {
  // A new instance each time, since one keeps all the memory that it ever used.
  const module = await compiled;
  const command = await instantiate(createCommand, module);
  const decoder = new TextDecoder();
  const unread = [input];
  let output = "";
  /** @type {string | undefined} It comes before the steps, so a listing that is too long ends at once. */
  let length;
  /** @type {string[]} */
  const remarks = [];
  const status = command.run(words, {
    write(bytes) {
      output += decoder.decode(bytes, { stream: true });
      if (longest < Infinity) length ??= /"length":"(\d+)"/.exec(output)?.[1];
      return { closed: Number(length) > longest };
    },
    writeError: (text) => void remarks.push(text.trimEnd()),
    outputIsTerminal: false,
    errorIsTerminal: false,
    statusOf: () => ({ kind: "missing", size: 0 }),
    list: () => ({ value: [] }),
    open: () => ({ value: 0 }),
    read: () => ({ value: unread.pop() ?? new Uint8Array() }),
    close() {},
    cores,
    crewFor: threads && ((request) => new ThreadCrew(threads, request, (leader) => follow(threads, leader, module))),
    catchInterrupt() {},
    interrupted: () => false,
    reportProgress: (json) => reply({ progress: JSON.parse(json) }),
  });
  if (Number(length) > longest) return { error: TOO_LONG, remarks };
  return status > 1 ? { error: remarks.pop(), remarks } : { output, remarks };
}

if (threads?.workerData.leader) serveLeader(threads.workerData.leader, instantiate(createCommand, compiled));
self.onmessage = ({ data }) => run(data).then(reply, (error) => reply({ error: `The solver failed (${error}).` }));
