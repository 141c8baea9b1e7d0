// Paints the SVG of src/export/svg_elements.cpp, and no other, on a canvas. The browser's own way, through an image,
// is closed to a worker and to a page whose security policy allows only its own files.

/** @typedef {{tag: string, own: Record<string, string>, text: string, children: SvgNode[]}} SvgNode */
/** @typedef {OffscreenCanvasRenderingContext2D} Context */
/** @typedef {{path: Path2D, box: number[]}} Outline `box` is left, top, width and height */

/** @type {Record<string, CanvasTextAlign>} */
const ALIGNMENTS = { start: "left", middle: "center", end: "right" };

/** @param {string} text */
const numbersIn = (text) => (text.match(/-?[\d.]+/g) ?? []).map(Number);

/**
 * The writer escapes every bracket and quotation mark in a text, so these two patterns suffice.
 * @param {string} svg
 */
export function parse(svg) {
  /** @type {SvgNode[]} */
  const open = [{ tag: "", own: {}, text: "", children: [] }];
  for (const [, closes, tag, attributes, text] of svg.matchAll(/<(\/?)(\w+)([^>]*)>([^<]*)/g)) {
    if (closes) {
      open.pop();
      continue;
    }
    const own = Object.fromEntries([...attributes.matchAll(/([\w:-]+)="([^"]*)"/g)].map((match) => match.slice(1)));
    const node = { tag, own, text: text.replace(/&#(\d+);/g, (_, code) => String.fromCharCode(code)), children: [] };
    open[open.length - 1].children.push(node);
    if (!attributes.endsWith("/")) open.push(node);
  }
  return open[0].children[0];
}

/**
 * @param {SvgNode} node
 * @returns {Outline}
 */
function outlineOf({ tag, own }) {
  const [x, y, width, height, rx, ry, cy] = ["x", "y", "width", "height", "rx", "ry", "cy"].map((name) =>
    Number(own[name] ?? 0),
  );
  const path = new Path2D(own.d);
  if (tag === "rect") {
    path.roundRect(x, y, width, height, rx);
    return { path, box: [x, y, width, height] };
  }
  if (tag === "ellipse") {
    path.ellipse(0, cy, rx, ry, 0, 0, 2 * Math.PI);
    return { path, box: [-rx, cy - ry, 2 * rx, 2 * ry] };
  }
  // Only the gradients need a box, and a shaded path is as wide as the ends of its segments.
  const ends = own.fill?.startsWith("url") ? own.d.split(/(?=[MLA])/).map((part) => numbersIn(part).slice(-2)) : [];
  const [xs, ys] = [0, 1].map((axis) => ends.map((end) => end[axis]));
  const [left, top] = [Math.min(...xs), Math.min(...ys)];
  return { path, box: [left, top, Math.max(...xs) - left, Math.max(...ys) - top] };
}

/**
 * @param {Context} context
 * @param {SvgNode} gradient
 * @param {number[]} box
 */
function gradientIn(context, { tag, own, children }, [left, top, width, height]) {
  const [x, y] = [left + width * Number(own.cx), top + height * Number(own.cy)];
  const gradient =
    tag === "radialGradient"
      ? context.createRadialGradient(x, y, 0, x, y, width * Number(own.r))
      : context.createLinearGradient(left, top, left + width * Number(own.x2 ?? 1), top + height * Number(own.y2 ?? 0));
  for (const { own: stop } of children) {
    const channels = stop["stop-color"] ? "255 255 255" : "0 0 0";
    gradient.addColorStop(Number(stop.offset), `rgb(${channels} / ${stop["stop-opacity"]})`);
  }
  return gradient;
}

/**
 * @param {Context} context
 * @param {SvgNode} node
 * @param {Map<string, SvgNode>} defined
 */
function paintShape(context, node, defined) {
  const { own } = node;
  const { path, box } = outlineOf(node);
  const gradient = defined.get(/^url\(#(.*)\)/.exec(own.fill)?.[1] ?? "");
  if (own.fill && own.fill !== "none") {
    if (gradient) context.fillStyle = gradientIn(context, gradient, box);
    context.fill(path);
  }
  if (!own.stroke || !Number(own["stroke-width"])) return;
  context.globalAlpha = Number(own["stroke-opacity"] ?? 1);
  context.strokeStyle = own.stroke;
  context.lineWidth = Number(own["stroke-width"]);
  context.lineCap = own["stroke-linecap"] ? "butt" : "round";
  context.setLineDash(numbersIn(own["stroke-dasharray"] ?? ""));
  context.stroke(path);
}

/**
 * Fills the canvas with the figure.
 * @param {Context} context
 * @param {SvgNode} root
 */
export function paint(context, root) {
  /** @type {Map<string, SvgNode>} */
  const defined = new Map();

  /** @param {SvgNode} node */
  const visit = (node) => {
    const { tag, own, children } = node;
    if (tag === "defs") return children.forEach((child) => defined.set(child.own.id, child));
    context.save();
    for (const [, kind, list] of (own.transform ?? "").matchAll(/(\w+)\((.*?)\)/g)) {
      const [first, second] = numbersIn(list);
      if (kind === "rotate") context.rotate((first * Math.PI) / 180);
      else context.translate(first, second);
    }
    context.fillStyle = own.fill;
    context.globalAlpha = Number(own["fill-opacity"] ?? 1);
    if (tag === "use" || tag === "text") context.translate(Number(own.x ?? 0), Number(own.y ?? 0));
    if (tag === "use") visit(/** @type {SvgNode} */ (defined.get(own["xlink:href"].slice(1))));
    if (tag === "text") {
      context.font = `${own["font-weight"] ?? ""} ${own["font-size"]}px ${own["font-family"] ?? root.own["font-family"]}`;
      context.textAlign = ALIGNMENTS[own["text-anchor"] ?? "middle"];
      context.fillText(node.text, 0, 0);
    }
    if (tag === "rect" || tag === "ellipse" || tag === "path") paintShape(context, node, defined);
    children.forEach(visit);
    context.restore();
  };

  const { width, height } = context.canvas;
  context.setTransform(width / Number(root.own.width), 0, 0, height / Number(root.own.height), 0, 0);
  context.lineJoin = "round";
  root.children.forEach(visit);
}
