/**
 * Starts one of Emscripten's modules from WebAssembly that is already compiled.
 * @template Module
 * @param {ModuleFactory<Module>} create
 * @param {WebAssembly.Module} compiled
 * @returns {Promise<Module>}
 */
export function instantiate(create, compiled) {
  return new Promise((resolve, reject) => {
    /**
     * @param {WebAssembly.Imports} imports
     * @param {(instance: WebAssembly.Instance) => void} receive
     */
    const instantiateWasm = (imports, receive) => WebAssembly.instantiate(compiled, imports).then(receive, reject);
    create({ instantiateWasm }).then(resolve, reject);
  });
}
