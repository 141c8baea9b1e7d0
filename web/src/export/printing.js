// On paper, a player is its figure.

/** @import { Viewer } from "../viewer.js" */

/** @param {string} svg from src/export, in which users' text is escaped */
export const svgElement = (svg) => new DOMParser().parseFromString(svg, "image/svg+xml").documentElement;

/** Whether the browser is preparing to print. It waits for no task then, but does run promises that are settled. */
export let printing = false;
addEventListener("beforeprint", () => (printing = true));
addEventListener("afterprint", () => (printing = false));

/**
 * @param {Viewer} viewer
 * @param {HTMLElement} frame
 */
export function printAsFigure(viewer, frame) {
  const paper = Object.assign(document.createElement("div"), { className: "paper" });
  const draw = () => {
    paper.replaceChildren(...viewer.read("figuresToPrint").figures.map(svgElement));
    frame.append(paper);
  };
  const { signal } = viewer;
  addEventListener("beforeprint", draw, { signal });
  addEventListener("afterprint", () => paper.remove(), { signal });
  // Some ways to print send no events.
  const onPaper = matchMedia("print");
  const follow = () => (onPaper.matches || printing ? paper.isConnected || draw() : paper.remove());
  onPaper.addEventListener("change", follow, { signal });
  signal.addEventListener("abort", () => paper.remove());
  follow();
}
