// Passes a canvas's pointer, wheel and keys to its viewer, and leaves to the page around whatever has no use here.

/** @import { Viewer } from "./viewer.js" */

const STAGE_KEYS = /^([-+=0a-z? ]|Arrow(Left|Right|Up|Down)|Home|End|Enter|Escape|Backspace)$/i;
const PIXELS_PER_NOTCH = 100;
const LINES_PER_NOTCH = 3;
/** For fingers that spread by a factor of e. */
const NOTCHES_PER_PINCH = 3.8;
/** A touchpad reports a pinch as the wheel with Ctrl held, in small amounts. */
const PIXELS_PER_PINCHED_NOTCH = 25;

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

  /** @param {{clientX: number, clientY: number}} event */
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

  /** @param {TouchList} touches two of them */
  const pinchOf = (touches) => {
    const [[x, y], [otherX, otherY]] = [placeOf(touches[0]), placeOf(touches[1])];
    return { x: (x + otherX) / 2, y: (y + otherY) / 2, spread: Math.hypot(x - otherX, y - otherY) || 1 };
  };
  /** @type {ReturnType<typeof pinchOf> | null} */
  let pinch = null;
  let pinchesStage = false;
  on("touchstart", (event) => {
    pinch = event.touches.length === 2 ? pinchOf(event.touches) : null;
    pinchesStage = pinch !== null && wasm.zoomsAt(pinch.x, pinch.y);
    if (!pinch || !pinchesStage) return;
    event.preventDefault();
    wasm.pinch(pinch.x, pinch.y, 1, 0, 0);
  });
  on("touchmove", (event) => {
    if (!pinch || event.touches.length !== 2) return;
    const now = pinchOf(event.touches);
    if (pinchesStage) {
      if (event.cancelable) event.preventDefault();
      wasm.pinch(now.x, now.y, now.spread / pinch.spread, now.x - pinch.x, now.y - pinch.y);
    } else if (fingerDrags) {
      // Once a drag has taken the gesture from the page, a pinch does what the wheel would.
      wasm.wheel(Math.log(now.spread / pinch.spread) * NOTCHES_PER_PINCH);
    }
    pinch = now;
    viewer.changed();
  });

  /** Whether there is no page around the player for the wheel to scroll. */
  const isAlone = () =>
    window === window.top && /** @type {ShadowRoot} */ (canvas.getRootNode()).host.hasAttribute("whole-window");

  on("wheel", (event) => {
    const zooms = wasm.zoomsAt(...placeOf(event)) && (event.ctrlKey || isAlone());
    if (!zooms && (event.ctrlKey || !canvas.matches(":focus") || !wasm.takesWheel(...placeOf(event)))) return;
    event.preventDefault();
    const pixels = event.ctrlKey ? Math.max(PIXELS_PER_PINCHED_NOTCH, Math.abs(event.deltaY)) : PIXELS_PER_NOTCH;
    wasm.wheel(-event.deltaY / (event.deltaMode === WheelEvent.DOM_DELTA_PIXEL ? pixels : LINES_PER_NOTCH));
    viewer.changed();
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
