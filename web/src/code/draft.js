// Keeps what was typed for as long as the browser's tab lasts. An address can't always: an element has none, an iframe
// is reloaded from its `src`, and a long program doesn't fit.

export class Draft {
  #key;
  /** The program that came from outside, and that the user has changed. */
  given = "";

  /**
   * @param {HTMLElement} element
   * @param {string} openedAt the address with which the window opened
   */
  constructor(element, openedAt) {
    const [page] = openedAt.split("#");
    const place = element.id || [...document.querySelectorAll(element.localName)].indexOf(element);
    this.#key = `stackyard ${window === top ? page : openedAt} ${place}`;
  }

  /**
   * What the user made of this program before a reload, if anything.
   * @param {string} code
   * @returns {Program | undefined}
   */
  restore(code) {
    this.given = code;
    try {
      const { given, program } = JSON.parse(sessionStorage.getItem(this.#key) ?? "");
      if (![given, program.code, ""].includes(code)) return undefined;
      this.given = given;
      return program.code === code ? undefined : program;
    } catch {
      return undefined;
    }
  }

  /** @param {Program} program */
  keep(program) {
    try {
      sessionStorage.setItem(this.#key, JSON.stringify({ given: this.given, program }));
    } catch {
      // A sandboxed iframe has no storage, and its address has to do.
    }
  }
}
