// Runs programs in the sandbox, each in a worker of its own, and collects what they report. None of that is trusted.
import javascriptWorker from "build:javascript-worker";
import { Sandbox } from "./sandbox/sandbox.js";

/** @import { SandboxedWorker } from "./sandbox/sandbox.js" */

const LONGEST_PROGRAM = 64 << 10;
const MOST_MILLISECONDS = 10_000;
/** A worker keeps to these by itself, and so can name the line. */
const LIMITS = { events: 1_000_000, output: 16 << 20 };
const LONGEST_TRACE = 64 << 20;
const MOST_REPORTS = 100_000;
const MILLISECONDS_BETWEEN_OUTPUTS = 800;

/** @type {PythonImage | undefined} Python as it is once started. All players on a page share it. */
let image;

/**
 * @param {Promise<Value>} promise
 * @param {AbortSignal} signal
 * @template Value
 * @returns {Promise<Value | undefined>} nothing once the signal aborts
 */
export function unlessAborted(promise, signal) {
  return new Promise((resolve, reject) => {
    const give = () => resolve(undefined);
    if (signal.aborted) give();
    signal.addEventListener("abort", give);
    promise.then(resolve, reject).finally(() => signal.removeEventListener("abort", give));
  });
}

/** @param {unknown} value */
const textIn = (value) => (typeof value === "string" ? value : "");

export class Runner {
  #services;
  #sandbox;
  #onProgress;
  /** @type {Promise<SandboxedWorker> | undefined} One that waits for the next Python program. */
  #spare;
  #closed = false;

  /**
   * @param {CodeServices} services
   * @param {(share: number) => void} onProgress of loading Python, which is over at 1
   */
  constructor(services, onProgress = () => {}) {
    this.#services = services;
    this.#onProgress = onProgress;
    this.#sandbox = new Sandbox(services.addressOfPart("sandbox"));
  }

  /** Loads Python, or rejects with the reason why it can't. */
  preparePython() {
    return (this.#spare ??= this.#startPython().catch((error) => {
      this.#spare = undefined;
      throw error;
    }));
  }

  /**
   * Rejects only if the interpreter can't start.
   * @param {Program} program
   * @param {Omit<RunRequest, "code" | "limits">} options
   * @param {AbortSignal} signal stops the program
   * @param {(output: string) => void} [onOutput] now and then, with all that a slow program has printed
   * @returns {Promise<Run>}
   */
  async run({ code, interpreter }, options, signal, onOutput) {
    const nothing = { output: "", trace: "", line: 0, detail: "" };
    if (new Blob([code]).size > LONGEST_PROGRAM) return { ...nothing, ending: "size" };
    const python = interpreter === "python";
    const script = `${javascriptWorker.trim()}runProgram(async function () {\n${code}\n});`;
    const worker = await unlessAborted(python ? this.preparePython() : this.#start(script), signal);
    if (!worker) return { ...nothing, ending: "stopped" };
    if (python) this.#spare = undefined;
    worker.port.postMessage({ ...options, code, limits: LIMITS });
    const run = await collect(worker, signal, onOutput);
    worker.end();
    if (python && !this.#closed) this.preparePython().catch(() => {});
    return { ...run, line: Math.min(run.line, code.split("\n").length) };
  }

  close() {
    this.#closed = true;
    this.#sandbox.close();
  }

  /**
   * @param {string} script
   * @param {Blob} [wasm]
   */
  async #start(script, wasm) {
    const worker = await this.#sandbox.start(script, wasm);
    if (worker) return worker;
    throw new Error(this.#services.words.tr("This site's security policy lets no program run."));
  }

  /**
   * Starts Python's worker, and waits for its answer to a first message.
   * @param {string} script
   * @param {{image?: PythonImage, download?: object}} message
   */
  async #ask(script, message) {
    const worker = await this.#start(script, message.image?.wasm);
    worker.port.postMessage(message);
    /** @type {ArrayBuffer[]} */
    const reply = await new Promise((resolve, reject) => {
      worker.port.onmessage = ({ data }) => resolve(data);
      worker.crashed.then(({ message: cause }) => {
        worker.end();
        reject(new Error(this.#services.words.tr("Python couldn't start in this browser ({cause}).", { cause })));
      });
    });
    return { worker, reply };
  }

  /**
   * @template {string} Name
   * @param {Name} name
   */
  async #load(name) {
    const { words, loadPart, hasPython } = this.#services;
    if (!hasPython) throw new Error(words.tr("This copy of Stackyard doesn't include Python."));
    const part = await loadPart(name);
    if (!part) throw new Error(words.missing(name));
    return part;
  }

  async #startPython() {
    if (image) return (await this.#ask((await this.#load("python")).script, { image })).worker;
    try {
      this.#onProgress(0);
      const { script, wasmSize, pieces } = await this.#load("python");
      // A script tag tells nothing of its progress, so the files come in pieces. Starting counts as two more.
      let loaded = 0;
      const packed = await Promise.all(
        pieces.map(async (name) => {
          const piece = await this.#load(name);
          if (loaded >= 0) this.#onProgress(++loaded / (pieces.length + 2));
          return piece;
        }),
      ).finally(() => (loaded = -1));
      const { worker, reply } = await this.#ask(script, { download: { packed, wasmSize } });
      const [wasm, library, snapshot] = reply.map((buffer) => new Blob([buffer]));
      image = { wasm, library, snapshot };
      // While that worker lasts, the browser can reuse what it has compiled.
      return (await this.#ask(script, { image }).finally(worker.end)).worker;
    } finally {
      this.#onProgress(1);
    }
  }
}

/**
 * @param {SandboxedWorker} worker
 * @param {AbortSignal} signal
 * @param {(output: string) => void} [onOutput]
 * @returns {Promise<Run>}
 */
async function collect(worker, signal, onOutput) {
  const run = { output: "", trace: "", ending: "stopped", line: 0, detail: "" };
  let [reports, timer] = [0, 0];
  /** @type {Promise<Partial<Run>>} */
  const ended = new Promise((resolve) => {
    timer = window.setTimeout(resolve, MOST_MILLISECONDS, { ending: "time" });
    // Only a JavaScript program is part of its worker's script, after one line of ours.
    worker.crashed.then(({ message, line }) => {
      const [, syntax, detail] = /^(?:Uncaught )?(SyntaxError: )?(.*)/s.exec(message) ?? [];
      resolve({ ending: syntax ? "syntax" : "exception", line: Math.max(line - 1, 0), detail });
    });
    worker.port.onmessage = ({ data }) => {
      const [output, trace] = [textIn(data?.output), textIn(data?.trace)];
      if (run.output.length + output.length > 2 * LIMITS.output) return resolve({ ending: "output" });
      if (run.trace.length + trace.length > LONGEST_TRACE || ++reports > MOST_REPORTS)
        return resolve({ ending: "events" });
      run.output += output;
      run.trace += trace;
      if (Number.isInteger(data?.line) && data.line >= 0) run.line = data.line;
      if (data?.ending)
        resolve({ ending: textIn(data.ending).slice(0, 20), detail: textIn(data.detail).slice(0, 1000) });
    };
  });
  const ticker = setInterval(() => onOutput?.(run.output), MILLISECONDS_BETWEEN_OUTPUTS);
  const ending = await unlessAborted(ended, signal);
  clearInterval(ticker);
  clearTimeout(timer);
  return { ...run, ...ending };
}
