// Zooming a large picture, and leaving a host page its scrolling.
import assert from "node:assert/strict";
import { test } from "node:test";
import { Driver, eventually, newPage, open, site } from "./support.mjs";

const BAY = { puzzle: "premarshal", stacks: 80, fill: 5, mode: "exercise", tab: "none" };
const LINK = new URLSearchParams(BAY).toString();
const columnOf = async (player) => (await player.layout())["stack:40"];

/** Waits until a stack is this many times as wide as `first`, give or take the crane's and the ruler's share. */
function untilZoom(player, first, factor) {
  return eventually(async () => {
    const ratio = (await columnOf(player)).width / first.width;
    assert.ok(Math.abs(ratio / factor - 1) < 0.04, `${ratio} is not ${factor}`);
  });
}

async function pinch(player, from, to) {
  const [x, y] = await player.pointIn("stage");
  const session = await player.page.context().newCDPSession(player.page);
  const touch = (type, spread) => {
    const touchPoints = spread ? [-1, 1].map((side, id) => ({ id, x: x + side * spread, y })) : [];
    return session.send("Input.dispatchTouchEvent", { type, touchPoints });
  };
  await touch("touchStart", from);
  await touch("touchMove", (from + to) / 2);
  await touch("touchMove", to);
  await touch("touchEnd");
}

test("the wheel, the buttons and the keys zoom and pan, and a reload keeps the view", async () => {
  const player = await open(LINK);
  const { page } = player;
  const whole = await columnOf(player);
  await page.mouse.move(...(await player.pointIn("stack:40")));
  await page.mouse.wheel(0, -200);
  await untilZoom(player, whole, 1.3 ** 2);
  await player.click("whole picture");
  await untilZoom(player, whole, 1);
  await player.click("enlarge");
  await untilZoom(player, whole, 1.6);
  for (const key of ["+", "=", "+", "-"]) await page.keyboard.press(key);
  await untilZoom(player, whole, 1.6 ** 3);

  const middle = await columnOf(player);
  await page.keyboard.press("Shift+ArrowRight");
  const panned = await columnOf(player);
  assert.ok(panned.left < middle.left - 100);
  await eventually(() => assert.match(page.url(), /panx=5[4-7]/));
  await page.reload();
  await player.element.evaluate((element) => element.ready);
  await eventually(async () => assert.ok(Math.abs((await columnOf(player)).left - panned.left) < 3));
  await player.element.locator("canvas").press("0");
  await untilZoom(player, whole, 1);
});

test("a container can be dragged while zoomed in", async () => {
  const start = Array.from({ length: 70 }, (_, stack) => `${2 * stack + 1},${2 * stack + 2}`).join("/");
  const player = await open(`puzzle=premarshal&start=${start}&mode=exercise&tab=none&zoom=6`);
  await player.drag("item:70", "stack:36");
  const { position } = await player.until({ step: "1" });
  assert.match(position, /\/69\/71,72\/73,74,70\//);
});

test("an embed leaves the wheel to its host, except with Ctrl or while it is zoomed and focused", async () => {
  const page = await newPage({ hasTouch: true });
  await page.goto(`${site.address}lesson.html`);
  await page.evaluate(async (settings) => {
    const player = document.createElement("stackyard-player");
    player.style.cssText = "height: 480px; margin-bottom: 3000px";
    document.body.replaceChildren(player);
    await player.ready;
    await player.load(settings);
  }, BAY);
  const player = new Driver(page);
  const whole = await columnOf(player);
  const scrolled = () => page.evaluate("scrollY");
  await page.mouse.move(...(await player.pointIn("stack:40")));
  await page.locator("canvas").focus();
  await page.mouse.wheel(0, 60);
  await eventually(async () => assert.equal(await scrolled(), 60));
  await untilZoom(player, whole, 1);

  await page.keyboard.down("Control");
  await page.mouse.wheel(0, -100);
  await page.keyboard.up("Control");
  await untilZoom(player, whole, 1.3);
  await page.mouse.wheel(0, 100);
  await untilZoom(player, whole, 1);
  assert.equal(await scrolled(), 60);

  await pinch(player, 30, 90);
  await untilZoom(player, whole, 3);
  assert.equal(await page.evaluate("visualViewport.scale"), 1);
  await player.until({ step: "0" });
});
