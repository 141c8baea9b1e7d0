// Course sites to embed the player in. Each is an origin of its own.
import { readFileSync } from "node:fs";
import { extname, join } from "node:path";
import { after } from "node:test";
import { root } from "../../scripts/lib/programs.mjs";
import { listen } from "../../scripts/lib/server.mjs";

/** The stacks need a search, which proves this many moves at once. */
export const SMALL_BAY = { settings: { puzzle: "premarshal", start: "1,2/3,4/", tiers: 3 }, optimum: "2" };
/** No search proves this one within a test's lifetime. */
export const HARD_BAY = { puzzle: "premarshal", stacks: 12, fill: 7, seed: 1, time: 300 };

export const fragmentOf = (settings) =>
  Object.entries(settings)
    .map((entry) => entry.join("="))
    .join("&");

export const fromDist = (name) => readFileSync(join(root, "dist", name));

const servers = [];
after(() => servers.forEach((server) => server.close()));

const TYPES = { ".js": "text/javascript", ".mjs": "text/javascript", ".css": "text/css", ".svg": "image/svg+xml" };

/**
 * Serves `files`, a function from a path and its request to the content, with no header but the type and `headers`.
 * It lists the paths asked for.
 */
export async function serve(files, { typeOf = (path) => TYPES[extname(path)] ?? "text/html", headers } = {}) {
  const asked = [];
  const server = await listen((request, response) => {
    const path = decodeURIComponent(request.url.split("?")[0]);
    asked.push(path);
    try {
      const content = files(path, request);
      response.writeHead(200, { "content-type": typeOf(path), ...headers }).end(content);
    } catch {
      response.writeHead(404).end();
    }
  });
  servers.push(server);
  return { address: server.address, asked };
}

/** The address of a page with this body. */
export async function hostPage(body) {
  const page = `<!doctype html><meta charset="utf-8"><title>Course</title><link rel="icon" href="data:,">${body}`;
  return (await serve(() => page)).address;
}

/** A host's script that keeps the messages it gets in `messages`, and offers `ask(call, ...args)` for its iframe. */
export const MESSAGE_CLIENT = `<script>
  window.messages = [];
  const waiting = new Map();
  addEventListener("message", ({ data }) => {
    messages.push(data);
    waiting.get(data.id)?.(data);
  });
  window.ask = (call, ...args) => new Promise((resolve) => {
    const id = waiting.size + 1;
    waiting.set(id, resolve);
    frames[0].postMessage({ stackyard: 1, id, call, args }, "*");
  });
</script>`;

/** A host's script that keeps weak references to WebGL contexts and WebAssembly memories, and the workers. */
export const SPIES = `<script>
  window.contexts = [];
  window.liveContexts = () => contexts.map((context) => context.deref()).filter((gl) => gl && !gl.isContextLost());
  const { getContext } = HTMLCanvasElement.prototype;
  HTMLCanvasElement.prototype.getContext = function (kind, ...rest) {
    const context = getContext.call(this, kind, ...rest);
    const known = contexts.some((other) => other.deref() === context);
    if (kind === "webgl2" && context && !known) contexts.push(new WeakRef(context));
    return context;
  };

  window.memories = [];
  const { instantiate } = WebAssembly;
  WebAssembly.instantiate = async (...args) => {
    const instance = await instantiate(...args);
    // Only a viewer is made from a compiled module, and so comes as a bare instance.
    const memory = Object.values(instance.exports ?? {}).find((value) => value instanceof WebAssembly.Memory);
    if (memory) memories.push(new WeakRef(memory));
    return instance;
  };

  window.workers = [];
  window.Worker = class extends Worker {
    constructor(address) {
      // A test may have the worker run some code of its own first.
      const prelude = window.workerPrelude;
      super(prelude ? URL.createObjectURL(new Blob([prelude, "\\n", stackyardParts.worker.source])) : address);
      workers.push(this);
    }
    terminate() {
      workers = workers.filter((worker) => worker !== this);
      super.terminate();
    }
  };
</script>`;
