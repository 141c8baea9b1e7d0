// The HTML of the Code tab: the editor, its buttons, and a drawer for output, questions and tests.
// src/interface/panels/code.cpp draws the verdict and the calls below it.
import { build, button, h, render } from "../dom.js";
import { Draft } from "./draft.js";
import { Editor } from "./editor.js";
import { Judge } from "./judge.js";
import { keepInPlace } from "./placing.js";
import { unlessAborted } from "./runner.js";
import { starterFor } from "./starters.js";
import style from "./tab.css";
import { describeTests, testSizes } from "./test-table.js";

/** @import { StackyardVerdict } from "../../stackyard.js" */
/** @import { Viewer } from "../viewer.js" */
/** @import { Task } from "./judge.js" */

const INTERPRETERS = { python: "Python", javascript: "JavaScript" };
/** As in a debugger. The values are the ids of the panel's controls. */
const STEP_KEYS = { F10: "step over", F11: "step into", "Shift+F10": "step back", "Shift+F11": "step out" };
const OUTPUT_SHOWN = 20_000;
const ROOM_IN_LINK = 60_000;

export class CodeTab {
  #viewer;
  #words;
  #services;
  #judge;
  #editor;
  #draft;
  #element = build(h("div", { class: "code-tab" }));
  #bar = build(h("div", { class: "row code-bar" }));
  #drawer = build(h("div", { class: "drawer" }));
  /** @type {string | undefined} The setting `code` as the editor last had it. */
  #setting;
  #interpreter = "python";
  #puzzle = "";
  #starter = "";
  /** @type {Map<string, string>} The text of each run, by the number that its list of moves has. */
  #texts = new Map();
  /** @type {Promise<unknown>} */
  #queue = Promise.resolve();
  /** @type {AbortController | undefined} */
  #running;
  #loaded = 1;
  /** @type {{output?: string, open?: boolean, failure?: string, tests?: StackyardVerdict[]}} */
  #result = {};
  /** @type {{prompt: string, answer: (text: string) => void} | undefined} */
  #question;

