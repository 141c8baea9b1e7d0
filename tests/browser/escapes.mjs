// The ways out of a worker, tried against a listener of the test's own on loopback.
import assert from "node:assert/strict";
import { once } from "node:events";
import { createServer } from "node:http";

/** It counts connections, so that it also notices a request that isn't HTTP. */
export async function startListener() {
  let connections = 0;
  const server = createServer((_request, response) => response.writeHead(200, { connection: "close" }).end());
  server.on("connection", (socket) => (connections++, socket.unref()));
  await once(server.unref().listen(0, "127.0.0.1"), "listening");
  return { address: `http://127.0.0.1:${server.address().port}/`, connections: () => connections };
}

/** @param {(code: string) => Promise<{error?: string}>} run runs JavaScript as a student's program */
export async function assertCutOff(run) {
  const { address, connections } = await startListener();
  const { error } = await run(`
    const address = "${address}";
    const opened = (target) => new Promise((resolve, reject) => Object.assign(target, { onopen: resolve, onmessage: resolve, onerror: (event) => reject(event.preventDefault()) }));
    const inWorker = (code) => opened(new Worker(URL.createObjectURL(new Blob([code]))));
    const ways = {
      fetch: () => fetch(address, { mode: "no-cors" }),
      request() { const request = new XMLHttpRequest(); request.open("GET", address, false); request.send(); },
      script: () => importScripts(address),
      module: () => import(address),
      socket: () => opened(new WebSocket(address.replace("http", "ws"))),
      events: () => opened(new EventSource(address)),
      font: () => new FontFace("a", "url(" + address + ")").load(),
      worker: () => opened(new Worker(address)),
      inner: () => inWorker('importScripts("' + address + '"); postMessage(1)'),
      storage: () => indexedDB.open("a"),
      page: () => [document.cookie, parent, top],
    };
    const open = [];
    for (const [name, way] of Object.entries(ways)) try { await way(); open.push(name); } catch {}
    throw new Error("origin " + origin + ", open [" + open + "]");`);
  assert.match(error, /origin null, open \[\]/);
  assert.equal(connections(), 0);
}
