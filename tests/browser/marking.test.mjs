import assert from "node:assert/strict";
import { randomBytes } from "node:crypto";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { strToU8, zipSync } from "fflate";
import { root } from "../cli/run.mjs";
import { asFile, asFragment, ASSIGNMENT, gradesIn, handIn, startOf, withDetour } from "../support/hand-ins.mjs";
import { assertAccessible, downloadBy, drop, paste, press, shows } from "./html-support.mjs";
import { Driver, open } from "./support.mjs";

const zipOf = (files, level = 6) =>
  Buffer.from(
    zipSync(
      Object.fromEntries(
        Object.entries(files).map(([name, content]) => [name, content.buffer ? content : strToU8(content)]),
      ),
      { level },
    ),
  );

async function openMarking(fragment = "") {
  const driver = await open(fragment);
  await driver.click("share");
  await press(driver.page, "Mark hand-ins");
  driver.choose = (name, buffer) =>
    driver.page.locator("dialog.marking [type=file]").setInputFiles({ name, mimeType: "", buffer });
  return driver;
}

async function gradesOf(page) {
  const { bytes } = await downloadBy(page, () => press(page, "Download the grades"));
  return Object.fromEntries(gradesIn(String(bytes)).map((row) => [row.student, row]));
}

test("Moodle's zip becomes a ranking, groups of mistakes, replays and a grade file", async () => {
  const driver = await openMarking();
  const { page, element } = driver;
  const zip = zipOf({
    "José Ruiz_1_assignsubmission_file/hand-in.json": asFile(handIn("José Ruiz", withDetour)),
    "<i>Bo_2_assignsubmission_file/work.zip": zipOf({ "hand-in.json": asFile(handIn("Bo")), ".DS_Store": "?" }),
    "=Di_3_assignsubmission_file/hand-in.json": asFile(handIn("Di", withDetour)),
    "Eve_4_assignsubmission_file/damaged.json": "x".repeat(500),
    "Fay_5_assignsubmission_file/hand-in.json": asFile(handIn("Fay", undefined, { ...ASSIGNMENT, seed: "8" })),
  });
  // No block of deflated data is of this type.
  zip[zip.indexOf("damaged.json") + "damaged.json".length] = 7;
  await driver.choose("class.zip", zip);
  await shows(page.locator(".grades"), /5 students; .* 2 flagged/);
  assert.equal(await page.getByRole("rowheader").first().innerText(), "<i>Bo\nBo");
  await assertAccessible(page);

  const grades = await gradesOf(page);
  assert.deepEqual(Object.keys(grades).sort(), ["'=Di", "<i>Bo", "Eve", "Fay", "José Ruiz"]);
  assert.deepEqual([grades["<i>Bo"].score, grades.Eve.score, grades.Fay.score], ["100", "0", "0"]);
  assert.match(grades.Eve.flags, /couldn't be unpacked/);
  assert.match(grades.Fay.flags, /another assignment/);

  await press(page, "By mistake");
  await shows(page.locator(".group"), "Solved, but not by a shortest way: 2 students");
  await page.getByRole("row", { name: "José Ruiz" }).getByRole("button", { name: "Replay task 2" }).click();
  const replay = new Driver(page, element.locator("dialog stackyard-player"));
  assert.equal((await replay.call("seek", 0)).position, startOf("José Ruiz", 2));
  await press(page, "Back to the grades");
  assert.equal(await page.getByRole("rowheader").count(), 7);
});

test("an archive past a limit is refused, and what was marked stays", async () => {
  const driver = await openMarking();
  const { page } = driver;
  await page.getByLabel("Or paste a list of links").focus();
  await paste(page, ["Ana", "Bo"].map((name) => `https://example.org/#${asFragment(handIn(name))}`).join("\n"));
  await shows(page.locator(".grades"), "2 students; mean score 100%");

  const bomb = zipOf({ "large.txt": randomBytes(300_000) });
  bomb.writeUInt32LE(2 ** 28 + 1, bomb.lastIndexOf("PK\x01\x02") + 24);
  const crowd = zipOf(Object.fromEntries(Array.from({ length: 5001 }, (_, index) => [`${index}.txt`, ""])), 0);
  for (const [zip, refusal] of [
    [bomb, "limit of 256 MiB"],
    [crowd, "limit of 5,000 files"],
  ]) {
    await driver.choose("class.zip", zip);
    await shows(page.getByRole("alert"), refusal);
    await shows(page.locator(".grades"), "2 students");
  }
});

test("dropped programs are run on the task, and marking can be cancelled and go on", async () => {
  const { page, element } = await open("discs=4");
  const textbook = readFileSync(join(root, "tests/data/programs/textbook.py"), "utf8");
  await drop(
    element,
    ["ana.py", textbook],
    ["bo.py", "print('A -> B')\n1 / 0"],
    ["cy.py", "pass"],
    ["di.txt", "A -> C\nA -> C\nA -> B"],
  );
  await shows(page.locator("dialog.marking"), "Running the programs…");
  await press(page.locator("dialog.marking"), "Cancel");
  assert.equal(await page.getByRole("button", { name: "Download the grades" }).isDisabled(), true);
  await press(page, "Go on marking");
  const { ana, bo, cy, di } = await gradesOf(page);
  assert.deepEqual([ana.score, ana.steps1, ana.flags], ["100", "15", ""]);
  assert.match(bo.findings, /ZeroDivisionError/);
  assert.deepEqual(
    [bo.score, bo.mistakes, cy.mistakes, di.mistakes],
    ["0", "The program didn't finish", "The program made no moves", "Put a disc on a smaller one"],
  );
});
