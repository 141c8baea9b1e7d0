// Turns the changes in a viewer's state into the element's public state and events.

/** @import { Viewer } from "./viewer.js" */
/** @import { StackyardState } from "../stackyard.js" */
/** @typedef {ViewerState & {position: string}} WholeState */

/** @type {(keyof WholeState)[]} A change in any of these fires `step`. */
const STEP_FIELDS = ["loads", "step", "position", "length", "status"];

/** @type {StackyardState} */
export const NOT_STARTED = Object.freeze({
  step: "0",
  length: "0",
  status: "unknown",
  position: "",
  mode: "watch",
  error: null,
  optimum: null,
  playing: false,
  searching: false,
  assisted: false,
});

/**
 * @param {Viewer} viewer
 * @param {Partial<WholeState>} last whose position may still hold
 * @returns {WholeState}
 */
export function wholeState(viewer, last = {}) {
  const state = viewer.read("state");
  const kept = state.loads === last.loads && state.arrangement === last.arrangement ? last.position : undefined;
  return { ...state, position: kept ?? viewer.read("position").position };
}

/**
 * @param {WholeState} state as the viewer tells it
 * @returns {StackyardState}
 */
export function publicState({ step, length, status, position, mode, error, optimum, playing, searching, assisted }) {
  return {
    step,
    length,
    status,
    position,
    mode,
    error: error || null,
    optimum: optimum || null,
    playing: Boolean(playing),
    searching: Boolean(searching),
    assisted: Boolean(assisted),
  };
}

/**
 * The state once its language has come, and a plan if it `needsPlan`. If another puzzle is loaded first,
 * it is the last state of this one.
 * @param {Viewer} viewer
 * @param {boolean} needsPlan
 * @returns {Promise<StackyardState>}
 */
export async function settledState(viewer, needsPlan) {
  let own = wholeState(viewer);
  let waiting = true;
  let superseded = false;
  const replaced = viewer.until((state) => {
    superseded = state.requests !== own.requests;
    if (!superseded) own = wholeState(viewer, own);
    return superseded || !waiting;
  });
  await viewer.followLanguage();
  if (needsPlan) await Promise.race([viewer.untilPlanned(), replaced]);
  waiting = false;
  if (!superseded && !viewer.signal.aborted) return publicState(own);
  const last = { ...publicState(own), playing: false, searching: false };
  return superseded ? { ...last, superseded } : last;
}

/**
 * @param {Viewer} viewer
 * @param {EventTarget} target
 */
export function fireEvents(viewer, target) {
  /** @type {Partial<WholeState>} */
  let last = {};

  /**
   * @param {string} type
   * @param {WholeState} state
   */
  const fire = (type, state) => target.dispatchEvent(new CustomEvent(type, { detail: publicState(state) }));

  /**
   * Someone may solve a puzzle before the search has, and the host is owed the optimum.
   * @param {WholeState} reached the state at the goal
   */
  const fireSolved = async (reached) => {
    /** @type {ViewerState} */
    let known = reached;
    if (reached.searching && reached.mode !== "watch") {
      await viewer.until((state) => {
        if (state.loads === reached.loads) known = state;
        return !state.searching || state.loads !== reached.loads;
      });
    }
    const { length, status, optimum, searching } = known;
    fire("solved", { ...reached, length, status, optimum, searching });
  };

  viewer.addEventListener("change", () => {
    const before = last;
    const now = (last = wholeState(viewer, last));
    const differs = (/** @type {keyof WholeState} */ name) => now[name] !== before[name];
    if (now.error && (differs("notices") || differs("error"))) fire("error", now);
    if (STEP_FIELDS.some(differs)) fire("step", now);
    if (now.atGoal && !before.atGoal && differs("step") && !differs("loads")) fireSolved(now);
  });
}
