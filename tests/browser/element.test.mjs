// <stackyard-player> in someone else's page: its members, its attributes and its manners.
import assert from "node:assert/strict";
import { test } from "node:test";
import { hostPage, SMALL_BAY } from "./hosts.mjs";
import { Driver, newPage, site } from "./support.mjs";

const SPACER = '<div style="height: 4000px"></div>';

/** Opens a page in which the player is `window.player`, and its events are kept in `window.events`. */
async function embed(attributes, { before = "", after = "", options } = {}) {
  const page = await newPage(options);
  await page.goto(
    await hostPage(`${before}<stackyard-player id="player" style="height: 320px" ${attributes}></stackyard-player>
      ${after}<script>
        window.events = [];
        for (const type of ["step", "solved", "error"]) {
          player.addEventListener(type, ({ detail, bubbles }) => events.push({ type, bubbles, ...detail }));
        }
      </script><script src="${site.address}stackyard.js"></script>`),
  );
  return new Driver(page, page.locator("#player"));
}

async function embedReady(...args) {
  const driver = await embed(...args);
  await driver.page.evaluate("player.ready");
  return driver;
}

/** Sets attributes together, or removes those given as null, and returns the state straight afterwards. */
const change = (driver, attributes) =>
  driver.element.evaluate((player, entries) => {
    for (const [name, value] of entries) {
      if (value === null) player.removeAttribute(name);
      else player.setAttribute(name, value);
    }
    return player.state;
  }, Object.entries(attributes));

const eventsOf = (driver, type) =>
  driver.page.evaluate((wanted) => window.events.filter((event) => event.type === wanted), type);
const fragment = async (driver) => (await driver.call("link")).split("#")[1];

test("the page's settings change live without a reload, and go back to their defaults", async () => {
  const driver = await embedReady('discs="3" step="2"');
  assert.equal((await driver.state()).position, "3/2/1");
  await driver.call("seek", 5);
  assert.equal(
    (await change(driver, { theme: "dark", speed: "8", view: "cups", caption: "Hi", class: "x" })).step,
    "5",
  );
  assert.equal(await fragment(driver), "v=1&discs=3&step=5&view=cups&speed=8&theme=dark&caption=Hi");
  await change(driver, { theme: null, speed: null, view: null, caption: null });
  assert.equal(await fragment(driver), "v=1&discs=3&step=5");
  assert.equal((await change(driver, { step: "2" })).step, "2");
  assert.equal((await change(driver, { step: null })).step, "0");
  assert.equal((await change(driver, { mode: "play" })).mode, "play");
  assert.equal((await change(driver, { mode: null })).mode, "watch");
});

test("the puzzle's settings load it anew, and a bad one is reported until it is mended", async () => {
  const driver = await embedReady('discs="4" theme="pink"');
  assert.match((await driver.state()).error, /theme/);
  const mended = await change(driver, { theme: "dark" });
  assert.deepEqual([mended.length, mended.error], ["15", null]);

  assert.equal((await change(driver, { rule: "relaxed", discs: "7" })).length, "43");
  const refused = await change(driver, { discs: "many" });
  assert.equal(refused.length, "43");
  assert.match(refused.error, /discs/);
  assert.equal((await change(driver, { rule: null, discs: null })).length, "31");
  assert.match((await change(driver, { speed: "fast" })).error, /speed/);
  assert.equal((await change(driver, { speed: "3" })).error, null);
  const errors = await eventsOf(driver, "error");
  assert.deepEqual(
    errors.map(({ error, bubbles }) => [/theme|discs|speed/.exec(error)[0], bubbles]),
    ["theme", "discs", "speed"].map((name) => [name, false]),
  );
});

test("a link attribute holds a whole fragment, which other attributes override", async () => {
  const driver = await embedReady('link="v=1&rule=relaxed&discs=7&step=21" step="1"');
  assert.equal(await fragment(driver), "v=1&rule=relaxed&discs=7&step=1");
  assert.equal((await change(driver, { step: null })).step, "21");
  assert.match((await change(driver, { link: "v=9" })).error, /newer/);
});

test("methods take settings, links and huge steps, keep the figure's frame, and reject bad input", async () => {
  const driver = await embedReady('panels="none"');
  assert.equal((await driver.call("load", { discs: 70 })).length, String(2n ** 70n - 1n));
  assert.equal(await driver.page.evaluate(async () => (await window.player.seek(2n ** 69n)).step), String(2n ** 69n));
  assert.equal((await driver.call("load", "https://example.org/index.html#v=1&discs=2&step=1")).position, "2/1/");
  assert.equal(await fragment(driver), "v=1&discs=2&step=1&panels=none");
  await assert.rejects(driver.call("load", { pegs: 99 }), /pegs/);
  await assert.rejects(driver.call("seek", "soon"), /step/);
  const { step, error } = await driver.call("seek", 2);
  assert.deepEqual([step, error], ["2", null]);

  const { status, length } = await driver.call("load", SMALL_BAY.settings);
  assert.deepEqual([status, length], ["optimal", SMALL_BAY.optimum]);
  assert.equal((await driver.call("play")).playing, true);
  await driver.until({ step: SMALL_BAY.optimum });
  assert.equal((await driver.call("pause")).playing, false);
});

