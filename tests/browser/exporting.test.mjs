// Figures and other files from the element, from Share and on paper.
import assert from "node:assert/strict";
import { test } from "node:test";
import { run } from "../cli/run.mjs";
import { fragmentOf, hostPage, MESSAGE_CLIENT, SMALL_BAY, SPIES } from "./hosts.mjs";
import { assertAccessible, downloadBy, press, shows } from "./html-support.mjs";
import { newPage, open, openAsText, site } from "./support.mjs";

/** The file's type and text, or the sentence that refuses it. */
const exported = (player, format, options) =>
  player.element.evaluate(
    (element, args) =>
      element.export(...args).then(
        async (blob) => ({ type: blob.type, text: await blob.text() }),
        (error) => ({ error: error.message }),
      ),
    [format, options],
  );

/** Runs in the page: how far a picture differs from an SVG, as the share of their pixels. */
function defineComparison() {
  const pixelsOf = (image, width, height) => {
    const context = new OffscreenCanvas(width, height).getContext("2d");
    context.fillStyle = "#f7f5f0";
    context.fillRect(0, 0, width, height);
    context.drawImage(image, 0, 0, width, height);
    return context.getImageData(0, 0, width, height).data;
  };
  window.differenceFrom = async (svg, raster, width, height) => {
    const image = Object.assign(new Image(), { src: URL.createObjectURL(svg) });
    await image.decode();
    const [expected, actual] = [pixelsOf(image, width, height), pixelsOf(raster, width, height)];
    return expected.filter((value, index) => Math.abs(value - actual[index]) > 40).length / expected.length;
  };
}

test("the element exports what the command line does, also many files at once", async () => {
  const player = await openAsText("discs=3&step=2&caption=Two&lang=es&theme=light");
  const formats = ["text", "pairs", "csv", "json", "summary", "graph", "svg", "worksheet"];
  const files = await Promise.all(formats.map((format) => exported(player, format)));
  for (const [index, format] of formats.entries()) {
    assert.equal(files[index].text, run(`export --discs 3 --step 2 --caption Two --lang es --format ${format}`).out);
  }
  assert.deepEqual([files[2].type, files[6].type, files[7].type], ["text/csv", "image/svg+xml", "text/html"]);
  const strip = await exported(player, "svg", { steps: [0, 3, 7], style: "print" });
  assert.equal(
    strip.text,
    run("export --discs 3 --caption Two --lang es --format svg --steps 0,3,7 --style print").out,
  );

  await player.call("load", { discs: 64, lang: "en" });
  for (const [format, options, cause] of [
    ["bmp", {}, /accepts text, .*svg, worksheet, png, gif or scorm, not "bmp"/],
    ["svg", { stepz: 1 }, /no option "stepz"/],
    ["csv", { style: "print" }, /no option "style"/],
    ["svg", "print", /an object of options/],
    ["gif", undefined, /limit of 300 steps/],
    ["png", { width: 100_000 }, /width accepts 16 to \d+ pixels/],
  ]) {
    assert.match((await exported(player, format, options)).error, cause);
  }
  assert.equal((await player.state()).error, null);
});

test("a PNG is large, transparent, and the browser's own picture of the SVG", async () => {
  const player = await open("theme=light");
  await player.page.evaluate(defineComparison);
  for (const [settings, options] of [
    [{ discs: 4, view: "all", step: 3, caption: '<塔> & "co"' }, {}],
    [{ puzzle: "retrieve", step: 1 }, {}],
    [{ puzzle: "shunt" }, { steps: "0..9" }],
    [{ puzzle: "pile", step: 2 }, {}],
    [{ discs: 3 }, { figure: "recursion" }],
  ]) {
    await player.call("load", settings);
    const { width, corner, difference } = await player.element.evaluate(async (element, given) => {
      const image = await createImageBitmap(await element.export("png", given));
      const context = new OffscreenCanvas(1, 1).getContext("2d");
      context.drawImage(image, 0, 0);
      const svg = await element.export("svg", given);
      return {
        width: image.width,
        corner: context.getImageData(0, 0, 1, 1).data[3],
        difference: await window.differenceFrom(svg, image, image.width, image.height),
      };
    }, options);
    assert.ok(width >= 3000 && corner === 0 && difference < 0.008, JSON.stringify([settings, width, difference]));
  }
});

test("a GIF loops through the steps, from a library that loads only then", async () => {
  const player = await open("discs=3&theme=light");
  const loaded = () => player.page.evaluate(() => "raster" in (window.stackyardParts ?? {}));
  await exported(player, "svg");
  assert.equal(await loaded(), false);
  const gif = await player.element.evaluate(async (element) => {
    const shares = [];
    const blob = await element.export("gif", { steps: "2..4", onProgress: (share) => shares.push(share) });
    const decoder = new ImageDecoder({ data: await blob.arrayBuffer(), type: blob.type });
    await decoder.tracks.ready;
    const { frameCount, repetitionCount } = decoder.tracks.selectedTrack;
    const pixelsOf = async (source, frameIndex) => {
      const { image } = await source.decode({ frameIndex });
      const context = new OffscreenCanvas(image.displayWidth, image.displayHeight).getContext("2d");
      context.drawImage(image, 0, 0);
      return context.getImageData(0, 0, image.displayWidth, image.displayHeight).data;
    };
    const [first, last] = [await pixelsOf(decoder, 0), await pixelsOf(decoder, frameCount - 1)];
    const changed = first.filter((value, index) => value !== last[index]).length / first.length;
    const opaque = last.every((value, index) => index % 4 < 3 || value === 255);
    return { frameCount, loops: repetitionCount === Infinity, shares, changed, opaque };
  });
  assert.deepEqual(
    [gif.frameCount, gif.loops, gif.opaque, gif.shares.length, gif.shares.at(-1)],
    [25, true, true, 25, 1],
  );
  assert.ok(gif.changed > 0.02 && gif.changed < 0.4, String(gif.changed));
  assert.equal(await loaded(), true);
});

