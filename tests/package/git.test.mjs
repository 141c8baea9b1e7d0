import assert from "node:assert/strict";
import { cpSync, existsSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { root } from "../../scripts/lib/programs.mjs";
import { projectWith, run, scratchFolder } from "../support/npm.mjs";

test("installing from a git URL builds the site, the command and the solver", () => {
  // A repository of the files as they stand, committed or not.
  const repository = scratchFolder();
  for (const name of run(root, "git", "ls-files", "--cached", "--others", "--exclude-standard").split("\n")) {
    if (existsSync(join(root, name))) cpSync(join(root, name), join(repository, name));
  }
  const git = (...args) => run(repository, "git", "-c", "user.name=Test", "-c", "user.email=test@example.org", ...args);
  git("init");
  git("add", ".");
  git("commit", "--message", "Copy");

  const project = projectWith(`git+file://${repository}`);
  assert.equal(
    run(project, "node_modules/.bin/stackyard", "solve", "--discs", "2", "--format", "pairs"),
    "0 1\n0 2\n1 2",
  );
  const script =
    'import("stackyard/solver").then(({ solve }) => solve({ discs: 5 })).then((plan) => console.log(plan.length))';
  assert.equal(run(project, "node", "--eval", script), "31");
  assert.ok(existsSync(join(project, "node_modules/stackyard/dist/stackyard.html")));
});
