// Hands what is dropped or pasted on the player to the dialog that reads such things.
import { isForMarking } from "../assignment-loader.js";
import { build, h } from "../dom.js";

/** @import { Viewer } from "../viewer.js" */
/** @import { Reading, Source, TextDialog } from "./text-dialog.js" */

/** Enough of a text to tell what it is. */
const START_LENGTH = 400;

/**
 * @param {Viewer} viewer
 * @param {HTMLElement} layer
 * @param {HTMLElement} element
 * @param {Record<Reading, TextDialog>} dialogs
 * @param {(source: Source) => void} mark
 */
export function acceptDropsAndPastes(viewer, layer, element, dialogs, mark) {
  const options = { signal: viewer.signal };
  const hint = layer.appendChild(build(h("div", { class: "drop-hint", hidden: true })));
  const openDialog = () => Object.values(dialogs).find(({ isOpen }) => isOpen);

  /** @returns {Reading | undefined} */
  const usualReading = () =>
    viewer.read("readingOf").reading ?? (viewer.read("state").mode === "experiment" ? "results" : undefined);

  /** A teacher has the assignment's own link open, without a learner. */
  const awaitsHandIns = () => viewer.read("state").assigned && !viewer.read("assignment").request.learner;
  const mayMark = () => {
    const { assigned, mode } = viewer.read("state");
    return element.hasAttribute("page") && !assigned && mode !== "exercise";
  };

  /**
   * Text that goes into a field is the field's.
   * @param {Event} event
   * @param {DataTransfer | null} transfer
   */
  const isOurs = (event, transfer) => {
    const inField = /** @type {Element} */ (event.composedPath()[0]).matches?.("input, textarea");
    const wanted = transfer?.types.includes("Files") || (transfer?.types.includes("text/plain") && !inField);
    const isTaken = () => usualReading() || awaitsHandIns() || (transfer?.types.includes("Files") && mayMark());
    return wanted && (openDialog() || (!layer.querySelector("dialog[open]") && isTaken()));
  };

  /**
   * @param {Event} event
   * @param {DataTransfer} transfer
   */
  const receive = async (event, transfer) => {
    event.preventDefault();
    const source = sourceOf(event, transfer);
    const start = new Blob([(typeof source === "string" ? source : source[0]).slice(0, START_LENGTH)]);
    const bytes = new Uint8Array(await start.arrayBuffer().catch(() => new ArrayBuffer(0)));
    const forMarking = await isForMarking(source);
    if (viewer.signal.aborted) return;
    /** @type {Reading | undefined} */
    const reading = viewer.read("readingOf", { bytes }).reading ?? usualReading();
    const marks = forMarking || (awaitsHandIns() && typeof source !== "string");
    if (marks && reading !== "results" && !openDialog()) return mark(source);
    (openDialog() ?? (reading && dialogs[reading]))?.take(source);
  };

  /** @param {DragEvent} event */
  const welcome = (event) => {
    if (!isOurs(event, event.dataTransfer)) return;
    event.preventDefault();
    hint.hidden = openDialog() !== undefined;
    const { words } = viewer;
    const reading = usualReading();
    if (reading === "moves") hint.textContent = words.tr("Drop to check the moves");
    else hint.textContent = reading ? words.tr("Drop to open") : words.tr("Drop to mark hand-ins");
  };
  element.addEventListener("dragenter", welcome, options);
  element.addEventListener("dragover", welcome, options);
  element.addEventListener("dragleave", () => (hint.hidden = true), options);

  /** @param {DragEvent} event */
  const drop = (event) => {
    hint.hidden = true;
    if (event.dataTransfer && isOurs(event, event.dataTransfer)) receive(event, event.dataTransfer);
  };
  element.addEventListener("drop", drop, options);

  // A canvas isn't editable, so a paste on it goes to the document.
  /** @param {ClipboardEvent} event */
  const paste = (event) => {
    const { clipboardData: transfer } = event;
    const focused =
      element.shadowRoot?.activeElement || (element.hasAttribute("page") && document.activeElement === document.body);
    // A spreadsheet offers a picture of the cells as well as their text.
    const typing =
      element.shadowRoot?.activeElement?.matches("input, textarea") && transfer?.types.includes("text/plain");
    if (transfer && focused && !typing && isOurs(event, transfer)) receive(event, transfer);
  };
  document.addEventListener("paste", paste, options);
}

/**
 * @param {Event} event
 * @param {DataTransfer} transfer
 * @returns {Source}
 */
function sourceOf(event, transfer) {
  const files = [...transfer.files].filter(({ type }) => event.type === "drop" || !type.startsWith("image/"));
  return files.length > 0 ? files : transfer.getData("text/plain");
}
