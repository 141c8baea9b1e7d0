import assert from "node:assert/strict";
import { rmSync, writeFileSync } from "node:fs";
import { test } from "node:test";
import { pathToFileURL } from "node:url";
import { translations } from "../../scripts/lib/languages.mjs";
import { root } from "../../scripts/lib/programs.mjs";
import { partScript } from "../../web/src/single-file.js";
import { fragmentOf, hostPage, SMALL_BAY } from "./hosts.mjs";
import { assertAccessible, downloadBy, press, shows } from "./html-support.mjs";
import { Driver, eventually, newPage, open, openAsText, site } from "./support.mjs";

const PUZZLES = ["hanoi", "premarshal", "retrieve", "pile", "shunt"];
const PHONE = { viewport: { width: 360, height: 640 } };

const mirrorOf = (driver) => driver.element.locator(".mirror");
const tabsOf = async (driver) =>
  (await driver.element.locator("[role=tab]").evaluateAll((tabs) => tabs.map(({ id }) => id))).map((id) => id.slice(4));

async function visit(address, options) {
  const page = await newPage(options);
  const languageFiles = [];
  page.on("request", (request) => languageFiles.push(...(request.url().match(/(?<=stackyard-)\w\w(?=\.js)/) ?? [])));
  await page.goto(address);
  const driver = new Driver(page);
  await driver.element.evaluate((player) => player.ready);
  return { page, driver, languageFiles };
}

test("a page follows the browser, unless its address says otherwise, and loads only that language", async () => {
  for (const [locale, fragment, files, title] of [
    ["en-US", fragmentOf(SMALL_BAY.settings), [], "Container pre-marshalling"],
    ["fr-FR", "", [], "Tower of Hanoi"],
    ["es-MX", "", ["es"], "Torres de Hanói"],
    ["zh-CN", "puzzle=premarshal", ["zh"], "预翻箱"],
    ["zh-CN", "lang=en", [], "Tower of Hanoi"],
    ["es-ES", "lang=zh", ["zh"], "汉诺塔"],
  ]) {
    const { page, driver, languageFiles } = await visit(`${site.address}index.html#${fragment}`, { locale });
    await driver.until({ searching: false });
    await shows(mirrorOf(driver).locator("h1"), title);
    assert.deepEqual(languageFiles, files);
    assert.equal(await page.getAttribute("html", "lang"), files[0] ?? "en");
  }
});

test("the menu changes the language of what is already shown, keeps the attempt, and outlasts a reload", async () => {
  const driver = await open("discs=2&mode=play");
  await driver.drag("stack:0", "stack:1");
  await driver.drag("stack:0", "stack:1");
  await shows(mirrorOf(driver), "Disc 2 can't go on peg B");
  await driver.click("language");
  await driver.click("language:es");
  await shows(mirrorOf(driver), "El disco 2 no puede ir al poste B");
  await driver.page.waitForURL(/lang=es/);
  await driver.page.reload();
  await shows(mirrorOf(driver), "disco 1 de A a B");
  await driver.until({ position: "2/1/", mode: "play" });
});

test("an element follows the nearest lang of its host, even as that changes", async () => {
  const { page } = await visit(
    await hostPage(`<script src="${site.address}stackyard.js"></script><style>stackyard-player { height: 120px }</style>
      <div lang="zh-Hans"><stackyard-player></stackyard-player><stackyard-player lang="es-AR"></stackyard-player>
      <stackyard-player lang="de"></stackyard-player></div>`),
    { locale: "es-ES" },
  );
  const [outer, own, unknown] = [0, 1, 2].map((index) => new Driver(page, page.locator("stackyard-player").nth(index)));
  await shows(mirrorOf(outer), "汉诺塔");
  await shows(mirrorOf(own), "Torres de Hanói");
  await shows(mirrorOf(unknown), "Tower of Hanoi");
  assert.equal((await unknown.state()).error, null);
  await assert.rejects(own.call("load", { discs: "x" }), /El ajuste discs admite un número entero/);
  await page.evaluate(() => (document.querySelector("div").lang = "en"));
  await shows(mirrorOf(outer), "Tower of Hanoi");
});

test("a language that can't be loaded leaves a working player that says so", async () => {
  const page = await newPage();
  await page.route("**/stackyard-es.js", (route) => route.abort());
  await page.goto(`${site.address}index.html#discs=2&lang=es`);
  const driver = new Driver(page);
  await shows(mirrorOf(driver), "stackyard-es.js couldn't be loaded");
  await driver.until({ length: "3", error: null });
});