test("arguments of any type are either understood or refused with a sentence", async () => {
  const driver = await embedReady('discs="80"');
  assert.equal((await driver.call("seek", 2 ** 70)).step, String(2n ** 70n));
  for (const step of [-1, 1.5, NaN, Infinity, "", null, undefined, {}]) {
    await assert.rejects(driver.call("seek", step), /setting step/, String(step));
  }
  for (const source of [7, true, null, undefined, [3]]) {
    await assert.rejects(driver.call("load", source), /takes a link, or an object/, String(source));
  }
  await assert.rejects(driver.call("load", { v: 2, discs: 3 }), /newer/);
  assert.equal((await driver.state()).step, String(2n ** 70n));

  const stacks = await driver.call("load", { v: 1, start: [[3], [2, 1], []], panels: ["moves", "transport"] });
  assert.deepEqual([stacks.position, stacks.error], ["3/2,1/", null]);
  assert.equal((await driver.call("seek", 1000)).step, stacks.length);
  assert.match((await driver.call("load", { disks: 3 })).error, /disks/);
});

test("calls made before it is ready take effect in their order", async () => {
  const driver = await embed('discs="3"', { before: SPACER });
  const states = await driver.page.evaluate((bay) => {
    const { player } = window;
    const settings = { ...bay };
    const calls = [player.seek(5), player.play(), player.load(settings), player.seek(1), player.link()];
    settings.start = "changed afterwards";
    return Promise.all(calls);
  }, SMALL_BAY.settings);
  const { step, length, playing } = states[3];
  assert.deepEqual({ step, length, playing }, { step: "1", length: SMALL_BAY.optimum, playing: false });
  assert.match(states[4], /step=1&plan=2\./);
});

test("the host's CSS sizes it, but neither a reset nor inherited styles break it", async () => {
  const before = '<style id="css"></style><main>';
  const driver = await embedReady('discs="3"', { before, after: "</main>" });
  const sizeUnder = (css) =>
    driver.element.evaluate((player, text) => {
      player.removeAttribute("style");
      window.css.textContent = `${text} body { margin: 0 }`;
      const { clientWidth, clientHeight } = player.shadowRoot.querySelector("canvas");
      return `${clientWidth}x${clientHeight}`;
    }, css);
  assert.equal(await sizeUnder("* { all: unset; display: revert }"), "960x480");
  assert.equal(await sizeUnder("main { display: flex }"), "300x480");
  assert.equal(await sizeUnder("#player { height: auto; aspect-ratio: 3 }"), "960x320");
  assert.equal(await sizeUnder("#player { height: auto; min-height: 500px }"), "960x500");
  assert.equal(await sizeUnder("#player { width: 0; height: 0 }"), "0x0");
  await driver.layout();

  await sizeUnder("main { font: italic 40px serif; word-spacing: 2em; writing-mode: vertical-rl }");
  const text = await driver.element.locator(".step").evaluate((words) => {
    const { fontStyle, fontSize, wordSpacing, writingMode } = getComputedStyle(words);
    return [fontStyle, fontSize, wordSpacing, writingMode];
  });
  assert.deepEqual(text, ["normal", "14px", "0px", "horizontal-tb"]);
});

test("links point to the index.html beside the script, or to base, and a local one is remarked on", async () => {
  const driver = await embed('discs="3" base="https://example.org/yard/"');
  const warnings = [];
  driver.page.on("console", (message) => /this computer/.test(message.text()) && warnings.push(message.text()));
  assert.equal(await driver.call("link"), "https://example.org/yard/#v=1&discs=3");
  assert.equal(warnings.length, 0);
  await change(driver, { base: null });
  assert.equal(await driver.call("link"), `${site.address}index.html#v=1&discs=3`);
  assert.equal(warnings.length, 1);
});

test("an exercise tells its host the steps taken and the optimum", async () => {
  const driver = await embedReady('discs="1" mode="exercise" panels="none"');
  await driver.drag("stack:0", "stack:1");
  await driver.until({ step: "1" });
  assert.deepEqual(await eventsOf(driver, "solved"), []);
  await driver.drag("stack:1", "stack:2");
  await driver.until({ step: "2" });
  const solved = await eventsOf(driver, "solved");
  assert.deepEqual(
    solved.map(({ step, optimum, assisted, bubbles }) => ({ step, optimum, assisted, bubbles })),
    [{ step: "2", optimum: "1", assisted: false, bubbles: false }],
  );
  assert.deepEqual(
    (await eventsOf(driver, "step")).map(({ position }) => position),
    ["1//", "/1/", "//1"],
  );
});

