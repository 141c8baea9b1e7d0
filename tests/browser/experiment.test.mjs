// The classroom experiment, from the teacher's setup to the merged file.
import assert from "node:assert/strict";
import { test } from "node:test";
import { strToU8, zipSync } from "fflate";
import { downloadBy, drop, shows } from "./html-support.mjs";
import { eventually, open } from "./support.mjs";

async function reload(player) {
  await player.page.reload();
  await player.element.evaluate((element) => element.ready);
}

async function download(player, control) {
  const { name, bytes } = await downloadBy(player.page, () => player.click(control));
  const [heads, ...rows] = String(bytes).trim().split(/\r?\n/);
  const cellsOf = (row) => row.replace(/".*"/, "task").split(",");
  const column = (head) => rows.map((row) => cellsOf(row)[heads.split(",").indexOf(head)]).join(" ");
  return { file: [name, String(bytes)], column };
}

const sheetOf = (player) => player.page.locator(".mirror .page");

test("a teacher's link gives runs that outlast a reload, and their files a chart that does too", async () => {
  const teacher = await open("discs=3&mode=experiment&sheet=setup", { viewport: { width: 960, height: 720 } });
  await teacher.enter("discs", "1");
  await teacher.enter("instructions", "Work <b>alone</b>.");
  await shows(sheetOf(teacher), "Set up the experiment");
  const fragment = new URL(await teacher.call("link")).hash.slice(1);

  const first = await open(`${fragment}&participant=1`, { hasTouch: true });
  await shows(sheetOf(first), /Task 1 of 3: circles.*Work <b>alone<\/b>\./s);
  await first.click("advance");
  await first.drag("item:1", "stack:1");
  await first.until({ position: "/1/" });
  await first.layout();
  await reload(first);
  await first.until({ position: "/1/" });
  await first.layout();
  await first.page.keyboard.type("bc");
  await first.click("advance");
  await first.click("advance");
  await first.tap("stack:1");
  await first.tap("stack:0");
  await first.click("advance");
  await first.click("leave");
  await first.until({ mode: "watch" });
  await first.page.goBack();
  await first.until({ mode: "experiment" });
  await first.click("advance");
  await first.click("advance");
  await reload(first);
  const own = await download(first, "save results");
  assert.equal(own.file[0], "experiment-1.csv");
  assert.equal(own.column("view"), "circles circles towers cups");
  assert.equal(own.column("outcome"), "moved solved solved gave-up");
  assert.equal(own.column("device"), "mouse keyboard touch ");
  assert.equal(own.column("distance"), "1 0 0 1");
  assert.equal(own.column("resumed"), "FALSE TRUE FALSE FALSE");

  await drop(teacher.element, own.file, ["2.csv", own.file[1].replaceAll("\n1,1,", "\n1,2,")]);
  await shows(sheetOf(teacher), "2 participants");
  await teacher.click("add results");
  const zip = zipSync({
    "Bo_3_assignsubmission_file/3.csv": strToU8(own.file[1].replaceAll("\n1,1,", "\n1,3,")),
    "Bo_3_assignsubmission_onlinetext/onlinetext.html": strToU8("<p>Done!</p>"),
  });
  await teacher.page
    .locator("dialog [type=file]")
    .setInputFiles({ name: "class.zip", mimeType: "", buffer: Buffer.from(zip) });
  await shows(sheetOf(teacher), "3 participants");
  await eventually(() => assert.match(teacher.page.url(), /sheet=results/));
  await reload(teacher);
  await shows(sheetOf(teacher), "3 participants");
  assert.equal((await download(teacher, "save merged")).column("participant"), "1 1 1 1 2 2 2 2 3 3 3 3");
});
