// The types of <stackyard-player>. Its manual is docs/embedding.md.

/** Counts are decimal strings, since they outgrow a number. */
export interface StackyardState {
  /** How many steps have been taken. */
  step: string;
  /** The steps in the plan; when playing, in the best plan known. */
  length: string;
  status: "optimal" | "feasible" | "unsolvable" | "unknown";
  /** In stack notation, such as "3,2/1/". */
  position: string;
  mode: "watch" | "play" | "exercise" | "experiment";
  /** The fault or warning that the player is showing. */
  error: string | null;
  /** The fewest steps that solve the puzzle, once that is proven. */
  optimum: string | null;
  playing: boolean;
  searching: boolean;
  /** Whether a hint or the solver helped with the attempt. */
  assisted: boolean;
  /** Only in a method's result: another puzzle was loaded while it waited, and this is the last state of its own. */
  superseded?: true;
}

/** As from `stackyard check --format json`. Without moves to judge, it has only `solved`, `outcome` and `error`. */
export interface StackyardVerdict {
  /** The program finished, every step was legal, and the last position is the goal. */
  solved: boolean;
  outcome: "solved" | "wrong" | "unreadable";
  /** Why the program didn't finish, or its moves couldn't be read. */
  error?: string;
  /** The program's line that makes the illegal step, or else that has the fault. */
  codeLine?: string;
  length?: string;
  optimum?: string | null;
  firstIllegal?: string | null;
  firstWasted?: string | null;
  shortest?: "yes" | "no" | "unknown";
  /** The illegal step's line in the output, and the rule that it breaks. */
  line?: string;
  rule?: string;
  reading?: string;
  readingValue?: string;
  pattern?: string;
  puzzle?: string;
  inferred?: boolean;
  neighbour?: string;
  /** In sentences. */
  verdict?: string;
}

type Value = string | number | bigint | boolean;

/** By the names that links, attributes and the command line use. A list may be an array, and stacks an array of them. */
export type StackyardSettings = Record<string, Value | Value[] | Value[][] | null | undefined>;

/** A puzzle has `lifts` or `dot` only if it is a retrieval or a pile, and a work order only if it has containers. */
export type StackyardFormat =
  | "svg"
  | "png"
  | "gif"
  | "worksheet"
  | "scorm"
  | "text"
  | "pairs"
  | "csv"
  | "json"
  | "summary"
  | "graph"
  | "lifts"
  | "workorder"
  | "workorder-html"
  | "dot";

export interface StackyardExportOptions {
  /** For `svg` and `png`; the stage by default. */
  figure?: "stage" | "graph" | "recursion" | "growth" | "bounds" | "why";
  /** Such as "0,3,7", "2..5" or "start..end". By default the present step, and for `gif` all of them. */
  steps?: string | number | bigint | (string | number | bigint)[];
  style?: "screen" | "print";
  /** For the screen style; by default the one that is shown. */
  theme?: "auto" | "light" | "dark";
  /** Of a `png` or `gif`, in pixels. */
  width?: number;
  /** Whether a `worksheet` has its answer key. An unsolved exercise's never does. */
  key?: boolean;
  /** When a work order begins, such as "22:00". */
  shift?: string;
  /** Lists the player's attempt in place of the solver's plan. */
  ownMoves?: boolean;
  /** For `scorm`, in place of the player's own settings of these names. */
  tasks?: number;
  difficulty?: string;
  seed?: string | number | bigint;
  instructions?: string;
  programmed?: boolean;
  signal?: AbortSignal;
  /** For `gif`: the share that is done, up to 1. */
  onProgress?: (share: number) => void;
}

/** Each method starts the player if need be, settles once `state` is current, and rejects on bad input. */
export interface StackyardPlayerMembers {
  /** Resolves when the first frame is drawn, for which the element has to come near the viewport. */
  readonly ready: Promise<void>;
  readonly state: StackyardState;
  load(settingsOrLink: StackyardSettings | string | URL): Promise<StackyardState>;
  seek(step: string | number | bigint): Promise<StackyardState>;
  play(): Promise<StackyardState>;
  pause(): Promise<StackyardState>;
  /** A link to this very step. */
  link(): Promise<string>;
  export(format: StackyardFormat, options?: StackyardExportOptions): Promise<Blob>;
  /** Runs a program as the Code tab does, by default the one that is there. Rejects if its interpreter can't be loaded. */
  run(code?: string): Promise<StackyardVerdict>;
}

export interface StackyardEventMap extends Omit<HTMLElementEventMap, "error"> {
  step: CustomEvent<StackyardState>;
  solved: CustomEvent<StackyardState>;
  error: CustomEvent<StackyardState>;
}

interface StackyardListeners {
  addEventListener<Type extends keyof StackyardEventMap>(
    type: Type,
    listener: (this: StackyardPlayer, event: StackyardEventMap[Type]) => void,
    options?: boolean | AddEventListenerOptions,
  ): void;
  removeEventListener<Type extends keyof StackyardEventMap>(
    type: Type,
    listener: (this: StackyardPlayer, event: StackyardEventMap[Type]) => void,
    options?: boolean | EventListenerOptions,
  ): void;
}

export type StackyardPlayer = StackyardListeners & StackyardPlayerMembers & HTMLElement;

/** What a page posts to an iframe that holds index.html. */
export interface StackyardCall {
  stackyard: 1;
  id?: unknown;
  call: "load" | "seek" | "play" | "pause" | "link" | "export" | "run" | "state" | "ready";
  args?: unknown[];
}

/** What that iframe posts to its parent. */
export type StackyardMessage =
  | { stackyard: 1; id: unknown; result: StackyardState | StackyardVerdict | string | Blob }
  | { stackyard: 1; id: unknown; error: string }
  | { stackyard: 1; event: "ready" | "step" | "solved" | "error"; state: StackyardState };

declare global {
  interface HTMLElementTagNameMap {
    "stackyard-player": StackyardPlayer;
  }
}
