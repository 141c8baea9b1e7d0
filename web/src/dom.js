// Describes HTML as values, and brings the page into line with them without disturbing focus or what is being typed.
// Text only ever becomes text nodes and attribute values, so no caption or name can turn into markup.

/** @typedef {Record<string, any>} Properties */
/** @typedef {{tag: string, properties: Properties, children: Child[]}} Description */
/** @typedef {Description | Element | string | false | undefined} Part */
/** @typedef {Part | Part[]} Child */

/** @type {WeakMap<Node, Properties>} What each element was last given. */
const given = new WeakMap();

/**
 * @param {string} tag
 * @param {Properties} properties attributes, `on…` listeners, `--…` CSS variables, a `value`, and a `key` whose change
 *   asks for a new element; with `foreign`, its children are left to others
 * @param {Child[]} children
 * @returns {Description}
 */
export function h(tag, properties = {}, ...children) {
  return { tag, properties, children };
}

/**
 * A button that keeps the focus while it is disabled.
 * @param {string} label
 * @param {() => void} action
 * @param {Properties} properties
 */
export function button(label, action, { disabled = false, ...properties } = {}) {
  const onclick = disabled ? null : () => action();
  return h("button", { type: "button", "aria-disabled": disabled && "true", onclick, ...properties }, label);
}

/**
 * Buttons of which one is pressed.
 * @template {string} Value
 * @param {string} label
 * @param {Record<Value, string>} labels
 * @param {string} chosen
 * @param {(value: Value) => void} choose
 */
export function segments(label, labels, chosen, choose) {
  const buttons = /** @type {Value[]} */ (Object.keys(labels)).map((value) =>
    button(labels[value], () => choose(value), { "aria-pressed": String(value === chosen) }),
  );
  return h("div", { class: "segments", role: "group", "aria-label": label }, buttons);
}

/**
 * A row of controls after a few words.
 * @param {string} lead
 * @param {Child[]} controls
 */
export function ledBy(lead, controls) {
  const row = h("div", { class: "row wraps" }, ...controls);
  return h("div", { class: "row led" }, h("span", { class: "muted lead" }, lead), row);
}

/**
 * Children are matched by their places, so one that is absent is given as false, and a list comes last.
 * @param {Element} parent
 * @param {Child[]} children
 */
export function render(parent, ...children) {
  let place = parent.firstChild;
  for (const part of children.flat()) {
    const node = fits(place, part) ? /** @type {ChildNode} */ (place) : create(part);
    if (!place) parent.append(node);
    else if (node !== place) place.replaceWith(node);
    if (typeof part !== "object") {
      if (node.nodeValue !== (part || "")) node.nodeValue = part || "";
    } else if (!(part instanceof Element)) {
      update(/** @type {HTMLElement} */ (node), part);
    }
    place = node.nextSibling;
  }
  while (place) {
    const surplus = place;
    place = place.nextSibling;
    surplus.remove();
  }
}

/**
 * @param {Description} description
 * @returns {HTMLElement}
 */
export function build(description) {
  const element = document.createElement(description.tag);
  update(element, description);
  return element;
}

/**
 * @param {ChildNode | null} node
 * @param {Part} part
 */
function fits(node, part) {
  if (typeof part !== "object") return node instanceof Text;
  if (part instanceof Element) return node === part;
  return node instanceof Element && node.localName === part.tag && given.get(node)?.key === part.properties.key;
}

/** @param {Part} part */
function create(part) {
  if (part instanceof Element) return part;
  return typeof part === "object" ? document.createElement(part.tag) : new Text();
}

/**
 * @param {HTMLElement} element
 * @param {Description} description
 */
function update(element, { properties, children }) {
  const before = given.get(element) ?? {};
  given.set(element, properties);
  if (!properties.foreign) render(element, ...children);
  for (const name in { ...before, ...properties }) {
    const value = properties[name];
    // A menu goes back after a refused choice, whereas a text field keeps the text to be corrected.
    const isMenu = name === "value" && element instanceof HTMLSelectElement;
    if (name === "key" || (value === before[name] && !isMenu)) continue;
    if (name.startsWith("on") || name === "value") Object.assign(element, { [name]: value });
    else if (name.startsWith("--")) element.style.setProperty(name, value);
    else if (value === undefined || value === false) element.removeAttribute(name);
    else element.setAttribute(name, value === true ? "" : value);
  }
}
