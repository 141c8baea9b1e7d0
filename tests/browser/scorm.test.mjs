import assert from "node:assert/strict";
import { randomBytes } from "node:crypto";
import { test } from "node:test";
import { readSuspendData, writeSuspendData } from "../../web/src/assignment/suspend-data.js";
import { asFragment, ASSIGNMENT, handIn, shortest, startOf, withDetour } from "../support/hand-ins.mjs";
import { exportedPackage, playMoves, upload } from "./assignment-support.mjs";
import { downloadBy, press, shows } from "./html-support.mjs";
import { eventually, newPage, open } from "./support.mjs";

const zip = await exportedPackage(await open(asFragment({ ...ASSIGNMENT, learner: "the teacher" })));
const course = await upload(zip);
const [first, second] = [1, 2].map((task) => shortest("s17", task));
const scoreOf = async (driver) => Number((await driver.stored()).core.score.raw);

test("the package is small, and its manifest lists its files", () => {
  assert.ok(zip.length < 1_500_000, `${zip.length} bytes`);
  for (const code of ["es", "zh"]) assert.ok(course.files[`stackyard-${code}.js`], code);
  const listed = [...course.manifest.matchAll(/<file href="(.+?)"/g)].map(([, name]) => name);
  assert.deepEqual(["imsmanifest.xml", ...listed], Object.keys(course.files));
  assert.match(course.manifest, /<schemaversion>1\.2<\/schemaversion>.*adlcp:scormtype="sco"/s);
});

test("it reports status, score and time, resumes, and never lowers a score", async () => {
  let driver = await course.launch("s17");
  assert.equal((await driver.state()).position, startOf("s17", 1));
  assert.equal((await driver.stored()).core.lesson_status, "incomplete");
  await playMoves(driver, withDetour(first));
  const half = Math.round((5000 * first.length) / (first.length + 2)) / 100;
  assert.equal(await scoreOf(driver), half);
  let stored = await driver.leave();
  assert.deepEqual([stored.finished, stored.refused, stored.core.exit], [true, [], "suspend"]);
  assert.match(stored.core.session_time, /^0+:00:\d\d/);
  assert.doesNotMatch(stored.core.session_time, /^[0:.]+$/);

  driver = await course.launch("s17", stored);
  assert.equal((await driver.state()).position, startOf("s17", 2));
  await playMoves(driver, second);
  assert.equal((await driver.stored()).core.lesson_status, "completed");
  await driver.click("restart");
  await driver.until({ step: "0" });
  await playMoves(driver, withDetour(second));
  stored = await driver.leave();
  assert.equal(Number(stored.core.score.raw).toFixed(2), (half + 50).toFixed(2));

  driver = await course.launch("s17", { ...stored, student_data: { mastery_score: "99" } });
  assert.equal((await driver.stored()).core.lesson_status, "failed");
  await driver.click("restart");
  await driver.until({ step: "0" });
  await playMoves(driver, first);
  assert.deepEqual([await scoreOf(driver), (await driver.stored()).core.lesson_status], [100, "passed"]);
});

test("neither another's record nor an easier task earns a score", async () => {
  const own = await course.launch("s17");
  await playMoves(own, first);
  const { suspend_data } = await own.leave();
  const driver = await course.launch("s18", { suspend_data });
  assert.equal((await driver.state()).position, startOf("s18", 1));
  await driver.call("load", { start: "1//", goal: "//1", tasks: 1 });
  await playMoves(driver, [[0, 2]]);
  assert.equal((await driver.leave()).core.score.raw, "");
});

test("a failed commit is shown, offers the hand-in file, and is made good on the next visit", async () => {
  const driver = await course.launch("s17");
  const { page, element } = driver;
  await page.evaluate(() => (window.offline = true));
  await playMoves(driver, first);
  await shows(element.getByRole("alert"), "The course system couldn't save your work");
  const { bytes } = await downloadBy(page, () => press(element, "Save the hand-in file"));
  assert.equal(JSON.parse(bytes).answers, handIn("s17").answers.replace(/[^/]*$/, ""));
  const again = await course.launch("s17", await driver.leave(), page);
  await eventually(async () => assert.equal(await scoreOf(again), 50));
});

test("a package draws and proves tasks that need a search, and Share hands in", async () => {
  const bay = { puzzle: "premarshal", stacks: 4, seed: 3, difficulty: "4..6", tasks: 1 };
  const { launch } = await upload(await exportedPackage(await open(asFragment(bay))));
  const driver = await launch("s17");
  const moves = shortest("s17", 1, bay);
  await driver.until({ optimum: String(moves.length) });
  await playMoves(driver, moves);
  assert.equal(await scoreOf(driver), 100);
  await driver.click("share");
  await shows(driver.element.getByRole("dialog"), "Ruiz, Ana: 100%");
});

test("outside a course system it asks for a name", async () => {
  const page = await newPage();
  await page.goto(`${course.address}package/index.html`);
  await shows(page.locator(".welcome"), "No course system was found");
});

test("a hundred long tries and a long program still fit, with their counts of steps", () => {
  const tries = Array.from({ length: 100 }, (_, index) => ({
    plan: randomBytes(index * 4).toString("hex"),
    steps: 999 + index,
  }));
  for (const program of [undefined, { code: randomBytes(9000).toString("hex"), interpreter: "python" }]) {
    const data = writeSuspendData("one", { tries, program });
    const kept = readSuspendData("one", data);
    assert.ok(data.length <= 4096);
    assert.deepEqual(
      kept.tries.map(({ steps }) => steps),
      tries.map(({ steps }) => steps),
    );
    assert.equal(kept.tries[1].plan, program ? "" : tries[1].plan);
  }
});
