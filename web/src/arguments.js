// What a host's script passes to the element's methods, as the text that the viewer takes.

/**
 * @param {unknown} value
 * @returns {string}
 */
export function valueAsText(value) {
  // `String` rounds the digits of a large number, or gives it an exponent.
  if (typeof value === "number" && Number.isInteger(value)) return String(BigInt(value));
  return Array.isArray(value) && value.some(Array.isArray) ? value.map(stackAsText).join("/") : String(value);
}

/** @param {unknown} stack its items from bottom to top, or the wildcard */
function stackAsText(stack) {
  return Array.isArray(stack) ? stack.map((name) => String(name).replace(/[\\,/*]/g, "\\$&")).join() : String(stack);
}

/**
 * @param {unknown} source
 * @returns {string | Settings | undefined} a link, or settings; nothing if it is neither
 */
export function sourceAsText(source) {
  if (typeof source === "string" || source instanceof URL || source instanceof URLSearchParams) return String(source);
  // Unlike a test of its prototype, this also knows a plain object from another window.
  if (Object.prototype.toString.call(source) !== "[object Object]") return undefined;
  const given = Object.entries(Object(source)).filter(([, value]) => value !== undefined && value !== null);
  return Object.fromEntries(given.map(([name, value]) => [name, valueAsText(value)]));
}