test("far off screen it waits, but a method starts it", async () => {
  const driver = await embed('discs="3"', { before: `<stackyard-player id="seen"></stackyard-player>${SPACER}` });
  await driver.page.evaluate("seen.ready");
  assert.equal((await driver.state()).position, "");
  await change(driver, { discs: "2" });
  assert.equal((await driver.call("seek", 1)).position, "2/1/");
  await driver.page.evaluate("player.ready");
  assert.equal(await driver.element.locator("canvas").count(), 0);
  await driver.element.scrollIntoViewIfNeeded();
  await driver.element.locator("canvas").waitFor();
  assert.equal((await driver.state()).step, "1");
});

test("it works before it is in the document, when moved, and when put back later", async () => {
  const driver = await embedReady('discs="3" mode="play"', { after: '<div id="elsewhere"></div>' });
  const { page } = driver;
  await driver.drag("stack:0", "stack:2");
  await driver.until({ step: "1" });
  await page.evaluate("elsewhere.append(player)");
  await driver.drag("stack:0", "stack:1");
  await driver.until({ position: "3/2/1" });

  const whileAway = await page.evaluate(async () => {
    const { player } = window;
    player.remove();
    while (player.shadowRoot.querySelector(".html-ui")) await new Promise(requestAnimationFrame);
    player.setAttribute("theme", "dark");
    const away = [player.state.position, player.shadowRoot.querySelectorAll("canvas").length];
    document.body.append(player);
    return away;
  });
  assert.deepEqual(whileAway, ["3/2/1", 0]);
  await driver.element.locator("canvas").waitFor();
  await driver.drag("stack:2", "stack:1");
  await driver.until({ step: "3", position: "3/2,1/" });
  assert.match(await fragment(driver), /theme=dark/);

  const made = await page.evaluate(() => document.createElement("stackyard-player").load({ discs: 6, step: 1 }));
  assert.deepEqual([made.length, made.step], ["63", "1"]);
});

test("the host keeps its focus, keys, wheel, title and address", async () => {
  const driver = await embedReady('discs="3" mode="play"', { before: '<input id="field" autofocus>', after: SPACER });
  const { page } = driver;
  const address = page.url();
  await page.keyboard.type("a c");
  assert.equal(await page.inputValue("#field"), "a c");

  // Even with the focus, and over a disc.
  await driver.click("stack:0");
  await page.mouse.wheel(0, 120);
  await page.waitForFunction("scrollY > 0");
  await driver.call("load", { discs: 4, step: 3 });
  assert.deepEqual([await page.title(), page.url()], ["Course", address]);
});

test("a finger scrolls the host across the figure, without taking its focus", async () => {
  const before = '<input id="field" autofocus>';
  const driver = await embedReady('panels="none"', { before, after: SPACER, options: { hasTouch: true } });
  const session = await driver.page.context().newCDPSession(driver.page);
  const touch = (type, y) => session.send("Input.dispatchTouchEvent", { type, touchPoints: y ? [{ x: 300, y }] : [] });
  await touch("touchStart", 280);
  for (const y of [240, 180, 120]) await touch("touchMove", y);
  await touch("touchEnd");
  await driver.page.waitForFunction("scrollY > 0");
  assert.equal(await driver.page.evaluate("document.activeElement.id"), "field");
});

test("Tab reaches a player that hasn't started, shows a ring, and leaves again", async () => {
  const driver = await embed('discs="3" panels="none"', {
    before: `<input autofocus>${SPACER}`,
    after: '<input id="next">',
  });
  const { page } = driver;
  await page.locator("input").first().focus();
  await page.keyboard.press("Tab");
  const canvas = driver.element.locator("canvas:focus");
  assert.equal(await canvas.evaluate((focused) => getComputedStyle(focused).outlineStyle), "solid");
  await page.keyboard.press("ArrowRight");
  await driver.until({ step: "1" });
  for (let presses = 0; (await page.evaluate("document.activeElement.id")) !== "next"; presses++) {
    assert.ok(presses < 60, "the focus is trapped");
    await page.keyboard.press("Tab");
  }
});

test("where WebAssembly is forbidden it says so", async () => {
  const policy = `<meta http-equiv="Content-Security-Policy" content="script-src 'unsafe-inline' ${site.address}">`;
  const driver = await embed("", { before: policy });
  await assert.rejects(driver.page.evaluate("player.ready"), /couldn't start/);
  assert.match(await driver.element.getByRole("alert").first().textContent(), /couldn't start/);
  assert.equal((await eventsOf(driver, "error")).length, 1);
});

test("without WebGL it becomes ready, says why, and still obeys", async () => {
  const driver = await embedReady('discs="3"', { options: { graphics: "none" } });
  await driver.element.getByText(/WebGL 2/).waitFor();
  assert.equal((await driver.call("seek", 7)).position, "//3,2,1");
});