test("Share previews and saves figures, tells what is wrong with the steps, and can cancel", async () => {
  const page = await newPage({ graphics: "none" });
  await page.goto(
    await hostPage(
      `<html lang="en"><title>Course</title>${SPIES}<stackyard-player discs="8"></stackyard-player><script src="${site.address}stackyard.js"></script>`,
    ),
  );
  await press(page, "Share");
  const dialog = page.getByRole("dialog", { name: "Share" });
  await dialog.getByLabel("Figure", { exact: true }).selectOption("Strip of steps");
  await dialog.getByLabel("Steps of the strip").fill("0,300");
  await shows(dialog, "accepts 0 to 255");
  await dialog.getByLabel("Steps of the strip").fill("0,128");
  await press(dialog, "Print");
  await shows(dialog.locator(".preview text"), "Move 128 of 255");
  await assertAccessible(page, ["wcag2a", "wcag21aa"]);
  const strip = await downloadBy(page, () => press(dialog, "SVG picture"));
  assert.equal(String(strip.bytes), run("export --discs 8 --format svg --steps 0,128 --style print").out);
  const sheet = await downloadBy(page, () => press(dialog, "Worksheet with answer key"));
  assert.deepEqual([strip.name, sheet.name], ["hanoi.svg", "hanoi-worksheet.html"]);
  assert.match(String(sheet.bytes), /Shortest possible: 255 moves/);

  await dialog.getByLabel("Steps of the animation").fill("0..255");
  await press(dialog, "GIF of these steps");
  await dialog.locator("progress[value]").waitFor();
  const working = await page.evaluate("workers.length");
  await press(dialog, "Cancel");
  await dialog.locator("progress").waitFor({ state: "detached" });
  assert.equal(await page.evaluate("workers.length"), working - 1);
  assert.equal(await dialog.locator(".outcome").innerText(), "");
});

test("a sandboxed iframe exports by message, once its search has a plan", async () => {
  const page = await newPage({ graphics: "none" });
  const source = `${site.address}index.html#${fragmentOf(SMALL_BAY.settings)}`;
  await page.goto(await hostPage(`${MESSAGE_CLIENT}<iframe sandbox="allow-scripts" src="${source}"></iframe>`));
  const text = (...args) => page.evaluate(async (given) => (await window.ask("export", ...given)).result.text(), args);
  assert.match(await text("svg", { steps: "end" }), /Move 2 of 2/);
  assert.match(await text("svg", { figure: "bounds" }), /Best plan: 2.*Lower bound: 2/s);
  assert.match(await text("gif", { steps: "0..1", width: 100 }), /^GIF89a/);
  assert.match((await page.evaluate("ask('export', 'bmp')")).error, /not "bmp"/);
});

test("an unsolved exercise gives nothing away in any format", async () => {
  const player = await openAsText("puzzle=retrieve&start=1,3,2//4&mode=exercise&tab=graph");
  await player.until({ status: "optimal" });
  for (const format of ["text", "pairs", "csv", "summary", "lifts", "graph"]) {
    assert.match((await exported(player, format)).error, /gives no help/, format);
  }
  assert.match((await exported(player, "png", { figure: "graph" })).error, /gives no help/);
  assert.deepEqual(JSON.parse((await exported(player, "json")).text).steps, []);
  assert.doesNotMatch((await exported(player, "worksheet", { key: true })).text, /Answer key|Shortest possible/);
  await press(player.page, "Share");
  assert.deepEqual(await player.page.getByLabel("Figure", { exact: true }).locator("option").allInnerTexts(), [
    "This position",
  ]);
  assert.equal(await player.page.getByRole("button", { name: /answer key|GIF/ }).count(), 0);
  await player.page.emulateMedia({ media: "print" });
  await player.page.locator(".paper svg").waitFor();
  assert.equal(await player.page.locator(".paper svg").count(), 1);
});

test("a lesson prints the figures that nobody has scrolled to", async () => {
  const page = await newPage();
  await page.goto(`${site.address}lesson.html`);
  await page.evaluate("document.querySelector('stackyard-player').ready");
  await page.evaluate(() => {
    const isDrawn = (player) => Boolean(player.shadowRoot.querySelector(".paper svg"));
    addEventListener(
      "beforeprint",
      () => (window.drawn = [...document.querySelectorAll("stackyard-player")].map(isDrawn)),
    );
  });
  await page.pdf();
  assert.deepEqual([...new Set(await page.evaluate("drawn"))], [true]);
});

test("a dark page prints as its figure on one white sheet, and then is itself again", async () => {
  const { page } = await open("discs=3&step=4&theme=dark&tab=graph&caption=Halfway");
  await page.evaluate(() =>
    addEventListener("beforeprint", () => {
      window.printed = document.querySelector("stackyard-player").shadowRoot.querySelector(".paper").textContent;
    }),
  );
  const pdf = (await page.pdf()).toString("latin1");
  assert.match(await page.evaluate("printed"), /Halfway.*Move 4 of 7.*27 positions/s);
  assert.equal(pdf.match(/\/Type \/Page\b/g).length, 1);
  assert.doesNotMatch(pdf, /\/Subtype \/Image/);
  assert.equal(await page.locator(".paper").count(), 0);
  assert.ok(await page.locator("canvas").isVisible());
});
