import assert from "node:assert/strict";
import { test } from "node:test";
import { elements, fragments } from "../support/manual.mjs";
import { open } from "./support.mjs";

const SMALL = { viewport: { width: 640, height: 400 } };

test("every link in the docs opens without a complaint", async () => {
  assert.ok(fragments.length >= 10);
  const player = await open("", SMALL);
  for (const { path, fragment } of fragments) {
    await player.call("load", fragment);
    const { error, status } = await player.state();
    assert.equal(error, null, `${path}: ${fragment}`);
    assert.notEqual(status, "unknown", `${path}: ${fragment}`);
  }
});

test("every element in the docs starts without a complaint", async () => {
  assert.ok(elements.length >= 3);
  const { page } = await open("", SMALL);
  for (const { path, html } of elements) {
    const { error } = await page.evaluate(async (markup) => {
      document.body.innerHTML = markup;
      await document.body.firstChild.ready;
      return document.body.firstChild.state;
    }, html);
    assert.equal(error, null, `${path}: ${html}`);
  }
});
