// The thread behind stackyard/solver. It runs the command line in memory, so both give the same answers.
import createCommand from "build:stackyard.js";
import packed from "build:stackyard.wasm";
import { instantiate } from "../src/instantiate.js";
import { compile } from "../src/unpack.js";

/** @import { Reply, Request } from "./pool.js" */

/** Many times this much would be needed to hold a longer listing as objects. */
const LARGEST_OUTPUT = 64 * 2 ** 20;
const TOO_LONG = "This plan would pass the limit of 64 MiB. Choose some of its steps with from and count.";

const compiled = compile(packed);
const reply = (/** @type {Reply} */ message) => self.postMessage(message);

/**
 * @param {Request} request
 * @returns {Promise<Reply>}
 */
async function run({ words, input }) {
  // A new instance each time, since one keeps all the memory that it ever used.
  const command = await instantiate(createCommand, await compiled);
  const decoder = new TextDecoder();
  let output = "";
  /** @type {string[]} */
  const remarks = [];
  const status = command.run(words, {
    write: (bytes) => ({ closed: (output += decoder.decode(bytes, { stream: true })).length > LARGEST_OUTPUT }),
    writeError: (text) => void remarks.push(text.trimEnd()),
    errorIsTerminal: false,
    exists: () => false,
    read: () => ({ bytes: input }),
    catchInterrupt() {},
    interrupted: () => false,
    reportProgress: (json) => reply({ progress: JSON.parse(json) }),
  });
  if (output.length > LARGEST_OUTPUT) return { error: TOO_LONG, remarks };
  return status > 1 ? { error: remarks.pop(), remarks } : { output, remarks };
}

self.onmessage = ({ data }) => run(data).then(reply, (error) => reply({ error: `The solver failed (${error}).` }));
