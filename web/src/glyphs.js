// Draws the characters that the embedded font lacks, with the system's fonts.

/** @type {CanvasRenderingContext2D | null | undefined} */
let scratch;

/**
 * @param {number} codePoint
 * @param {number} size in device pixels
 * @param {boolean} bold
 * @param {string} lang which decides between the Chinese and the Japanese form of a character
 * @returns {GlyphImage | null}
 */
export function drawGlyph(codePoint, size, bold, lang) {
  scratch ??= document.createElement("canvas").getContext("2d", { willReadFrequently: true });
  if (!scratch) return null;
  const character = String.fromCodePoint(codePoint);
  const font = `${bold ? "bold " : ""}${size}px system-ui, sans-serif`;
  scratch.canvas.lang = lang;
  scratch.font = font;
  const metrics = scratch.measureText(character);
  const left = -Math.ceil(metrics.actualBoundingBoxLeft) - 1;
  const top = -Math.ceil(metrics.actualBoundingBoxAscent) - 1;
  const width = Math.max(Math.ceil(metrics.actualBoundingBoxRight) + 1 - left, 1);
  const height = Math.max(Math.ceil(metrics.actualBoundingBoxDescent) + 1 - top, 1);

  // Resizing clears the canvas and its font.
  Object.assign(scratch.canvas, { width, height });
  scratch.font = font;
  scratch.fillText(character, -left, -top);
  const { data } = scratch.getImageData(0, 0, width, height);
  const coverage = Uint8Array.from({ length: width * height }, (_, pixel) => data[4 * pixel + 3]);
  return { left, top, width, height, advance: metrics.width, coverage };
}
