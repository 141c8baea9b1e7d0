import css from "@eslint/css";
import js from "@eslint/js";
import globals from "globals";
import support from "./scripts/lib/browser-support.mjs";

const SCRIPTS = ["**/*.js", "**/*.mjs"];
const FOR_NODE = ["web/cli/*.js", "web/solver/node.js"];
/** Members of our own, of WebGL, of WebAssembly and of touch events, which share their names with newer features. */
const NOT_WHAT_THEY_SEEM = [
  "bytes",
  "command",
  "grow",
  "move",
  "ready",
  "resize",
  "share",
  "take",
  "watch",
  "isContextLost",
  "touches",
];
/** These only add polish. */
const OPTIONAL_STYLES = ["scrollbar-color", "scrollbar-width", "text-wrap", "zoom", "-webkit-tap-highlight-color"];

export default [
  { ignores: ["build/", "dist/"] },
  { plugins: { css, support } },
  { files: SCRIPTS, ...js.configs.recommended },
  { files: SCRIPTS, rules: { eqeqeq: "error", "no-var": "error", "prefer-const": "error", "no-shadow": "error" } },
  { files: ["{tests,scripts/benchmarks}/**/*.mjs"], languageOptions: { globals: globals.browser } },
  { files: ["{scripts,tests}/**/*.mjs", ...FOR_NODE], languageOptions: { globals: globals.node } },
  {
    files: ["web/**/*.{js,mjs}"],
    ignores: FOR_NODE,
    languageOptions: { globals: globals.browser, ecmaVersion: 2022 },
    rules: { "support/scripts": ["error", ...NOT_WHAT_THEY_SEEM] },
  },
  {
    files: ["web/**/*.css"],
    language: "css/css",
    rules: { "support/styles": ["error", ...OPTIONAL_STYLES] },
  },
];
