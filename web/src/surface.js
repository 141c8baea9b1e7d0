// The canvas that a viewer draws on, and its size. It holds a WebGL context for all its life.
import { leaseContext } from "./contexts.js";
import { forwardInput } from "./input.js";

/** @import { Viewer } from "./viewer.js" */

export class Surface {
  canvas = document.createElement("canvas");
  #viewer;
  #lease;
  #removed = new AbortController();
  #resizes = new ResizeObserver(() => this.#resize());
  #pixelRatio = 0;
  #inView = true;

  /**
   * Throws where there is no WebGL 2.
   * @param {Viewer} viewer
   * @param {ParentNode} parent
   * @param {{scarce: boolean, onLost: () => void}} context
   */
  constructor(viewer, parent, { scarce, onLost }) {
    this.#viewer = viewer;
    const { canvas } = this;
    const { module, wasm } = viewer;
    this.#lease = leaseContext(canvas, scarce);
    module.canvas = module.specialHTMLTargets["#canvas"] = this.#lease.canvas;
    const failure = wasm.attach();
    if (failure) {
      this.#lease.release();
      throw new Error(failure);
    }
    // From here on SDL sets only the cursor, and the size when it closes, and neither is for a shared canvas.
    module.canvas = module.specialHTMLTargets["#canvas"] = canvas;

    canvas.tabIndex = 0;
    canvas.setAttribute("role", "application");
    parent.prepend(canvas);
    viewer.runFrame = (seconds) =>
      this.#inView && !wasm.isOnlyWorking() ? this.#draw(seconds) : viewer.runUnseenFrame(seconds);
    this.#resize();
    this.#resizes.observe(canvas);

    const { signal } = this.#removed;
    forwardInput(canvas, viewer, signal);
    this.#lease.canvas.addEventListener("webglcontextlost", onLost, { signal });
    // A copied picture is lost too when the graphics driver restarts.
    canvas.addEventListener("contextrestored", () => viewer.changed(), { signal });
    // A change of pixel ratio alone fires no event that can be relied on.
    const poll = setInterval(() => devicePixelRatio !== this.#pixelRatio && this.#resize(), 500);
    signal.onabort = () => clearInterval(poll);
  }

  /** Out of view, playback goes on but nothing is drawn. */
  set inView(/** @type {boolean} */ inView) {
    if (inView === this.#inView) return;
    this.#inView = inView;
    if (inView) this.#viewer.changed();
  }

  remove() {
    this.#removed.abort();
    this.#resizes.disconnect();
    this.#viewer.runFrame = this.#viewer.runUnseenFrame;
    this.#viewer.wasm.detach();
    this.#lease.release();
    this.canvas.remove();
  }

  /** @param {number} seconds */
  #draw(seconds) {
    return this.#lease.draw(() => this.#viewer.wasm.frame(seconds, true));
  }

  #resize() {
    const { canvas } = this;
    const pixels = (/** @type {number} */ length) => Math.max(Math.round(length * devicePixelRatio), 1);
    const [width, height] = [pixels(canvas.clientWidth), pixels(canvas.clientHeight)];
    const unchanged = width === canvas.width && height === canvas.height && devicePixelRatio === this.#pixelRatio;
    if (unchanged) return;
    this.#pixelRatio = devicePixelRatio;
    Object.assign(canvas, { width, height });
    this.#viewer.wasm.resize(width / devicePixelRatio, height / devicePixelRatio, devicePixelRatio);
    // Resizing has cleared the canvas, so waiting for the next frame would flash.
    this.#draw(0);
    this.#viewer.wake();
  }
}
