// The sandbox's only script. It forbids the network, and then starts and ends workers for the page.
// No program runs in this window: each has a worker, which inherits the policy.

const policy = document.createElement("meta");
policy.httpEquiv = "Content-Security-Policy";
policy.content = "default-src 'none'; script-src 'wasm-unsafe-eval'; worker-src blob:";
document.head.append(policy);

/** @type {Map<number, {worker: Worker, address: string}>} */
const started = new Map();
/** @type {Promise<WebAssembly.Module> | undefined} Python's. It can't be changed, so its workers share the machine code. */
let compiled;

onmessage = ({ source, ports: [page] }) => {
  if (source !== parent) return;
  onmessage = null;
  page.onmessage = async ({ data: { id, script, wasm }, ports }) => {
    const old = started.get(id);
    if (old) {
      old.worker.terminate();
      URL.revokeObjectURL(old.address);
      started.delete(id);
    }
    if (!script) return;
    const address = URL.createObjectURL(new Blob([script], { type: "text/javascript" }));
    const worker = new Worker(address);
    started.set(id, { worker, address });
    worker.onerror = (event) => {
      event.preventDefault();
      worker.onerror = null;
      page.postMessage({ id, message: event.message ?? "", line: event.lineno ?? 0 });
    };
    worker.postMessage(wasm && (await (compiled ??= wasm.arrayBuffer().then(WebAssembly.compile))), [...ports]);
  };
  page.postMessage(null);
};
