// Marks a class's files in workers, and keeps the marks so that a late file needs only its own.
import { messageOf } from "./shared.js";
import { markProgram } from "./programs.js";

/** Each worker holds a copy of its files. */
const BATCH_BYTES = 16 * 2 ** 20;
const MOST_WORKERS = 4;
const FILES_WORTH_A_WORKER = 25;
/** No hand-in is larger, though a list of them may be. */
const LARGEST_TO_SURVEY = 2 * 2 ** 20;

/** @param {HandedFile} file */
const sizeOf = (file) => ("bytes" in file ? file.bytes.length : 0);

/**
 * Takes files from the front of the list, at least one.
 * @param {HandedFile[]} files
 * @param {number} most
 */
function takeBatch(files, most) {
  let bytes = 0;
  const end = files.findIndex((file, index) => (bytes += sizeOf(file)) > BATCH_BYTES || index === most);
  return files.splice(0, end < 0 ? files.length : Math.max(end, 1));
}

export class Marking {
  /** @type {HandedFile[]} */
  files = [];
  /** @type {Settings | undefined} What the marks are against. */
  assignment;
  #services;
  /** @type {Map<HandedFile, Marks[]>} */
  #marks = new Map();
  /** @type {WeakSet<Marks>} Those whose programs have been run. */
  #run = new WeakSet();

  /** @param {AssignmentServices} services */
  constructor(services) {
    this.#services = services;
  }

  /**
   * A file that comes again is taken once. In a student's folder, a newer one replaces its namesake.
   * @param {HandedFile[]} files
   */
  add(files) {
    const keyOf = (/** @type {HandedFile} */ file) =>
      "bytes" in file && sizeOf(file) < LARGEST_TO_SURVEY && !file.name.includes("/")
        ? `${file.name}/${new TextDecoder().decode(file.bytes)}`
        : file.name;
    this.files = [...new Map([...this.files, ...files].map((file) => [keyOf(file), file])).values()];
  }

  /**
   * The assignment that most of the hand-ins are for.
   * @param {AbortSignal} signal
   * @returns {Promise<Settings | undefined>}
   */
  async commonestAssignment(signal) {
    const small = this.files.filter((file) => sizeOf(file) < LARGEST_TO_SURVEY).sort((a, b) => sizeOf(a) - sizeOf(b));
    return (await this.#perform({ task: "survey", files: takeBatch(small, Infinity) }, signal)).assignment;
  }

  /**
   * @param {Settings} settings an assignment's, or a task's
   * @param {AbortSignal} signal
   * @param {(phase: "replaying" | "running", share: number) => void} onProgress
   * @returns {Promise<{grades: Grade[], csv: string}>}
   */
  async mark(settings, signal, onProgress) {
    const { assignment } = await this.#perform({ task: "mark", settings, files: [] }, signal);
    if (JSON.stringify(assignment) !== JSON.stringify(this.assignment)) this.#marks.clear();
    this.assignment = assignment;
    await this.#replay(assignment, signal, (share) => onProgress("replaying", share));
    const marks = this.files.flatMap((file) => this.#marks.get(file) ?? []);
    await this.#runPrograms(marks, signal, (share) => onProgress("running", share));
    return this.#perform({ task: "grades", marks, tasks: assignment.tasks }, signal);
  }

  /**
   * @param {Settings} settings
   * @param {AbortSignal} signal
   * @param {(share: number) => void} onProgress
   */
  async #replay(settings, signal, onProgress) {
    const waiting = this.files.filter((file) => !this.#marks.has(file));
    const total = waiting.length;
    const workers = Math.min(navigator.hardwareConcurrency || 1, MOST_WORKERS, Math.ceil(total / FILES_WORTH_A_WORKER));
    let done = 0;
    const work = async () => {
      while (waiting.length > 0) {
        const files = takeBatch(waiting, Math.ceil(total / workers));
        /** @type {Marks[]} Of the first of them, which may list many links. */
        let marks = [];
        /** @param {{marks: Marks, outOf: string}} reply */
        const receive = (reply) => {
          onProgress((done += 1 / Number(reply.outOf)) / total);
          if (marks.push(reply.marks) < Number(reply.outOf)) return;
          this.#marks.set(/** @type {HandedFile} */ (files.shift()), marks);
          marks = [];
        };
        try {
          await this.#perform({ task: "mark", settings, files: [...files] }, signal, receive);
        } catch (error) {
          // A file that brings its worker down gets a row like any other bad one.
          const [culprit, ...rest] = files;
          if (signal.aborted || !culprit || "error" in culprit) throw error;
          const failed = { name: culprit.name, error: messageOf(error) };
          this.files[this.files.indexOf(culprit)] = failed;
          waiting.unshift(failed, ...rest);
        }
      }
    };
    await Promise.all(Array.from({ length: workers }, work));
  }

  /**
   * @param {Marks[]} all
   * @param {AbortSignal} signal
   * @param {(share: number) => void} onProgress
   */
  async #runPrograms(all, signal, onProgress) {
    const waiting = all.filter((marks) => marks.program.code !== undefined && !this.#run.has(marks));
    if (waiting.length === 0) return;
    onProgress(0);
    const judge = await this.#services.loadJudge(this.#services.words);
    try {
      for (const [index, marks] of waiting.entries()) {
        const program = /** @type {Program} */ (marks.program);
        // A hand-in's program has met its tasks. Whoever wrote a bare file didn't know their size.
        const options = { signal, resize: !marks.learner };
        try {
          const tasks = await markProgram(this.#services, judge, program, marks.tasks, options);
          for (const { replay } of tasks) if (replay.plan) Object.assign(replay, program);
          Object.assign(marks, { tasks, flag: "" });
          this.#run.add(marks);
        } catch (error) {
          if (signal.aborted) throw error;
          Object.assign(marks, { tasks: marks.tasks.map((task) => ({ ...task, steps: "0" })), flag: messageOf(error) });
        }
        onProgress((index + 1) / waiting.length);
      }
    } finally {
      judge.close();
    }
  }

  /**
   * @param {JobRequest & Record<string, unknown>} request
   * @param {AbortSignal} signal
   * @param {(reply: any) => void} [onReply]
   */
  #perform(request, signal, onReply) {
    return this.#services.runJob(this.#services.words, request, signal, onReply);
  }
}
