// The Web Worker that turns a figure into a PNG, or its frames into a GIF.
import { GIFEncoder, nearestColorIndex, quantize } from "gifenc";
import { paint, parse } from "./paint.js";

/** In pixels. A PNG's limit is that of a canvas on an iPhone. */
const SIZES = {
  png: { usualWidth: 3000, leastScale: 3, usualPixels: 4096 ** 2, mostPixels: 4096 ** 2 },
  gif: { usualWidth: 960, leastScale: 1, usualPixels: 1600 * 900, mostPixels: 1920 * 1200 },
};
const LEAST_WIDTH = 16;
const LONGEST_SIDE = 8192;
/** The palette's entry for a pixel that stays as it was. */
const UNCHANGED = 255;

/**
 * @param {RasterRequest} request
 * @returns {Promise<RasterReply>}
 */
async function rasterize({ format, frames, width: wanted }) {
  const first = parse(frames[0].text);
  const aspect = Number(first.own.width) / Number(first.own.height);
  const { usualWidth, leastScale, usualPixels, mostPixels } = SIZES[format];
  const widthFor = (/** @type {number} */ pixels) =>
    Math.floor(Math.min(Math.sqrt(pixels * aspect), LONGEST_SIDE, LONGEST_SIDE * aspect));
  const usual = Math.min(Math.max(usualWidth, leastScale * Number(first.own.width)), widthFor(usualPixels));
  const width = Number(wanted ?? usual);
  const widest = widthFor(mostPixels);
  if (!Number.isInteger(width) || width < LEAST_WIDTH || width > widest) return { widest };

  const canvas = new OffscreenCanvas(width, Math.max(Math.floor(width / aspect), 1));
  const context = /** @type {OffscreenCanvasRenderingContext2D} */ (
    canvas.getContext("2d", { willReadFrequently: true })
  );
  if (format === "gif") return { file: encodeGif(context, frames) };
  paint(context, first);
  return { file: await canvas.convertToBlob() };
}

/**
 * All frames share a palette, so that nothing flickers and each need hold only the pixels that it changes.
 * @param {OffscreenCanvasRenderingContext2D} context
 * @param {RasterRequest["frames"]} frames
 */
function encodeGif(context, frames) {
  const { width, height } = context.canvas;
  const size = width * height;
  /** @param {number} index */
  const pixelsOf = (index) => {
    paint(context, parse(frames[index].text));
    return new Uint32Array(context.getImageData(0, 0, width, height).data.buffer);
  };
  const samples = new Uint32Array(3 * size);
  for (const part of [0, 1, 2]) samples.set(pixelsOf(Math.floor(((frames.length - 1) * part) / 2)), part * size);
  const colours = quantize(new Uint8Array(samples.buffer), UNCHANGED);
  const palette = Array.from({ length: UNCHANGED + 1 }, (_, index) => colours[index] ?? colours[0]);

  // The library's applyPalette gives one colour different entries in different frames, which leaves ghosts.
  /** @type {Map<number, number>} */
  const entries = new Map();
  /** @param {number} pixel */
  const entryFor = (pixel) => {
    const entry =
      entries.get(pixel) ?? nearestColorIndex(colours, [pixel & 255, (pixel >> 8) & 255, (pixel >> 16) & 255]);
    entries.set(pixel, entry);
    return entry;
  };

  const gif = GIFEncoder();
  let shown = new Uint32Array(size);
  let seconds = 0;
  for (const [index, frame] of frames.entries()) {
    const pixels = pixelsOf(index);
    const image = new Uint8Array(size);
    for (let at = 0; at < size; at++) image[at] = pixels[at] === shown[at] ? UNCHANGED : entryFor(pixels[at]);
    shown = pixels;

    // A GIF counts in hundredths of a second, and the roundings mustn't add up.
    const began = Math.round(100 * seconds);
    seconds += Number(frame.seconds);
    const delay = 10 * (Math.round(100 * seconds) - began);
    const options = index === 0 ? { palette } : { transparent: true, transparentIndex: UNCHANGED };
    gif.writeFrame(image, width, height, { ...options, delay, dispose: 1 });
    self.postMessage({ progress: (index + 1) / frames.length });
  }
  gif.finish();
  return new Blob([gif.bytes()], { type: "image/gif" });
}

self.onmessage = async ({ data }) => self.postMessage(await rasterize(data).catch(() => ({})));
