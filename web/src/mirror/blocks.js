// A panel's blocks as HTML.
import { h } from "../dom.js";
import { describeControl } from "./controls.js";

/** @import { Description } from "../dom.js" */

/**
 * @param {Notice} notice
 * @param {string} kind a class
 */
export function saying({ text, tone }, kind) {
  return text !== "" && h("p", { class: `${kind} ${tone}` }, text);
}

/** @param {Block} block */
function describeTable({ table: [heads, ...rows], currentRow }) {
  /** @type {(tag: string, cells: string[], current?: boolean) => Description} */
  const row = (tag, cells, current) =>
    h("tr", { "aria-current": current && "step" }, ...cells.map((cell) => h(cell ? tag : "td", {}, cell)));
  const body = rows.map((cells, index) => row("td", cells, String(index + 1) === currentRow));
  return h("table", {}, h("thead", {}, row("th", heads)), h("tbody", {}, body));
}

/** @param {Block} block */
function describeCode({ table: [[title], ...lines], currentRow }) {
  const described = lines.map(([line], index) => {
    const current = String(index + 1) === currentRow;
    return h(current ? "mark" : "span", { "aria-current": current && "step" }, `${line}\n`);
  });
  return h("pre", { role: "group", "aria-label": title }, described);
}

/**
 * @param {Block[]} blocks
 * @param {import("./controls.js").Act} act
 */
export function describeBlocks(blocks, act) {
  return blocks.map((block) => {
    if (block.kind === "editor") return h("div", { key: "editor", class: "code-slot", foreign: true });
    if (block.kind === "table") return (block.code ? describeCode : describeTable)(block);
    if (block.kind !== "row" && block.kind !== "labelled") return saying(block, block.kind);
    const controls = block.controls.map((control) => describeControl(control, act));
    const cards = block.controls.length > 0 && block.controls.every(({ kind }) => kind === "card");
    return h("div", { class: cards ? "cards" : block.kind === "row" ? "row wraps" : "labelled" }, controls);
  });
}
