// A search's followers, as its leader's worker sees them. The page starts them, and each gets one end of a channel.

/** While the leader waits, it still has to watch the clock and report. */
const WAIT_MILLISECONDS = 50;

/** @implements {HostCrew} */
export class PortCrew {
  /** @type {MessagePort[]} */
  #ports = [];
  /** @type {CrewReply[]} */
  #replies = [];
  /** @type {Set<number>} Followers that haven't answered yet. */
  #starting = new Set();
  #wake = () => {};
  /** Its message comes after those that are already there, without a timer's delay. */
  #tick = new MessageChannel();

  /** @param {number} count */
  start(count) {
    const followers = Array.from({ length: count }, (_, follower) => {
      const { port1, port2 } = new MessageChannel();
      port1.onmessage = ({ data }) => this.hear(follower, data);
      this.#ports.push(port1);
      this.#starting.add(follower);
      return port2;
    });
    self.postMessage({ followers }, { transfer: followers });
  }

  /**
   * @param {number} follower
   * @param {Uint8Array} bytes
   */
  send(follower, bytes) {
    this.#ports[follower].postMessage(bytes, [bytes.buffer]);
  }

  receive() {
    return this.#replies.shift();
  }

  end() {
    for (const port of [...this.#ports, this.#tick.port1]) port.close();
  }

  /**
   * @param {number} follower
   * @param {Uint8Array} bytes none if it is lost
   */
  hear(follower, bytes = new Uint8Array()) {
    this.#starting.delete(follower);
    this.#replies.push({ follower, bytes });
    this.#wake();
  }

  /**
   * Messages arrive only while the search stands still.
   * @param {"busy" | "waiting"} state
   */
  async listen(state) {
    if (state === "busy" && this.#starting.size === 0) return;
    let timer;
    await new Promise((resolve) => {
      this.#wake = this.#tick.port1.onmessage = () => resolve(undefined);
      if (state === "waiting") timer = setTimeout(resolve, WAIT_MILLISECONDS);
      else this.#tick.port2.postMessage(0);
    });
    clearTimeout(timer);
  }
}
