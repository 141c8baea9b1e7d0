// What the Code tab's scripts pass to each other and to their workers.

interface Program {
  code: string;
  interpreter: string;
}

/** See src/formats/program/variables.cpp. */
interface TaskVariables {
  puzzle: string;
  discs?: number;
  stacks?: string[];
}

/** What a worker in the sandbox is given. */
interface RunRequest {
  code: string;
  task: TaskVariables;
  /** What the user has typed for `input()` so far; absent where there is nobody to ask. */
  answers?: string[];
  /** A number of discs in the program's text is to give way to the task's. */
  resize?: boolean;
  limits: { events: number; output: number };
}

/** See src/formats/program/run.hpp. The ending "input" asks for one more answer, with the prompt as `detail`. */
interface Run {
  output: string;
  trace: string;
  ending: string;
  line: number;
  detail: string;
}

/** The same as fields of the job `check`. */
interface RunToCheck {
  bytes: Uint8Array;
  run: Record<string, string | Uint8Array>;
}

interface PythonImage {
  wasm: Blob;
  library: Blob;
  /** The interpreter's memory. */
  snapshot: Blob;
}

/** What stackyard.js lends to stackyard-code.js. */
interface CodeServices {
  words: import("../language.js").Words;
  loadPart: typeof import("../parts.js").loadPart;
  addressOfPart: typeof import("../parts.js").addressOfPart;
  Jobs: typeof import("../jobs.js").Jobs;
  hasPython: boolean;
}

interface TabServices extends CodeServices {
  openedAt: string;
  isOnCanvas(): boolean;
  askForMoves(): void;
}

// scripts/lib/bundle-code.mjs supplies these.
declare module "build:sandbox-frame" {
  const script: string;
  export default script;
}
declare module "build:javascript-worker" {
  const script: string;
  export default script;
}
declare module "build:pyodide-lock" {
  const json: string;
  export default json;
}
declare module "*.py" {
  const source: string;
  export default source;
}
declare module "pyodide/pyodide.asm.mjs" {
  const create: any;
  export default create;
}
