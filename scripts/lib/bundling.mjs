// What packing the site and packing the npm package share.
import * as esbuild from "esbuild";
import { execFileSync } from "node:child_process";
import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { root } from "./programs.mjs";

export const dist = join(root, "dist");

/** The decoder sets the whole dictionary aside, and WebAssembly has no alignment for `pb` to exploit. */
const XZ_OPTIONS = ["--stdout", "--check=crc32", "--threads=1", "--lzma2=dict=2MiB,pb=0,lc=4,nice=273"];

/** @param {string} name */
export const fromWeb = (name) => readFileSync(join(root, "web", name), "utf8");

/** @param {string} name of a WebAssembly module in the web build */
export function packed(name) {
  return execFileSync("xz", [...XZ_OPTIONS, join(root, "build/web", name)], { maxBuffer: Infinity }).toString("base64");
}

/**
 * Resolves the `build:` imports that web/src/wasm.d.ts declares.
 * @param {Record<string, string | {external: string} | {built: string}>} supplied the text that an import gives, the
 *   file that has it, or another of the build's files to take instead
 * @returns {esbuild.Plugin}
 */
const webBuild = (supplied) => ({
  name: "web-build",
  setup(build) {
    build.onResolve({ filter: /^build:/ }, ({ path }) => {
      const name = path.slice("build:".length);
      const given = supplied[name];
      if (given === undefined) return { path: join(root, "build/web", name) };
      if (typeof given === "string") return { path: name, namespace: "text" };
      return "built" in given
        ? { path: join(root, "build/web", given.built) }
        : { path: given.external, external: true };
    });
    build.onLoad({ filter: /./, namespace: "text" }, ({ path }) => ({
      contents: String(supplied[path]),
      loader: "text",
    }));
  },
});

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

/**
 * @param {string} entry in web/
 * @param {Parameters<typeof webBuild>[0]} supplied
 * @param {esbuild.BuildOptions} options
 */
export async function bundle(entry, supplied, options = {}) {
  const { outputFiles } = await esbuild.build({
    entryPoints: [join(root, "web", entry)],
    bundle: true,
    minify: true,
    target: "es2022",
    plugins: [webBuild(supplied), stylesAsText],
    logLevel: "warning",
    ...options,
    write: false,
  });
  return outputFiles[0].text;
}

/**
 * A part that is code. It is a function, so that an offline page can be made from its text.
 * @param {string} entry in web/
 * @param {Parameters<typeof webBuild>[0]} supplied
 */
export async function functionPart(entry, supplied) {
  const script = await bundle(entry, supplied, { globalName: "exported" });
  if (/<!--|<\/script/i.test(script)) throw new Error(`${entry} must be fit for a script element.`);
  return new Function(`"use strict";${script}return exported;`);
}

/** @param {Record<string, string>} files by their paths in dist/ */
export function writeDist(files) {
  for (const [name, text] of Object.entries(files)) {
    // ASCII reads the same whichever character set a server claims for it.
    const stray = text.search(/\P{ASCII}/u);
    if (stray >= 0) throw new Error(`${name} must be ASCII, so escape the start of: ${text.slice(stray, stray + 40)}`);
    mkdirSync(dirname(join(dist, name)), { recursive: true });
    writeFileSync(join(dist, name), text, { mode: text.startsWith("#!") ? 0o755 : 0o644 });
  }
}
