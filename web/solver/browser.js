// stackyard/solver in a page or a worker.
import { createSolver } from "./calls.js";

/** @type {string | undefined} */
let address;

/** @type {import("./pool.js").Platform["startThread"]} */
function startThread(source) {
  address ??= URL.createObjectURL(new Blob([source], { type: "text/javascript" }));
  const worker = new Worker(address);
  return {
    run(request, receive) {
      worker.onmessage = ({ data }) => receive(data);
      worker.onerror = (event) => {
        event.preventDefault();
        receive({ error: `The solver failed (${event.message ?? "its worker couldn't start"}).` });
      };
      worker.postMessage(request);
    },
    rest() {},
    end: () => worker.terminate(),
  };
}

export const { solve, check, generate } = createSolver({
  startThread,
  cores: globalThis.navigator?.hardwareConcurrency ?? 1,
});
