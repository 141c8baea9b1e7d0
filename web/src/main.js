// stackyard.js. It is built in a syntax that browsers far older than the supported ones can read, to tell them so.
/* global require */
import { isSupported, UnsupportedPlayer } from "./unsupported.js";

if (!customElements.get("stackyard-player")) {
  // Unlike an import, this runs the player's modules only where they can work.
  const Player = isSupported() ? require("./element.js").StackyardPlayer : UnsupportedPlayer;
  customElements.define("stackyard-player", Player);
  addEventListener("DOMContentLoaded", () => document.getElementById("stackyard-not-started")?.remove());
}
