// The npm package's `stackyard` command. Node hears a signal only between tasks, and a search is one long task,
// so the command runs on a second thread while the first one listens.
import createCommand from "build:stackyard.js";
import { readFileSync } from "node:fs";
import { availableParallelism } from "node:os";
import { join } from "node:path";
import threads, { isMainThread, parentPort, Worker, workerData } from "node:worker_threads";
import { instantiate } from "../src/instantiate.js";
import { serveLeader, ThreadCrew } from "./crew.js";
import { files } from "./files.js";
import { serve, Threads } from "./threads.js";
import { expandWildcards } from "./wildcards.js";

/** What Ctrl-C does now, in memory that both threads share. */
const [ENDS_PROGRAM, STOPS_SEARCH, HAS_STOPPED_SEARCH] = [0, 1, 2];
const [FAULT, INTERRUPTED] = [3, 130];
const ON_WINDOWS = process.platform === "win32";

function supervise() {
  const interrupt = new Int32Array(new SharedArrayBuffer(4));
  process.on("SIGINT", function onInterrupt() {
    if (Atomics.compareExchange(interrupt, 0, STOPS_SEARCH, HAS_STOPPED_SEARCH) !== ENDS_PROGRAM) return;
    // A shell tells from the signal that the user broke off. On Windows that would be the status for a wrong answer,
    // so there a second Ctrl-C is left to end a program that is still waiting for input.
    process.off("SIGINT", onInterrupt);
    if (ON_WINDOWS) process.exit(INTERRUPTED);
    process.kill(process.pid, "SIGINT");
  });
  // Passing the thread's streams on would make Node switch the real ones to non-blocking.
  const options = { workerData: { words: process.argv.slice(2), interrupt }, stdout: true, stderr: true };
  new Worker(__filename, options)
    .on("error", (error) => {
      files.writeError(`Stackyard failed, through no fault of the input: ${error}\n`);
      process.exit(FAULT);
    })
    .on("exit", (status) => (process.exitCode = status))
    // Compiled here, while the thread starts.
    .postMessage(new WebAssembly.Module(readFileSync(join(__dirname, "stackyard.wasm"))));
}

/** @param {Int32Array} interrupt */
const wasInterrupted = (interrupt) => Atomics.load(interrupt, 0) === HAS_STOPPED_SEARCH;

/**
 * @param {{words: string[], interrupt: Int32Array}} request
 * @param {WebAssembly.Module} compiled
 */
async function run({ words, interrupt }, compiled) {
  const command = await instantiate(createCommand, compiled);
  process.exitCode = command.run(ON_WINDOWS ? expandWildcards(words) : words, {
    ...files,
    cores: availableParallelism(),
    startThreads: (most) => new Threads(most, __filename, { interrupt, compiled }),
    crewFor: (request) =>
      new ThreadCrew(threads, request, (leader) => {
        const options = { workerData: { leader, compiled }, transferList: [leader.port], stdout: true, stderr: true };
        return new Worker(__filename, options);
      }),
    catchInterrupt: (on) => void Atomics.store(interrupt, 0, on ? STOPS_SEARCH : ENDS_PROGRAM),
    interrupted: () => wasInterrupted(interrupt),
    reportProgress() {},
  });
}

/** @param {{line: import("./threads.js").Line, interrupt: Int32Array, compiled: WebAssembly.Module}} setup */
function workForBatch({ line, interrupt, compiled }) {
  const command = instantiate(createCommand, compiled);
  const host = { interrupted: () => wasInterrupted(interrupt) };
  serve(line, async (job) => (await command).perform(job, host));
}

if (isMainThread) supervise();
else if (workerData.line) workForBatch(workerData);
else if (workerData.leader) serveLeader(workerData.leader, instantiate(createCommand, workerData.compiled));
else parentPort?.once("message", (compiled) => run(workerData, compiled));
