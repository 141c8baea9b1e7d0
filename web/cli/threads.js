// A batch's threads. The command never returns to its event loop, so it waits on shared memory and polls their ports.
import { MessageChannel, receiveMessageOnPort, Worker } from "node:worker_threads";

/** @import { MessagePort } from "node:worker_threads" */
/** @typedef {{port: MessagePort, replies: Int32Array}} Line `replies` counts those of all threads */
/** @typedef {{result: Uint8Array | string, quick: boolean}} Reply a string is the cause of a crash */

/** A thread whose jobs are quick gets so many ahead, or it would mostly wait for the next. */
const MOST_JOBS_AHEAD = 32;
const QUICK_MILLISECONDS = 2;

/** @implements {HostThreads} */
export class Threads {
  #most;
  #script;
  #data;
  #replies = new Int32Array(new SharedArrayBuffer(4));
  #received = 0;
  /** @type {{worker: Worker, port: MessagePort, jobs: number, room: number}[]} */
  #threads = [];
  /** @type {Uint8Array[]} */
  #waiting = [];

  /**
   * @param {number} most
   * @param {string} script calls `serve` with the `line` in its `workerData`
   * @param {object} data the rest of its `workerData`
   */
  constructor(most, script, data) {
    this.#most = most;
    this.#script = script;
    this.#data = data;
  }

  /** @param {Uint8Array} job */
  give(job) {
    this.#waiting.push(job);
    this.#handOut();
  }

  /** @param {number} seconds */
  take(seconds) {
    if (Atomics.wait(this.#replies, 0, this.#received, 1000 * seconds) === "timed-out") return undefined;
    for (const thread of this.#threads) {
      /** @type {Reply | undefined} */
      const reply = thread.jobs > 0 ? receiveMessageOnPort(thread.port)?.message : undefined;
      if (!reply) continue;
      this.#received = (this.#received + 1) | 0;
      thread.jobs--;
      thread.room = reply.quick ? Math.min(thread.room + 1, MOST_JOBS_AHEAD) : 1;
      this.#handOut();
      return reply.result;
    }
    return undefined;
  }

  end() {
    for (const { worker } of this.#threads) worker.terminate();
  }

  #handOut() {
    while (this.#waiting.length > 0) {
      const thread =
        this.#threads.find(({ jobs }) => jobs === 0) ??
        this.#threads.find(({ jobs, room }) => jobs < room) ??
        this.#start();
      if (!thread) return;
      thread.jobs++;
      thread.port.postMessage(this.#waiting.shift());
    }
  }

  #start() {
    if (this.#threads.length === this.#most) return undefined;
    const { port1, port2 } = new MessageChannel();
    const workerData = { ...this.#data, line: { port: port2, replies: this.#replies } };
    const worker = new Worker(this.#script, { workerData, transferList: [port2], stdout: true, stderr: true });
    this.#threads.push({ worker, port: port1, jobs: 0, room: 1 });
    return this.#threads.at(-1);
  }
}

/**
 * The other end, on one of the threads.
 * @param {Line} line
 * @param {(job: Uint8Array) => Promise<Uint8Array>} perform
 */
export function serve({ port, replies }, perform) {
  port.on("message", async (job) => {
    const began = performance.now();
    const result = await perform(job).catch((error) => String(error));
    port.postMessage({ result, quick: performance.now() - began < QUICK_MILLISECONDS });
    Atomics.add(replies, 0, 1);
    Atomics.notify(replies, 0);
  });
}
