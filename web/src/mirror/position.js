// The position as a list of stacks. Where it replaces the canvas and has room, its items also stand as blocks.
import { h } from "../dom.js";

/**
 * @param {import("../language.js").Words} words
 * @param {Mirror} mirror
 * @param {boolean} asText
 */
export function describePosition(words, { stacks, itemNoun, legend }, asText) {
  const drawn = asText && stacks.every((stack) => stack.blocks);
  const keys = new Set(stacks.flatMap(({ blocks = [] }) => blocks.map((block) => block.sortKey)));
  const ranked = drawn ? [...keys].sort((a, b) => a.localeCompare(b, "en", { numeric: true })) : [];
  /** @param {{text: string, sortKey: string}} block */
  const drawBlock = ({ text, sortKey }) => h("span", { "--rank": (ranked.indexOf(sortKey) + 1) / ranked.length }, text);

  const rows = stacks.map(({ name, contents, blocks }) =>
    h(
      "li",
      {},
      h("strong", {}, name, h("span", { class: "unseen" }, ": ")),
      h("span", { class: drawn ? "unseen" : "items" }, contents || words.trc("a stack", "empty")),
      drawn && h("span", { class: "blocks", "aria-hidden": "true" }, blocks?.map(drawBlock)),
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
