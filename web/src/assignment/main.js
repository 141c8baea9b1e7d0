// stackyard-assignment.js, which loads when an assignment is opened, made or marked.
import style from "./assignment.css";
import { MakeDialog } from "./make-dialog.js";
import { MarkingDialog } from "./marking-dialog.js";
import { Student } from "./student.js";

export { resultsIn } from "./archive.js";
export { exportPackage } from "./package.js";

/** @import { Viewer } from "../viewer.js" */

/** All that one player does about assignments. */
export class Assignments {
  #making;
  #marking;
  #student;

  /**
   * @param {AssignmentServices} services
   * @param {Viewer} viewer
   * @param {HTMLElement} layer
   */
  constructor(services, viewer, layer) {
    const root = /** @type {ShadowRoot} */ (layer.getRootNode());
    const sheet = new CSSStyleSheet();
    sheet.replaceSync(style);
    root.adoptedStyleSheets = [...root.adoptedStyleSheets, sheet];
    this.#making = new MakeDialog(services, viewer, layer);
    this.#marking = new MarkingDialog(services, viewer, layer);
    this.#student = new Student(services, viewer, layer);
  }

  make() {
    this.#making.open();
  }

  handIn() {
    if (this.#student.progress) this.#student.handIn.open();
  }

  /** @param {string | File[]} [source] */
  mark(source) {
    this.#marking.open(source);
  }
}
