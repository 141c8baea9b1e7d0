// Runs jobs in Web Workers. Only a classic worker made from a Blob starts in a sandboxed iframe and from file://.
import { CORES, freeCores, join, leave, makeRoom, share } from "./cores.js";
import { loadedTranslations } from "./language.js";
import { loadPart } from "./parts.js";

/** @import { Words } from "./language.js" */
/** @import { Search } from "./cores.js" */
/** @typedef {Search & {worker?: Worker, watchdog?: number, seconds: number}} Job */

const SPARE_MILLISECONDS = 30_000;
/** No event tells of a worker that was killed, but a search reports several times a second. */
const MOST_SILENT_SECONDS = 20;
const SECONDS_OF_A_TURN = 0.3;

/** @type {string | undefined} */
let workerAddress;
/** @type {WebAssembly.Module | undefined} From the first worker. */
let compiled;
/** @type {Worker | undefined} */
let spareWorker;
let spareTimer = 0;

/** @param {Words} words */
export async function loadWorkerPart(words) {
  const part = await loadPart("worker");
  if (!part) throw new Error(words.missing("worker"));
  return part;
}

function takeWorker() {
  const worker = spareWorker ?? new Worker(workerAddress ?? "");
  // A message of its own, so that a worker which can't receive it only has to compile.
  if (compiled && !spareWorker) worker.postMessage({ compiled });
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

/**
 * Gives a search's leader the followers that there are cores for, and tells it of each that it must do without.
 * @param {Job} job
 * @param {JobRequest} request
 * @param {MessagePort[]} ports
 */
function startFollowers(job, request, ports) {
  for (const [lost, leader] of ports.entries()) {
    /** @type {Worker | undefined} */
    let worker;
    const end = () => {
      worker?.terminate();
      if (job.followers.delete(end)) job.worker?.postMessage({ lost });
    };
    job.followers.add(end);
    try {
      if (freeCores() >= 0) worker = takeWorker();
    } catch {
      // The search goes on without it.
    }
    if (!worker) {
      end();
      continue;
    }
    worker.onerror = (event) => {
      event.preventDefault();
      end();
    };
    worker.postMessage({ request, cores: CORES, leader }, [leader]);
  }
}

/**
 * Ends the job's followers, stops listening to its worker, and returns that.
 * @param {Job} job
 */
function detach(job) {
  const { worker } = job;
  job.worker = undefined;
  clearInterval(job.watchdog);
  for (const end of job.followers) end();
  if (worker) worker.onmessage = worker.onerror = null;
  return worker;
}

/** One player's running jobs. */
export class Jobs {
  /** @type {Map<number, Job>} */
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
   * @param {number} id
   * @param {JobRequest} request
   */
  async start(id, request) {
    const refuse = (/** @type {unknown} */ error) => {
      const cause = error instanceof Error ? error.message : error;
      this.#fail(id, this.#words.tr("The solver couldn't start: {cause}", { cause }));
    };
    /** @type {Job} */
    const job = {
      run: () => void this.#run(id, job, request).catch(refuse),
      halt: () => detach(job)?.terminate(),
      followers: new Set(),
      seconds: 0,
    };
    this.#running.set(id, job);
    try {
      const { source } = await loadWorkerPart(this.#words);
      workerAddress ??= URL.createObjectURL(new Blob([source], { type: "text/javascript" }));
    } catch (error) {
      return refuse(error);
    }
    if (this.#running.get(id) !== job) return;
    if (request.task === "solve") join(job);
    else job.run();
  }

  /** @param {number} id */
  cancel(id) {
    this.#end(id);
  }

  /**
   * It is async only so that its failure comes later, and not in the middle of sharing out the cores.
   * @param {number} id
   * @param {Job} job
   * @param {JobRequest} request
   */
  async #run(id, job, request) {
    const searches = request.task === "solve";
    const worker = (job.worker = takeWorker());
    const earlierSeconds = job.seconds;
    // Counting ticks, rather than reading the clock, forgives the time for which the computer slept.
    let silentSeconds = 0;
    const words = this.#words;
    const crash = (/** @type {string | undefined} */ cause) =>
      this.#fail(id, cause ? words.tr("The solver failed ({cause}).", { cause }) : words.tr("The solver failed."));
    const checkPulse = () => {
      if (searches && ++silentSeconds > MOST_SILENT_SECONDS) this.#fail(id, words.tr("The solver stopped answering."));
    };
    job.watchdog = window.setInterval(checkPulse, 1000);
    worker.onerror = (event) => {
      event.preventDefault();
      crash(event.message);
    };
    worker.onmessage = ({ data }) => {
      silentSeconds = 0;
      if (data.crash) return crash(data.crash);
      if (data.compiled) return void (compiled = data.compiled);
      if (data.followers) return startFollowers(job, request, data.followers);
      if (searches && data.seconds) data.seconds = (job.seconds = earlierSeconds + Number(data.seconds)).toFixed(4);
      if (data.done) this.#end(id, data.reusable);
      this.#deliver(id, data);
      if (!job.worker || job.seconds - earlierSeconds < SECONDS_OF_A_TURN) return;
      job.hadTurn = true;
      share();
      // Not sooner, so that a short search costs the others no follower.
      makeRoom();
    };
    // Other jobs write or read listings, but a search only passes its messages on.
    worker.postMessage({ request, cores: CORES, translations: searches ? {} : loadedTranslations });
  }

  /**
   * @param {number} id
   * @param {boolean} [reusable]
   */
  #end(id, reusable) {
    const job = this.#running.get(id);
    if (!job) return;
    this.#running.delete(id);
    const worker = detach(job);
    if (worker && reusable) keepSpare(worker);
    else worker?.terminate();
    leave(job);
  }

  /**
   * @param {number} id
   * @param {string} error
   */
  #fail(id, error) {
    if (!this.#running.has(id)) return;
    this.#end(id);
    this.#deliver(id, { done: "true", error });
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
