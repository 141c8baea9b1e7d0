import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { root, run } from "./run.mjs";

test("what a release printed is still printed", () => {
  const samples = JSON.parse(readFileSync(join(root, "tests/data/released/d0cf90b/outputs.json"), "utf8"));
  assert.ok(samples.length > 0);
  for (const { args, output } of samples) assert.deepEqual(run(args), { status: 0, out: output, err: "" });
});
