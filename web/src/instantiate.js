/**
 * Starts one of Emscripten's modules from WebAssembly that is already compiled.
 * @template Module
 * @param {ModuleFactory<Module>} create
 * @param {WebAssembly.Module} compiled
 * @param {boolean} [atOnce] without waiting for a task, which Chrome refuses before version 115
 * @returns {Promise<Module>}
 */
export function instantiate(create, compiled, atOnce = false) {
  return new Promise((resolve, reject) => {
    /**
     * @param {WebAssembly.Imports} imports
     * @param {(instance: WebAssembly.Instance) => void} receive
     */
    const instantiateWasm = (imports, receive) => {
      const later = () => WebAssembly.instantiate(compiled, imports);
      const now = async () => new WebAssembly.Instance(compiled, imports);
      (atOnce ? now().catch(later) : later()).then(receive, reject);
    };
    create({ instantiateWasm }).then(resolve, reject);
  });
}
