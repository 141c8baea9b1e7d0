// Course sites with logins, policies, shortcuts and habits of their own.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { basename, join } from "node:path";
import { test } from "node:test";
import { root } from "../../scripts/lib/programs.mjs";
import { fragmentOf, fromDist, hostPage, MESSAGE_CLIENT, serve, SMALL_BAY } from "./hosts.mjs";
import { downloadBy, press, shows } from "./html-support.mjs";
import { Driver, newPage, openAsText, site } from "./support.mjs";

const BAY = fragmentOf(SMALL_BAY.settings);
const SOLVED_BAY = { status: "optimal", length: SMALL_BAY.optimum, error: null };

for (const [kind, admits, headers] of [
  ["a session cookie", ({ headers: { cookie } }) => cookie === "session=1", {}],
  ["Cross-Origin-Resource-Policy", () => true, { "cross-origin-resource-policy": "same-origin" }],
]) {
  test(`Share's iframe works behind ${kind}`, async () => {
    let snippet = "";
    const files = (path, request) => (path === "/course" ? snippet : fromDist(admits(request) ? path : "absent"));
    const host = await serve(files, { headers });
    const page = await newPage({ graphics: "none" });
    await page.context().addCookies([{ name: "session", value: "1", url: host.address, sameSite: "Lax" }]);
    await page.goto(`${host.address}index.html#${BAY}`);
    await new Driver(page).until(SOLVED_BAY);
    await press(page, "Share");
    snippet = await page.getByLabel("Snippet", { exact: true }).inputValue();
    await page.goto(`${host.address}course`);
    await new Driver(page, page.frameLocator("iframe").locator("stackyard-player")).until(SOLVED_BAY);
  });
}

const policiesIn = (text) =>
  [...text.matchAll(/Content-Security-Policy: (.*?)(?: -->)?$/gm)].map(([, policy]) => policy);
const [forFolder, forSingleFile] = policiesIn(readFileSync(join(root, "docs/embedding.md"), "utf8"));
const [byHashes] = policiesIn(String(fromDist("stackyard.html")));

async function visitUnder(policy, path) {
  const headers = { "content-security-policy": policy, "x-content-type-options": "nosniff" };
  const host = await serve(fromDist, { headers });
  const page = await newPage();
  await page.addInitScript(() => {
    window.violations = [];
    addEventListener("securitypolicyviolation", (event) => window.violations.push(event.violatedDirective));
  });
  await page.goto(host.address + path);
  return page;
}

async function assertFillsAndSolves(page) {
  const driver = new Driver(page);
  await driver.until(SOLVED_BAY);
  assert.deepEqual(await driver.element.boundingBox(), { x: 0, y: 0, ...page.viewportSize() });
  assert.doesNotMatch(
    await page.evaluate("document.querySelector('main').lastElementChild.outerHTML"),
    /could not be loaded or run\.\s/,
  );
}

for (const [name, policy, file] of [
  ["the documented policy", forFolder, "index.html"],
  ["the documented policy", forSingleFile, "stackyard.html"],
  ["the policy in its own head", byHashes, "stackyard.html"],
]) {
  test(`${file} works under ${name}`, async () => {
    const page = await visitUnder(policy, `${file}#${BAY}`);
    await assertFillsAndSolves(page);
    await new Driver(page).click("share");
    await page.locator(".preview svg").waitFor();
    for (const label of ["Offline page", "PNG picture", "GIF of these steps"])
      await downloadBy(page, () => press(page, label));
    await page.pdf();
    assert.deepEqual(await page.evaluate("violations"), []);
  });
}

test("the lesson works under the documented policy, and index.html even with no style allowed", async () => {
  const lesson = await visitUnder(forFolder, "lesson.html");
  await lesson.getByRole("button", { name: "shuffles six discs onto B" }).click();
  await new Driver(lesson, lesson.locator("#relaxed")).until({ step: "21" });
  assert.deepEqual(await lesson.evaluate("violations"), []);
  const bare = "default-src 'none'; script-src 'self' 'wasm-unsafe-eval'; worker-src blob:";
  await assertFillsAndSolves(await visitUnder(bare, `index.html#${BAY}`));
});

test("a page whose script is blocked or missing says so", async () => {
  const blocked = await visitUnder(forFolder, "stackyard.html");
  const missing = await newPage();
  await missing.goto(`${(await serve((path) => fromDist(path.endsWith(".js") ? "absent" : path))).address}index.html`);
  for (const page of [blocked, missing]) await page.getByText("could not be loaded or run").waitFor();
});

