import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { cpSync, existsSync } from "node:fs";
import { dirname, join } from "node:path";
import { test } from "node:test";
import { commands, pages, references } from "../support/manual.mjs";
import { pathWithProgram, root, saved } from "./run.mjs";

/** In a doc, an ellipsis stands for whatever was left out. */
function patternOf(output) {
  const pieces = output.split("…").map((piece) => piece.replace(/[^\w\s]/g, "\\$&"));
  return new RegExp(`^${pieces.join(".*")}$`, "s");
}

test("the docs show commands, some with their output", () => {
  assert.ok(commands.length >= 10);
  assert.ok(commands.some(({ output }) => output));
});

for (const { path, line, output } of commands) {
  test(`${path}: ${line}`, (context) => {
    const folder = dirname(saved(context, { scratch: "" })[0]);
    cpSync(join(root, "tests/data/manual"), folder, { recursive: true });
    const { status, stdout, stderr } = spawnSync("bash", ["-c", line.replace(/build\/native\/|npx /, "")], {
      cwd: folder,
      env: { PATH: pathWithProgram(context) },
      encoding: "utf8",
      maxBuffer: Infinity,
    });
    // The checker's examples are of lists that go wrong.
    assert.ok(status === 0 || (status === 1 && line.includes("stackyard check")), stderr);
    assert.doesNotMatch(stderr, /ignored/);
    if (output) assert.match(stdout, patternOf(output));
  });
}

test("every reference leads to a file and a heading, and the README lists every page", () => {
  const anchorOf = (heading) =>
    heading
      .toLowerCase()
      .replace(/^#+ |[^\p{L}\d -]/gu, "")
      .replaceAll(" ", "-");
  for (const { path, target, anchor } of references) {
    assert.ok(existsSync(join(root, target)), `${path} refers to ${target}`);
    const headings = pages.find((page) => page.path === target)?.text.match(/^#+ .*/gm) ?? [];
    assert.ok(!anchor || headings.map(anchorOf).includes(anchor), `${path} refers to ${target}#${anchor}`);
  }
  const listed = references.filter(({ path }) => path === "README.md").map(({ target }) => target);
  for (const { path } of pages.slice(1)) assert.ok(listed.includes(path), path);
});
