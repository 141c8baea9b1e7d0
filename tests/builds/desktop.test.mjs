import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { test } from "node:test";
import { root } from "../cli/run.mjs";

const viewer = `${root}/build/native/stackyard-viewer`;

test("without a display, the desktop viewer says why it can't open", () => {
  const { status, stderr } = spawnSync(viewer, ["discs=3"], {
    env: { SDL_VIDEODRIVER: "x11" },
    encoding: "utf8",
    timeout: 30_000,
  });
  assert.equal(status, 1);
  assert.match(stderr, /No window with OpenGL ES 3/);
});