  /**
   * @param {TabServices} services
   * @param {Viewer} viewer
   * @param {HTMLElement} layer
   */
  constructor(services, viewer, layer) {
    const root = /** @type {ShadowRoot} */ (layer.getRootNode());
    const sheet = new CSSStyleSheet();
    sheet.replaceSync(style);
    root.adoptedStyleSheets = [...root.adoptedStyleSheets, sheet];
    this.#viewer = viewer;
    this.#words = viewer.words;
    this.#services = services;
    this.#judge = new Judge(services, (share) => {
      this.#loaded = share;
      this.#render();
    });
    this.#editor = new Editor(root, () => this.#keepText());
    this.#element.append(this.#bar, this.#editor.element, this.#drawer);
    this.#listen();

    this.#draft = new Draft(/** @type {HTMLElement} */ (root.host), services.openedAt);
    this.#follow();
    const restored = this.#draft.restore(this.#setting ?? "");
    if (restored) this.#write(restored);
    viewer.addEventListener("change", () => this.#element.isConnected && this.#follow());
    viewer.signal.addEventListener("abort", () => {
      this.#running?.abort();
      this.#judge.close();
      this.#editor.destroy();
    });
    keepInPlace(this.#element, layer, viewer, services.isOnCanvas);
  }

  /**
   * For the host's script, which can answer no question. Calls wait their turn, each with the task as it is now.
   * @param {string} [code] in place of the editor's text
   */
  runForHost(code) {
    if (!["string", "undefined"].includes(typeof code))
      throw new Error(this.#words.tr("The method run takes a program's text."));
    const { helpAllowed, ...task } = this.#viewer.read("program");
    if (!helpAllowed) throw new Error(this.#words.tr("An exercise gives no help until it is solved."));
    const { loads } = this.#viewer.read("state");
    this.#follow();
    const program = { ...this.#program, ...(code !== undefined && { code: code.replace(/^\uFEFF/, "") }) };
    // The user's own run may be waiting for an answer.
    this.#question && this.#running?.abort();
    return this.#inTurn((signal) => {
      this.#viewer.call("change", { name: "tab", value: "code" });
      if (code !== undefined) this.#write(program);
      return this.#run(program, task, loads, signal);
    });
  }

  /** @returns {Program} */
  get #program() {
    return { code: this.#editor.text, interpreter: this.#interpreter };
  }

  #listen() {
    const element = this.#element;
    element.addEventListener("keydown", (event) => {
      const step = STEP_KEYS[/** @type {"F10"} */ (`${event.shiftKey ? "Shift+" : ""}${event.key}`)];
      // It also lets the next Tab leave the editor, so the mirror mustn't take it.
      if (event.key === "Escape") return (this.#running?.abort(), event.stopPropagation());
      if (step) this.#viewer.call("act", { id: step, value: "" });
      else if (event.key === "Enter" && (event.ctrlKey || event.metaKey)) this.#begin(event.shiftKey);
      else return;
      event.preventDefault();
    });
    // Elsewhere in the player, these open a puzzle or check a list.
    for (const type of ["paste", "dragenter", "dragover", "drop"])
      element.addEventListener(type, (event) => event.stopPropagation());
    element.addEventListener("dragover", (event) => event.preventDefault());
    element.addEventListener("drop", (event) => this.#openDropped(event), { capture: true });
    // Whoever begins to write will soon need Python.
    this.#editor.element.addEventListener("focusin", () => {
      if (this.#interpreter === "python") this.#judge.runner.preparePython().catch(() => {});
    });
  }

  /** @param {DragEvent} event */
  async #openDropped(event) {
    const file = event.dataTransfer?.files[0];
    if (!file) return;
    event.preventDefault();
    event.stopPropagation();
    if (file.size > 64 << 10)
      return this.#show({ failure: this.#words.tr("The program is longer than the limit of 64 KiB.") });
    this.#write({ code: await file.text(), interpreter: /\.m?js$/i.test(file.name) ? "javascript" : "python" });
    this.#keepText();
  }

  /** @param {Program} program */
  #write({ code, interpreter }) {
    this.#setting = this.#editor.text = code;
    this.#change("code", code);
    this.#change("interpreter", interpreter);
    this.#follow();
  }

  /**
   * @param {string} name
   * @param {string} value
   */
  #change(name, value) {
    this.#viewer.call("change", { name, value });
  }

  #keepText() {
    this.#setting = this.#editor.text;
    this.#draft.keep(this.#program);
    this.#change("code", this.#setting);
  }

  #follow() {
    const { page, given, puzzle, run = "", lines, atEnd, verdict } = this.#viewer.read("program");
    const { code = "", interpreter = "python" } = page;
    this.#interpreter = interpreter.trim().toLowerCase();
    this.#puzzle = puzzle;
    const starter = starterFor(this.#words, puzzle, this.#interpreter, "seed" in given);
    if (code !== this.#setting || (!code && starter !== this.#starter)) {
      this.#editor.text = code || starter;
      this.#setting = this.#draft.given = code;
    }
    this.#starter = starter;
    this.#editor.configure(this.#interpreter, this.#words.tr("Program. Tab indents; Escape and then Tab leaves."));

    const faultyLine = Number(verdict && JSON.parse(verdict).codeLine);
    const [current = faultyLine, ...waiting] = lines?.split(",").map(Number).reverse() ?? [];
    const faulty = current === faultyLine && (!lines || Boolean(atEnd));
    // Once the text has changed, its lines are no longer those of the run.
    const lit = verdict && this.#texts.get(run) === this.#editor.text;
    this.#editor.light(lit ? { run, current, waiting: [...new Set(waiting)], faulty } : {});
    this.#render();
  }

  /**
   * @template Result
   * @param {(signal: AbortSignal) => Promise<Result>} work
   */
  #inTurn(work) {
    const turn = this.#queue.then(async () => {
      if (this.#viewer.signal.aborted) throw new Error(this.#words.tr("The program was stopped."));
      this.#running = new AbortController();
      this.#show({});
      try {
        return await work(this.#running.signal);
      } catch (error) {
        this.#result = { failure: error instanceof Error ? error.message : String(error) };
        throw error;
      } finally {
        this.#running = undefined;
        this.#render();
      }
    });
    this.#queue = turn.catch(() => {});
    return turn;
  }

  /** @param {boolean} testing */
  #begin(testing) {
    const task = this.#viewer.read("program");
    const { loads } = this.#viewer.read("state");
    const program = this.#program;
    this.#running?.abort();
    this.#inTurn(async (signal) => {
      if (testing && this.#puzzle === "hanoi") return this.#test(program, task, signal);
      const { codeLine } = await this.#run(program, task, loads, signal, []);
      if (this.#editor.text === program.code) this.#editor.putCursorAfter(Number(codeLine));
    }).catch(() => {});
  }

  /**
   * @param {Program} program
   * @param {Task} task
   * @param {AbortSignal} signal
   */
  async #test(program, task, signal) {
    /** @type {StackyardVerdict[]} */
    const tests = [];
    this.#show({ tests });
    // The last run may have been of another text, and the table needs its room.
    if (this.#viewer.read("program").verdict) this.#viewer.call("forgetVerdict");
    const fill = async () => {
      for await (const verdict of testSizes(this.#words, this.#judge, program, task, signal)) {
        tests.push(verdict);
        this.#render();
      }
    };
    await unlessAborted(fill(), signal);
  }

  /**
   * A worker can't wait for the page, so after each of the user's answers the program starts again with all of them.
   * @param {Program} program
   * @param {Task} task
   * @param {string} loads the player's, when the task was read
   * @param {AbortSignal} signal
   * @param {string[]} [answers] if there is someone to ask
   * @returns {Promise<StackyardVerdict>}
   */
  async #run(program, task, loads, signal, answers) {
    const onOutput = (/** @type {string} */ output) => this.#show({ output, open: true });
    const run = await this.#judge.run(program, task, signal, { answers, onOutput });
    this.#show({ output: run.output, open: run.ending === "input" });
    const answer = answers && run.ending === "input" ? await this.#ask(run.detail, signal) : undefined;
    if (answers && answer !== undefined) return this.#run(program, task, loads, signal, [...answers, answer]);

    const viewer = this.#viewer;
    const isCurrent = () => !viewer.signal.aborted && viewer.read("state").loads === loads;
    if (!isCurrent()) return this.#judge.verdictOn(run, task);
    const number = String(this.#texts.size + 1);
    this.#texts.set(number, program.code.replace(/\r\n?/g, "\n"));
    const { error } = viewer.call("check", { ...run.check, reading: "", run: { ...run.check.run, number } });
    if (error) throw new Error(error);
    const cancel = () => viewer.signal.aborted || viewer.call("cancelCheck");
    signal.addEventListener("abort", cancel);
    await viewer.until(() => !viewer.read("pending").check.busy);
    signal.removeEventListener("abort", cancel);

    const shown = viewer.signal.aborted ? undefined : viewer.read("program");
    if (shown?.run !== number || !shown.verdict) {
      if (signal.aborted) throw new Error(this.#words.tr("The program was stopped."));
      return this.#judge.verdictOn(run, task);
    }
    /** @type {StackyardVerdict} */
    const verdict = JSON.parse(shown.verdict);
    this.#show({ output: run.output, open: verdict.outcome === "unreadable" });
    return verdict;
  }

  /**
   * @param {string} prompt
   * @param {AbortSignal} signal
   * @returns {Promise<string | undefined>}
   */
  async #ask(prompt, signal) {
    const answered = new Promise((answer) => (this.#question = { prompt, answer }));
    this.#render();
    this.#drawer.querySelector("input")?.focus({ preventScroll: true });
    const answer = await unlessAborted(answered, signal);
    if (this.#drawer.matches(":focus-within")) this.#editor.focus();
    this.#question = undefined;
    this.#render();
    return answer;
  }

  /** @param {{output?: string, open?: boolean, failure?: string, tests?: StackyardVerdict[]}} result */
  #show(result) {
    this.#result = result;
    this.#render();
    const output = this.#drawer.querySelector("pre");
    if (output) output.scrollTop = output.scrollHeight;
  }

  #render() {
    const words = this.#words;
    const running = this.#running;
    const loading = this.#loaded < 1;
    const { output, open } = this.#result;
    const options = Object.entries(INTERPRETERS).map(([value, name]) => h("option", { value }, name));
    /** @param {{target: HTMLSelectElement}} event */
    const onchange = ({ target }) => {
      this.#result = {};
      this.#change("interpreter", target.value);
      if (this.#setting) this.#draft.keep(this.#program);
    };
    render(
      this.#bar,
      button(
        running ? words.trc("a program", "Stop") : words.trc("a program", "Run"),
        () => (running ? running.abort() : this.#begin(false)),
        {
          class: "primary",
          title: running ? words.tr("Stop the program (Esc)") : words.tr("Run the program (Ctrl+Enter)"),
        },
      ),
      this.#puzzle === "hanoi" &&
        button(words.trc("a program", "Test"), () => this.#begin(true), {
          title: words.tr("Try it on 0 to 8 discs (Ctrl+Shift+Enter)"),
        }),
      Boolean(output) &&
        !running &&
        button(words.tr("Output"), () => this.#show({ output, open: !open }), {
          class: !open && "quiet",
          "aria-expanded": String(Boolean(open)),
        }),
      h(
        "div",
        { class: "grows muted", role: "status" },
        loading ? words.tr("Loading Python…") : running && !this.#question && words.tr("Running…"),
        loading && h("progress", { value: this.#loaded, "aria-label": words.tr("Loading Python…") }),
      ),
      h("select", { "aria-label": words.tr("Programming language"), value: this.#interpreter, onchange }, options),
    );
    render(this.#drawer, ...this.#describeDrawer());
  }

  #describeDrawer() {
    const words = this.#words;
    const lacksPython = this.#interpreter === "python" && !this.#services.hasPython;
    const { output, open, tests } = this.#result;
    const failure = this.#result.failure ?? (lacksPython && words.tr("This copy of Stackyard doesn't include Python."));
    const question = this.#question;
    const tooLong =
      (this.#setting?.length ?? 0) * 9 > ROOM_IN_LINK && new URLSearchParams({ code: this.#setting ?? "" });
    /** @param {KeyboardEvent & {target: HTMLInputElement}} event */
    const onkeydown = (event) => {
      if (event.key !== "Enter" || event.isComposing) return;
      // The focus goes back to the editor, which would get the key too.
      event.preventDefault();
      question?.answer(event.target.value);
    };
    return [
      failure &&
        h(
          "div",
          { class: "banner warning", role: "alert" },
          words.join([failure, words.tr("You can also run the program elsewhere, and paste what it prints.")]),
          button(words.tr("Paste its output…"), this.#services.askForMoves, { class: "link" }),
        ),
      tooLong &&
        String(tooLong).replaceAll("+", "%20").length > ROOM_IN_LINK &&
        h("p", { class: "warning" }, words.tr("This program is too long to travel in a link.")),
      tests && h("div", { class: "tests" }, ...describeTests(words, tests)),
      open &&
        output &&
        h(
          "pre",
          { tabindex: 0, role: "group", "aria-label": words.tr("Output") },
          output.length > OUTPUT_SHOWN ? `…${output.slice(-OUTPUT_SHOWN)}` : output,
        ),
      question &&
        h(
          "label",
          { class: "row" },
          h("span", {}, question.prompt.trim() || words.tr("The program asks for input:")),
          h("input", { class: "grows", spellcheck: "false", autocapitalize: "off", enterkeyhint: "go", onkeydown }),
        ),
    ];
  }
}
