// The side panel's tabs as HTML. src/stage/mirror.cpp supplies what they hold.
import { button, h } from "../dom.js";
import { asOptions, field, heading, menu, muted, note, paragraphs, saying, textInput, withValue } from "./fields.js";

/** @import { Child } from "../dom.js" */
/** @import { Actions } from "./fields.js" */
/** @typedef {(content: Message, actions: Actions, mirror: Message) => Child[]} TabView */

/** @type {TabView} */
function moves(content) {
  const rows = content.moves.map((/** @type {Message} */ { number, text, mark, current }) =>
    h(
      "li",
      { "aria-current": current && "step" },
      h("span", { class: "number" }, `${number} `),
      h("span", { class: "grows" }, text),
      mark.text && h("strong", { class: mark.tone }, ` ${mark.text}`),
    ),
  );
  return [
    rows.length > 0 ? h("ul", { class: "moves", "aria-label": "Steps near this one" }, rows) : muted("None yet."),
  ];
}

/**
 * @param {Message} control
 * @param {Actions} actions
 */
function setting({ name, label, value, help, choices, form, numeric }, { change }) {
  const properties = {
    key: name,
    value,
    title: help || undefined,
    onchange: withValue((typed) => change(name, typed)),
  };
  if (!choices) return field(label, textInput({ ...properties, inputmode: numeric && "numeric" }));
  const yesOrNo = [
    { value: "true", label: "Yes" },
    { value: "false", label: "No" },
  ];
  const listed = choices.includes(value);
  const options = choices[0] === "true" ? yesOrNo : asOptions(listed ? choices : [...choices, value]);
  return h(
    "div",
    { class: "stack" },
    field(label, menu(options, properties)),
    form && field(`${label}: your own`, textInput({ ...properties, value: listed ? "" : value, placeholder: form })),
  );
}

/** @type {TabView} */
function settings(content, actions, { theme }) {
  const themes = { name: "theme", label: "Theme", value: theme, choices: ["auto", "light", "dark"] };
  const controls = [...content.settings, themes].map((/** @type {Message} */ control) => setting(control, actions));
  return [
    h("div", { class: "settings stack" }, controls),
    h(
      "div",
      { class: "row wraps" },
      button("Scramble", () => actions.call("scramble")),
      button("Open or paste…", () => actions.askFor("puzzle")),
    ),
  ];
}

/** @type {TabView} */
function gallery(content, { call }) {
  /** @param {Message} example */
  const card = ({ title, why, link }) =>
    h(
      "button",
      { type: "button", class: "card", onclick: () => call("example", { link }) },
      h("strong", {}, `${title} `),
      h("span", { class: "muted" }, why),
    );
  return content.gallery.map((/** @type {Message} */ { title, examples }) =>
    h("div", { class: "stack", role: "group", "aria-label": title }, heading(title), examples.map(card)),
  );
}

/** @type {TabView} */
function rules(content) {
  return [paragraphs(content.rules), muted(content.remark)];
}

/** @type {TabView} A figure, in words and tables. */
function figure(content) {
  return content.notes.map(note);
}

/** @type {TabView} */
function check({ findings, offers, reading, invitation, readingHelp, busy }, { call, askFor }, { verdict }) {
  const first = findings.length === 0;
  const details = busy ? [] : findings.filter((/** @type {string} */ finding) => finding !== verdict.text);
  /** @param {Message} offer */
  const choice = ({ id, label, detail }) =>
    detail
      ? h(
          "button",
          { type: "button", class: "card", onclick: () => call("accept", { offer: id }) },
          h("strong", {}, `${label}: `),
          detail,
        )
      : button(label, () => call("accept", { offer: id }));
  const paste = button(first ? "Paste or choose a file…" : "Check another…", () => askFor("moves"), {
    class: first && "primary",
  });
  const reread = withValue((typed) => call("reread", { reading: typed }));
  return [
    busy ? heading("Checking…") : saying(verdict, "heading"),
    first && !busy && muted(invitation),
    details.length > 0 && paragraphs(details),
    h("div", { class: "row wraps" }, paste, offers.map(choice)),
    reading !== undefined &&
      field("Read it differently", textInput({ class: "code", value: reading, onchange: reread })),
    reading !== undefined && muted(readingHelp),
  ];
}

/** @type {Record<string, TabView | undefined>} Any other tab is a figure. */
const TAB_VIEWS = { moves, settings, gallery, rules, check };

/**
 * @param {ReturnType<WasmViewer["tabs"]>} tabs
 * @param {Message} content of the open one
 * @param {Actions} actions
 * @param {Message} mirror
 */
export function describeTabs(tabs, content, actions, mirror) {
  const index = tabs.findIndex(({ open }) => open);
  /** @param {KeyboardEvent & {currentTarget: HTMLElement}} event */
  const onkeydown = (event) => {
    const next = { ArrowLeft: index - 1, ArrowRight: index + 1, Home: 0, End: -1 }[event.key];
    if (next === undefined) return;
    event.preventDefault();
    const place = (next + tabs.length) % tabs.length;
    actions.change("tab", tabs[place].name);
    /** @type {HTMLElement} */ (event.currentTarget.children[place]).focus();
  };
  const buttons = tabs.map(({ name, title, open }) =>
    button(title, () => actions.change("tab", name), {
      role: "tab",
      id: `tab-${name}`,
      "aria-selected": String(Boolean(open)),
      "aria-controls": "tab-panel",
      tabindex: open ? 0 : -1,
    }),
  );
  const { name } = tabs[index];
  const body = (TAB_VIEWS[name] ?? figure)(content, actions, mirror);
  return h(
    "div",
    { class: "tabs" },
    h("div", { role: "tablist", "aria-label": "Side panel", onkeydown }, buttons),
    h("div", { key: name, id: "tab-panel", role: "tabpanel", tabindex: 0, "aria-labelledby": `tab-${name}` }, ...body),
  );
}
