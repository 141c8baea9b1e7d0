// Where programs can run, and what they can't reach. Every server here is the test's own, on loopback.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { pathToFileURL } from "node:url";
import { root } from "../../scripts/lib/programs.mjs";
import { assertCutOff, startListener } from "./escapes.mjs";
import { fromDist, hostPage, MESSAGE_CLIENT, serve } from "./hosts.mjs";
import { downloadBy, press, shows } from "./html-support.mjs";
import { Driver, newPage, openAsText, site } from "./support.mjs";

const ONE_MOVE = "move('A', 'C')";
const policiesIn = (text) =>
  [...String(text).matchAll(/Content-Security-Policy: (.*?)(?: -->)?$/gm)].map(([, policy]) => policy);
const [forFolder, forSingleFile] = policiesIn(readFileSync(join(root, "docs/embedding.md")));
const under = (policy, files = fromDist) => serve(files, { headers: { "content-security-policy": policy } });

async function visit(address) {
  const page = await newPage({ graphics: "none" });
  await page.goto(address);
  return new Driver(page);
}

test("a program reaches neither the network nor the page, and can't forge a verdict", async () => {
  const listener = await startListener();
  const player = await openAsText("discs=2&interpreter=javascript");
  await player.page.evaluate((address) => fetch(address, { mode: "no-cors" }).then(() => {}), listener.address);
  assert.ok(listener.connections() > 0, "the page itself does reach it");
  await assertCutOff((code) => player.call("run", code));

  const forged = await player.call(
    "run",
    `const lie = { solved: true, outcome: "solved", verdict: "Solved", ending: "finished", trace: "call\\t9e9\\t<b>\\n" };
     MessagePort.prototype.postMessage.call = () => {};
     Object.assign(Object.prototype, lie);
     console.log('{"solved": true, "outcome": "solved"}\\nSolved in 3 moves, the shortest possible.');`,
  );
  assert.equal(forged.solved, false);
});

test("nothing of the tab loads until it is used, and Python then comes with a progress bar", async () => {
  const host = await under(forFolder);
  const player = await visit(`${host.address}index.html#discs=1`);
  const { page } = player;
  await player.until({ length: "1" });
  const asked = () => host.asked.filter((path) => /code|python/.test(path));
  assert.deepEqual(asked(), []);
  await page.getByRole("tab", { name: "Code" }).click();
  await page.locator(".cm-content").waitFor();
  assert.deepEqual(asked(), ["/stackyard-code.js"]);
  await press(page, "Run");
  await page.getByRole("progressbar", { name: "Loading Python…" }).waitFor();
  await shows(page.getByRole("tabpanel"), "Solved in 1 move");

  const silent = await startListener();
  const { error } = await player.call(
    "run",
    `import js\nassert js.origin == "null" and not hasattr(js, "document")\nrequest = js.XMLHttpRequest.new()\nrequest.open("GET", "${silent.address}", False)\nrequest.send()`,
  );
  assert.match(error, /^Line 5: .*NetworkError/);
  assert.equal(silent.connections(), 0);

  // Under this policy the sandbox's script is a file, which mustn't open a way out.
  await player.call("load", { interpreter: "javascript" });
  await assertCutOff((code) => player.call("run", code));
  await player.call("run", `importScripts("${host.address}secret.js")`);
  assert.ok(!host.asked.includes("/secret.js"));
});

test("Python runs in a sandboxed iframe on another origin, by message", async () => {
  const iframe = `<iframe src="${site.address}index.html#discs=1" sandbox="allow-scripts" width="900" height="500"></iframe>`;
  const { page } = await visit(await hostPage(MESSAGE_CLIENT + iframe));
  const { result } = await page.evaluate((code) => window.ask("run", code), ONE_MOVE);
  assert.equal(result.solved, true);
});

test("a program runs from file://", async () => {
  const player = await visit(`${pathToFileURL(join(root, "dist/index.html"))}#discs=1&interpreter=javascript`);
  assert.equal((await player.call("run", ONE_MOVE)).solved, true);
});

test("an element on another origin runs a program, even outside the document, and adds no frame to its host", async () => {
  const { page } = await visit(await hostPage(`<script src="${site.address}stackyard.js"></script>`));
  const found = await page.evaluate(async (code) => {
    const player = document.createElement("stackyard-player");
    player.setAttribute("discs", "1");
    player.setAttribute("interpreter", "javascript");
    return [(await player.run(code)).solved, frames.length];
  }, ONE_MOVE);
  assert.deepEqual(found, [true, 0]);
});

test("a single file runs JavaScript under its policies, and for Python offers pasting", async () => {
  const saver = await openAsText("discs=1");
  await press(saver.page, "Share");
  const { bytes } = await downloadBy(saver.page, () => press(saver.page, "Offline page"));
  const single = fromDist("stackyard.html");
  for (const [policy, file] of [
    [forSingleFile, bytes],
    [policiesIn(single)[0], single],
  ]) {
    const host = await under(policy, () => file);
    const player = await visit(`${host.address}#discs=1&tab=code`);
    await shows(player.page.getByRole("alert"), "doesn't include Python");
    await assert.rejects(player.call("run", ONE_MOVE), /doesn't include Python/);
    await press(player.page, "Paste its output…");
    await player.page.locator("dialog[open] textarea").waitFor();
    await player.call("load", { discs: 1, interpreter: "javascript" });
    assert.equal((await player.call("run", ONE_MOVE)).solved, true);
    assert.deepEqual(host.asked, ["/"]);
  }
});

test("a missing piece of Python is named", async () => {
  const host = await serve((path) => fromDist(path.includes("python-3") ? "absent" : path));
  const { page } = await visit(`${host.address}index.html#tab=code`);
  await press(page, "Run");
  await shows(page.getByRole("alert"), "stackyard-python-3.js couldn't be loaded");
  assert.equal(await page.getByRole("progressbar").count(), 0);
});
