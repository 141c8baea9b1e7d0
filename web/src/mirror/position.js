// The position as a list of stacks. Where it replaces the canvas and has room, its items also stand as blocks.
import { h } from "../dom.js";

const TALLEST_DRAWN = 12;
const MOST_STACKS_DRAWN = 12;

/**
 * @param {import("../language.js").Words} words
 * @param {Mirror} mirror
 * @param {boolean} asText
 */
export function describePosition(words, { stacks, itemNoun, legend }, asText) {
  const contents = stacks.map((stack) => stack.items);
  const drawn = asText && stacks.length <= MOST_STACKS_DRAWN && contents.every(({ length }) => length <= TALLEST_DRAWN);
  const keys = new Set(drawn ? stacks.flatMap((stack) => stack.sortKeys) : []);
  const ranked = [...keys].sort((a, b) => a.localeCompare(b, "en", { numeric: true }));
  /** @param {Mirror["stacks"][number]} stack */
  const blocks = ({ items, sortKeys }) =>
    items.map((item, tier) => h("span", { "--rank": (ranked.indexOf(sortKeys[tier]) + 1) / ranked.length }, item));

  const rows = contents.map((items, index) =>
    h(
      "li",
      {},
      h("strong", {}, stacks[index].name, h("span", { class: "unseen" }, ": ")),
      h("span", { class: drawn ? "unseen" : "items" }, items.join(", ") || words.trc("a stack", "empty")),
      drawn && h("span", { class: "blocks", "aria-hidden": "true" }, blocks(stacks[index])),
    ),
  );
  const label = words.tr("Position, each stack from bottom to top");
  return h(
    "div",
    { class: drawn ? "position with-blocks" : "position" },
    !drawn && h("p", { class: "name", "aria-hidden": "true" }, label),
    h("ul", { class: drawn ? "drawn" : "listed", "data-item": itemNoun, "aria-label": label }, rows),
    legend && h("p", { class: "legend muted" }, legend),
  );
}
