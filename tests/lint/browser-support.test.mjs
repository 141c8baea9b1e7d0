import { ESLint } from "eslint";
import assert from "node:assert/strict";
import { test } from "node:test";

const eslint = new ESLint();

async function complaints(filePath, text) {
  const [{ messages }] = await eslint.lintText(text, { filePath });
  return messages.map(({ message }) => message).join("\n");
}

test("scripts may use only what the oldest browsers have", async () => {
  for (const [code, complaint] of [
    ['URL.canParse("a");', /URL.canParse is missing from chrome 100, safari 16.4/],
    ['document.body.role = "main";', /role is missing from chrome 100, firefox 115/],
    ['Object.assign(document.body, { ariaLabel: "a" });', /ariaLabel is missing from firefox 115/],
    ["[2, 1].toSorted();", /toSorted is missing from chrome 100/],
    ["Promise.withResolvers();", /withResolvers/],
    ["AbortSignal.timeout(1);", /AbortSignal.timeout is missing from chrome 100/],
    ["requestIdleCallback(() => {});", /requestIdleCallback is missing from safari/],
    ["window.requestIdleCallback(() => {});", /requestIdleCallback is missing from safari/],
    ["document.body.showPopover();", /showPopover/],
    ["/[a]/v.test('a');", /Parsing error/],
    ['[1].findLast(Boolean); new CSSStyleSheet(); new URL("a").hash.at(-1);', /^$/],
  ]) {
    assert.match(await complaints("web/src/sample.js", code), complaint, code);
  }
});

test("and so may style sheets", async () => {
  for (const [code, complaint] of [
    ["a { --ink: light-dark(#000, #fff) }", /light-dark\(\) is missing from chrome 100, firefox 115, safari 16.4/],
    ["a { color: color-mix(in srgb, red, blue) }", /color-mix\(\) is missing from chrome 100/],
    ["a { user-select: none }", /user-select is missing from safari 16.4/],
    ["a { width: 2cqw; height: 100dvh }", /cqw.*\n.*dvh/],
    ["a { grid-template-columns: subgrid }", /subgrid/],
    ["a:has(b) { color: red }", /:has is missing from chrome 100, firefox 115/],
    ["@container (min-width: 1px) { a { color: red } }", /@container/],
    ["@media (width < 1px) { a { color: red } }", /range/],
    ["a { b { color: red } }", /Nesting/],
    ["a:is(b) { -webkit-user-select: none; user-select: none; inset: min(1px, 2%) }", /^$/],
  ]) {
    assert.match(await complaints("web/src/sample.css", code), complaint, code);
  }
});
