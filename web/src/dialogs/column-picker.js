// Menus for what the columns of a terminal's export hold.
import { h } from "../dom.js";

/** @import { Words } from "../language.js" */

/** @type {Record<string, number>} Any other use takes one column. */
const MOST_COLUMNS = { slot: 4, order: 3 };

/**
 * @param {Words} words
 * @param {NonNullable<SheetPreview["columns"]>} columns
 * @param {(layout: string) => void} readAs
 */
export function drawColumnPicker(words, { heads, picks, settled }, readAs) {
  const titles = {
    slot: words.trc("column", "Slot"),
    order: words.trc("column", "Order of leaving"),
    id: words.trc("column", "Container number"),
    size: words.trc("cell", "Size"),
    vessel: words.trc("work order", "Vessel"),
    port: words.trc("work order", "Port"),
  };
  const option = (/** @type {string} */ value, /** @type {string} */ label) => h("option", { value }, label);
  const plain = heads.map((head, index) => option(`${index + 1}`, head));
  const reversed = heads.map((column, index) =>
    option(`-${index + 1}`, words.tr("{column} (last to first)", { column })),
  );

  return Object.entries(titles).map(([use, title]) => {
    const chosen = picks[use];
    /** @param {number} index */
    const menu = (index) => {
      /** @param {{target: HTMLSelectElement}} event */
      const onchange = ({ target }) => {
        const changed = { ...picks, [use]: Object.assign([...chosen], { [index]: target.value }) };
        const named = Object.entries(changed).flatMap(([key, values]) =>
          ["none", ...values].map((value) => `${key}=${value}`),
        );
        readAs([...named, ...settled].join(","));
      };
      const further = index > 0 && index === chosen.length;
      const label = index > 0 ? words.tr("{use}, column {number}", { use: title, number: index + 1 }) : title;
      return h(
        "select",
        { value: chosen[index] ?? "none", class: further && "further", "aria-label": label, onchange },
        option("none", further ? "+" : "—"),
        plain,
        use === "order" && reversed,
      );
    };
    const count = Math.min(chosen.length + 1, MOST_COLUMNS[use] ?? 1);
    const menus = Array.from({ length: count }, (_, index) => menu(index));
    return h("div", { class: "pick" }, h("span", { class: "muted" }, title), h("div", { class: "row wraps" }, menus));
  });
}
