// One browser and one server for each test file, and a driver that uses the page as a person would.
import assert from "node:assert/strict";
import { after, afterEach } from "node:test";
import { launchChromium } from "../../scripts/lib/browser.mjs";
import { listen } from "../../scripts/lib/server.mjs";

export const browser = await launchChromium();
export const site = await listen();
const pageErrors = [];
const PATIENCE_MILLISECONDS = 60_000;

afterEach(async () => {
  await Promise.all(browser.contexts().map((context) => context.close()));
  assert.deepEqual(pageErrors.splice(0), []);
});
after(async () => {
  await browser.close();
  site.close();
});

/** What a page may have in place of real WebGL. Software rendering would take most of the tests' time. */
const GRAPHICS = {
  real: () => {},
  /** Frames are laid out and sent to the context, but not painted. */
  unpainted: () => {
    Object.assign(WebGL2RenderingContext.prototype, { drawArraysInstanced() {}, drawElements() {} });
  },
  none: () => {
    HTMLCanvasElement.prototype.getContext = () => null;
  },
};

/** A blank page, in which any uncaught error or complaint from WebGL fails the test. */
export async function newPage({ graphics = "unpainted", ...options } = {}) {
  const page = await browser.newPage({ viewport: { width: 960, height: 540 }, ...options });
  page.setDefaultTimeout(PATIENCE_MILLISECONDS);
  page.on("pageerror", (error) => pageErrors.push(error.stack ?? error.message));
  page.on("console", (message) => /INVALID_[A-Z]+/.test(message.text()) && pageErrors.push(message.text()));
  await page.addInitScript(GRAPHICS[graphics]);
  return page;
}

/** Repeats `check` until its assertions hold, and returns its result. */
export async function eventually(check) {
  const deadline = Date.now() + PATIENCE_MILLISECONDS;
  for (;;) {
    try {
      return await check();
    } catch (error) {
      if (!(error instanceof assert.AssertionError) || Date.now() > deadline) throw error;
    }
    await new Promise((resolve) => setTimeout(resolve, 30));
  }
}

/** Drives one player, in a page or a frame. */
export class Driver {
  constructor(page, element = page.locator("stackyard-player").first()) {
    this.page = page;
    this.element = element;
  }

  state() {
    return this.element.evaluate((player) => player.state);
  }

  call(method, ...args) {
    return this.element.evaluate((player, [name, values]) => player[name](...values), [method, args]);
  }

  /** Waits until these members of the state have these values, and returns the state. */
  until(expected) {
    return eventually(async () => {
      const state = await this.state();
      assert.deepEqual(state, { ...state, ...expected });
      return state;
    });
  }

  /** Where things are on the canvas once the next frame has been drawn. */
  layout() {
    return this.element.evaluate(async (player) => {
      await new Promise((resolve) => requestAnimationFrame(() => requestAnimationFrame(resolve)));
      return player.layout();
    });
  }

  /** What is on the screen, for comparing. It needs the page's `graphics` to be real. */
  async picture() {
    await this.layout();
    return (await this.element.screenshot()).toString("base64");
  }

  /** Turns the wheel over the side panel if a control of it is out of view, and returns the layout. */
  async #scrollTo(name) {
    let layout = await this.layout();
    const panel = Object.keys(layout).find((id) => id.endsWith(" panel"));
    if (!panel || name === panel) return layout;
    const { top, left, height } = layout[panel];
    const isCut = (box) => box.left > left && [top, top + height].some((y) => box.top < y && box.top + box.height > y);
    for (const notches of [1, 1, 1, 1, -5]) {
      if (layout[name] && !isCut(layout[name])) break;
      await this.element.locator("canvas").focus();
      await this.page.mouse.move(...(await this.pointIn(panel, 0.02)));
      await this.page.mouse.wheel(0, 100 * notches);
      await this.layout();
      layout = await this.layout();
    }
    return layout;
  }

  /** A point in a control (by its id), a stack ("stack:0") or an item ("item:3"), in the page's coordinates. */
  async pointIn(name, across = 0.5, down = 0.5) {
    const layout = await this.#scrollTo(name);
    const box = layout[name];
    assert.ok(box, `${name} is not among ${Object.keys(layout).join(", ")}`);
    const corner = await this.element.boundingBox();
    return [corner.x + box.left + box.width * across, corner.y + box.top + box.height * down];
  }

  async click(name, across, down) {
    await this.page.mouse.click(...(await this.pointIn(name, across, down)));
  }

  async tap(name, across, down) {
    await this.page.touchscreen.tap(...(await this.pointIn(name, across, down)));
  }

  async drag(from, to) {
    const [start, end] = [await this.pointIn(from), await this.pointIn(to, 0.5, 0.1)];
    await this.page.mouse.move(...start);
    await this.page.mouse.down();
    await this.page.mouse.move(...end, { steps: 2 });
    await this.page.mouse.up();
  }

  /** Types into one of the canvas's text fields. */
  async enter(field, text) {
    await this.click(field);
    await this.element.locator(".text-box").fill(text);
    await this.page.keyboard.press("Enter");
  }
}

/** Opens index.html at a fragment. */
export async function open(fragment = "", options = {}) {
  const page = await newPage(options);
  await page.goto(`${site.address}index.html#${fragment}`);
  const driver = new Driver(page);
  await driver.element.evaluate((player) => player.ready);
  return driver;
}

/** Opens the text version. */
export const openAsText = (fragment, options) => open(fragment, { ...options, graphics: "none" });
