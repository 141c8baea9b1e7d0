// CodeMirror, with the lines of a run marked in it.
import { defaultKeymap, history, historyKeymap, indentWithTab, isolateHistory } from "@codemirror/commands";
import { javascriptLanguage } from "@codemirror/lang-javascript";
import { pythonLanguage } from "@codemirror/lang-python";
import { bracketMatching, indentOnInput, indentUnit, syntaxHighlighting } from "@codemirror/language";
import { Compartment, EditorState, StateEffect, StateField, Transaction } from "@codemirror/state";
import { Decoration, EditorView, highlightSpecialChars, keymap, lineNumbers } from "@codemirror/view";
import { classHighlighter } from "@lezer/highlight";

/** @typedef {{run?: string, current?: number, waiting?: number[], faulty?: boolean}} LitLines */

/** @type {import("@codemirror/state").StateEffectType<import("@codemirror/view").DecorationSet>} */
const setMarks = StateEffect.define();
/** Marks are for one text, and go when it changes. */
const marksField = StateField.define({
  create: () => Decoration.none,
  update: (marks, { docChanged, effects }) =>
    effects.find((effect) => effect.is(setMarks))?.value ?? (docChanged ? Decoration.none : marks),
  provide: (field) => EditorView.decorations.from(field),
});

export class Editor {
  #view;
  #setup = new Compartment();
  #shownSetup = "";
  #shownMarks = "{}";
  #replacing = false;

  /**
   * @param {ShadowRoot} root
   * @param {() => void} onEdit for the user's changes alone
   */
  constructor(root, onEdit) {
    const extensions = [
      lineNumbers(),
      highlightSpecialChars(),
      history(),
      indentOnInput(),
      indentUnit.of("    "),
      bracketMatching(),
      syntaxHighlighting(classHighlighter),
      // The tab has its own use for this key.
      keymap.of([...defaultKeymap.filter(({ key }) => key !== "Mod-Enter"), ...historyKeymap, indentWithTab]),
      this.#setup.of([]),
      marksField,
      EditorView.updateListener.of(({ docChanged }) => docChanged && !this.#replacing && onEdit()),
    ];
    this.#view = new EditorView({ root, state: EditorState.create({ extensions }) });
  }

  get element() {
    return this.#view.dom;
  }

  get text() {
    return this.#view.state.doc.toString();
  }

  /** One Undo brings the old text back. */
  set text(text) {
    const { doc } = this.#view.state;
    if (text === this.text) return;
    this.#replacing = true;
    this.#shownMarks = "{}";
    this.#view.dispatch({
      changes: { from: 0, to: doc.length, insert: text },
      annotations: [isolateHistory.of("full"), Transaction.addToHistory.of(doc.length > 0)],
    });
    this.#replacing = false;
  }

  /**
   * @param {string} interpreter
   * @param {string} label
   */
  configure(interpreter, label) {
    if (this.#shownSetup === interpreter + label) return;
    this.#shownSetup = interpreter + label;
    const language = interpreter === "python" ? pythonLanguage : javascriptLanguage;
    const attributes = EditorView.contentAttributes.of({ "aria-label": label, tabindex: "0" });
    this.#view.dispatch({ effects: this.#setup.reconfigure([language, attributes]) });
  }

  /** @param {LitLines} lines */
  light(lines) {
    if (this.#shownMarks === JSON.stringify(lines)) return;
    this.#shownMarks = JSON.stringify(lines);
    const { current = 0, waiting = [], faulty } = lines;
    const { doc } = this.#view.state;
    const marks = [...new Set([...waiting, current])]
      .filter((line) => line >= 1 && line <= doc.lines)
      .map((line) => {
        const kind = line !== current ? "waiting" : faulty ? "lit faulty" : "lit";
        return Decoration.line({ class: kind }).range(doc.line(line).from);
      });
    this.#view.dispatch({ effects: setMarks.of(Decoration.set(marks, true)) });
    if (current >= 1 && current <= doc.lines) this.#reveal(doc.line(current).from);
  }

  /** @param {number} line */
  putCursorAfter(line) {
    const { doc } = this.#view.state;
    if (line >= 1 && line <= doc.lines) this.#view.dispatch({ selection: { anchor: doc.line(line).to } });
  }

  focus() {
    this.#view.focus();
  }

  destroy() {
    this.#view.destroy();
  }

  /**
   * CodeMirror's own way would scroll the host's page as well. It waits for the editor to be given its new size.
   * @param {number} place
   */
  #reveal(place) {
    const scroll = () => {
      const { scrollDOM: scroller } = this.#view;
      const { top, height } = this.#view.lineBlockAt(Math.min(place, this.#view.state.doc.length));
      const hidden = top < scroller.scrollTop || top + 1.5 * height > scroller.scrollTop + scroller.clientHeight;
      if (hidden) scroller.scrollTop = top - (scroller.clientHeight - height) / 2;
    };
    requestAnimationFrame(() => requestAnimationFrame(scroll));
  }
}
