// The types of stackyard/solver. Its manual is docs/javascript.md. Counts are decimal strings, since they outgrow a number.

type Value = string | number | bigint | boolean;

/** By the names that links and the command line use. A list may be an array, and stacks an array of them. */
export type Settings = Record<string, Value | Value[] | Value[][] | null | undefined>;

/** Settings, or a link or its fragment. */
export type Task = Settings | string | URL;

export type Status = "optimal" | "feasible" | "unsolvable" | "unknown";

export interface Progress {
  seconds: number;
  status: Status;
  /** Of the best plan so far. */
  length: string | null;
  lowerBound: string;
}

export interface Options<Report = Progress> {
  /** Ends the work at once; the promise rejects with the signal's reason. */
  signal?: AbortSignal;
  /** Called about ten times a second while a search runs. */
  onProgress?: (progress: Report) => void;
  /** Told what was assumed or ignored, before the promise settles. */
  onRemark?: (sentence: string) => void;
}

export interface SolveOptions extends Options {
  /** How many steps to skip. */
  from?: string | number | bigint;
  /** How many steps to list; all the rest by default. */
  count?: string | number | bigint;
}

export interface CheckOptions extends Options {
  /** Overrides how the text is understood, such as "step,disc,from,to,pegs=0". */
  reading?: string;
  /** How the text words a move, such as "Move {disc} from {from} to {to}"; it is inferred by default. */
  pattern?: string;
}

/** Each of the three may be among the task's settings instead. */
export interface GenerateOptions extends Options<{ seconds: number; tasks: string }> {
  /** 1 by default, and at most 100,000. */
  count?: number;
  /** The optima that are wanted, such as "10..20". */
  difficulty?: string;
  seed?: string | number | bigint;
}

/** A line of what `stackyard generate` prints. `solve` and `check` take it as a task. */
export interface GeneratedTask {
  id: string;
  puzzle: string;
  start: string;
  optimum: string;
  /** The task in words. */
  prompt: string;
  /** The other settings, with `goal` unless a rule alone says what that is. */
  [setting: string]: string;
}

/** Stacks are numbered from 0. */
export interface Move {
  from?: number;
  to?: number;
  item?: string;
  id?: string;
  /** The wagons that an engine leaves with. */
  load?: number;
}

/** What a task with a `crane` adds to a solution or a verdict; see docs/crane.md. */
export interface CraneTimes {
  craneSeconds?: number | null;
  /** Where the task counts time. */
  craneSecondsBound?: number;
  /** These three come with `minutes`. */
  blockersLeft?: number;
  blockersBound?: number;
  curve?: [seconds: number, blockersRemoved: number][];
}

/** What `stackyard solve --format json` prints. */
export interface Solution extends CraneTimes {
  v: number;
  puzzle: string;
  /** In stack notation. */
  startPosition: string;
  /** For a task drawn by `seed`, unless a rule alone says what its goal is. */
  goalPosition?: string;
  status: Status;
  length: string | null;
  lowerBound: string;
  method: string;
  /** For a pile. */
  places?: string | null;
  remark?: string;
  /** Where `steps` begins, if it isn't the whole plan. */
  from?: string;
  /** Each step is one move, or several made in parallel. */
  steps: Move[][];
  /** The puzzle's settings, as text. */
  [setting: string]: unknown;
}

/** What `stackyard check --format json` prints. */
export interface Verdict extends CraneTimes {
  file: string;
  solved: boolean;
  /** A text that is unreadable rejects instead. */
  outcome: "solved" | "wrong";
  length: string;
  optimum: string | null;
  /** Steps are numbered from 1. */
  firstIllegal: string | null;
  firstWasted: string | null;
  shortest: "yes" | "no" | "unknown";
  /** How the text was understood, in words and as a value for the option `reading`. */
  reading: string;
  readingValue: string;
  /** How the text words a move, as a value for the option `pattern`; absent for Stackyard's own formats. */
  pattern?: string;
  /** The puzzle that the list was held against, as a link's fragment. */
  puzzle: string;
  /** Whether the number of discs came from the list. */
  inferred: boolean;
  /** The first illegal step's line in the text, and the name of the rule that it breaks. */
  line?: string;
  rule?: string;
  /** Another puzzle, which the list does solve. */
  neighbour?: string;
  /** In sentences. */
  verdict: string;
  /** If the task has a `base`. */
  link?: string;
}

/** Resolves without a plan too; `status` tells. Bad input rejects with a sentence that names the cause. */
export function solve(task: Task, options?: SolveOptions): Promise<Solution>;

/** Resolves for a wrong list too. Bad input, or a text that can't be read as moves, rejects with a sentence. */
export function check(task: Task, moves: string | Uint8Array, options?: CheckOptions): Promise<Verdict>;

/** Distinct random tasks. It resolves with fewer than `count` if it finds no more. */
export function generate(task: Task, options?: GenerateOptions): Promise<GeneratedTask[]>;

export {};
