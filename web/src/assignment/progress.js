// A learner's best try at each task, and the score that follows from them.

/**
 * `steps` is 0 unless it solves the task. Until one does, the latest try is kept, so that it can go on.
 * @typedef {{plan: string, steps: number}} Try
 */
/** @typedef {{tries: Try[], program?: Program}} Kept */

export class Progress {
  identity;
  tasks;
  /** @type {Try[]} */
  tries;
  /** @type {Program | undefined} In a programmed assignment, the one that made all the tries. */
  program;
  #stepsOf;

  /**
   * @param {string} identity
   * @param {DrawnTask[]} tasks
   * @param {(task: DrawnTask, plan: string) => number} stepsOf replays a plan
   */
  constructor(identity, tasks, stepsOf) {
    this.identity = identity;
    this.tasks = tasks;
    this.tries = tasks.map(() => ({ plan: "", steps: 0 }));
    this.#stepsOf = stepsOf;
  }

  /** From 0 to 100. */
  get score() {
    return this.#scoreOf(this.tries);
  }

  get solved() {
    return this.tries.filter(({ steps }) => steps > 0).length;
  }

  get complete() {
    return this.solved === this.tasks.length;
  }

  /** The value of the setting. */
  get answers() {
    const plans = this.tries.map(({ plan }) => plan);
    return plans.some(Boolean) ? plans.join("/") : "";
  }

  /** @returns {Kept} */
  get kept() {
    return { tries: this.tries, program: this.program };
  }

  /**
   * The first unsolved task from this one on, going round; -1 if there is none.
   * @param {number} from
   */
  nextUnsolved(from) {
    const order = this.tries.map((_, offset) => (from + offset) % this.tries.length);
    return order.find((index) => this.tries[index].steps === 0) ?? -1;
  }

  /**
   * Returns whether it changed anything.
   * @param {number} index
   * @param {string} plan as it stands on the stage
   */
  offer(index, plan) {
    const old = this.tries[index];
    if (plan === old.plan) return false;
    const tried = this.#replayed(index, { plan, steps: 0 });
    if (old.steps > 0 && !improves(tried, old)) return false;
    this.tries[index] = tried;
    return true;
  }

  /**
   * @param {Program} program
   * @param {Try[]} tries
   */
  offerProgram(program, tries) {
    if (this.#scoreOf(tries) >= this.score) Object.assign(this, { program, tries });
  }

  /**
   * Adds what a link, the course or the browser has kept, where that is better.
   * @param {Kept | undefined} kept
   */
  restore(kept) {
    if (!Array.isArray(kept?.tries)) return;
    const tries = this.tasks.map((_, index) => this.#replayed(index, kept.tries[index]));
    const gain = this.#scoreOf(tries) - this.score;
    if (kept.program || this.program) {
      if (gain > 0 || (gain === 0 && !this.program)) Object.assign(this, { program: kept.program, tries });
      return;
    }
    this.tries = this.tries.map((old, index) =>
      improves(tries[index], old) || !(old.steps || old.plan) ? tries[index] : old,
    );
  }

  /**
   * A count of steps is believed only where there was no room for their plan.
   * @param {number} index
   * @param {Partial<Try> | undefined} tried
   * @returns {Try}
   */
  #replayed(index, tried) {
    const task = this.tasks[index];
    const plan = typeof tried?.plan === "string" ? tried.plan : "";
    if (plan) return { plan, steps: this.#stepsOf(task, plan) };
    return { plan, steps: Number(tried?.steps) >= Number(task.optimum) ? Number(tried?.steps) : 0 };
  }

  /** @param {Try[]} tries */
  #scoreOf(tries) {
    const shares = tries.map(({ steps }, index) => (steps ? Number(this.tasks[index].optimum) / steps : 0));
    return Math.round((10_000 * shares.reduce((sum, share) => sum + share)) / shares.length) / 100;
  }
}

/**
 * @param {Try} tried
 * @param {Try} old
 */
function improves({ plan, steps }, old) {
  return steps > 0 && (old.steps === 0 || steps < old.steps || (steps === old.steps && Boolean(plan) && !old.plan));
}
