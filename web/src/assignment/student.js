// A learner's way through an assignment: who they are, which task is open, and where their progress is kept.
import { Course } from "./course.js";
import { HandInDialog } from "./hand-in.js";
import { hostOf, messageOf } from "./shared.js";
import { markProgram } from "./programs.js";
import { Progress } from "./progress.js";
import { StudentView } from "./student-view.js";

/** @import { Viewer } from "../viewer.js" */
/** @import { Kept } from "./progress.js" */

/** A commit may hold up the page, so moves that change no score wait this long for one. */
const COMMIT_MILLISECONDS = 2000;

export class Student {
  /** @type {AssignmentShown | undefined} Absent while the player shows no assignment. */
  shown;
  /** @type {Progress | undefined} Absent until a learner's tasks are drawn. */
  progress;
  course;
  /** The page is a package's, and so expected a course system. */
  isPackaged;
  commitFailed = false;
  /** Why a program couldn't be scored. */
  failure = "";
  /** @type {AbortController | undefined} Present while a program runs on all the tasks. */
  scoring;
  handIn;
  #services;
  #viewer;
  #view;
  /** @type {AssignmentServices["storage"] | undefined} A preview has none. */
  #storage;
  #seen = { loads: "", moment: "", run: "" };
  #commitTimer = 0;

