/**
 * The address of the script that holds the player; empty where that is inline. A module is never the current script,
 * but a stack trace names it.
 */
export const ownAddress =
  /** @type {HTMLScriptElement | null} */ (document.currentScript)?.src ??
  /\b(https?|file):\/\/\S*\/stackyard\.js\b/.exec(new Error().stack ?? "")?.[0] ??
  "";
