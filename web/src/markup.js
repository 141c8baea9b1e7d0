// Text as HTML source.

/**
 * Also keeps line ends and other alphabets safe from editors, and from hosts with another encoding.
 * @param {string} text
 */
export function escaped(text) {
  /** @type {Record<string, string>} */
  const named = { "&": "&amp;", "<": "&lt;", ">": "&gt;", '"': "&quot;" };
  return text.replace(/[&<>"']|[^ -~]/gu, (character) => named[character] ?? `&#${character.codePointAt(0)};`);
}

/** @param {Record<string, string>} values */
export function attributes(values) {
  return Object.entries(values)
    .map(([name, value]) => ` ${name}="${escaped(value)}"`)
    .join("");
}
