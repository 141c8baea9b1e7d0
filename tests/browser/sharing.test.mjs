import assert from "node:assert/strict";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { test } from "node:test";
import { pathToFileURL } from "node:url";
import { hostPage } from "./hosts.mjs";
import { assertAccessible, downloadBy, drop, press, shows } from "./html-support.mjs";
import { Driver, newPage, open, openAsText, site } from "./support.mjs";

const CAPTION = `</title></script><img src=x onerror="window.injected=1"> "塔" & 'co' too`;

async function share(scope) {
  await press(scope, "Share");
  return scope.getByRole("dialog", { name: "Share" });
}

/** Opens HTML on another origin, without WebGL. */
async function host(html, options) {
  const page = await newPage({ ...options, graphics: "none" });
  await page.goto(await hostPage(html));
  return page;
}

test("the canvas's button gives the link, and a picture of the stage", async () => {
  const player = await open("discs=3&step=2", {
    graphics: "real",
    viewport: { width: 640, height: 400 },
    permissions: ["clipboard-read", "clipboard-write"],
  });
  const { page } = player;
  await player.click("share");
  const dialog = page.getByRole("dialog", { name: "Share" });
  await press(dialog, "Copy link");
  await shows(dialog, "Copied");
  assert.equal(await page.evaluate(() => navigator.clipboard.readText()), await player.call("link"));
  await shows(dialog, "works only on this computer");
  await assertAccessible(page);

  const { name, bytes } = await downloadBy(page, () => press(dialog, "PNG picture"));
  assert.equal(name, "hanoi.png");
  const colours = await page.evaluate(async (base64) => {
    const image = await createImageBitmap(new Blob([Uint8Array.from(atob(base64), (byte) => byte.charCodeAt(0))]));
    const canvas = new OffscreenCanvas(image.width, image.height).getContext("2d");
    canvas.drawImage(image, 0, 0);
    return new Set(new Uint32Array(canvas.getImageData(0, 0, image.width, image.height).data.buffer)).size;
  }, bytes.toString("base64"));
  assert.ok(colours > 100, `only ${colours} colours`);
});

test("the plan downloads in each format, and a pile as DOT too", async () => {
  const player = await openAsText("discs=2&base=https://example.org/yard/");
  const { page } = player;
  const dialog = await share(page);
  assert.equal(await dialog.getByLabel("Link").inputValue(), "https://example.org/yard/#v=1&discs=2");
  assert.doesNotMatch(await dialog.innerText(), /only on this computer/);
  const text = async (label) => String((await downloadBy(page, () => press(dialog, label))).bytes);
  assert.match(await text("Text"), /disc 2 from A to C/i);
  assert.equal((await text("CSV")).trim().split("\n").length, 4);
  assert.equal(JSON.parse(await text("JSON")).steps.length, 3);
  assert.match(await text("State graph"), /^graph states/);

  await page.keyboard.press("Escape");
  await player.call("load", { puzzle: "pile" });
  await share(page);
  assert.match(await text("DOT"), /^digraph Gs/);
});

test("snippets and the offline page show the same moment, with the caption as text", async (context) => {
  const { page } = await openAsText(`discs=3&step=4&caption=${encodeURIComponent(CAPTION)}`);
  const dialog = await share(page);
  const iframe = await dialog.getByLabel("Snippet", { exact: true }).inputValue();
  assert.match(iframe, /sandbox="allow-scripts allow-same-origin allow-downloads"/);
  await press(dialog, "Element");
  const element = await dialog.getByLabel("Snippet", { exact: true }).inputValue();
  const folder = mkdtempSync(join(tmpdir(), "stackyard-"));
  context.after(() => rmSync(folder, { recursive: true }));
  const { download, name } = await downloadBy(page, () => press(dialog, "Offline page"));
  await download.saveAs(join(folder, name));

  const course = await host(iframe + element, { viewport: { width: 700, height: 1000 } });
  const offline = await newPage({ offline: true, viewport: { width: 400, height: 300 } });
  await offline.goto(pathToFileURL(join(folder, name)).href);
  for (const scope of [course, course.frameLocator("iframe"), offline]) {
    await new Driver(course, scope.locator("stackyard-player")).until({ position: "/2,1/3" });
    assert.equal(await scope.locator(".title").textContent(), CAPTION);
    assert.equal(await scope.locator("img").count(), 0);
  }
  assert.equal(await offline.title(), CAPTION);
  await new Driver(offline).call("load", { puzzle: "premarshal", start: "1,3/2,4/" });
  await new Driver(offline).until({ status: "optimal" });
});

