// The player's own script, for pages that may not fetch it: a sandboxed iframe, or one opened from file://.
/* global stackyardBundle */

/**
 * The address of the script that holds the player; empty where that is inline. A module is never the current script,
 * but a stack trace names it.
 */
export const ownAddress =
  /** @type {HTMLScriptElement | null} */ (document.currentScript)?.src ??
  /\b(https?|file):\/\/\S*\/stackyard\.js\b/.exec(new Error().stack ?? "")?.[0] ??
  "";

/** A script that does what stackyard.js does, in ASCII, and safe between `<script>` tags. */
export function ownSource() {
  return `(${stackyardBundle})();`;
}
