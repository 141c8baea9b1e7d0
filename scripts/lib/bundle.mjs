// Packs the web build and web/ into dist/.
import * as esbuild from "esbuild";
import { execFileSync } from "node:child_process";
import { copyFileSync, mkdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { thirdPartyNotices } from "./notices.mjs";
import { root } from "./programs.mjs";

const dist = join(root, "dist");
/** The decoder sets the whole dictionary aside, and WebAssembly has no alignment for `pb` to exploit. */
const XZ_OPTIONS = ["--stdout", "--check=crc32", "--threads=1", "--lzma2=dict=2MiB,pb=0"];

/** @type {esbuild.Plugin} Resolves the `build:` imports that web/src/wasm.d.ts declares. */
const webBuild = {
  name: "web-build",
  setup(build) {
    build.onResolve({ filter: /^build:/ }, ({ path }) => ({
      path: join(root, "build/web", path.slice("build:".length)),
    }));
    build.onLoad({ filter: /\.wasm$/ }, ({ path }) => ({
      contents: execFileSync("xz", [...XZ_OPTIONS, path], { maxBuffer: Infinity }),
      loader: "base64",
    }));
  },
};

/** @type {esbuild.Plugin} A shadow root takes its style sheet as a string. */
const stylesAsText = {
  name: "styles-as-text",
  setup(build) {
    build.onLoad({ filter: /\.css$/ }, async ({ path }) => {
      const { outputFiles } = await esbuild.build({ entryPoints: [path], bundle: true, minify: true, write: false });
      return { contents: outputFiles[0].text, loader: "text" };
    });
  },
};

/** @param {string} name */
const fromWeb = (name) => readFileSync(join(root, "web", name), "utf8");

/** @param {string} entry */
async function bundle(entry) {
  const { outputFiles } = await esbuild.build({
    entryPoints: [join(root, "web/src", entry)],
    bundle: true,
    minify: true,
    target: "es2022",
    plugins: [webBuild, stylesAsText],
    write: false,
    logLevel: "warning",
  });
  return outputFiles[0].text;
}

// The name is for web/src/own-source.js, and the condition for servers that import the package to render a page.
const player = `globalThis.customElements && (function stackyardBundle() {${await bundle("main.js")}})();\n`;
const worker = `globalThis.stackyardWorkerSource = ${JSON.stringify(await bundle("worker.js")).replaceAll("<", "\\u003c")};\n`;
const page = fromWeb("index.html");
const inlineScripts = `<script>${worker}</script>\n<script>${player}</script>`;

const files = {
  "stackyard.js": player,
  "stackyard-worker.js": worker,
  "index.html": page,
  "stackyard.html": page.replace(/<script\s+src="stackyard.js".*?<\/script>/s, () => inlineScripts),
  "lesson.html": fromWeb("lesson.html"),
  "stackyard.mjs": fromWeb("stackyard.mjs"),
  "stackyard.d.ts": fromWeb("stackyard.d.ts"),
};

rmSync(dist, { recursive: true, force: true });
mkdirSync(dist);
for (const [name, text] of Object.entries(files)) {
  // ASCII reads the same whichever character set a server claims for it.
  const stray = text.search(/\P{ASCII}/u);
  if (stray >= 0) throw new Error(`${name} must be ASCII, so escape the start of: ${text.slice(stray, stray + 40)}`);
  writeFileSync(join(dist, name), text);
}
copyFileSync(join(root, "LICENSE"), join(dist, "LICENSE.txt"));
writeFileSync(join(dist, "THIRD_PARTY_NOTICES.txt"), thirdPartyNotices());
