// The licences of everything that is compiled into the site or the command line, read from the installed copies.
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { root } from "./programs.mjs";

const tools = process.env.STACKYARD_TOOLS ?? "";
const emscripten = join(tools, "compiler/lib/emscripten-4.0.9");

/** @param {string[]} path */
const read = (...path) => readFileSync(join(...path), "utf8").trim();

/** @param {string} name of a package in the headers prefix */
const packageLicence = (name) => read(tools, "headers/licences", `${name}.txt`);

/** The package is under the MIT licence but holds no copy of it, only a comment that credits its parts. */
function xzDecoderLicence() {
  const folder = join(root, "node_modules/xz-decompress");
  const { author, license } = JSON.parse(read(folder, "package.json"));
  const [credits] = read(folder, "dist/package/xz-decompress.js").split("*/");
  const terms = read(root, "LICENSE").replace(/^.*(?=Permission is hereby granted)/s, "");
  return `By ${author}. License: ${license}${credits.replace(/^\/\*!|^ \* /gm, "")}\n${terms}`;
}

/** CodeMirror and its parser generator come as many packages, under one licence with different years. */
function codeMirrorLicence() {
  const packages = ["@codemirror", "@lezer", "@marijn"].flatMap((scope) =>
    readdirSync(join(root, "node_modules", scope)).map((name) => `${scope}/${name}`),
  );
  const texts = [...packages, "crelt", "style-mod", "w3c-keyname"].map((name) =>
    read(root, "node_modules", name, "LICENSE"),
  );
  const holders = new Set(texts.flatMap((text) => text.match(/^Copyright.*/gm) ?? []));
  return `${[...holders].join("\n")}\n\n${texts[0].replace(/^.*(?=Permission is hereby granted)/s, "")}`;
}

/** The package holds no copy of its licence, which asks only that users be told where to find it and the source. */
function pyodideLicence() {
  const { version, license, homepage } = JSON.parse(read(root, "node_modules/pyodide/package.json"));
  return `Version ${version}, minified but otherwise unchanged. License: ${license}, https://mozilla.org/MPL/2.0/
Its source, with that of the libraries built into it and their licences, is at ${homepage}`;
}

export function thirdPartyNotices() {
  const licences = {
    "Dear ImGui": read(tools, "imgui/LICENSE.txt"),
    SDL: read(tools, "sdl/LICENSE.txt"),
    "Inter (a subset)": read(root, "node_modules/inter-ui/LICENSE.txt"),
    "JetBrains Mono (a subset)": read(root, "node_modules/@fontsource/jetbrains-mono/LICENSE"),
    Boost: packageLicence("libboost-headers"),
    "JSON for Modern C++": packageLicence("nlohmann_json"),
    "CLI11 (in the command line)": packageLicence("cli11"),
    "xz-decompress": xzDecoderLicence(),
    "read-excel-file": read(root, "node_modules/read-excel-file/LICENSE"),
    fflate: read(root, "node_modules/fflate/LICENSE"),
    gifenc: read(root, "node_modules/gifenc/LICENSE.md"),
    saxen: read(root, "node_modules/saxen/LICENSE"),
    "CodeMirror and Lezer": codeMirrorLicence(),
    "Pyodide (in stackyard-python*.js)": pyodideLicence(),
    "CPython (in Pyodide)": read(tools, "compiler/lib/python3.13/LICENSE.txt"),
    Emscripten: read(emscripten, "LICENSE"),
    musl: read(emscripten, "system/lib/libc/musl/COPYRIGHT"),
    "libc++": read(emscripten, "system/lib/libcxx/LICENSE.TXT"),
  };
  const sections = Object.entries(licences).map(([name, text]) => `${name}\n${"=".repeat(name.length)}\n\n${text}\n`);
  return ["Stackyard includes the following software, each under its own licence.\n", ...sections].join("\n\n");
}
