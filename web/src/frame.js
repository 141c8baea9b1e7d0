// The box in the element's shadow root that holds all that is shown. The host's CSS doesn't reach it.
import { build, h } from "./dom.js";
import style from "./style.css";

const NARROW_BELOW = 560;
const WIDE_FROM = 800;

const sheet = new CSSStyleSheet();
sheet.replaceSync(style);

/**
 * To the host's listeners a key seems to come from the element, not from a field, so they would take it for a shortcut.
 * Tab stays theirs, for pages that steer the focus. The canvas decides key by key.
 * @param {KeyboardEvent} event
 */
function keepFromHost(event) {
  const inControl = /** @type {Element} */ (event.target).closest(".html-ui, .text-box");
  if (inControl && event.key !== "Tab") event.stopPropagation();
}

/** @param {ShadowRoot} root */
export function createFrame(root) {
  root.adoptedStyleSheets = [sheet];
  const frame = root.appendChild(build(h("div", { class: "frame" })));
  for (const type of /** @type {const} */ (["keydown", "keypress", "keyup"]))
    frame.addEventListener(type, keepFromHost);
  // In place of container queries, which Chrome 100 lacks.
  new ResizeObserver(([{ contentRect }]) => {
    frame.classList.toggle("narrow", contentRect.width < NARROW_BELOW);
    frame.classList.toggle("wide", contentRect.width >= WIDE_FROM);
    frame.style.setProperty("--width", `${contentRect.width}px`);
    frame.style.setProperty("--height", `${contentRect.height}px`);
  }).observe(frame);
  return frame;
}
