// Passes a canvas's pointer, wheel and keys to its viewer, and leaves to the page around whatever has no use here.

/** @import { Viewer } from "./viewer.js" */

const STAGE_KEYS = /^([a-z? ]|Arrow(Left|Right|Up|Down)|Home|End|Enter|Escape|Backspace)$/i;
const PIXELS_PER_NOTCH = 100;
const LINES_PER_NOTCH = 3;
/** For fingers that spread by a factor of e. */
const NOTCHES_PER_PINCH = 3.8;

/**
 * Tab, reloading, zooming and all other shortcuts stay the browser's.
 * @param {KeyboardEvent} event
 */
function isStageKey({ key, altKey, ctrlKey, metaKey }) {
  return !altKey && (ctrlKey || metaKey ? /^[zy]$/i : STAGE_KEYS).test(key);
}

/**
 * Focuses without the ring, which is for those who arrive by keyboard.
 * @param {HTMLElement} target
 */
export function focusQuietly(target) {
  target.classList.add("quiet");
  target.addEventListener("blur", () => document.hasFocus() && target.classList.remove("quiet"), { once: true });
  target.focus({ preventScroll: true });
}

/**
 * @param {HTMLCanvasElement} canvas
 * @param {Viewer} viewer
 * @param {AbortSignal} signal ends the forwarding
 */
export function forwardInput(canvas, viewer, signal) {
  const { wasm } = viewer;

  /**
   * @template {keyof HTMLElementEventMap} Type
   * @param {Type} type
   * @param {(event: HTMLElementEventMap[Type]) => void} listener
   */
  const on = (type, listener) => canvas.addEventListener(type, listener, { signal, passive: false });

  /** @param {MouseEvent} event */
  const placeOf = ({ clientX, clientY }) => {
    const { left, top, width, height } = canvas.getBoundingClientRect();
    // A slide deck may scale the whole player with a transform.
    const x = ((clientX - left) * canvas.clientWidth) / width;
    const y = ((clientY - top) * canvas.clientHeight) / height;
    return /** @type {const} */ ([Math.round(x), Math.round(y)]);
  };

  /**
   * @param {"move" | "down" | "up" | "leave"} kind
   * @param {PointerEvent} event
   */
  const forward = (kind, event) => {
    if (!event.isPrimary || signal.aborted) return;
    wasm.pointer(kind, ...placeOf(event), event.pointerType === "touch");
    if (kind === "move") viewer.wake();
    else viewer.changed();
  };

  let fingerDrags = false;
  /** A finger that may only be scrolling the page gets the focus once it has turned out to be a tap. */
  let focusOwed = false;

  on("pointerdown", (event) => {
    if (event.button !== 0) return;
    // This also stops the mouse events that follow a tap from taking the focus off a text box that it opened.
    event.preventDefault();
    fingerDrags = wasm.takesDrag(...placeOf(event));
    focusOwed = event.pointerType === "touch" && !fingerDrags;
    if (!focusOwed) focusQuietly(canvas);
    if (event.isTrusted) canvas.setPointerCapture(event.pointerId);
    forward("down", event);
  });
  on("pointermove", (event) => forward("move", event));
  on("pointerup", (event) => {
    if (event.button !== 0) return;
    if (focusOwed) focusQuietly(canvas);
    focusOwed = false;
    forward("up", event);
  });
  on("pointerleave", (event) => forward("leave", event));
  on("pointercancel", (event) => {
    forward("leave", event);
    wasm.pointer("up", -1, -1, true);
  });
  // Any other touch, and a second finger, scroll and zoom the page as usual.
  on("touchstart", (event) => fingerDrags && event.touches.length === 1 && event.preventDefault());
  on("touchend", (event) => event.cancelable && event.preventDefault());

  // Once a drag has taken the gesture from the page, a pinch does what the wheel would.
  let spread = 0;
  on("touchstart", () => (spread = 0));
  on("touchmove", ({ touches }) => {
    if (!fingerDrags || touches.length !== 2) return;
    const now = Math.hypot(touches[0].clientX - touches[1].clientX, touches[0].clientY - touches[1].clientY);
    if (spread && now) wasm.wheel(Math.log(now / spread) * NOTCHES_PER_PINCH);
    spread = now;
    viewer.wake();
  });

  on("wheel", (event) => {
    if (event.ctrlKey || !canvas.matches(":focus") || !wasm.takesWheel(...placeOf(event))) return;
    event.preventDefault();
    wasm.wheel(-event.deltaY / (event.deltaMode === WheelEvent.DOM_DELTA_PIXEL ? PIXELS_PER_NOTCH : LINES_PER_NOTCH));
    viewer.wake();
  });

  on("keyup", (event) => isStageKey(event) && event.stopPropagation());
  on("keydown", (event) => {
    if (!isStageKey(event)) return;
    event.preventDefault();
    // An arrow that steps the plan mustn't also turn the host's slide.
    event.stopPropagation();
    wasm.key(event.key === " " ? "Space" : event.key, event.ctrlKey || event.metaKey, event.shiftKey);
    viewer.changed();
  });
}
