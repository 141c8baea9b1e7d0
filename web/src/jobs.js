// Runs jobs in Web Workers. Only a classic worker made from a Blob starts in a sandboxed iframe and from file://.
import { loadedTranslations } from "./language.js";
import { loadPart } from "./parts.js";

/** @import { Words } from "./language.js" */

const SPARE_MILLISECONDS = 30_000;
/** No event tells of a worker that was killed, but a search reports several times a second. */
const MOST_SILENT_SECONDS = 20;

/** @type {string | undefined} */
let workerAddress;
/** @type {Worker | undefined} */
let spareWorker;
let spareTimer = 0;

/** @param {Words} words */
export async function loadWorkerPart(words) {
  const part = await loadPart("worker");
  if (!part) throw new Error(words.missing("worker"));
  return part;
}

/** @param {Words} words */
async function takeWorker(words) {
  const { source } = await loadWorkerPart(words);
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
  #words;
  #deliver;

  /**
   * @param {Words} words
   * @param {(job: number, reply: JobReply) => void} deliver
   */
  constructor(words, deliver) {
    this.#words = words;
    this.#deliver = deliver;
  }

  /**
   * @param {number} job
   * @param {JobRequest} request
   */
  async start(job, request) {
    this.#running.set(job, {});
    try {
      const worker = await takeWorker(this.#words);
      if (this.#running.has(job)) this.#run(job, request, worker);
      else keepSpare(worker);
    } catch (error) {
      const cause = error instanceof Error ? error.message : error;
      this.#fail(job, this.#words.tr("The solver couldn't start: {cause}", { cause }));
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
    const words = this.#words;
    const crash = (/** @type {string | undefined} */ cause) =>
      this.#fail(job, cause ? words.tr("The solver failed ({cause}).", { cause }) : words.tr("The solver failed."));
    const checkPulse = () => {
      if (request.task === "solve" && ++silentSeconds > MOST_SILENT_SECONDS)
        this.#fail(job, words.tr("The solver stopped answering."));
    };
    this.#running.set(job, { worker, watchdog: window.setInterval(checkPulse, 1000) });
    worker.onerror = (event) => {
      event.preventDefault();
      crash(event.message);
    };
    worker.onmessage = ({ data }) => {
      silentSeconds = 0;
      if (data.crash) return crash(data.crash);
      if (data.done) {
        this.#forget(job);
        if (data.reusable) keepSpare(worker);
        else worker.terminate();
      }
      this.#deliver(job, data);
    };
    // Other jobs write or read listings, but a search only passes its messages on.
    worker.postMessage({ request, translations: request.task === "solve" ? {} : loadedTranslations });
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
   * @param {string} error
   */
  #fail(job, error) {
    if (!this.#running.has(job)) return;
    this.cancel(job);
    this.#deliver(job, { done: "true", error });
  }
}

/**
 * For a job that no player waits for.
 * @param {Words} words
 * @param {JobRequest & Record<string, unknown>} request
 * @param {AbortSignal} [signal]
 * @param {(reply: any) => void} [onReply] gets those before the last
 * @returns {Promise<any>} the job's last reply
 */
export function runJob(words, request, signal, onReply) {
  return cancellable(signal, (resolve, reject) => {
    const jobs = new Jobs(words, (_, reply) =>
      reply.error ? reject(new Error(reply.error)) : (reply.done ? resolve : onReply)?.(reply),
    );
    jobs.start(0, { lang: words.code, ...request, rendered: "true" });
    return () => jobs.cancel(0);
  });
}

/**
 * @template Result
 * @param {AbortSignal | undefined} signal
 * @param {(resolve: (result: Result) => void, reject: (error: unknown) => void) => () => void} start returns what
 *   ends the work, however it turns out
 * @returns {Promise<Result>}
 */
export async function cancellable(signal, start) {
  signal?.throwIfAborted();
  let end = () => {};
  let abort = () => {};
  try {
    return await new Promise((resolve, reject) => {
      abort = () => reject(signal?.reason);
      signal?.addEventListener("abort", abort);
      end = start(resolve, reject);
    });
  } finally {
    signal?.removeEventListener("abort", abort);
    end();
  }
}
