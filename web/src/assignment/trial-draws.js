// Draws tasks for some learners before a class gets the assignment, so that no student is the first to meet a fault.

/** A phone is several times slower, and some learners' tasks are harder than these. */
const MOST_MILLISECONDS = 5000;
const LEARNERS = 12;
const ENOUGH_MILLISECONDS = 1500;
/** The drawing gives up after twenty times as many, which then almost never happens. */
const MOST_SEEDS_PER_TASK = 5000;

/**
 * @param {AssignmentServices} services
 * @param {Settings} settings
 * @param {AbortSignal} signal
 * @returns {Promise<{tasks: DrawnTask[], tried: string}>}
 */
async function drawInTime({ words, runJob }, settings, signal) {
  signal.throwIfAborted();
  const stop = new AbortController();
  const tooSlow = words.tr(
    "Finding these tasks would keep students waiting. Choose fewer, another range, or a smaller size in Setup.",
  );
  const timer = setTimeout(() => stop.abort(new Error(tooSlow)), MOST_MILLISECONDS);
  signal.addEventListener("abort", () => stop.abort());
  return runJob(words, { task: "draw", settings }, stop.signal).finally(() => clearTimeout(timer));
}

/**
 * Throws if the assignment isn't fit to hand out.
 * @param {AssignmentServices} services
 * @param {Settings} assignment
 * @param {AbortSignal} signal
 * @returns {Promise<number[]>} the optima of the tasks that were drawn, in rising order
 */
export async function trialDraws(services, assignment, signal) {
  const began = performance.now();
  const optima = [];
  let seeds = 0;
  for (let learner = 1; learner <= LEARNERS && performance.now() - began < ENOUGH_MILLISECONDS; learner++) {
    const { tasks, tried } = await drawInTime(services, { ...assignment, learner: String(learner) }, signal);
    optima.push(...tasks.map(({ optimum }) => Number(optimum)));
    seeds += Number(tried);
  }
  if (seeds > optima.length * MOST_SEEDS_PER_TASK) {
    throw new Error(services.words.tr("So few tasks lie in this range that a student might get none. Widen it."));
  }
  return optima.sort((first, second) => first - second);
}
