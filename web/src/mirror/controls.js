// A control of the page's description, as HTML. src/interface decides which there are and what they do.
import { button, h } from "../dom.js";

/** @import { Description } from "../dom.js" */
/** @typedef {(id: string, value?: string) => {error?: string}} Act */

/**
 * @param {Control} control
 * @param {Act} act
 */
function describeInput({ id, kind, value, placeholder, options, tip }, act) {
  /** @param {{target: HTMLInputElement}} event */
  const onchange = ({ target }) => {
    // A field that holds no value of its own is emptied once it has been used.
    if (!act(id, target.value).error && !value && kind !== "menu") target.value = "";
  };
  const properties = { key: id, name: id, "data-control": id, title: tip || undefined, value, onchange };
  if (kind === "menu")
    return h("select", properties, ...options.map((each) => h("option", { value: each.value }, each.label)));
  const inputmode = (kind === "stepper" || /^\d+$/.test(placeholder)) && "numeric";
  return h("input", {
    spellcheck: "false",
    autocapitalize: "off",
    enterkeyhint: "go",
    inputmode,
    placeholder,
    ...properties,
  });
}

/**
 * @param {Control} control
 * @param {Act} act
 * @param {boolean} showsLabel otherwise only a screen reader gets the label of a menu or a field
 * @returns {Description}
 */
export function describeControl(control, act, showsLabel = true) {
  const { id, kind, label, tip, value, options, primary, enabled } = control;
  const identity = { key: id, "data-control": id };
  if (kind === "button")
    return button(label, () => act(id), { ...identity, class: primary && "primary", disabled: !enabled });
  if (kind === "card") {
    const properties = { ...identity, type: "button", class: "card", onclick: () => act(id) };
    return h("button", properties, h("strong", {}, `${label} `), h("span", { class: "muted" }, tip));
  }
  if (kind === "segments") {
    const segments = options.map((option) =>
      button(option.label, () => act(id, option.value), {
        "aria-label": `${label}: ${option.label}`,
        "aria-pressed": String(option.value === value),
      }),
    );
    return h("div", { ...identity, class: "segments", role: "group", "aria-label": label }, segments);
  }
  const input = describeInput(control, act);
  if (showsLabel) return h("label", { key: id, class: "field" }, h("span", { class: "name" }, label), input);
  return { ...input, properties: { ...input.properties, "aria-label": label } };
}

/**
 * The controls in the order in which the canvas shows them from left to right.
 * @param {Control[]} controls
 */
export function leftToRight(controls) {
  return [...controls.filter(({ trailing }) => !trailing), ...controls.filter(({ trailing }) => trailing).reverse()];
}

/**
 * @param {Control} tabs
 * @param {import("../dom.js").Part[]} body of the open one
 * @param {Act} act
 */
export function describeTabs({ id, label, value, options }, body, act) {
  const index = options.findIndex((option) => option.value === value);
  /** @param {KeyboardEvent & {currentTarget: HTMLElement}} event */
  const onkeydown = (event) => {
    const next = { ArrowLeft: index - 1, ArrowRight: index + 1, Home: 0, End: -1 }[event.key];
    if (next === undefined) return;
    event.preventDefault();
    const place = (next + options.length) % options.length;
    act(id, options[place].value);
    /** @type {HTMLElement} */ (event.currentTarget.querySelectorAll("button")[place]).focus();
  };
  /** @param {Control["options"][number]} option */
  const tab = (option) =>
    button(option.label, () => act(id, option.value), {
      role: "tab",
      id: `tab-${option.value}`,
      "aria-description": option.group || undefined,
      "aria-selected": String(option.value === value),
      "aria-controls": "tab-panel",
      tabindex: option.value === value ? 0 : -1,
    });
  // A tab list may hold only tabs, so a group's name is there for the eye, and each tab tells its own.
  const groups = [...new Set(options.map(({ group }) => group))].map((name) =>
    h(
      "div",
      { class: "tab-group", role: "none" },
      name !== "" && h("span", { "aria-hidden": "true" }, name),
      options.filter(({ group }) => group === name).map(tab),
    ),
  );
  return h(
    "div",
    { class: "tabs" },
    h("div", { role: "tablist", "aria-label": label, "data-control": id, onkeydown }, groups),
    h("div", { key: value, id: "tab-panel", role: "tabpanel", tabindex: 0, "aria-labelledby": `tab-${value}` }, body),
  );
}
