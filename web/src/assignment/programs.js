// Runs a student's program on each of their tasks, for the student's own score and for the teacher's alike.

/**
 * @param {AssignmentServices} services
 * @param {import("../code/judge.js").Judge} judge
 * @param {Program} program
 * @param {DrawnTask[]} tasks
 * @param {{signal: AbortSignal, resize?: boolean}} options with `resize`, a number of discs that is written into the
 *   program gives way to the task's
 * @returns {Promise<TaskMark[]>}
 */
export async function markProgram({ words, runJob }, judge, program, tasks, { signal, resize }) {
  const marks = [];
  for (const { settings, optimum } of tasks) {
    const { check } = await judge.run(program, { given: settings, chosen: settings }, signal, { resize });
    marks.push(await runJob(words, { task: "markRun", settings, optimum, ...check }, signal));
  }
  return marks;
}
