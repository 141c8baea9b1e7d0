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

type Value = string | number | bigint | boolean;

/** By the names that links, attributes and the command line use. A list may be an array, and stacks an array of them. */
export type StackyardSettings = Record<string, Value | Value[] | Value[][] | null | undefined>;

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
  call: "load" | "seek" | "play" | "pause" | "link" | "state" | "ready";
  args?: unknown[];
}

/** What that iframe posts to its parent. */
export type StackyardMessage =
  | { stackyard: 1; id: unknown; result: StackyardState | string }
  | { stackyard: 1; id: unknown; error: string }
  | { stackyard: 1; event: "ready" | "step" | "solved" | "error"; state: StackyardState };

declare global {
  interface HTMLElementTagNameMap {
    "stackyard-player": StackyardPlayer;
  }
}
