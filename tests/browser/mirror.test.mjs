import assert from "node:assert/strict";
import { test } from "node:test";
import { fragmentOf, HARD_BAY, SMALL_BAY } from "./hosts.mjs";
import { assertAccessible, downloadBy, drop, press, shows } from "./html-support.mjs";
import { eventually, open, openAsText } from "./support.mjs";

const focusedName = (player) =>
  player.element.evaluate(({ shadowRoot: { activeElement: focused } }) => focused?.ariaLabel ?? focused?.textContent);

async function move(page, pick, target) {
  await page.getByLabel("Take").selectOption({ label: pick });
  await page.locator("[name=target]").selectOption({ label: target });
  await page.getByRole("button", { name: /^(Move|Add)$/ }).click();
}

test("the mirror shows while it has the focus, and lets the focus out at both ends", async () => {
  const player = await open("discs=3");
  const { page } = player;
  const covers = () =>
    player.element.evaluate(({ shadowRoot }) => shadowRoot.elementFromPoint(900, 300).closest(".mirror") !== null);
  assert.equal(await covers(), false);
  await assertAccessible(page);

  await page.keyboard.press("ArrowRight");
  await shows(page.locator(".announcer"), "Move 1 of 7: disc 1 from A to C");
  await shows(page.locator(".position"), /A: 3, 2.*B: empty.*C: 1/);

  await page.keyboard.press("Tab");
  assert.equal(await covers(), true);
  await assertAccessible(page);
  await page.keyboard.press("Escape");
  assert.equal(await covers(), false);

  await page.evaluate(() => document.body.append(Object.assign(document.createElement("button"), { id: "after" })));
  const visited = [];
  while (visited.length < 30 && !(await page.evaluate(() => document.activeElement.id === "after"))) {
    await page.keyboard.press("Tab");
    visited.push(await focusedName(player));
    if (visited.at(-1) === "Forward") await page.keyboard.press("Enter");
  }
  assert.ok(visited.length < 30, visited.join());
  assert.equal((await player.state()).step, "2");
});

test("playback is announced sparingly, and an idle page does nothing", async () => {
  const player = await openAsText("discs=6&speed=30");
  const { page } = player;
  await page.locator(".announcer").evaluate((region) => {
    window.said = [];
    new MutationObserver(() => window.said.push(performance.now())).observe(region, { childList: true });
  });
  await press(page, "Play");
  await shows(page.locator(".announcer"), "Move 63 of 63");
  const times = await page.evaluate(() => window.said);
  assert.ok(
    times.every((time, index) => index === 0 || time - times[index - 1] > 900),
    times.join(),
  );

  // The announcer's last timer may still be due.
  await eventually(async () => {
    const scheduled = await page.evaluate(async () => {
      const { setTimeout, requestAnimationFrame } = window;
      let count = 0;
      window.setTimeout = (...args) => (++count, setTimeout(...args));
      window.requestAnimationFrame = (...args) => (++count, requestAnimationFrame(...args));
      await new Promise((resolve) => setTimeout(resolve, 1200));
      Object.assign(window, { setTimeout, requestAnimationFrame });
      return count;
    });
    assert.equal(scheduled, 0);
  });
});

test("each figure has a text equivalent", async () => {
  const player = await openAsText("discs=3&step=2&tab=graph");
  const { page } = player;
  const panel = page.getByRole("tabpanel");
  const rows = async () => (await panel.getByRole("row").allInnerTexts()).map((row) => row.split("\t"));
  await shows(panel, /27 positions, 39 edges.*3 edges from here/);
  assert.deepEqual((await rows()).map(([, position]) => position).sort(), ["3,1/2/", "3,2//1", "3/2,1/", "Leads to"]);

  await page.getByRole("tab", { name: "Recursion" }).click();
  await shows(panel, "Call stack");
  const calls = (await rows()).filter((row) => row.length === 3).map(([call, , moves]) => [call, moves]);
  assert.deepEqual(calls.slice(1, 3), [
    ["hanoi(3, A, C, B)", "1 to 7"],
    ["hanoi(2, A, B, C)", "1 to 3"],
  ]);
  await assertAccessible(page);

  await player.call("load", { discs: 7, tab: "growth" });
  await shows(panel, "tower of 7 discs");
  assert.deepEqual(
    (await rows()).slice(1, 4).map(([, steps]) => steps),
    ["127", "43", "25"],
  );

  await player.call("load", { ...SMALL_BAY.settings, tab: "bounds" });
  await shows(panel.getByRole("table").first().getByRole("row").last(), /22$/);
});

for (const colorScheme of ["light", "dark"]) {
  test(`the text version says why, and every tab passes axe-core when ${colorScheme}`, async () => {
    const player = await openAsText("puzzle=premarshal&start=1,3/2,4/", { colorScheme });
    const { page } = player;
    await player.until({ status: "optimal" });
    await shows(page.locator(".why"), "WebGL 2");
    const count = await page.getByRole("tab").count();
    assert.ok(count >= 6);
    await page.getByRole("tab", { selected: true }).focus();
    const seen = new Set();
    for (let index = 0; index < count; index++) {
      await page.keyboard.press("ArrowRight");
      seen.add(await focusedName(player));
      await assertAccessible(page, colorScheme === "dark" ? ["color-contrast"] : undefined);
    }
    assert.equal(seen.size, count);
  });
}

