// The Web Worker: it takes one request at a time and posts that job's replies.
import createWorker from "build:worker.js";
import packed from "build:worker.wasm";
import { instantiate } from "./instantiate.js";
import { compile } from "./unpack.js";

/** A worker keeps all the memory that it ever used, so one that ran for longer than this isn't fit for reuse. */
const REUSABLE_MILLISECONDS = 300;

const started = compile(packed).then((compiled) => instantiate(createWorker, compiled));

self.onmessage = async ({ data: { request, translations } }) => {
  try {
    const module = await started;
    for (const code in translations) module.addCatalogue(code, translations[code].messages);
    const began = performance.now();
    module.perform(request, (reply) => {
      if (reply.done && !reply.error && performance.now() - began < REUSABLE_MILLISECONDS) reply.reusable = "true";
      self.postMessage(reply);
    });
  } catch (error) {
    self.postMessage({ done: "true", crash: String(error) });
  }
};
