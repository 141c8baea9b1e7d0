// Shares the cores among the searches of all the players on a page.

/**
 * @typedef {object} Search
 * @property {() => void} run starts it from the beginning
 * @property {() => void} halt
 * @property {Set<() => void>} followers each function ends one
 * @property {boolean} [hadTurn] it has had the time for a first plan
 */

const machine = navigator.hardwareConcurrency || 1;
/** One is left for drawing, if there are more than two. */
export const CORES = machine > 2 ? machine - 1 : machine;
/** One player may search for its plan, another to compare and a hint at once. */
const MOST_SEARCHES = Math.max(CORES, 4);

/** @type {Set<Search>} */
const running = new Set();
/** @type {Set<Search>} */
const waiting = new Set();

export const freeCores = () => [...running].reduce((free, { followers }) => free - 1 - followers.size, CORES);

/** A search that hasn't had a turn goes first, and may send the youngest that has back to wait. */
export function share() {
  for (const search of [...waiting].sort((a, b) => Number(a.hadTurn ?? 0) - Number(b.hadTurn ?? 0))) {
    if (running.size === MOST_SEARCHES) {
      const other = !search.hadTurn && [...running].reverse().find(({ hadTurn }) => hadTurn);
      if (!other) break;
      running.delete(other);
      waiting.add(other);
      other.halt();
    }
    waiting.delete(search);
    running.add(search);
    search.run();
  }
}

/** Ends followers until every search has a core of its own. */
export function makeRoom() {
  for (const { followers } of running) {
    for (const end of followers) if (freeCores() < 0) end();
  }
}

/** @param {Search} search */
export function join(search) {
  waiting.add(search);
  share();
}

/** @param {Search} search */
export function leave(search) {
  running.delete(search);
  waiting.delete(search);
  share();
}
