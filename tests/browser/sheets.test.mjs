import { strToU8, zipSync } from "fflate";
import assert from "node:assert/strict";
import { join } from "node:path";
import { test } from "node:test";
import { pathToFileURL } from "node:url";
import { assertAccessible, drop, paste, press, shows } from "./html-support.mjs";
import { Driver, eventually, newPage, openAsText } from "./support.mjs";

const dialogOf = (page) => page.getByRole("dialog", { name: "Open a puzzle" });

/** Waits until the preview shows these tiers, from the top one that holds a container. */
function showsBay(dialog, tiers) {
  return eventually(async () => {
    const rows = await dialog
      .locator(".bay tbody tr")
      .evaluateAll((all) => all.map((row) => [...row.querySelectorAll("td")].map((cell) => cell.textContent).join()));
    assert.deepEqual(
      rows.filter((row) => /\d/.test(row)),
      tiers,
    );
  });
}

/** Each sheet is the XML of its cells, by row from the first. */
function workbook(sheets, more = {}) {
  const names = Object.keys(sheets);
  const type = "http://schemas.openxmlformats.org/officeDocument/2006/relationships";
  const listed = names.map((name, index) => `<sheet name="${name}" sheetId="${index + 1}" r:id="r${index}"/>`);
  const related = names.map(
    (_, index) => `<Relationship Id="r${index}" Type="${type}/worksheet" Target="s${index}.xml"/>`,
  );
  const files = {
    "xl/workbook.xml": `<workbook xmlns:r="${type}"><sheets>${listed.join("")}</sheets></workbook>`,
    "xl/_rels/workbook.xml.rels": `<Relationships>${related.join("")}</Relationships>`,
    ...more,
  };
  names.forEach(
    (name, index) => (files[`xl/s${index}.xml`] = `<worksheet><sheetData>${sheets[name]}</sheetData></worksheet>`),
  );
  const packed = zipSync(Object.fromEntries(Object.entries(files).map(([name, xml]) => [name, strToU8(xml)])));
  return { name: "yard.xlsx", mimeType: "application/octet-stream", buffer: Buffer.from(packed) };
}

/** From column B on. */
function rowsOf(...rows) {
  const cell = (value, place) =>
    `<c r="${place}" t="${typeof value === "number" ? "n" : value.startsWith("#") ? "e" : "str"}"><v>${value}</v></c>`;
  const row = (values, line) => values.map((value, column) => cell(value, "BCDE"[column] + line)).join("");
  return rows.map((values, index) => `<row r="${index + 1}">${row(values, index + 1)}</row>`).join("");
}

const choose = (page, file) => page.locator("dialog[open] [type=file]").setInputFiles(file);

test("dropped cells are shown beside their bay, which opens as it was last shown", async () => {
  const player = await openAsText("discs=2");
  const dialog = dialogOf(player.page);
  await drop(player.element, ["bay.csv", "3,0\n1,2\nTotal,6"]);
  await showsBay(dialog, ["3,0", "1,2"]);
  await shows(dialog.getByRole("region", { name: "Your cells" }), /Total \(Passed over\)/);
  assert.equal((await player.state()).position, "2,1//");
  await assertAccessible(player.page);

  await press(dialog, "Flip");
  await showsBay(dialog, ["1,2", "3,0"]);
  await press(dialog, "Transpose");
  await showsBay(dialog, ["0,2", "3,1"]);
  await press(dialog, "0 is empty");
  await showsBay(dialog, [",2", "3,1"]);
  await press(dialog, "Open");
  await player.until({ position: "3/1,2" });
  await dialog.waitFor({ state: "hidden" });
});

test("pasted cells that leave a question open only once it is answered", async () => {
  const player = await openAsText("discs=2", { colorScheme: "dark", viewport: { width: 360, height: 640 } });
  const dialog = dialogOf(player.page);
  await paste(player.page, "3\t2\t6\t5\n2\t9\t1\t8\n1\t4\t7\t3");
  await shows(dialog.getByRole("alert"), /column 1 may number the rows/);
  assert.ok(await dialog.getByRole("button", { name: "Open", exact: true }).isDisabled());
  await assertAccessible(player.page);
  await press(dialog, "That column numbers the rows");
  await showsBay(dialog, ["2,6,5", "9,1,8", "4,7,3"]);
  await assertAccessible(player.page);

  await press(dialog, "Edit as text");
  assert.match(await dialog.getByRole("textbox").inputValue(), /^3\t2/);
  await player.page.keyboard.press("Escape");
  assert.equal((await player.state()).position, "2,1//");
});

test("the single file opens a workbook from file://, with a choice of sheet", async () => {
  const page = await newPage({ graphics: "none" });
  await page.goto(`${pathToFileURL(join(import.meta.dirname, "../../dist/stackyard.html"))}#tab=settings`);
  const dialog = dialogOf(page);
  await press(page, "Open or paste…");
  const sheets = {
    Cover: rowsOf(["Yard report"]),
    North: rowsOf(["Tier", "A", "B"], [2, 3, 4], [1, 1, 2]),
    Broken: rowsOf(["A", "B"], ["#N/A", 4], [1, 2]),
    South: rowsOf([7, 8], [5, 6]),
  };
  await choose(page, workbook(sheets));
  await showsBay(dialog, ["3,4", "1,2"]);
  await dialog.getByRole("combobox").selectOption({ label: "Broken" });
  await shows(dialog.getByRole("alert"), /Line 2 has "#N\/A"/);
  await dialog.getByRole("combobox").selectOption({ label: "Cover" });
  await shows(dialog.getByRole("alert"), /no format/);
  await dialog.getByRole("combobox").selectOption({ label: "South" });
  await showsBay(dialog, ["7,8", "5,6"]);
  await press(dialog, "Open");
  await new Driver(page).until({ position: "5,7/6,8" });
});

test("the reader of workbooks loads on demand, and refuses one that is huge or damaged", async () => {
  const { page } = await openAsText("tab=settings");
  const loaded = () => page.evaluate(() => Boolean(globalThis.stackyardParts?.workbook));
  await press(page, "Open or paste…");
  assert.equal(await loaded(), false);
  const whole = workbook({ Bay: rowsOf([1, 2]) });
  for (const [file, cause] of [
    [workbook({ Bay: rowsOf([1, 2]) }, { "xl/styles.xml": " ".repeat(33 * 2 ** 20) }), /past the limit/],
    [{ ...whole, buffer: whole.buffer.subarray(0, 200) }, /damaged/],
    [workbook({ Bay: '<row r="1048576"><c r="XFD1048576"><v>1</v></c></row>' }), /past the limit/],
    [workbook({ Bay: "" }), /empty/],
  ]) {
    await choose(page, file);
    await shows(dialogOf(page).getByRole("alert"), cause);
  }
  assert.equal(await loaded(), true);
});
