// Runs jobs in Web Workers. Only a classic worker made from a Blob starts in a sandboxed iframe and from file://,
// and only a script tag can load its source there.
import { ownAddress } from "./own-address.js";

const SPARE_MILLISECONDS = 30_000;
/** No event tells of a worker that was killed, but a search reports several times a second. */
const MOST_SILENT_SECONDS = 20;

/** @type {string | undefined} */
let workerAddress;
/** @type {Worker | undefined} */
let spareWorker;
let spareTimer = 0;

function runWorkerScript() {
  return new Promise((resolve) => {
    const script = document.createElement("script");
    script.src = new URL("stackyard-worker.js", ownAddress || document.baseURI).href;
    script.onload = script.onerror = () => resolve(script.remove());
    document.head.append(script);
  });
}

/** @type {Promise<unknown> | undefined} Players that ask at the same time share the download. */
let download;

/** @returns {Promise<string>} */
export async function loadWorkerSource() {
  if (!globalThis.stackyardWorkerSource) {
    download ??= (globalThis.stackyardImportWorker ?? runWorkerScript)().finally(() => (download = undefined));
    await download;
  }
  if (globalThis.stackyardWorkerSource) return globalThis.stackyardWorkerSource;
  throw new Error("stackyard-worker.js couldn't be loaded; it belongs beside stackyard.js");
}

async function takeWorker() {
  const source = await loadWorkerSource();
  workerAddress ??= URL.createObjectURL(new Blob([source], { type: "text/javascript" }));
  const worker = spareWorker ?? new Worker(workerAddress);
  spareWorker = undefined;
  return worker;
}

export function dropSpareWorker() {
  clearTimeout(spareTimer);
  spareWorker?.terminate();
  spareWorker = undefined;
}

/** @param {Worker} worker */
function keepSpare(worker) {
  dropSpareWorker();
  worker.onmessage = worker.onerror = null;
  spareWorker = worker;
  spareTimer = window.setTimeout(dropSpareWorker, SPARE_MILLISECONDS);
}

/** One player's running jobs. */
export class Jobs {
  /** @type {Map<number, {worker?: Worker, watchdog?: number}>} */
  #running = new Map();
  #deliver;

  /** @param {(job: number, reply: JobReply) => void} deliver */
  constructor(deliver) {
    this.#deliver = deliver;
  }

  /**
   * @param {number} job
   * @param {JobRequest} request
   */
  async start(job, request) {
    this.#running.set(job, {});
    try {
      const worker = await takeWorker();
      if (this.#running.has(job)) this.#run(job, request, worker);
      else keepSpare(worker);
    } catch (error) {
      this.#fail(job, `couldn't start: ${error instanceof Error ? error.message : error}`);
    }
  }

  /** @param {number} job */
  cancel(job) {
    this.#forget(job)?.terminate();
  }

  /**
   * @param {number} job
   * @param {JobRequest} request
   * @param {Worker} worker
   */
  #run(job, request, worker) {
    // Counting ticks, rather than reading the clock, forgives the time for which the computer slept.
    let silentSeconds = 0;
    const checkPulse = () => {
      if (request.task === "solve" && ++silentSeconds > MOST_SILENT_SECONDS) this.#fail(job, "stopped answering");
    };
    this.#running.set(job, { worker, watchdog: window.setInterval(checkPulse, 1000) });
    worker.onerror = (event) => {
      event.preventDefault();
      this.#fail(job, event.message ? `failed (${event.message})` : "failed");
    };
    worker.onmessage = ({ data }) => {
      silentSeconds = 0;
      if (data.done) {
        this.#forget(job);
        if (data.reusable) keepSpare(worker);
        else worker.terminate();
      }
      this.#deliver(job, data);
    };
    worker.postMessage(request);
  }

  /**
   * Stops listening to the job's worker, and returns it.
   * @param {number} job
   */
  #forget(job) {
    const { worker, watchdog } = this.#running.get(job) ?? {};
    this.#running.delete(job);
    clearInterval(watchdog);
    if (worker) worker.onmessage = worker.onerror = null;
    return worker;
  }

  /**
   * @param {number} job
   * @param {string} whatHappened
   */
  #fail(job, whatHappened) {
    if (!this.#running.has(job)) return;
    this.cancel(job);
    this.#deliver(job, { done: "true", error: `The solver ${whatHappened}.` });
  }
}