test("the single file and an offline page hold every language, and a download is in the visitor's", async (t) => {
  const driver = await open(`${fragmentOf(SMALL_BAY.settings)}&lang=es`);
  await driver.until({ status: "optimal" });
  await driver.click("share");
  const listing = await downloadBy(driver.page, () => press(driver.element.locator("dialog[open]"), "Texto"));
  assert.match(listing.bytes.toString(), /^1\. contenedor \d de . a .$/m);
  const { bytes } = await downloadBy(driver.page, () => press(driver.element, "Página sin conexión"));
  const offline = `${root}/build/offline-${process.pid}.html`;
  writeFileSync(offline, bytes);
  t.after(() => rmSync(offline));
  for (const file of [offline, `${root}/dist/stackyard.html`]) {
    const visited = await visit(`${pathToFileURL(file)}#lang=zh`);
    await shows(mirrorOf(visited.driver), "汉诺塔");
    assert.deepEqual(visited.languageFiles, []);
  }
});

test("the lesson follows the browser, and its menu leads back to English", async () => {
  const page = await newPage({ locale: "zh-CN" });
  await page.goto(`${site.address}lesson.html`);
  await shows(page.locator("h1"), "从汉诺塔到集装箱堆场");
  await shows(mirrorOf(new Driver(page)), "汉诺塔");
  await page.getByRole("link", { name: "Español" }).click();
  await shows(page.locator("h1"), "De las torres");
  await page.getByRole("link", { name: "English" }).click();
  await shows(page.locator("h1"), "From towers");
});

test("on a phone, no label is cut short and no control leaves the window, in any language", async () => {
  const faults = [];
  for (const lang of Object.keys(translations)) {
    const driver = await open(`lang=${lang}`, PHONE);
    for (const puzzle of PUZZLES) {
      for (const mode of ["watch", "play"]) {
        await driver.call("load", { puzzle, mode, lang, work: 20_000 });
        await driver.until({ searching: false });
        await eventually(async () =>
          assert.equal(await mirrorOf(driver).locator("select[name=puzzle]").inputValue(), puzzle),
        );
        for (const tab of mode === "watch" ? [...(await tabsOf(driver)), "gallery", "none"] : ["none"]) {
          await driver.element.evaluate((player, name) => player.setAttribute("tab", name), tab);
          const outside = Object.entries(await driver.layout()).filter(
            ([id, box]) => !id.startsWith("stack:") && box.left + box.width > 361,
          );
          const clipped = await driver.element.evaluate((player) => player.clippedLabels());
          faults.push(...[...clipped, ...outside.map(([id]) => id)].map((fault) => `${puzzle} ${tab}: ${fault}`));
        }
      }
    }
  }
  assert.deepEqual(faults, []);
});

test("in a pseudo-language, no word is left in the text version or the dialogs", async () => {
  const marked = (key) => `¤${(key.match(/\{\w+\}/g) ?? []).join("¤")}`;
  const keys = Object.keys(translations.zh.messages);
  const pseudo = { ...translations.zh, messages: Object.fromEntries(keys.map((key) => [key, marked(key)])) };
  const driver = await openAsText("discs=3");
  await driver.page.route("**/stackyard-zh.js", (route) => route.fulfill({ body: partScript("zh", pseudo) }));
  await mirrorOf(driver).locator("select[name=language]").selectOption("zh");
  await shows(mirrorOf(driver).locator("h1"), "¤");

  const words = new Set();
  const readAll = async () => {
    const text = await driver.element.evaluate(({ shadowRoot }) =>
      [...shadowRoot.querySelectorAll(".mirror *, dialog[open], dialog[open] *")]
        .filter((element) => !element.matches(".code, .code *, .cm-editor *, .code-bar option"))
        .flatMap((element) => [
          ...[...element.childNodes].map((node) => node.nodeValue),
          ...["aria-label", "title", "placeholder"].map((name) => element.getAttribute(name)),
        ])
        .join(" "),
    );
    for (const word of text.match(/\p{Script=Latin}{2,}/gu) ?? []) words.add(word);
  };
  const use = (id) => mirrorOf(driver).locator(`[data-control="${id}"]`).click();
  const readDialog = async (id) => {
    await use(id);
    await driver.element.locator("dialog[open]").waitFor();
    await readAll();
    await driver.page.keyboard.press("Escape");
  };
  for (const tab of await tabsOf(driver)) {
    await driver.element.locator(`#tab-${tab}`).click();
    if (tab === "code") await driver.element.locator(".cm-editor").waitFor();
    await readAll();
    if (tab === "settings") await readDialog("open");
    if (tab === "check") await readDialog("paste");
  }
  await readDialog("share");
  assert.deepEqual([...words].sort(), ["CSV", "English", "Español", "JSON", "Java", "Python", "hanoi", "min"]);
});

test("the text version is accessible in Chinese", async () => {
  const driver = await openAsText("puzzle=premarshal&tab=settings&lang=zh");
  await shows(mirrorOf(driver), "限高");
  await assertAccessible(driver.page);
});
