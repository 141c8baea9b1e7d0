// The mirror's header, transport and controls for playing.
import { button, h } from "../dom.js";
import { asOptions, capitalized, field, menu, textInput, withValue } from "./fields.js";

/** @import { Actions } from "./fields.js" */

/**
 * @param {Message} mirror
 * @param {Actions} actions
 */
export function describeHeader({ puzzle, puzzles, mode, helpAllowed }, { change, share }) {
  const onchange = withValue((chosen) => change("puzzle", chosen));
  const modes = asOptions(["watch", "play"]).map(({ value, label }) =>
    button(label, () => change("mode", value), {
      "aria-label": `${label} mode`,
      "aria-pressed": String(value === mode),
    }),
  );
  return [
    helpAllowed && menu(puzzles, { "aria-label": "Puzzle", value: puzzle, onchange }),
    helpAllowed && h("div", { class: "segments", role: "group", "aria-label": "Mode" }, modes),
    button("Share", share),
  ];
}

/**
 * @param {Message} mirror
 * @param {Actions} actions
 */
export function describeTransport({ transport, hasTransport }, { call, change }) {
  const { step, playing, atEnd, speed, speeds } = transport;
  const atStart = step === "0";
  const play = button(playing ? "Pause" : "Play", () => call(playing ? "pause" : "play"), {
    class: "primary",
    disabled: atStart && Boolean(atEnd),
  });
  const goTo = withValue((typed, input) => {
    if (typed && !change("step", typed.replaceAll(",", "")).error) input.value = "";
  });
  return h(
    "div",
    { class: "bar", role: "group", "aria-label": "Transport" },
    h(
      "div",
      { class: "row even" },
      button("Start", () => change("step", "0"), { disabled: atStart }),
      button("Back", () => call("back"), { disabled: atStart }),
      play,
      button("Forward", () => call("forward"), { disabled: Boolean(atEnd) }),
      button("End", () => call("last"), { disabled: Boolean(atEnd) }),
    ),
    hasTransport &&
      h(
        "div",
        { class: "row even" },
        field("Go to step", textInput({ inputmode: "numeric", placeholder: step, onchange: goTo })),
        field("Speed", menu(speeds, { value: speed, onchange: withValue((chosen) => change("speed", chosen)) })),
      ),
  );
}

/**
 * @param {Message} mirror
 * @param {Actions} actions
 * @param {HTMLElement} within where this will be shown
 */
export function describePlay({ attempt, stacks, transport, helpAllowed, experiment }, { call }, within) {
  const { picks, parallel, composing, atGoal } = attempt;
  const { step, playing, atEnd } = transport;
  const targets = stacks.map((/** @type {Message} */ { name }, /** @type {number} */ index) => ({
    value: String(index),
    label: capitalized(name),
    // The first thing to take is usually on the first stack.
    selected: index === 1,
  }));
  /** @param {string} name */
  const chosen = (name) => /** @type {HTMLSelectElement} */ (within.querySelector(`[name=${name}]`)).value;
  const move = () => {
    const [from, item] = chosen("pick").split(",");
    const to = chosen("target");
    if (from !== to) call("move", { from, item, to });
    else call("notify", { text: "It is there already; choose somewhere else to put it." });
  };
  const commit = button("Make this step", () => call("commit"), { class: "primary", disabled: !composing });
  const waysBack = [
    button("Undo", () => call("undo"), { disabled: step === "0" && !composing }),
    button("Redo", () => call("forward"), { disabled: Boolean(atEnd) }),
    button("Restart", () => call("restart"), { disabled: step === "0" && Boolean(atEnd) }),
    helpAllowed && button("Hint", () => call("hint"), { disabled: Boolean(atGoal || playing) }),
    playing || atGoal
      ? button(playing ? "Pause" : "Replay", () => call(playing ? "pause" : "play"))
      : helpAllowed && button("Solve it", () => call("finish")),
  ];
  const advance = button(atGoal ? "Continue" : "Give up", () => call("advanceExperiment"));
  return h(
    "div",
    { class: "bar", role: "group", "aria-label": "Play" },
    h(
      "div",
      { class: "row move" },
      field("Take", menu(picks, { name: "pick" })),
      field("To", menu(targets, { name: "target" })),
      button(parallel ? "Add" : "Move", move, { class: "primary", disabled: picks.length === 0 }),
    ),
    h("div", { class: "row wraps" }, parallel && commit, experiment ? advance : waysBack),
  );
}
