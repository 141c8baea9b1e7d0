// Runs requests on a limited number of threads, and keeps idle ones for a while.

/** @import { Progress } from "./solver.js" */
/** @typedef {{words: string[], input: Uint8Array, longest: number, cores?: number}} Request refused if its plan is longer */
/** @typedef {{progress?: Progress, output?: string, error?: string, remarks?: string[]}} Reply */

/**
 * @typedef {object} Thread
 * @property {(request: Request, listener: (reply: Reply) => void) => void} run a failure comes as a reply too
 * @property {() => void} rest stops it from keeping the program alive
 * @property {() => void} end
 */

/**
 * @typedef {object} Platform
 * @property {(source: string) => Thread} startThread
 * @property {number} cores
 */

const IDLE_MILLISECONDS = 10_000;

export class Pool {
  #platform;
  #vacancies;
  /** @type {Set<() => void>} Calls that wait for a vacancy, in the order in which they came. */
  #waiting = new Set();
  /** @type {Map<Thread, ReturnType<typeof setTimeout>>} */
  #idle = new Map();

  /** @param {Platform} platform */
  constructor(platform) {
    this.#platform = platform;
    // With only one, a long search would hold up every other call.
    this.#vacancies = Math.max(platform.cores, 2);
  }

  /**
   * @param {Request} request
   * @param {{signal?: AbortSignal, onProgress?: (progress: Progress) => void}} options
   * @returns {Promise<Reply>} the last one
   */
  async run(request, { signal, onProgress }) {
    const { default: source } = await import("build:solver-worker");
    signal?.throwIfAborted();
    return new Promise((resolve, reject) => {
      /** @type {Thread | undefined} */
      let thread;

      /** @param {boolean} reusable */
      const finish = (reusable) => {
        signal?.removeEventListener("abort", abort);
        this.#waiting.delete(start);
        if (thread) this.#release(thread, reusable);
        thread = undefined;
      };
      /** @param {unknown} reason */
      const fail = (reason) => {
        finish(false);
        reject(reason);
      };
      const abort = () => fail(signal?.reason);

      /** @param {Reply} reply */
      const receive = (reply) => {
        if (!thread) return;
        if (reply.progress) return onProgress?.(reply.progress);
        finish(reply.remarks !== undefined);
        resolve(reply);
      };
      const guarded = (/** @type {() => void} */ action) => {
        try {
          action();
        } catch (error) {
          fail(error);
        }
      };
      const start = () =>
        guarded(() => {
          thread = this.#take(source);
          // Calls that run at once share the cores.
          const calls = Math.max(this.#platform.cores, 2) - this.#vacancies + this.#waiting.size;
          const cores = Math.max(Math.floor(this.#platform.cores / calls), 1);
          thread.run({ ...request, cores }, (reply) => guarded(() => receive(reply)));
        });

      signal?.addEventListener("abort", abort);
      this.#waiting.add(start);
      this.#startWaiting();
    });
  }

  #startWaiting() {
    for (const start of this.#waiting) {
      if (this.#vacancies === 0) return;
      this.#waiting.delete(start);
      start();
    }
  }

  /** @param {string} source */
  #take(source) {
    const [thread = this.#platform.startThread(source)] = this.#idle.keys();
    clearTimeout(this.#idle.get(thread));
    this.#idle.delete(thread);
    this.#vacancies--;
    return thread;
  }

  /**
   * @param {Thread} thread
   * @param {boolean} reusable
   */
  #release(thread, reusable) {
    this.#vacancies++;
    if (reusable) {
      const timer = setTimeout(() => this.#idle.delete(thread) && thread.end(), IDLE_MILLISECONDS);
      // In Node, a timer would keep the program alive too.
      timer.unref?.();
      thread.rest();
      this.#idle.set(thread, timer);
    } else {
      thread.end();
    }
    this.#startWaiting();
  }
}
