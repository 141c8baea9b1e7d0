// What really reaches the screen, and how it follows the system's settings.
import assert from "node:assert/strict";
import { test } from "node:test";
import { SMALL_BAY } from "./hosts.mjs";
import { eventually, open } from "./support.mjs";

const SMALL = { graphics: "real", viewport: { width: 320, height: 240 } };

test("every puzzle and figure is painted, each with a picture of its own", async () => {
  const player = await open("panels=none", SMALL);
  const pictures = new Set();
  const loads = [
    ...["towers", "cups", "circles"].map((view) => ({ view, panels: "none" })),
    ...["premarshal", "retrieve", "pile", "shunt"].map((puzzle) => ({ puzzle, panels: "none" })),
    ...["graph", "recursion", "growth"].map((panels) => ({ panels })),
    { ...SMALL_BAY.settings, panels: "bounds" },
  ];
  for (const settings of loads) {
    await player.call("load", settings);
    pictures.add(await player.picture());
  }
  assert.equal(pictures.size, loads.length);
});

test("the colours follow the system unless a theme is set", async () => {
  const player = await open("discs=3&panels=none", SMALL);
  const light = await player.picture();
  await player.page.emulateMedia({ colorScheme: "dark" });
  await eventually(async () => assert.ok((await player.picture()) !== light, "it stayed light"));
  await player.call("load", "discs=3&panels=none&theme=light");
  assert.ok((await player.picture()) === light, "the theme was ignored");
});

test("with reduced motion a step lands at once, and otherwise it flies", async () => {
  const player = await open("", SMALL);
  const playing = [];
  for (const reducedMotion of ["no-preference", "reduce"]) {
    await player.page.emulateMedia({ reducedMotion });
    await player.call("load", { discs: 3, panels: "none", speed: 0.01 });
    await player.call("play");
    await player.until({ step: "1" });
    playing.push(await player.picture());
  }
  assert.ok(playing[0] !== playing[1], "the disc is in the same place either way");

  // Only a paused picture has the last move's arrow.
  await player.call("pause");
  const paused = await player.picture();
  await player.call("load", { discs: 3, panels: "none", speed: 0.01, step: 1 });
  assert.ok(paused === (await player.picture()), "the disc hadn't landed");
});

test("characters that the font lacks are drawn, each as itself", async () => {
  const player = await open("", SMALL);
  const pictures = new Set();
  for (const caption of ["Ж", "Я", "λ"]) {
    await player.call("load", { caption, panels: "none" });
    pictures.add(await player.picture());
  }
  assert.equal(pictures.size, 3);
});

test("zooming the browser redraws sharply, and clicks still land", async () => {
  const player = await open("discs=3", { viewport: { width: 800, height: 480 } });
  const { page } = player;
  const session = await page.context().newCDPSession(page);
  const zoomed = { width: 400, height: 240, deviceScaleFactor: 2, mobile: false };
  await session.send("Emulation.setDeviceMetricsOverride", zoomed);
  await eventually(async () => {
    const sizes = await page.locator("canvas").evaluate(({ width, clientWidth }) => [width, clientWidth]);
    assert.deepEqual(sizes, [800, 400]);
  });
  await player.click("play");
  await player.until({ step: "1" });
});
