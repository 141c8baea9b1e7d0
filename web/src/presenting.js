// The page's part in presenting: the full screen, a clicker's keys, and HTML that grows with the canvas.

/** @import { Viewer } from "./viewer.js" */

/**
 * @param {HTMLElement} element
 * @returns {Pick<PageHost, "canFillScreen" | "fillScreen">}
 */
export function fullScreenOf(element) {
  return {
    canFillScreen: () => Boolean(document.fullscreenEnabled) && !element.matches(":fullscreen"),
    // Where the browser refuses, presenting goes on in the window.
    fillScreen: () => void element.requestFullscreen?.().catch(() => {}),
  };
}

/**
 * Serves this viewer until it closes.
 * @param {Viewer} viewer
 * @param {HTMLElement} frame
 * @param {HTMLElement} element
 */
export function followPresenting(viewer, frame, element) {
  const { signal } = viewer;
  let size = { width: "0", height: "0" };
  let presenting = false;

  const follow = () => {
    if (signal.aborted) return;
    const now = viewer.read("scale", size);
    frame.style.setProperty("--scale", now.scale);
    if (presenting && !now.presenting && element.matches(":fullscreen")) document.exitFullscreen();
    presenting = Boolean(now.presenting);
  };
  viewer.addEventListener("change", follow);
  const resizes = new ResizeObserver(([{ contentRect }]) => {
    size = { width: String(contentRect.width), height: String(contentRect.height) };
    follow();
  });
  resizes.observe(frame);
  signal.addEventListener("abort", () => resizes.disconnect());

  // The browser keeps for itself the Escape that leaves the full screen.
  const onFullScreen = () =>
    element.matches(":fullscreen") ? viewer.changed() : viewer.call("restoreDefault", { name: "present" });
  element.addEventListener("fullscreenchange", onFullScreen, { signal });

  const isPage = element.hasAttribute("page");
  /** @param {KeyboardEvent} event */
  const onKey = (event) => {
    if ((event.key !== "PageUp" && event.key !== "PageDown") || event.ctrlKey || event.altKey || event.metaKey) return;
    const target = /** @type {Element} */ (event.composedPath()[0]);
    // Otherwise these keys scroll the host's page, or turn its slides.
    const ours = presenting || (isPage && window === top && target.localName === "canvas");
    if (!ours || target.closest("dialog, textarea, [contenteditable]")) return;
    event.preventDefault();
    event.stopPropagation();
    viewer.call("pageKey", { key: event.key });
  };
  // A clicker can't put the focus back, so a page listens wherever that is.
  (isPage ? document.documentElement : element).addEventListener("keydown", onKey, { signal, capture: true });
}
