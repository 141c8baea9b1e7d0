// The element's members for the page around an iframe, through postMessage.

/** @typedef {import("../stackyard.js").StackyardPlayerMembers & EventTarget & {whenStarted(): Promise<void>}} Player */

/** The least height, in CSS pixels, at which all the controls have room. */
const LEAST_HEIGHT = 400;

/**
 * A sandboxed parent has no origin to name, and no other window can take the parent's place.
 * @param {object} message
 */
const tellParent = (message) => parent.postMessage(message, "*");

/**
 * @param {Player} player
 * @param {unknown} name
 * @param {any[]} args
 */
async function perform(player, name, args) {
  switch (name) {
    case "load":
    case "seek":
    case "play":
    case "pause":
    case "link":
    case "run":
      return player[name](args[0]);
    case "export":
      return player.export(args[0], args[1]);
    case "ready":
    case "state":
      await (name === "ready" ? player.ready : player.whenStarted());
      return player.state;
    default:
      throw new Error(
        `There is no call "${name}"; there are load, seek, play, pause, link, export, run, state and ready.`,
      );
  }
}

/**
 * Canvas, the course platform, resizes an iframe that asks. Where it can't tell which one did, it resizes the page's
 * external tool instead, so this asks only when there is a reason.
 */
function askForHeight() {
  const given = Number(new URLSearchParams(location.search).get("height"));
  // A hidden iframe has no height at all.
  const cramped = innerHeight > 0 && innerHeight < LEAST_HEIGHT;
  if (given > 0 || cramped) tellParent({ subject: "lti.frameResize", height: given > 0 ? given : LEAST_HEIGHT });
}

/**
 * @param {Player} player
 * @param {AbortSignal} [signal]
 */
export function serveParent(player, signal) {
  /** @param {MessageEvent} event */
  const answer = async ({ source, data }) => {
    if (source !== parent || data?.stackyard !== 1 || !("call" in data)) return;
    const { id, call, args = [] } = data;
    try {
      tellParent({ stackyard: 1, id, result: await perform(player, call, [args].flat()) });
    } catch (error) {
      tellParent({ stackyard: 1, id, error: error instanceof Error ? error.message : String(error) });
    }
  };
  addEventListener("message", answer, { signal });

  for (const event of ["step", "solved", "error"]) {
    /** @param {Event} fired */
    const pass = (fired) => tellParent({ stackyard: 1, event, state: /** @type {CustomEvent} */ (fired).detail });
    player.addEventListener(event, pass, { signal });
  }
  player.ready.then(
    () => tellParent({ stackyard: 1, event: "ready", state: player.state }),
    () => {},
  );
  askForHeight();
}
