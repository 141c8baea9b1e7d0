// A program's verdict on a task, with or without a player to show it.
import { Runner } from "./runner.js";

/** @import { StackyardVerdict } from "../../stackyard.js" */

/**
 * @typedef {object} Task
 * @property {Settings} given what the program is told
 * @property {Settings} chosen the same with the search's budget, less a size that the program may choose for itself
 */

export class Judge {
  runner;
  #words;
  #jobs;
  /** @type {Map<number, (reply: any) => void>} */
  #waiting = new Map();
  #lastJob = 0;

  /**
   * @param {CodeServices} services
   * @param {(share: number) => void} [onProgress] of loading Python
   */
  constructor(services, onProgress) {
    this.#words = services.words;
    this.runner = new Runner(services, onProgress);
    this.#jobs = new services.Jobs(services.words, (job, reply) => reply.done && this.#waiting.get(job)?.(reply));
  }

  /**
   * Runs the program and judges it. Rejects if the interpreter or the checker can't start.
   * @param {Program} program
   * @param {Task} task
   */
  async mark(program, task, signal = new AbortController().signal) {
    return this.verdictOn(await this.run(program, task, signal), task);
  }

  /**
   * @param {Program} program
   * @param {Task} task
   * @param {AbortSignal} signal stops the program
   * @param {Pick<RunRequest, "answers" | "resize"> & {onOutput?: (output: string) => void}} [options]
   * @returns {Promise<Run & {check: RunToCheck}>}
   */
  async run(program, { given }, signal, { onOutput, ...options } = {}) {
    const asked = this.#perform({ task: "variables", settings: given });
    if (program.interpreter === "python") this.runner.preparePython().catch(() => {});
    /** @type {TaskVariables} */
    const task = JSON.parse((await asked).json);
    const run = await this.runner.run(program, { ...options, task }, signal, onOutput);
    const bytesOf = (/** @type {string} */ text) => new TextEncoder().encode(text);
    const fields = {
      code: run.ending === "size" ? "" : program.code,
      bytes: bytesOf(run.trace),
      ending: run.ending,
      line: String(run.line),
      detail: run.detail,
      discs: String(task.discs ?? ""),
      lang: this.#words.code,
      ...(program.interpreter === "python" && { traced: "true" }),
    };
    return { ...run, check: { bytes: bytesOf(run.output), run: fields } };
  }

  /**
   * @param {{check: RunToCheck}} run
   * @param {Task} task
   * @returns {Promise<StackyardVerdict>}
   */
  async verdictOn({ check }, { chosen }) {
    return JSON.parse((await this.#perform({ task: "check", settings: chosen, brief: "true", ...check })).verdict);
  }

  close() {
    this.runner.close();
  }

  /**
   * @param {JobRequest & Record<string, unknown>} request
   * @returns {Promise<Record<string, string>>} the job's last reply
   */
  async #perform(request) {
    const job = ++this.#lastJob;
    const reply = await new Promise((resolve) => {
      this.#waiting.set(job, resolve);
      this.#jobs.start(job, request);
    });
    this.#waiting.delete(job);
    if (reply.error)
      throw new Error(typeof reply.error === "string" ? reply.error : this.#words.tr("The solver failed."));
    return reply;
  }
}
