import assert from "node:assert/strict";
import { test } from "node:test";
import { asFragment, ASSIGNMENT, handIn, shortest, startOf, withDetour } from "../support/hand-ins.mjs";
import { playMoves } from "./assignment-support.mjs";
import { serve } from "./hosts.mjs";
import { assertAccessible, downloadBy, press, shows } from "./html-support.mjs";
import { Driver, open } from "./support.mjs";

async function giveName(scope, name) {
  await scope.getByLabel("Your name").fill(name);
  await press(scope, "Start");
}

test("the page draws by difficulty the task that the command line does", async () => {
  const driver = await open("discs=4&seed=7&difficulty=4..7");
  assert.equal((await driver.state()).position, startOf(" ", 1));
  const state = await driver.call("load", { discs: 4, seed: 7, difficulty: "4..7", learner: "Ana" });
  assert.deepEqual([state.position, state.mode, state.superseded], [startOf("Ana", 1), "watch", undefined]);
  assert.match((await driver.call("load", { discs: 2, difficulty: "9" })).error, /^No random task of this size/);
});

test("a student gives a name, keeps their best tries through a reload, and hands them in", async () => {
  const link = asFragment({ ...ASSIGNMENT, instructions: "<b>Due</b> on Friday" });
  const driver = await open(link);
  const { page } = driver;
  await shows(page.locator(".welcome"), "<b>Due</b> on Friday");
  await assertAccessible(page);
  await giveName(page, "Ana");
  await driver.until({ position: startOf("Ana", 1), mode: "exercise" });
  const [first, second] = [1, 2].map((task) => shortest("Ana", task));
  await playMoves(driver, first);
  await shows(page.locator(".standing"), "Score: 50%");

  await driver.click("restart");
  await driver.until({ step: "0" });
  assert.equal((await driver.layout()).hint, undefined);
  await playMoves(driver, withDetour(first));
  await press(page, "Next task");
  await playMoves(driver, second.slice(0, 2));
  const { position } = await driver.state();
  await page.reload();
  await driver.element.evaluate((player) => player.ready);
  assert.equal((await driver.state()).position, position);

  // The teacher's link has none of this.
  await page.goto(`${page.url().split("#")[0]}#${link}`);
  await press(page, "Start");
  await driver.until({ position, step: "2" });
  await playMoves(driver, second.slice(2));
  await shows(page.locator(".standing"), "Score: 100%");
  await assertAccessible(page);
  await press(page, "Hand in");
  const { name, bytes } = await downloadBy(page, () => press(page, "Save the hand-in file"));
  assert.equal(name, "hand-in-Ana.json");
  assert.deepEqual(JSON.parse(bytes), { v: 1, ...handIn("Ana") });

  const elsewhere = await open((await page.getByRole("textbox", { name: "Link" }).inputValue()).split("#")[1]);
  await shows(elsewhere.page.locator(".standing"), "Score: 100%");
});

test("an attempt that had help scores nothing", async () => {
  const [plan] = handIn("Ana").answers.split("/");
  const { page } = await open(
    asFragment({ ...ASSIGNMENT, learner: "Ana", assisted: true, step: Number.parseInt(plan), plan }),
  );
  await shows(page.locator(".standing"), "Score: 0%");
});

test("a teacher makes an assignment, previews it, and gives it out as a link or a file", async () => {
  const driver = await open("discs=4");
  const { page } = driver;
  await driver.click("share");
  await press(page, "Make an assignment");
  await shows(page.getByRole("status"), "a trial drew optima");
  await page.getByLabel("Optimum from").fill("40");
  await page.getByLabel("Optimum up to").fill("50");
  // A busy machine runs out of time before it runs out of seeds.
  await shows(page.getByRole("status"), /No random task of this size|Choose fewer, another range/);
  assert.equal(await page.getByRole("button", { name: "SCORM package" }).isDisabled(), true);
  for (const [label, value] of Object.entries({
    Instructions: "Do both.",
    "Number of tasks": "2",
    "Optimum from": "4",
    "Optimum up to": "7",
    Seed: "7",
  })) {
    await page.locator("dialog.making").getByLabel(label).fill(value);
  }
  await shows(page.getByRole("status"), "a trial drew optima");
  await assertAccessible(page);
  const link = await page.getByRole("textbox", { name: "Link" }).inputValue();
  assert.deepEqual(Object.fromEntries(new URLSearchParams(link.split("#")[1])), {
    v: "1",
    ...ASSIGNMENT,
    instructions: "Do both.",
  });

  await press(page, "Preview as a student");
  await giveName(page.locator("dialog .welcome"), "Ana");
  await new Driver(page, page.locator("dialog stackyard-player")).until({ position: startOf("Ana", 1) });
  await press(page, "Back to the assignment");
  assert.equal((await driver.state()).position, "4,3,2,1//");

  const { bytes } = await downloadBy(page, () => press(page, "Single file"));
  const host = await serve(() => bytes);
  await page.goto(host.address);
  await giveName(page, "Bo");
  await driver.until({ position: startOf("Bo", 1) });
  assert.deepEqual(host.asked, ["/"]);
});

test("a programmed assignment scores the best program on all the tasks", async () => {
  const driver = await open(asFragment({ ...ASSIGNMENT, programmed: true, interpreter: "javascript", learner: "Ana" }));
  const { page } = driver;
  await shows(page.locator(".cm-content"), "start and goal list each peg's discs");
  const onlyFirst = shortest("Ana", 1)
    .map((move) => `move(${move});`)
    .join("");
  const general = `
    const plans = ${JSON.stringify(Object.fromEntries([1, 2].map((task) => [startOf("Ana", task), shortest("Ana", task)])))};
    for (const [from, to] of plans[start.join("/")]) move(from, to);`;
  for (const [code, score] of [
    [onlyFirst, "50%"],
    [general, "100%"],
    [onlyFirst, "100%"],
  ]) {
    assert.equal((await driver.call("run", code)).solved, true);
    await shows(page.locator(".standing"), new RegExp(`Score: ${score}\\d of 2 solved`));
  }
  assert.equal((await driver.layout()).best, undefined);
  await press(page, "Hand in");
  const { bytes } = await downloadBy(page, () => press(page, "Save the hand-in file"));
  assert.equal(JSON.parse(bytes).code, general);
});
