// Packs the viewer, the worker and web/ into dist/.
import { createHash } from "node:crypto";
import { mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { escaped } from "../../web/src/markup.js";
import { partScript, singleFile } from "../../web/src/single-file.js";
import { codePart, pythonParts, sandboxScript } from "./bundle-code.mjs";
import { bundle, dist, fromWeb, functionPart, packed, writeDist } from "./bundling.mjs";
import { translations } from "./languages.mjs";
import { lessonPages } from "./lesson.mjs";
import { thirdPartyNotices } from "./notices.mjs";
import { root } from "./programs.mjs";

const COPIED = ["index.html", "index.css", "icon.svg", "lesson.css", "lesson.js", "stackyard.d.ts"];
const BANNER = "/*! Stackyard: MIT licence. For the software inside it, see THIRD_PARTY_NOTICES.txt. */";
const VIEWER_MARK = "<the packed viewer>";

const licence = readFileSync(join(root, "LICENSE"), "utf8");
const notices = thirdPartyNotices();

/** index.html with all but its script inside it. */
function pageTemplate() {
  const lines = `${licence}\n\n${notices}`.split(/\r?\n/).map(escaped);
  return fromWeb("index.html")
    .replace("icon.svg", `data:image/svg+xml,${encodeURIComponent(fromWeb("icon.svg").trim())}`)
    .replace(/<link rel="stylesheet".*/, () => `<style>${fromWeb("index.css")}</style>`)
    .replace("</body>", () => `<pre id="licences" hidden>\n${lines.join("\n")}</pre>\n</body>`);
}

/**
 * Notes in the page which policy lets its own scripts and style run, and no others.
 * @param {string} page
 */
function withPolicy(page) {
  /** @param {string} text */
  const hash = (text) => `'sha256-${createHash("sha256").update(text).digest("base64")}'`;
  /** @param {string} tag */
  const hashes = (tag) =>
    [...page.matchAll(new RegExp(`<${tag}>(.*?)</${tag}>`, "gs"))].map(([, text]) => hash(text)).join(" ");
  const policy = `default-src 'none'; script-src ${hashes("script")} ${hash(sandboxScript)} 'wasm-unsafe-eval'; style-src ${hashes("style")}; img-src data:; worker-src blob:`;
  return page.replace("\n", `\n<!-- Content-Security-Policy: ${policy} -->\n`);
}

/**
 * For the package's entries. A bundler sees the imports in it, and makes each a part that loads later.
 * @param {string[]} parts
 */
function lazyImports(parts) {
  const imports = parts.map((name) => `  "${name}": () => import("./stackyard-${name}.js"),\n`);
  return `globalThis.stackyardImports = {\n  ...globalThis.stackyardImports,\n${imports.join("")}};\n`;
}

/** @param {string} name of its target */
const workerSource = (name) =>
  bundle("src/worker.js", { "worker.js": { built: `${name}.js` }, "worker.wasm": packed(`${name}.wasm`) });

const viewer = packed("viewer.wasm");
const worker = await workerSource("worker");
// The syntax is old enough for a browser to be told that it is too old, and none of those gets as far as a BigInt.
const main = await bundle(
  "src/main.js",
  { "viewer.wasm": VIEWER_MARK, languages: Object.keys(translations).join() },
  { target: "es2017", logOverride: { bigint: "silent" } },
);
// A server may import the package to render a page.
const player = `${BANNER}\nif (typeof customElements === "object") {${main}}\n`.split(VIEWER_MARK);
if (player.length !== 2) throw new Error("stackyard.js must hold the viewer once.");
/** What loads on demand, through web/src/parts.js. */
const others = {
  ...translations,
  code: await codePart(),
  assignment: await functionPart("src/assignment/main.js", {
    "archive-worker": await bundle("src/assignment/archive-worker.js", {}),
  }),
  scorm: { source: await workerSource("scorm-worker") },
  workbook: { source: await bundle("src/workbook-worker.js", {}) },
  raster: { source: await bundle("src/export/raster-worker.js", {}) },
};
const parts = { worker: { source: worker, html: pageTemplate(), player, others: Object.keys(others) }, ...others };
/** These are too large for a single file. */
const python = await pythonParts();

// The folders in dist/ are the npm package's, which may be installed from here.
mkdirSync(dist, { recursive: true });
for (const entry of readdirSync(dist, { withFileTypes: true })) {
  if (entry.isFile()) rmSync(join(dist, entry.name));
}
writeDist({
  ...Object.fromEntries(COPIED.map((name) => [name, fromWeb(name)])),
  ...lessonPages(translations),
  ...Object.fromEntries(
    Object.entries({ ...parts, ...python }).map(([name, data]) => [
      `stackyard-${name}.js`,
      `${BANNER}\n${partScript(name, data)}`,
    ]),
  ),
  "stackyard-sandbox.js": `${BANNER}\n${sandboxScript}\n`,
  "stackyard.mjs": `import "./stackyard.js";\n\n${lazyImports(Object.keys(parts))}`,
  "python.mjs": lazyImports(Object.keys(python)),
  "stackyard.js": player.join(viewer),
  "stackyard.html": withPolicy(singleFile(parts, viewer, "Stackyard", { page: "" })),
});
writeFileSync(join(dist, "LICENSE.txt"), licence);
writeFileSync(join(dist, "THIRD_PARTY_NOTICES.txt"), notices);
