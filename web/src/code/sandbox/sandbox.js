// An iframe without an origin, in which workers run what nobody vouches for.
import frameScript from "build:sandbox-frame";
import { escaped } from "../../markup.js";

/** Nothing tells of a script that the host's policy has blocked, so the second way starts if the first is silent. */
const FIRST_WAY_MILLISECONDS = 700;
const PATIENCE_MILLISECONDS = 15_000;

/**
 * @typedef {object} SandboxedWorker
 * @property {MessagePort} port the worker gets its other end with its first message
 * @property {Promise<{message: string, line: number}>} crashed its first uncaught error
 * @property {() => void} end
 */

export class Sandbox {
  /** A frame in a shadow tree doesn't count among the host's `frames`. */
  #holder = document.createElement("div");
  #root = this.#holder.attachShadow({ mode: "closed" });
  #scriptAddress;
  /** @type {Promise<MessagePort | undefined> | undefined} */
  #opening;
  /** @type {Map<number, (error: {message: string, line: number}) => void>} */
  #onCrash = new Map();
  #lastId = 0;

  /** @param {string} scriptAddress that of stackyard-sandbox.js; empty if it has none */
  constructor(scriptAddress) {
    this.#scriptAddress = scriptAddress;
  }

  /**
   * @param {string} script
   * @param {Blob} [wasm] the worker gets it compiled; it must be the same each time
   * @returns {Promise<SandboxedWorker | undefined>} nothing if the page's policy allows no sandbox
   */
  async start(script, wasm) {
    const frame = await (this.#opening ??= this.#open());
    if (!frame) return undefined;
    const id = ++this.#lastId;
    const { port1: port, port2 } = new MessageChannel();
    frame.postMessage({ id, script, wasm }, [port2]);
    const end = () => {
      port.onmessage = null;
      port.close();
      this.#onCrash.delete(id);
      frame.postMessage({ id });
    };
    return { port, crashed: new Promise((resolve) => this.#onCrash.set(id, resolve)), end };
  }

  /** Ends all its workers. */
  close() {
    this.#holder.remove();
  }

  /** The frame inherits the page's policy, which may allow only inline scripts or only files. */
  async #open() {
    /** @type {(milliseconds: number) => Promise<undefined>} */
    const after = (milliseconds) => new Promise((resolve) => setTimeout(resolve, milliseconds));
    document.head.append(this.#holder);
    const ways = [this.#addFrame(`<script>${frameScript}</${"script"}>`)];
    const prompt = await Promise.race([...ways, after(FIRST_WAY_MILLISECONDS)]);
    if (!prompt && this.#scriptAddress) {
      ways.push(this.#addFrame(`<script src="${escaped(this.#scriptAddress)}"></${"script"}>`));
    }
    const frame = await Promise.race([...ways, after(PATIENCE_MILLISECONDS)]);
    if (frame) frame.onmessage = ({ data }) => this.#onCrash.get(data.id)?.(data);
    else this.#opening = undefined;
    return frame;
  }

  /**
   * @param {string} html
   * @returns {Promise<MessagePort>} once its script has answered
   */
  #addFrame(html) {
    const frame = document.createElement("iframe");
    const { port1: port, port2 } = new MessageChannel();
    frame.setAttribute("sandbox", "allow-scripts");
    frame.srcdoc = html;
    frame.onload = () => frame.contentWindow?.postMessage(null, "*", [port2]);
    this.#root.append(frame);
    return new Promise((resolve) => (port.onmessage = () => resolve(port)));
  }
}
