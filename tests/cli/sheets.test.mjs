import assert from "node:assert/strict";
import { test } from "node:test";
import { json, run } from "./run.mjs";

test("a spreadsheet's question lists the flags that answer it", () => {
  const cells = "3,2,6,5\n2,9,1,8\n1,4,7,3\n";
  const { status, out, err } = run("solve -", cells);
  assert.deepEqual([status, out], [2, ""]);
  const starts = [...err.matchAll(/--layout (\S+)/g)].map(
    ([flag]) => json(`solve - --format json ${flag}`, cells).start,
  );
  assert.deepEqual(starts, ["1,2,3/4,9,2/7,1,6/3,8,5", "4,9,2/7,1,6/3,8,5"]);
  assert.doesNotMatch(run("solve - --layout labels", cells).err, /layout/);
});
