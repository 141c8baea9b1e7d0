// Contexts, workers and memory: many players, long use and things that die.
import assert from "node:assert/strict";
import { test } from "node:test";
import { HARD_BAY, hostPage, SMALL_BAY, SPIES } from "./hosts.mjs";
import { Driver, eventually, newPage, site } from "./support.mjs";

/** Opens a page whose players are `window.players`. */
async function embed(count, style, { attributes = 'discs="3" panels="none"', ...options } = {}) {
  const page = await newPage(options);
  const requests = [];
  page.on("request", (request) => request.url().startsWith(site.address) && requests.push(request.url()));
  await page.goto(
    await hostPage(`${SPIES}<body style="margin: 0; display: flex; flex-wrap: wrap">
      ${`<stackyard-player style="${style}" ${attributes}></stackyard-player>`.repeat(count)}
      <script src="${site.address}stackyard.js"></script>
      <script>window.players = [...document.querySelectorAll("stackyard-player")]</script>`),
  );
  await page.evaluate("players[0].ready");
  const player = (index) => new Driver(page, page.locator("stackyard-player").nth(index));
  return { page, requests, player };
}

const SMALL = "width: 190px; height: 130px";
const REAL = { graphics: "real" };

async function collectGarbage(page) {
  const session = await page.context().newCDPSession(page);
  await session.send("HeapProfiler.collectGarbage");
  return (await session.send("Runtime.getHeapUsage")).usedSize;
}

test("twenty down a page start as they come into view, and give their contexts back", async () => {
  const { page, requests, player } = await embed(20, "width: 300px; height: 200px; margin: 0 660px 200px 0", REAL);
  assert.ok((await page.evaluate("memories.length")) <= 3);
  const before = await player(0).picture();
  await player(0).call("seek", 3);
  for (let index = 1; index < 20; index += 3) {
    await page.evaluate(`players[${index}].scrollIntoView(), players[${index}].ready`);
  }
  await page.waitForFunction("liveContexts().length <= 3");
  assert.equal(await player(0).element.locator("canvas").count(), 0);

  assert.equal((await player(0).state()).step, "3");
  // Glyphs that enter the font's texture in another order may be sampled a shade differently.
  await player(0).call("seek", 0);
  await page.evaluate("scrollTo(0, 0)");
  await player(0).element.locator("canvas").waitFor();
  assert.ok((await player(0).picture()) === before, "the picture is as it was");
  assert.deepEqual(requests, [`${site.address}stackyard.js`]);
});

test("twenty in view at once all draw and play, also after every context is lost", async () => {
  const { page, player } = await embed(20, SMALL, { ...REAL, attributes: 'discs="3" panels="none" mode="play"' });
  await page.evaluate("Promise.all(players.map((player) => player.ready))");
  assert.equal(await page.evaluate("contexts.length"), 7);
  const start = await player(0).picture();
  assert.ok((await player(19).picture()) === start, "a shared context draws as an own one does");

  await player(19).drag("stack:0", "stack:2");
  await player(19).until({ step: "1" });
  await page.mouse.move(955, 535);
  assert.ok((await player(19).picture()) !== start, "the move shows");
  assert.ok((await player(18).picture()) === start, "its neighbour is untouched");

  await page.evaluate("liveContexts().forEach((gl) => gl.getExtension('WEBGL_lose_context').loseContext())");
  await page.waitForFunction("liveContexts().length === 7");
  await page.waitForFunction("players.every((player) => player.shadowRoot.querySelector('canvas'))");
  for (const index of [0, 17]) assert.ok((await player(index).picture()) === start, `player ${index} is back`);
  assert.equal((await player(19).state()).step, "1");
});

test("a lost context costs neither the focus nor the place", async () => {
  const { page, player } = await embed(1, SMALL);
  await player(0).element.locator("canvas").focus();
  for (const step of ["1", "2", "3"]) {
    const lost = await page.evaluateHandle("liveContexts()[0]");
    await lost.evaluate((gl) => gl.getExtension("WEBGL_lose_context").loseContext());
    await page.waitForFunction("liveContexts().length === 1");
    await page.keyboard.press("ArrowRight");
    await player(0).until({ step });
  }
});

test("removing a player frees its context, its worker and its memory", async () => {
  const { page, player } = await embed(2, SMALL);
  await page.evaluate("players[1].ready");
  await player(0).call("load", HARD_BAY);
  assert.ok((await page.evaluate("workers.length")) >= 1);
  // The host may hold on to the elements.
  await page.evaluate("players.forEach((player) => player.remove())");
  await page.waitForFunction("liveContexts().length === 0 && workers.length === 0");
  assert.equal(await page.evaluate("memories.length"), 2);
  // Timers that were already set may hold on to a viewer for a moment.
  await eventually(async () => {
    await collectGarbage(page);
    assert.ok(await page.evaluate("memories.every((memory) => memory.deref() === undefined)"), "a memory lives on");
  });
});