test("keys typed in the element's fields never reach the host", async () => {
  const page = await newPage({ viewport: { width: 1100, height: 700 } });
  await page.goto(
    await hostPage(`<stackyard-player tab="settings" style="height: 640px"></stackyard-player>
      <script src="${site.address}stackyard.js"></script>
      <script>
        window.keys = [];
        for (const type of ["keydown", "keypress", "keyup"]) document.addEventListener(type, ({ key }) => keys.push(key));
      </script>`),
  );
  const driver = new Driver(page);
  await driver.element.evaluate((player) => player.ready);
  await driver.click("start");
  await driver.element.locator(".text-box").waitFor();
  await page.keyboard.type("2,1//");
  await page.keyboard.press("Enter");
  await driver.until({ position: "2,1//" });

  await driver.element.getByLabel("Go to step").pressSequentially("n/?");
  await driver.element.getByRole("button", { name: "Open or paste…" }).press("Enter");
  await driver.element.locator("dialog[open] textarea").pressSequentially("n/s");
  assert.deepEqual(await page.evaluate("keys"), []);

  await driver.element.locator("dialog[open] textarea").press("Tab");
  assert.deepEqual(await page.evaluate("keys"), ["Tab", "Tab"]);
});

test("an iframe asks for a height only if it was given one or is cramped", async () => {
  for (const [query, height, expected] of [
    ["", 400, []],
    ["", 150, [400]],
    ["?height=300", 480, [300]],
  ]) {
    const page = await newPage({ graphics: "none" });
    await page.goto(
      await hostPage(`${MESSAGE_CLIENT}<iframe src="${site.address}index.html${query}" height="${height}"></iframe>`),
    );
    await page.evaluate("ask('ready')");
    const asked = (await page.evaluate("messages")).filter(({ subject }) => subject === "lti.frameResize");
    assert.deepEqual(
      asked.map((message) => message.height),
      expected,
    );
  }
});

test("a CSV download has a byte-order mark where Excel needs one, and opens again", async () => {
  const player = await openAsText();
  const { page } = player;
  const download = async (label) => {
    await press(page, "Share");
    const { bytes } = await downloadBy(page, () => press(page, label));
    await page.keyboard.press("Escape");
    return String(bytes);
  };
  assert.match(await download("CSV"), /^step,/);
  await player.call("load", { puzzle: "pile", start: "梁,Träger", goal: "Träger,梁", tab: "check" });
  assert.match(await download("JSON"), /^\{/);
  const csv = await download("CSV");
  assert.match(csv, /^\uFEFFstep,.*Träger/s);
  await press(page, "Paste or choose a file…");
  await page
    .locator("dialog[open] input[type=file]")
    .setInputFiles({ name: "pile.csv", mimeType: "text/csv", buffer: Buffer.from(csv) });
  await shows(page.getByRole("tabpanel"), /Solved in/);
});

test("the single file and the offline page carry the licences, and name no script that isn't there", async () => {
  const saved = { "/stackyard.html": fromDist("stackyard.html") };
  const alone = await serve((path) => saved[path] ?? fromDist("absent"));
  const share = async (address) => {
    const page = await newPage({ graphics: "none" });
    await page.goto(address);
    await press(page, "Share");
    return page;
  };
  const saveOffline = async (page) => (await downloadBy(page, () => press(page, "Offline page"))).bytes;
  saved["/local.html"] = await saveOffline(await share(`${site.address}index.html`));
  saved["/published.html"] = await saveOffline(await share(`${site.address}index.html#base=https://example.org/yard/`));
  saved["/again.html"] = await saveOffline(await share(`${alone.address}published.html`));

  const notices = String(fromDist("THIRD_PARTY_NOTICES.txt")).replaceAll("\r", "").trim();
  for (const path of Object.keys(saved)) {
    const page = await share(alone.address + basename(path));
    const licences = await page.locator("#licences").textContent();
    assert.ok(licences.includes(notices) && licences.includes(String(fromDist("LICENSE.txt")).trim()), path);
    if (/stackyard|local/.test(path)) {
      assert.equal(await page.getByRole("button", { name: "Element" }).count(), 0, path);
    } else {
      await press(page, "Element");
      assert.match(
        await page.getByLabel("Snippet", { exact: true }).inputValue(),
        /src="https:\/\/example\.org\/yard\/stackyard\.js"/,
      );
    }
  }
});

test("the embedded fonts keep their licence", () => {
  const licence = Buffer.from("licensed under the SIL Open Font License", "utf16le");
  const viewer = readFileSync(join(root, "build/web/viewer.wasm"));
  assert.ok(viewer.indexOf(licence) < viewer.lastIndexOf(licence));
});