test("an exercise shares its puzzle but not its solution", async () => {
  const player = await openAsText("puzzle=premarshal&start=1,3/2,4/&mode=exercise");
  const { page } = player;
  await player.until({ status: "optimal" });
  const dialog = await share(page);
  const link = await dialog.getByLabel("Link").inputValue();
  assert.match(link, /mode=exercise/);
  assert.doesNotMatch(link, /plan=/);
  const file = JSON.parse((await downloadBy(page, () => press(dialog, "JSON"))).bytes);
  assert.deepEqual([file.start, file.steps, file.length, file.lowerBound], ["1,3/2,4/", [], null, "0"]);
  assert.equal(await dialog.getByRole("button", { name: /Text|CSV|Pairs|State graph/ }).count(), 0);
});

test("a strict sandbox still lets the link and the plan out", async () => {
  const html = `<iframe sandbox="allow-scripts" width="640" height="400" src="${site.address}index.html#discs=2"></iframe>`;
  const page = await host(html, { permissions: ["clipboard-read"] });
  const frame = page.frameLocator("iframe");
  const dialog = await share(frame);
  await press(dialog, "CSV");
  await shows(dialog, "this site blocks downloads");
  await press(dialog, "Copy the text instead");
  await shows(dialog, "Copied the text of hanoi.csv");
  await page.mouse.click(900, 500);
  assert.equal((await page.evaluate(() => navigator.clipboard.readText())).trim().split("\n").length, 4);

  await dialog.evaluate(() => (document.execCommand = () => false));
  await press(dialog, "Copy link");
  await shows(dialog, "refused the clipboard");
  const selected = await dialog
    .getByLabel("Link")
    .evaluate((box) => box.value.slice(box.selectionStart, box.selectionEnd));
  assert.match(selected, /^http.*discs=2$/);
});

test("items' names stay text in the mirror, the link and the snippet", async () => {
  const names = ["<img src=x onerror=alert(1)>", "a/b,c", "\"塔\" & 'co'"];
  const player = await openAsText();
  const { position } = await player.call("load", { puzzle: "pile", start: [names], goal: [names.toReversed()] });
  await shows(player.page.locator(".position"), names.join(", "));
  assert.equal((await player.call("load", await player.call("link"))).position, position);
  const dialog = await share(player.page);
  await press(dialog, "Element");
  const course = await host(await dialog.getByLabel("Snippet", { exact: true }).inputValue());
  await new Driver(course).until({ position, error: null });
  for (const page of [player.page, course]) assert.equal(await page.locator("img").count(), 0);
});

test("a player's own moves can be downloaded, in an exercise too, and open again", async () => {
  for (const mode of ["play", "exercise"]) {
    const player = await openAsText(`discs=3&mode=${mode}&step=1&plan=1.3.B`);
    await press(player.page, "Share");
    const { bytes } = await downloadBy(player.page, () => press(player.page, "My moves as JSON"));
    assert.deepEqual(JSON.parse(bytes).steps, [[{ from: 0, to: 1, item: "1" }]]);
    const other = await openAsText("");
    await drop(other.element, ["hanoi.json", bytes.toString()]);
    await other.until({ length: "1", error: null });
  }
});
