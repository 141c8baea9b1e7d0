// The Web Worker: it takes one request at a time and posts that job's replies, or else follows another's search.
import createWorker from "build:worker.js";
import packed from "build:worker.wasm";
import { answerLeader } from "./following.js";
import { instantiate } from "./instantiate.js";
import { PortCrew } from "./port-crew.js";
import { compile } from "./unpack.js";

/** A worker keeps all the memory that it ever used, so one that ran for longer than this isn't fit for reuse. */
const REUSABLE_MILLISECONDS = 300;

/** @type {Promise<WorkerModule>} */
let started;
/** @type {PortCrew | undefined} */
let crew;

/**
 * The page passes the first worker's module on to later ones, which so begin with code that is already optimised.
 * @param {WebAssembly.Module} [compiled]
 */
async function start(compiled) {
  if (!compiled) self.postMessage({ compiled: (compiled = await compile(packed)) });
  return instantiate(createWorker, compiled);
}

/** @param {{request: JobRequest, cores: number, translations: Record<string, {messages: any}>}} job */
async function perform({ request, cores, translations }) {
  const module = await started;
  for (const code in translations) module.addCatalogue(code, translations[code].messages);
  const began = performance.now();
  const own = (crew = new PortCrew());
  module.begin(request, cores, own, (reply) => {
    if (reply.done && !reply.error && performance.now() - began < REUSABLE_MILLISECONDS) reply.reusable = "true";
    self.postMessage(reply);
  });
  for (let state; (state = module.advance()) !== "done";) await own.listen(state);
}

/** @param {{request: JobRequest, cores: number, leader: MessagePort}} search */
function follow({ request, cores, leader }) {
  const join = async () => {
    const module = await started;
    module.follow(request, cores);
    return module;
  };
  const answer = answerLeader(join, (bytes) => leader.postMessage(bytes, [bytes.buffer]));
  leader.onmessage = ({ data }) => answer(data);
}

self.onmessage = ({ data }) => {
  started ??= start(data.compiled);
  if (data.compiled) return;
  if ("lost" in data) crew?.hear(data.lost);
  else if (data.leader) follow(data);
  else perform(data).catch((error) => self.postMessage({ done: "true", crash: String(error) }));
};