test("the transport, the settings and the gallery work by touch on a phone", async () => {
  const player = await openAsText("tab=settings", { viewport: { width: 360, height: 640 }, hasTouch: true });
  const { page } = player;
  const enter = async (label, text) => {
    await page.getByLabel(label, { exact: true }).fill(text);
    await page.keyboard.press("Enter");
  };
  await enter("Discs", "many");
  await shows(page.locator(".notice"), /discs accepts/);
  assert.equal(await page.getByLabel("Discs", { exact: true }).inputValue(), "many");
  await enter("Discs", "11");
  await enter("Go to step", "1,024");
  await page.getByRole("button", { name: "Back", exact: true }).tap();
  await player.until({ step: "1023", length: "2047" });
  assert.equal(await page.locator(".mirror").evaluate((mirror) => mirror.scrollWidth), 360);

  await page.getByRole("button", { name: "Gallery" }).tap();
  await page.locator(".card").last().tap();
  assert.equal(await page.getByLabel("Puzzle", { exact: true }).inputValue(), "shunt");
});

test("a setting that the solver chose has a control too", async () => {
  const player = await openAsText("puzzle=pile&start=a,b,c&goal=a,c,b&tab=settings");
  const places = player.page.getByLabel("Places");
  await eventually(async () => assert.equal(await places.inputValue(), "2"));
  await places.fill("1");
  await places.press("Enter");
  await player.until({ status: "unsolvable" });
});

test("a search can be cancelled, and the focus stays in the mirror", async () => {
  const player = await openAsText(fragmentOf(HARD_BAY));
  const { page } = player;
  await press(page, "Cancel the search");
  await page.getByRole("button", { name: "Cancel the search" }).waitFor({ state: "detached" });
  assert.match(await focusedName(player), /text and controls/);
});

test("an exercise is played with the menus, without help until it is solved", async () => {
  const player = await openAsText("discs=2&mode=exercise");
  const { page } = player;
  assert.doesNotMatch(await page.locator(".mirror").textContent(), /Hint|Finish|Shortest|to go|Check|Gallery/);
  await move(page, "disc 1 from A", "B");
  await move(page, "disc 2 from A", "B");
  await shows(page.locator(".announcer"), /can't go on/);
  await assertAccessible(page);
  await move(page, "disc 2 from A", "C");
  await move(page, "disc 1 from B", "C");
  await shows(page.locator(".commentary"), "Solved in 3 moves: the shortest possible");
});

test("a bare exercise still tells its rules and its goal", async () => {
  const { page } = await openAsText("puzzle=premarshal&start=1,2/3/&goal=3/1/2&mode=exercise&panels=none");
  await page.getByText("Rules and goal").click();
  await page.getByText(/between stacks: 3\/1\/2/).waitFor();
});

test("every kind of puzzle can be played with the menus", async () => {
  const player = await openAsText();
  const { page } = player;
  const cases = [
    ["puzzle=premarshal&start=1,3/2,4/", /container 4/, 2],
    ["puzzle=retrieve&start=1,3/2,4/", /container 3/, 2],
    ["puzzle=pile&start=a,b&goal=b,a", /element b/, 2],
    ["puzzle=shunt", /wagon/, 3],
    ["discs=2&parallel=disjoint&pegs=4", /disc 1/, 1],
  ];
  for (const [settings, pick, target] of cases) {
    await player.call("load", `#${settings}&mode=play&time=0.2`);
    const option = page.getByLabel("Take").locator("option", { hasText: pick }).first();
    await option.waitFor({ state: "attached" });
    await move(page, await option.textContent(), await page.locator("[name=target] option").nth(target).textContent());
    if (settings.includes("parallel")) await press(page, "Make this step");
    assert.equal((await player.state()).step, "1", `${settings}: ${await page.locator(".commentary").textContent()}`);
  }
});

test("the experiment can be done, saved and charted again without the canvas", async () => {
  const { page, element } = await openAsText("mode=experiment&discs=1");
  await press(page, "Start");
  assert.doesNotMatch(await page.locator(".mirror").textContent(), /Undo|Hint|Restart/);
  await move(page, await page.locator("[name=pick] option").textContent(), "C");
  for (const name of ["Continue", "Start", "Give up", "Start", "Give up"]) await press(page, name);
  await shows(page.locator(".page"), "One participant");
  assert.equal(await page.getByRole("row").count(), 4);
  await assertAccessible(page);

  const { name, bytes } = await downloadBy(page, () => press(page, "Download my moves as CSV"));
  assert.match(String(bytes), /,A,C,solved,.*,menus,/);
  const classmate = (participant) => [name, String(bytes).replaceAll(/\bp\d+/g, participant)];
  await drop(element, classmate("p1"), classmate("p2"));
  await shows(page.locator(".page"), "3 participants");
});