  /**
   * @param {AssignmentServices} services
   * @param {Viewer} viewer
   * @param {HTMLElement} layer
   */
  constructor(services, viewer, layer) {
    const host = hostOf(layer);
    const { signal } = viewer;
    this.#services = services;
    this.#viewer = viewer;
    this.#storage = host.hasAttribute("preview") ? undefined : services.storage;
    this.isPackaged = host.hasAttribute("scorm");
    this.course = this.isPackaged ? Course.join() : undefined;
    this.handIn = new HandInDialog(services, viewer, layer, this);
    this.#view = new StudentView(viewer, layer, this);

    viewer.addEventListener("change", () => this.#follow());
    viewer.addEventListener("language", () => this.#view.draw());
    signal.addEventListener("abort", () => this.scoring?.abort());
    // A phone may end a hidden page without another word.
    document.addEventListener("visibilitychange", () => document.hidden && this.commit(), { signal });
    /** @param {PageTransitionEvent} event */
    const leave = ({ persisted }) => {
      this.commit();
      if (!persisted) this.course?.finish();
    };
    addEventListener("pagehide", leave, { signal });
    this.#follow();
  }

  /** From 0. */
  get current() {
    return Number(this.shown?.request.current ?? 1) - 1;
  }

  get lastName() {
    return String(this.#storage?.recall("learner") ?? "");
  }

  /** @param {string} name empty to be asked again */
  becomeLearner(name) {
    const learner = name.normalize("NFC").replace(/\s+/g, " ").trim();
    if (learner) this.#storage?.keep("learner", learner);
    this.#viewer.call("reopenAssignment", { learner, current: "", answers: "" });
  }

  /**
   * With its best try, or the one that was left unfinished.
   * @param {number} index
   */
  openTask(index) {
    const plan = this.shown?.programmed ? "" : this.progress?.tries[index].plan;
    const { settings } = /** @type {Progress} */ (this.progress).tasks[index];
    const step = plan ? this.#viewer.read("replayAnswer", { settings, plan }).steps : "0";
    this.#viewer.call("reopenAssignment", { current: String(index + 1), ...(plan && step !== "0" && { plan, step }) });
  }

  commit() {
    clearTimeout(this.#commitTimer);
    this.#commitTimer = 0;
    const { course, progress } = this;
    if (!course || !progress || progress.identity !== course.identity) return;
    this.commitFailed = !course.report(progress);
    this.#storage?.keep(this.#storageKey(progress.identity), this.commitFailed ? progress.kept : "");
    this.#view.draw();
  }

  #follow() {
    if (this.#viewer.signal.aborted) return;
    const { assigned, loads, step } = this.#viewer.read("state");
    const { position } = this.#viewer.read("position");
    const seen = this.#seen;
    const moment = `${step} ${position}`;
    if (loads !== seen.loads) {
      this.#seen = { loads, moment, run: "" };
      this.#arrive(assigned && this.#viewer.read("assignment"));
      this.#view.draw();
    } else if (this.shown?.programmed) {
      this.#followRuns();
    } else if (moment !== seen.moment) {
      seen.moment = moment;
      this.#offerAttempt();
    }
  }

  /** @param {AssignmentShown | undefined} shown */
  #arrive(shown) {
    const learner = shown?.request.learner?.trim();
    const tasks = learner ? shown?.drawn.tasks : undefined;
    const isNew = !tasks || shown?.drawn.identity !== this.progress?.identity;
    if (isNew) {
      if (this.#commitTimer) this.commit();
      this.scoring?.abort();
      this.progress = undefined;
    }
    this.shown = shown;
    if (shown && this.course && learner !== this.course.learner) {
      return void this.#viewer.call("reopenAssignment", { learner: this.course.learner });
    }
    if (!shown || !tasks) return;
    if (!isNew) return shown.plan ? this.#offerAttempt() : undefined;

    const progress = (this.progress = this.#restore(shown, tasks));
    if (shown.plan && !shown.programmed) progress.offer(this.current, shown.plan);
    this.#keep(true);
    if (progress.program && !shown.page.code) {
      for (const [name, value] of Object.entries(progress.program)) this.#viewer.call("change", { name, value });
    }
    if (!shown.plan) this.openTask(shown.request.current ? this.current : Math.max(progress.nextUnsolved(0), 0));
  }

  /**
   * @param {AssignmentShown} shown
   * @param {DrawnTask[]} tasks
   */
  #restore({ drawn: { identity }, request, page, programmed }, tasks) {
    const progress = new Progress(identity, tasks, ({ settings }, plan) => {
      const { steps, solved } = this.#viewer.read("replayAnswer", { settings, plan });
      return solved ? Number(steps) : 0;
    });
    const { code, interpreter = "python" } = page;
    if (request.answers && (code || !programmed)) {
      const tries = request.answers.split("/").map((plan) => ({ plan, steps: 0 }));
      progress.restore({ tries, program: programmed && { code, interpreter } });
    }
    progress.restore(this.course?.resume(identity));
    progress.restore(/** @type {Kept | undefined} */ (this.#storage?.recall(this.#storageKey(identity))));
    return progress;
  }

  /**
   * A course's own record decides whether a learner begins afresh. The browser only holds what it failed to store.
   * @param {string} identity
   */
  #storageKey(identity) {
    return this.course ? `uncommitted ${identity}` : identity;
  }

  #offerAttempt() {
    const { progress } = this;
    const score = progress?.score;
    const { plan = "" } = this.#viewer.read("assignment");
    if (progress?.offer(this.current, plan)) this.#keep(progress.score !== score);
  }

  async #followRuns() {
    const { progress } = this;
    const { run = "", verdict, page } = this.#viewer.read("program");
    if (!progress || !verdict || run === this.#seen.run) return;
    this.#seen.run = run;
    const program = { code: page.code ?? "", interpreter: page.interpreter ?? "python" };
    // It would only crash or hang again, once for each task.
    if (JSON.parse(verdict).error) return;

    this.scoring?.abort();
    const scoring = (this.scoring = new AbortController());
    this.failure = "";
    this.#view.draw();
    /** @type {import("../code/judge.js").Judge | undefined} */
    let judge;
    try {
      judge = await this.#services.loadJudge(this.#viewer.words);
      const marks = await markProgram(this.#services, judge, program, progress.tasks, scoring);
      const tries = marks.map(({ replay, steps }) => ({ plan: replay.plan ?? "", steps: Number(steps) }));
      progress.offerProgram(program, tries);
    } catch (error) {
      if (!scoring.signal.aborted) this.failure = messageOf(error);
    }
    judge?.close();
    if (this.scoring === scoring) this.scoring = undefined;
    if (!scoring.signal.aborted) this.#keep(true);
  }

  /** @param {boolean} atOnce */
  #keep(atOnce) {
    const progress = /** @type {Progress} */ (this.progress);
    // The address has the program as it is being typed, which needn't be the one that made the answers.
    this.#viewer.call("keepAnswers", { answers: this.shown?.programmed ? "" : progress.answers });
    if (atOnce) this.commit();
    else if (this.course) this.#commitTimer ||= window.setTimeout(() => this.commit(), COMMIT_MILLISECONDS);
    if (!this.course) this.#storage?.keep(progress.identity, progress.kept);
    this.#view.draw();
  }
}
