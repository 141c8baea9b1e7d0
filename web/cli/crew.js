// A search's followers in Node. The leader never returns to its event loop, so it waits on shared memory and polls
// their ports.
import { answerLeader } from "../src/following.js";

/** @typedef {typeof import("node:worker_threads")} WorkerThreads */
/** @typedef {{port: import("node:worker_threads").MessagePort, replies: Int32Array, request: Uint8Array}} Leader */

/** @implements {HostCrew} */
export class ThreadCrew {
  #threads;
  #request;
  #startWorker;
  /** Counts those of all followers. */
  #replies = new Int32Array(new SharedArrayBuffer(4));
  /** @type {{worker: import("node:worker_threads").Worker, port: Leader["port"]}[]} */
  #followers = [];

  /**
   * @param {WorkerThreads} threads
   * @param {Uint8Array} request for `CommandModule.follow`
   * @param {(leader: Leader) => import("node:worker_threads").Worker} startWorker one that calls `serveLeader`
   */
  constructor(threads, request, startWorker) {
    this.#threads = threads;
    this.#request = request;
    this.#startWorker = startWorker;
  }

  /** @param {number} count */
  start(count) {
    while (this.#followers.length < count) {
      const { port1, port2 } = new this.#threads.MessageChannel();
      const worker = this.#startWorker({ port: port2, replies: this.#replies, request: this.#request });
      // The leader has long since noticed its silence.
      worker.on("error", () => {});
      this.#followers.push({ worker, port: port1 });
    }
  }

  /**
   * @param {number} follower
   * @param {Uint8Array} bytes
   */
  send(follower, bytes) {
    this.#followers[follower].port.postMessage(bytes);
  }

  /** @param {number} seconds */
  receive(seconds) {
    const before = Atomics.load(this.#replies, 0);
    const reply = this.#poll();
    if (reply || seconds === 0) return reply;
    Atomics.wait(this.#replies, 0, before, 1000 * seconds);
    return this.#poll();
  }

  end() {
    for (const { worker } of this.#followers) worker.terminate();
  }

  #poll() {
    for (const [follower, { port }] of this.#followers.entries()) {
      const bytes = this.#threads.receiveMessageOnPort(port)?.message;
      if (bytes) return { follower, bytes };
    }
    return undefined;
  }
}

/**
 * The other end, on a follower's thread.
 * @param {Leader} leader
 * @param {Promise<CommandModule>} started
 */
export function serveLeader({ port, replies, request }, started) {
  const join = async () => {
    const module = await started;
    module.follow(request);
    return module;
  };
  const answer = answerLeader(join, (bytes) => {
    port.postMessage(bytes);
    Atomics.add(replies, 0, 1);
    Atomics.notify(replies, 0);
  });
  port.on("message", answer);
}
