import assert from "node:assert/strict";
import { test } from "node:test";
import { assertAccessible, downloadBy, drop, press, shows } from "./html-support.mjs";
import { eventually, open, openAsText } from "./support.mjs";

const EXPORT = `Container No;Yard Slot;Size;Vessel;POD;Weight;Appointment
TEST0000011;A-12-01-1;40;NORTH STAR;NLRTM;21000;03.02.2027 08:30
TEST0000027;A-12-01-2;40;ALBA;BEANR;8000;02.03.2027 14:00
TEST0000032;A-14-02-1;20;ALBA;BEANR;12500;04.02.2027 09:00`;

test("an export is previewed, opens as it was picked, and gives a work order in its own codes", async () => {
  const player = await openAsText("puzzle=retrieve&crane=rmg");
  const { page } = player;
  const dialog = page.getByRole("dialog", { name: "Open a puzzle" });
  await drop(player.element, ["yard.csv", EXPORT]);
  await press(dialog, "The day comes first");
  await shows(dialog, /The column "Weight" isn't used/);
  await assertAccessible(page);
  await dialog.getByRole("combobox", { name: "Port", exact: true }).selectOption("none");
  await shows(dialog, /The columns "POD" and "Weight" aren't used/);
  await dialog.locator(".primary").click();
  await player.until({ position: "1,3///2", status: "optimal" });
  await eventually(() => assert.match(page.url(), /vessels=/));
  await page.reload();
  await shows(player.element, /TEST0000027 \(3\), 40 feet, Vessel: ALBA, Due: 02.03.2027 14:00/);

  await press(page, "Share");
  await page.getByLabel("Begins at").fill("22:00");
  const { name, bytes } = await downloadBy(page, () => press(page, "Spreadsheet"));
  assert.equal(name, "retrieve-workorder.csv");
  assert.deepEqual(String(bytes).split("\n").slice(1, 3), [
    "1,22:00:00,TEST0000027,A-12-01-2,A-12-02-1,40,ALBA,31.2",
    "2,22:00:31,TEST0000011,A-12-01-1,lane,40,NORTH STAR,32.4",
  ]);
});

test("a container goes to another bay by three clicks, in play and in the editor", async () => {
  const player = await open("puzzle=premarshal&bays=2&start=1,2/3,4/5/&tiers=3&mode=play&tab=settings", {
    viewport: { width: 1280, height: 900 },
  });
  const carry = async (...names) => {
    for (const name of names) await player.click(name);
  };
  await carry("item:2", "bay:1", "stack:3");
  await player.until({ position: "1/3,4/5/2" });
  await carry("edit", "bay:0", "item:3", "bay:1", "stack:3");
  await eventually(() => assert.match(player.page.url(), /start=1,2\/4\/5\/3/));
});
