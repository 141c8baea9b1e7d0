// A worker that runs one JavaScript program. The page appends it to this script, as a function passed to `runProgram`.
import { reporter, whenConnected } from "./reporting.js";

/** A loop that never ends sends nothing more, so at first each line is sent at once. */
const PROMPT_REPORTS = 10_000;
const MILLISECONDS_BETWEEN_REPORTS = 25;
const MOST_EMPTY_ANSWERS = 3;

/** @param {unknown} value */
const shown = (value) =>
  typeof value === "object" && !(value instanceof Error) ? JSON.stringify(value) : String(value);

/**
 * As `console.log` writes them, with the likes of %s filled in.
 * @param {unknown[]} values
 */
function logged([first = "", ...others]) {
  const text = shown(first).replace(/%[sdifoO]/g, (mark) => (others.length > 0 ? shown(others.shift()) : mark));
  return [text, ...others.map(shown)].join(" ");
}

/**
 * The script has one line of ours before the program's.
 * @param {unknown} error
 */
function lineOf(error) {
  const places = error instanceof Error ? [...String(error.stack).matchAll(/blob:\S*:(\d+):\d+/g)] : [];
  return places.map(([, line]) => Number(line) - 1).find((line) => line > 0) ?? 0;
}

/**
 * As the checker reads it.
 * @param {TaskVariables} task
 * @param {any[]} pair
 */
function moveInWords({ puzzle, stacks = [] }, [first, second]) {
  if (puzzle === "pile") return `${second} ${first}`;
  if (puzzle === "shunt") return `${stacks.includes(first) ? stacks.indexOf(first) : first} ${second}`;
  return [first, second]
    .map((each) => (puzzle !== "hanoi" && Number.isInteger(each) ? stacks[each] : each))
    .join(" -> ");
}

/**
 * @param {() => Promise<void>} program
 * @param {RunRequest} request
 * @param {ReturnType<typeof reporter>} report
 */
async function run(program, { code, task, answers, limits }, report) {
  let [output, trace, events, characters, nextReport] = ["", "", 0, 0, 0];
  /** @type {(ending?: string, line?: number, detail?: string) => void} */
  const flush = (ending, line = 0, detail = "") => {
    report(output, trace, line, ending, detail);
    [output, trace, nextReport] = ["", "", performance.now() + MILLISECONDS_BETWEEN_REPORTS];
  };
  /** @type {(ending: string, detail?: string) => never} */
  const end = (ending, detail) => {
    const error = new Error(ending);
    flush(ending, lineOf(error), detail);
    throw error;
  };
  /** @type {(text: string, event?: string) => void} */
  const record = (text, event = "") => {
    if (++events > limits.events || (characters += text.length) > limits.output) end(text ? "output" : "events");
    output += text;
    trace += event;
    if (events < PROMPT_REPORTS || performance.now() > nextReport) flush();
  };
  /** @param {unknown[]} values */
  const log = (...values) => record(`${logged(values)}\n`);

  let sized = false;
  const noteSize = () => (sized ||= Boolean((trace += "sized\n")));
  let [discs, emptyAnswers] = [task.discs, MOST_EMPTY_ANSWERS];
  const prompt = (question = "") => {
    if (discs !== undefined) noteSize();
    const answer = discs ?? answers?.shift() ?? (answers ? end("input", question) : emptyAnswers-- > 0 ? "" : null);
    discs = undefined;
    if (question) log(question, answer);
    return answer === null ? null : String(answer);
  };
  /** @param {any[]} values */
  const move = (...values) => {
    const pairs = Array.isArray(values[0]) ? values : [values];
    const step = pairs.map((pair) => moveInWords(task, pair)).join("; ");
    record("", `move\t0\t${step.replace(/\s+/g, " ").slice(0, 400)}\n`);
  };
  // The timeline sets the pace, so timers only keep their order.
  /** @type {{due: number, action: () => void}[]} */
  const timers = [];
  let now = 0;
  const wait = self.setTimeout.bind(self);
  /** @type {(action: (...values: unknown[]) => void, delay?: number, ...values: unknown[]) => void} */
  const setTimeout = (action, delay = 0, ...values) =>
    void timers.push({ due: now + delay, action: () => action(...values) });

  const write = (/** @type {unknown} */ text) => record(String(text));
  Object.assign(console, { log, info: log, warn: log, error: log, debug: log });
  Object.assign(self, { move, prompt, alert: log, setTimeout, process: { argv: [], stdout: { write } } });
  Object.assign(self, { module: { exports: {} } });
  if (code.includes("document.write")) {
    const writeHtml = (/** @type {unknown[]} */ ...parts) =>
      write(parts.join("").replace(/<\/?(br|p|li)\b.*?>/gi, "\n"));
    Object.assign(self, {
      document: { write: writeHtml, writeln: (/** @type {unknown} */ text) => writeHtml(text, "\n") },
    });
  }
  for (const [name, value] of Object.entries(task)) {
    const get = () => (["pegs", "stacks", "puzzle"].includes(name) || noteSize(), value);
    const set = (/** @type {unknown} */ own) => Object.defineProperty(self, name, { value: own, writable: true });
    Object.defineProperty(self, name, { get, set, configurable: true });
  }

  /** @param {unknown} error */
  const fail = (error) =>
    flush(
      /call stack|too much recursion/i.test(String(error)) ? "recursion" : "exception",
      lineOf(error),
      String(error),
    );
  self.onunhandledrejection = ({ reason }) => fail(reason);
  try {
    let settled = false;
    program().then(() => (settled = true), fail);
    // Unlike a timer, a message is never held back.
    const { port1, port2 } = new MessageChannel();
    const nextTask = () => new Promise((resolve) => ((port1.onmessage = resolve), port2.postMessage(0)));
    for (await nextTask(); timers.length > 0 || !settled; await nextTask()) {
      const timer = timers.sort((first, second) => first.due - second.due).shift();
      now = timer?.due ?? now;
      if (timer) timer.action();
      else await new Promise((resolve) => wait(resolve));
    }
    flush("finished");
  } catch (error) {
    fail(error);
  }
}

Object.assign(self, {
  /** @param {() => Promise<void>} program */
  runProgram(program) {
    whenConnected((port, request) => run(program, request, reporter(port)));
  },
});