test("a thousand loads don't grow the memory", async () => {
  const { page } = await embed(1, "width: 400px; height: 300px", { attributes: "" });
  const loadMany = (count) =>
    page.evaluate(
      async ([loads, bay]) => {
        const tasks = [{ discs: 200, step: 99 }, { pegs: 4, discs: 30, mode: "play" }, { rule: "relaxed" }];
        for (let index = 0; index < loads; index++) {
          const task = index % 20 === 0 ? bay : tasks[index % tasks.length];
          await window.players[0].load({ ...task, caption: `Load ${index}` });
          if (index % 49 === 0) await new Promise(requestAnimationFrame);
        }
        return window.memories[0].deref().buffer.byteLength;
      },
      [count, SMALL_BAY.settings],
    );
  const [wasmBefore, heapBefore] = [await loadMany(200), await collectGarbage(page)];
  const [wasmAfter, heapAfter] = [await loadMany(1000), await collectGarbage(page)];
  assert.equal(wasmAfter, wasmBefore);
  assert.ok(heapAfter - heapBefore < 500_000, `the heap grew by ${heapAfter - heapBefore} bytes`);
  assert.ok((await page.evaluate("workers.length")) <= 1);
});

test("changing the puzzle in mid-solve never shows the old one's result", async () => {
  const { page } = await embed(1, SMALL);
  const seen = await page.evaluate(
    async ([hard, small]) => {
      const [player] = window.players;
      await player.load(hard);
      const { searching } = player.state;
      const shown = new Set();
      player.addEventListener("step", ({ detail }) => shown.add(`${detail.position} in ${detail.length}`));
      // The first of these is replaced before its worker has started, and the second while that runs.
      player.load(small);
      player.load({ ...small, start: "1,2,3/4/" });
      await new Promise((resolve) => setTimeout(resolve));
      await player.load({ discs: 2 });
      // Any late reply would come before that of a search which began after it.
      await player.load({ ...small, start: "1,2/3/" });
      return { searching, shown: [...shown] };
    },
    [HARD_BAY, SMALL_BAY.settings],
  );
  assert.ok(seen.searching);
  assert.deepEqual(seen.shown.slice(seen.shown.indexOf("2,1// in 3")), ["2,1// in 3", "1,2/3/ in 0", "1,2/3/ in 1"]);
});

test("a search that is refused memory keeps its best plan and says why it ended", async () => {
  const { page, player } = await embed(1, SMALL, { attributes: 'panels="bounds"' });
  await page.evaluate(() => {
    window.workerPrelude = `const { grow } = WebAssembly.Memory.prototype;
      WebAssembly.Memory.prototype.grow = function (pages) {
        if (this.buffer.byteLength + pages * 2 ** 16 > 2 ** 25) throw new RangeError("no more");
        return grow.call(this, pages);
      };`;
  });
  await player(0).call("load", { pegs: 4, discs: 24, seed: 1, time: 300 });
  const { status, length, error } = await player(0).until({ searching: false });
  assert.match(error, /enough memory/);
  assert.equal(status, "feasible");
  assert.equal((await player(0).call("seek", length)).step, length);
});

/** Worker code that runs `death` in place of the first reply after one with a plan. */
const dying = (death) => `
  const post = self.postMessage.bind(self);
  let planned = false, dead = false;
  self.postMessage = (reply) => {
    if (planned && !dead) { dead = true; ${death} }
    post(reply);
    planned ||= Boolean(reply.solution?.plan);
  };`;

const DEATHS = {
  "runs out of memory": [dying('throw new RangeError("out of memory");'), /out of memory/],
  crashes: [dying('reportError(new Error("crash"));'), /crash/],
  "is killed without a word": [dying("self.postMessage = () => {}; self.close(); throw 0;"), /stopped answering/],
};

for (const [name, [prelude, message]] of Object.entries(DEATHS)) {
  test(`a worker that ${name} leaves its best plan and a message`, async () => {
    const { page, player } = await embed(1, SMALL);
    await page.evaluate((code) => {
      window.workerPrelude = code;
      // The watchdog's seconds pass sooner.
      const { setInterval } = window;
      window.setInterval = (action, milliseconds) => setInterval(action, code.includes("close") ? 200 : milliseconds);
    }, prelude);
    await player(0).call("load", HARD_BAY);
    const { error, status, length } = await player(0).until({ searching: false });
    assert.match(error, message);
    assert.equal(status, "feasible");
    assert.equal((await player(0).call("seek", length)).step, length);
    assert.equal(await page.evaluate("workers.length"), 0);
  });
}
