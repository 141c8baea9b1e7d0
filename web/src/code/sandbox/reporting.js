// A sandboxed worker's side of its port.

/**
 * Calls `begin` with the port, the first message on it and any WebAssembly. A failure reaches the page as an uncaught error.
 * @param {(port: MessagePort, first: any, module: WebAssembly.Module) => Promise<void> | void} begin
 */
export function whenConnected(begin) {
  // A flood of messages to the frame could stall a page that shares its thread.
  Reflect.deleteProperty(self, "postMessage");
  self.onmessage = ({ data: module, ports: [port] }) => {
    self.onmessage = null;
    port.onmessage = async ({ data }) => {
      try {
        await begin(port, data, module);
      } catch (error) {
        reportError(error);
      }
    };
  };
}

/**
 * @param {MessagePort} port
 * @returns {(output: string, trace: string, line: number, ending?: string, detail?: string) => void} sends what is new;
 *   the page listens no further than the first `ending`, and a negative `line` leaves the last one standing
 */
export function reporter(port) {
  const post = port.postMessage.bind(port);
  return (output, trace, line, ending, detail) => post({ output, trace, line, ending, detail });
}
