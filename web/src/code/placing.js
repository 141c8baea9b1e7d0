// The tab's HTML lies over its place on the canvas, or else in the mirror while that is in use.
import { build, h } from "../dom.js";

/**
 * @param {HTMLElement} content
 * @param {HTMLElement} layer
 * @param {import("../viewer.js").Viewer} viewer
 * @param {() => boolean} isOnCanvas
 */
export function keepInPlace(content, layer, viewer, isOnCanvas) {
  const mirror = /** @type {HTMLElement} */ (layer.querySelector(".mirror"));
  const root = /** @type {ShadowRoot} */ (layer.getRootNode());
  const overlay = build(h("div", { class: "code-overlay" }));
  // Beneath the mirror, and next after the canvas for the Tab key.
  mirror.before(overlay);

  const place = () => {
    if (viewer.signal.aborted) return;
    const onCanvas = isOnCanvas() && !mirror.contains(root.activeElement);
    const parent = onCanvas ? overlay : mirror.querySelector(".code-slot");
    overlay.hidden = !onCanvas;
    if (content.parentElement !== parent) {
      const focused = content.contains(root.activeElement) ? root.activeElement : null;
      if (parent) parent.append(content);
      else content.remove();
      if (focused instanceof HTMLElement) (onCanvas ? focused : root.querySelector("canvas"))?.focus();
    }
    if (!onCanvas) return;
    const { editor: box, "code panel": panel } = viewer.wasm.layout();
    for (const [side, length] of Object.entries(box)) overlay.style.setProperty(side, `${length}px`);
    const [above, below] = [panel.top - box.top, box.top + box.height - panel.top - panel.height];
    overlay.style.clipPath = `inset(${above}px -4px ${below}px)`;
  };
  // While the focus is on its way, nothing has it.
  for (const type of ["focusin", "focusout"]) mirror.addEventListener(type, () => setTimeout(place));
  viewer.addEventListener("frame", place);
  viewer.addEventListener("mirrored", place);
  place();
}
