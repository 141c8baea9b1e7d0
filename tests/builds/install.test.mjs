import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { test } from "node:test";
import { root } from "../cli/run.mjs";

test("cmake --install gives a command line that needs neither the checkout nor the tools", (t) => {
  const prefix = mkdtempSync(join(tmpdir(), "stackyard-"));
  t.after(() => rmSync(prefix, { recursive: true }));
  execFileSync("cmake", ["--install", join(root, "build/native"), "--prefix", prefix]);
  const program = join(prefix, "bin/stackyard");
  const options = { cwd: prefix, env: {}, encoding: "utf8" };
  assert.equal(execFileSync(program, ["solve", "--discs", "2", "--format", "pairs"], options), "0 1\n0 2\n1 2\n");
  const libraries = execFileSync("ldd", [program], { encoding: "utf8" });
  for (const folder of [root, process.env.STACKYARD_TOOLS ?? root]) assert.ok(!libraries.includes(folder), libraries);
});
