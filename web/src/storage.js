// Keeps an experiment's runs and results, and a learner's progress, in this browser.

const PREFIX = "stackyard ";

/** @type {Map<string, unknown>} What the browser refused, as in a sandboxed iframe or past its quota. */
const unstored = new Map();

/** @param {Event} event */
const askBeforeLeaving = (event) => unstored.size > 0 && event.preventDefault();

/** @type {Pick<PageHost, "recall" | "keep">} */
export const storage = {
  recall(key) {
    try {
      return unstored.get(key) ?? JSON.parse(localStorage.getItem(PREFIX + key) ?? '""');
    } catch {
      return "";
    }
  },

  keep(key, value) {
    unstored.delete(key);
    try {
      if (value) localStorage.setItem(PREFIX + key, JSON.stringify(value));
      else localStorage.removeItem(PREFIX + key);
      return true;
    } catch {
      if (value) unstored.set(key, value);
      addEventListener("beforeunload", askBeforeLeaving);
      return false;
    }
  },
};
