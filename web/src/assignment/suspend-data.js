// A learner's progress within the 4,096 characters that SCORM 1.2 keeps: JSON, deflated, as base64.
import { deflateSync, inflateSync, strFromU8, strToU8 } from "fflate";

/** @import { Kept } from "./progress.js" */

const LONGEST = 4096;

/**
 * FNV-1a, in letters and digits.
 * @param {string} text
 */
export function digestOf(text) {
  const hash = strToU8(text).reduce((sum, byte) => Math.imul(sum ^ byte, 0x01000193), 0x811c9dc5);
  return (hash >>> 0).toString(36);
}

/**
 * The counts of steps always fit. Plans give way, the longest first, and after them the program.
 * @param {string} identity
 * @param {Kept} kept
 */
export function writeSuspendData(identity, { tries, program }) {
  const fitting = { tries: tries.map((each) => ({ ...each })), program };
  const longestFirst = [...fitting.tries].sort((first, second) => second.plan.length - first.plan.length);
  for (;;) {
    const data = `${digestOf(identity)}.${btoa(strFromU8(deflateSync(strToU8(JSON.stringify(fitting))), true))}`;
    if (data.length <= LONGEST) return data;
    const longest = longestFirst.shift();
    if (longest) longest.plan = "";
    else fitting.program = undefined;
  }
}

/**
 * @param {string} identity
 * @param {string} data
 * @returns {Kept | undefined} nothing if it is damaged, or from a package that this one has replaced
 */
export function readSuspendData(identity, data) {
  const [digest, packed] = data.split(".");
  if (digest !== digestOf(identity)) return undefined;
  try {
    return JSON.parse(strFromU8(inflateSync(strToU8(atob(packed), true))));
  } catch {
    return undefined;
  }
}
