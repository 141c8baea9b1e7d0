// Adds to dist/ what only the npm package needs: the command line, and stackyard/solver.
import { copyFileSync } from "node:fs";
import { join } from "node:path";
import { bundle, dist, fromWeb, packed, writeDist } from "./bundling.mjs";
import { root } from "./programs.mjs";

const worker = await bundle("solver/worker.js", { "stackyard.wasm": packed("stackyard.wasm") });
// The WebAssembly is a file of its own, which loads with the first call.
const lazily = { "solver-worker": { external: "./worker-source.mjs" } };

writeDist({
  "cli/stackyard.cjs": `#!/usr/bin/env node\n${await bundle("cli/main.js", {}, { platform: "node" })}`,
  "solver/node.mjs": await bundle("solver/node.js", lazily, { format: "esm", platform: "node", minify: false }),
  "solver/browser.mjs": await bundle("solver/browser.js", lazily, { format: "esm", minify: false }),
  "solver/worker-source.mjs": `export default ${JSON.stringify(worker)};\n`,
  "solver/solver.d.ts": fromWeb("solver/solver.d.ts"),
});
copyFileSync(join(root, "build/web/stackyard.wasm"), join(dist, "cli/stackyard.wasm"));
