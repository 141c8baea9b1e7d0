// Projects outside the checkout that have the npm package installed.
import { execFileSync } from "node:child_process";
import { cpSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { after } from "node:test";
import { root } from "../../scripts/lib/programs.mjs";

export const run = (cwd, program, ...args) =>
  execFileSync(program, args, { cwd, encoding: "utf8", stdio: "pipe" }).trim();

export function scratchFolder() {
  const folder = mkdtempSync(join(tmpdir(), "stackyard-"));
  after(() => rmSync(folder, { recursive: true }));
  return folder;
}

/** Returns the project's folder. */
export function projectWith(source, ...options) {
  const project = scratchFolder();
  writeFileSync(join(project, "package.json"), '{ "type": "module" }');
  run(project, "npm", "install", "--no-audit", ...options, source);
  return project;
}

/** From a tarball of dist/ as it stands. */
export function projectWithTarball() {
  const source = scratchFolder();
  for (const name of ["dist", "web", ".gitignore"]) cpSync(join(root, name), join(source, name), { recursive: true });
  // Without its scripts, since packing would build dist/ again.
  const manifest = JSON.parse(readFileSync(join(root, "package.json"), "utf8"));
  writeFileSync(join(source, "package.json"), JSON.stringify({ ...manifest, scripts: {} }));
  return projectWith(join(source, run(source, "npm", "pack")), "--offline");
}

/** What TypeScript says about the code; nothing if it passes. */
export function typeCheck(project, code) {
  writeFileSync(join(project, "use.ts"), code);
  const options = ["--noEmit", "--strict", "--target", "es2022", "--module", "nodenext"];
  try {
    return run(project, join(root, "node_modules/.bin/tsc"), ...options, "use.ts");
  } catch (error) {
    return error.stdout || error.message;
  }
}
