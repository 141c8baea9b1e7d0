import assert from "node:assert/strict";
import { dirname, join } from "node:path";
import { test } from "node:test";
import { expandWildcards } from "../../web/cli/wildcards.js";
import { saved } from "../cli/run.mjs";

test("for Windows, wildcards name the lists to check and nothing else", (context) => {
  const [second, first] = saved(context, { "b (1).TXT": "", "a.txt": "", c_txt: "" });
  const [all, none] = ["*.txt", "?.csv"].map((name) => join(dirname(first), name));
  const words = ["check", "--goal", all, "--moves", all, none, "--caption", all];
  assert.deepEqual(expandWildcards(words), ["check", "--goal", all, "--moves", first, second, none, "--caption", all]);
});
