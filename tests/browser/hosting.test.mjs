// The built site on awkward hosts: in iframes, under sub-paths, with wrong headers and from disk.
import assert from "node:assert/strict";
import { copyFileSync, mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { basename, join } from "node:path";
import { test } from "node:test";
import { pathToFileURL } from "node:url";
import { gzipSync } from "node:zlib";
import { root } from "../../scripts/lib/programs.mjs";
import { fragmentOf, fromDist, hostPage, MESSAGE_CLIENT, serve, SMALL_BAY } from "./hosts.mjs";
import { assertAccessible } from "./html-support.mjs";
import { Driver, newPage, open, site } from "./support.mjs";

const BAY = fragmentOf(SMALL_BAY.settings);
const SOLVED_BAY = { status: "optimal", length: SMALL_BAY.optimum, error: null };

async function frame(source, attributes = "", around = "") {
  const page = await newPage();
  const iframe = `<iframe src="${source}" width="640" height="400" style="border: 0" ${attributes}></iframe>`;
  await page.goto(await hostPage(`${MESSAGE_CLIENT}<input id="field" autofocus>${iframe}${around}`));
  const driver = new Driver(page, page.frameLocator("iframe").first().locator("stackyard-player"));
  const ask = (...args) => page.evaluate((values) => window.ask(...values), args);
  return { page, driver, ask };
}

/** Opens a page and lists its requests, but for those that never leave the browser. */
async function visit(address) {
  const page = await newPage();
  const requests = [];
  page.on("request", (request) => /^(blob|data):/.test(request.url()) || requests.push(request.url()));
  await page.goto(address);
  return { page, requests, driver: new Driver(page) };
}

test("the first load is at most 600 KB gzipped, and nothing ever comes from another origin", async (t) => {
  const { driver, requests } = await visit(`${site.address}index.html`);
  await driver.element.evaluate((player) => player.ready);
  const names = () => requests.map((address) => address.replace(site.address, ""));
  const bytes = names().reduce((sum, name) => sum + gzipSync(fromDist(name)).length, 0);
  t.diagnostic(`first load: ${bytes} bytes gzipped`);
  await driver.call("load", SMALL_BAY.settings);
  const scripts = names().filter((name) => !["index.html", "index.css", "icon.svg"].includes(name));
  assert.deepEqual(scripts, ["stackyard.js", "stackyard-worker.js"]);
  assert.ok(bytes <= 600_000, `${bytes} bytes`);
});

test("progress shows while the script loads and while it compiles", async () => {
  const page = await newPage();
  const { promise: held, resolve: release } = Promise.withResolvers();
  await page.route("**/stackyard.js", (route) => held.then(() => route.continue()));
  await page.addInitScript(() => {
    const { compile } = WebAssembly;
    WebAssembly.compile = (bytes) => new Promise((resolve) => (window.finish = () => resolve(compile(bytes))));
  });
  await page.goto(site.address, { waitUntil: "commit" });
  const progress = page.locator("progress:visible");
  await progress.waitFor();
  release();
  await page.waitForFunction("window.finish");
  await page.locator(".placeholder progress:visible").waitFor();
  await page.evaluate("finish(), document.querySelector('stackyard-player').ready");
  assert.equal(await progress.count(), 0);
});

test("a page takes the focus and follows its address without flooding the history", async () => {
  const driver = await open("v=1&discs=4&speed=10");
  const { page } = driver;
  const entries = await page.evaluate("history.length");
  const visited = new Set([new URL(page.url()).hash]);
  page.on("framenavigated", (visitor) => visited.add(new URL(visitor.url()).hash));
  await page.keyboard.press("Space");
  await page.waitForURL(/step=15/);
  assert.deepEqual([...visited], ["#v=1&discs=4&speed=10", "#v=1&discs=4&step=15&speed=10"]);
  assert.equal(await page.evaluate("history.length"), entries);
  assert.equal(await driver.call("link"), page.url());

  await page.evaluate("location.hash = 'rule=relaxed&amp;discs=7&amp;step=21).'");
  await driver.until({ length: "43", step: "21" });
  await page.goBack();
  await driver.until({ length: "15", step: "15" });
});

test("a new address wins over a step that was taken at the same moment", async () => {
  const driver = await open("v=1&discs=4");
  await driver.element.evaluate(() => {
    location.hash = "discs=2";
    history.replaceState(null, "", "#v=1&discs=4&step=1");
  });
  await driver.until({ length: "3" });
});

test("the script may be loaded in any way, and twice", async () => {
  const host = await serve((path) => (path.startsWith("/lib/") ? fromDist(basename(path)) : pages[path.slice(1)]));
  const player = `<stackyard-player link="${BAY}"></stackyard-player>`;
  const pages = [
    `<script src="lib/stackyard.js"></script><script src="lib/stackyard.js?again" defer></script>${player}`,
    `${player}<script type="module" src="lib/stackyard.js?v=1"></script>`,
    `${player}<script>import("./lib/stackyard.mjs")</script>`,
  ];
  for (const index of pages.keys()) {
    const { driver } = await visit(`${host.address}${index}`);
    await driver.until(SOLVED_BAY);
    assert.ok((await driver.call("link")).startsWith(`${host.address}lib/index.html#`), pages[index]);
  }
});

test("a page's attributes are its settings while the address has no fragment", async () => {
  const address = await hostPage(
    `<stackyard-player page link="discs=3&step=2" theme="dark"></stackyard-player>
     <script src="${site.address}stackyard.js"></script>`,
  );
  const { page, driver } = await visit(address);
  assert.equal(await driver.call("link"), `${address}#v=1&discs=3&step=2&theme=dark`);
  assert.equal(page.url(), address);
  await page.goto(`${address}#discs=6`);
  await driver.until({ length: "63" });
});

test("a sandboxed iframe on another origin solves and plays, and leaves its host alone", async () => {
  const spacer = '<div style="height: 3000px"></div>';
  const { page, driver } = await frame(`${site.address}index.html#${BAY}`, 'sandbox="allow-scripts"', spacer);
  const [address, entries] = [page.url(), await page.evaluate("history.length")];
  await page.focus("#field");
  await driver.until(SOLVED_BAY);
  await driver.element.evaluate((player) => player.ready);
  await assert.rejects(driver.element.evaluate("localStorage.length"), /SecurityError/);
  assert.equal(await page.evaluate("document.activeElement.id"), "field");

  await driver.click("play");
  await driver.until({ step: SMALL_BAY.optimum });
  await page.mouse.wheel(0, 120);
  await page.waitForFunction("scrollY > 0");
  assert.deepEqual(
    [page.url(), await page.title(), await page.evaluate("history.length")],
    [address, "Course", entries],
  );
});

test("an iframe answers its parent, and nobody else", async () => {
  const sibling = `<iframe id="sibling" srcdoc="<p>Another widget</p>"></iframe>`;
  const { page, ask } = await frame(`${site.address}index.html?height=520#discs=3`, 'sandbox="allow-scripts"', sibling);
  const { stackyard, id, result } = await ask("seek", 2);
  assert.deepEqual([stackyard, id, result.position], [1, 1, "3/2/1"]);
  await page
    .frames()[2]
    .evaluate("parent.frames[0].postMessage({ stackyard: 1, id: 99, call: 'seek', args: [5] }, '*')");
  await page.evaluate("for (const noise of [null, 'text', { call: 'play' }]) frames[0].postMessage(noise, '*')");
  assert.equal((await ask("ready")).result.step, "2");
  assert.equal((await ask("state")).result.step, "2");
  assert.match((await ask("link")).result, /index\.html.*#v=1&discs=3&step=2$/);
  assert.match((await ask("remove")).error, /no call "remove"/);
  assert.match((await ask("load", { discs: -1 })).error, /discs/);
  await ask("load", { discs: 2, speed: 50 });
  await ask("play");
  await page.waitForFunction("messages.some(({ event }) => event === 'solved')");
  assert.equal((await ask("pause")).result.step, "3");

  const messages = await page.evaluate("messages");
  assert.deepEqual(messages[0], { subject: "lti.frameResize", height: 520 });
  assert.ok(!messages.some((message) => message.id === 99));
  const last = (name) => messages.findLast(({ event }) => event === name).state;
  assert.deepEqual([last("solved").step, last("solved").optimum, last("step").position], ["3", "3", "//2,1"]);
  assert.match(last("error").error, /discs/);
  assert.ok(last("ready"));
});

for (const [scripts, pages] of [
  ["application/octet-stream", "text/html"],
  ["text/plain; charset=shift_jis", "text/html; charset=iso-8859-1"],
]) {
  test(`it works under a sub-path, with scripts served as ${scripts}`, async () => {
    const folder = "/pluginfile.php/7/mod folder/";
    const host = await serve((path) => fromDist(path.replace(folder, "")), {
      typeOf: (path) => (path.endsWith(".js") ? scripts : pages),
    });
    const { driver } = await frame(`${host.address}${folder.slice(1)}index.html#${BAY}`);
    await driver.until(SOLVED_BAY);
    assert.ok(host.asked.every((path) => path.startsWith(folder)));
  });
}

test("a slow download of the solvers doesn't count against a search's time", async () => {
  const driver = await open();
  await driver.page.route("**/stackyard-worker.js", (route) => setTimeout(() => route.continue(), 2000));
  assert.equal((await driver.call("load", { pegs: 4, discs: 7, seed: 7 })).status, "optimal");
});

test("a missing worker script is named, and the next search tries again", async () => {
  let missing = true;
  const host = await serve((path) => fromDist(missing && path.includes("worker") ? "absent" : basename(path)));
  const { driver } = await visit(`${host.address}index.html`);
  assert.match((await driver.call("load", SMALL_BAY.settings)).error, /stackyard-worker\.js/);
  missing = false;
  await driver.call("load", SMALL_BAY.settings);
  await driver.until(SOLVED_BAY);
});

test("from disk, index.html works beside its scripts and stackyard.html works alone", async (t) => {
  const folder = mkdtempSync(join(tmpdir(), "stackyard-"));
  t.after(() => rmSync(folder, { recursive: true }));
  copyFileSync(join(root, "dist/stackyard.html"), join(folder, "my copy.html"));
  const alone = await visit(`${pathToFileURL(join(folder, "my copy.html"))}#${BAY}&base=https://example.org/`);
  await alone.driver.until(SOLVED_BAY);
  assert.match(await alone.driver.call("link"), /^https:\/\/example\.org\/#v=1&puzzle=premarshal/);
  assert.equal(alone.requests.length, 1);

  const beside = await visit(`${pathToFileURL(join(root, "dist/index.html"))}#${BAY}`);
  await beside.driver.until(SOLVED_BAY);
});

test("every figure of the lesson opens cleanly, its buttons steer them, and it passes axe-core", async () => {
  const { page, requests } = await visit(`${site.address}lesson.html`);
  const lengths = [];
  for (const element of await page.locator("stackyard-player").all()) {
    await element.scrollIntoViewIfNeeded();
    await element.evaluate((player) => player.ready);
    lengths.push((await new Driver(page, element).until({ status: "optimal", error: null })).length);
  }
  assert.deepEqual(lengths.slice(0, 6), ["7", "15", "43", "43", "7", "7"]);
  await page.getByRole("button", { name: "shuffles six discs onto B" }).click();
  await new Driver(page, page.locator("#relaxed")).until({ position: "7/6,4,2,1,3,5/" });
  assert.ok(requests.every((address) => address.startsWith(site.address)));
  await assertAccessible(page);
});
