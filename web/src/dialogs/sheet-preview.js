// A spreadsheet's cells beside the bay that was read from them, with the ways to read them otherwise.
import { button, h } from "../dom.js";

/** @import { Words } from "../language.js" */

/**
 * @param {Words} words
 * @returns {Partial<Record<CellRole, string>>}
 */
const roleNames = (words) => ({
  container: words.trc("cell", "Container"),
  head: words.trc("cell", "Head"),
  label: words.trc("cell", "Label"),
  size: words.trc("cell", "Size"),
  vacant: words.trc("cell", "Empty"),
  ignored: words.trc("cell", "Passed over"),
  fault: words.trc("cell", "In question"),
});

/**
 * @param {string} title
 * @param {string} detail
 * @param {import("../dom.js").Child} content
 */
function pane(title, detail, content) {
  return h(
    "div",
    { class: "pane" },
    h("div", { class: "row apart" }, h("h3", {}, title), h("span", { class: "muted", role: "status" }, detail)),
    h("div", { class: "pane-view", role: "region", "aria-label": title, tabindex: 0 }, content),
  );
}

/**
 * A container has one shade on both sides, the stronger the sooner it leaves.
 * @param {SheetPreview} preview
 */
function shading({ bay }) {
  const priorities = new Set(bay?.stacks.flatMap((stack) => stack.priorities.map(Number)));
  const ranks = new Map([...priorities].sort((a, b) => a - b).map((priority, rank) => [priority, rank]));
  return (/** @type {string} */ text) =>
    `${Math.round(42 - (32 * (ranks.get(parseInt(text)) ?? ranks.size)) / (ranks.size || 1))}%`;
}

/**
 * @param {Words} words
 * @param {SheetPreview} preview
 */
function drawCells(words, preview) {
  const names = roleNames(words);
  const shade = shading(preview);
  const drawCell = (/** @type {{text: string, role: CellRole}} */ { text, role }) =>
    h(
      "td",
      { class: `as-${role}`, "--shade": role === "container" && !preview.columns ? shade(text) : "" },
      text,
      text !== "" && role in names && h("span", { class: "unseen" }, ` (${names[role]})`),
    );
  const rows = preview.rows.map(({ line, cells }) => h("tr", {}, h("th", { scope: "row" }, line), cells.map(drawCell)));
  const hidden = Number(preview.hiddenRows);
  return pane(
    words.tr("Your cells"),
    hidden > 0 ? words.trn("{count} row isn't shown", "{count} rows aren't shown", hidden) : "",
    h("table", {}, h("tbody", {}, rows)),
  );
}

/**
 * @param {Words} words
 * @param {SheetPreview} preview
 */
function drawBay(words, preview) {
  const bays = Number(preview.bay?.bays);
  const title = bays > 1 ? words.tr("The first bay") : words.tr("The bay");
  if (!preview.bay) return pane(title, "", h("p", { class: "muted" }, words.tr("No bay has been read yet.")));
  const { stacks, tiers, containers } = preview.bay;
  const shade = shading(preview);
  const drawSlot = (/** @type {string | undefined} */ priority) =>
    h("td", priority ? { class: "as-container", "--shade": shade(priority) } : { class: "as-vacant" }, priority);
  const drawTier = (/** @type {number} */ tier) =>
    h(
      "tr",
      {},
      h("th", { scope: "row" }, String(tier)),
      stacks.map(({ priorities }) => drawSlot(priorities[tier - 1])),
    );
  const names = stacks.map(({ name, label }) => h("th", { scope: "col" }, name, label && h("small", {}, ` ${label}`)));
  const size = {
    stacks:
      bays > 1
        ? words.trn("{count} bay", "{count} bays", bays)
        : words.trn("{count} stack", "{count} stacks", stacks.length),
    containers: words.trn("{count} container", "{count} containers", Number(containers)),
  };
  const rows = Array.from({ length: Number(tiers) }, (_, index) => drawTier(Number(tiers) - index));
  return pane(
    title,
    words.tr("{stacks}, {containers}", size),
    h("table", { class: "bay" }, h("tbody", {}, rows), h("tfoot", {}, h("tr", {}, h("td"), names))),
  );
}

/**
 * @param {Words} words
 * @param {SheetPreview} preview
 */
function drawLegend(words, { rows }) {
  const used = new Set(rows.flatMap(({ cells }) => cells.filter(({ text }) => text).map(({ role }) => String(role))));
  const entries = Object.entries(roleNames(words)).filter(([role]) => used.has(role));
  return h(
    "ul",
    { class: "legend", "aria-hidden": "true" },
    entries.map(([role, name]) => h("li", { class: `as-${role}` }, name)),
  );
}

/**
 * @param {Words} words
 * @param {SheetPreview} preview
 * @param {(layout: string) => void} readAs
 */
export function drawLayoutTools(words, preview, readAs) {
  return [
    button(words.tr("Transpose"), () => readAs(preview.transposed)),
    button(words.trc("top to bottom", "Flip"), () => readAs(preview.flipped)),
    button(words.tr("0 is empty"), () => readAs(preview.otherZeros), {
      "aria-pressed": String(Boolean(preview.hasZeros && preview.zeroEmpty)),
      disabled: !preview.hasZeros,
    }),
    button(words.tr("Pick columns"), () => readAs("export"), { title: words.tr("Read it as a terminal's export") }),
  ];
}

/**
 * @param {Words} words
 * @param {SheetPreview} preview
 */
export function drawPanes(words, preview) {
  return h(
    "div",
    { class: "panes" },
    drawCells(words, preview),
    drawLegend(words, preview),
    drawBay(words, preview),
    !preview.columns && h("p", { class: "muted remarks" }, preview.remarks),
  );
}
