// One session with a course system, through the SCORM 1.2 runtime.
import { readSuspendData, writeSuspendData } from "./suspend-data.js";

/** @import { Progress } from "./progress.js" */

/**
 * @typedef {object} Runtime
 * @property {(nothing: "") => unknown} LMSInitialize
 * @property {(name: string) => unknown} LMSGetValue
 * @property {(name: string, value: string) => unknown} LMSSetValue
 * @property {(nothing: "") => unknown} LMSCommit
 * @property {(nothing: "") => unknown} LMSFinish
 */

/**
 * @param {Window | null} frame
 * @returns {Runtime | undefined} the nearest, in this window or one around it
 */
function runtimeAround(frame) {
  for (; frame; frame = frame.parent === frame ? null : frame.parent) {
    try {
      const { API } = /** @type {{API?: Runtime}} */ (/** @type {unknown} */ (frame));
      if (API?.LMSInitialize) return API;
    } catch {
      // A window of another origin can't be asked.
    }
  }
  return undefined;
}

/**
 * HHHH:MM:SS.SS
 * @param {number} milliseconds
 */
function timespan(milliseconds) {
  const hours = String(Math.min(Math.floor(milliseconds / 3_600_000), 9999)).padStart(4, "0");
  return hours + new Date(milliseconds).toISOString().slice(13, 22);
}

export class Course {
  #runtime;
  #began = performance.now();
  #finished = false;
  /** @type {string | undefined} Of the assignment that the package launched. No other one is reported. */
  identity;
  learner;
  name;

  /** Nothing where no course system is around the page, or it names no learner. */
  static join() {
    const runtime = runtimeAround(window) ?? runtimeAround(window.opener) ?? runtimeAround(top?.opener);
    const course = runtime && new Course(runtime);
    return course?.learner ? course : undefined;
  }

  /** @param {Runtime} runtime */
  constructor(runtime) {
    this.#runtime = runtime;
    // After a reload some systems refuse this, and yet go on with the old session.
    this.#succeeds(() => runtime.LMSInitialize(""));
    this.learner = this.#get("cmi.core.student_id").trim();
    this.name = this.#get("cmi.core.student_name");
  }

  /** @param {string} identity */
  resume(identity) {
    this.identity ??= identity;
    return identity === this.identity ? readSuspendData(identity, this.#get("cmi.suspend_data")) : undefined;
  }

  /**
   * Returns whether the course system has stored it.
   * @param {Progress} progress
   */
  report(progress) {
    if (this.#finished) return false;
    const recorded = this.#get("cmi.core.score.raw");
    const score = Math.max(progress.score, Number(recorded) || 0);
    const values = {
      ...((score > 0 || progress.answers) && {
        "cmi.core.score.min": "0",
        "cmi.core.score.max": "100",
        "cmi.core.score.raw": String(score),
      }),
      "cmi.core.lesson_status": this.#statusOf(progress, score),
      "cmi.suspend_data": writeSuspendData(progress.identity, progress.kept),
      // Otherwise a course system may begin afresh, and a solved task can still be bettered.
      "cmi.core.exit": "suspend",
      "cmi.core.session_time": timespan(performance.now() - this.#began),
    };
    const taken = Object.entries(values).map(([name, value]) =>
      this.#succeeds(() => this.#runtime.LMSSetValue(name, value)),
    );
    return this.#succeeds(() => this.#runtime.LMSCommit("")) && taken.every(Boolean);
  }

  finish() {
    if (!this.#finished) this.#succeeds(() => this.#runtime.LMSFinish(""));
    this.#finished = true;
  }

  /**
   * @param {Progress} progress
   * @param {number} score
   */
  #statusOf({ complete }, score) {
    const recorded = this.#get("cmi.core.lesson_status");
    const mastery = Number.parseFloat(this.#get("cmi.student_data.mastery_score"));
    if (recorded === "passed" || (complete && score >= mastery)) return "passed";
    if (complete) return score < mastery ? "failed" : "completed";
    return recorded === "completed" ? recorded : "incomplete";
  }

  /** @param {string} name */
  #get(name) {
    try {
      return String(this.#runtime.LMSGetValue(name) ?? "");
    } catch {
      return "";
    }
  }

  /** @param {() => unknown} call */
  #succeeds(call) {
    try {
      return String(call()) === "true";
    } catch {
      return false;
    }
  }
}
