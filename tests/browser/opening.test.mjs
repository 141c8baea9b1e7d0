import assert from "node:assert/strict";
import { test } from "node:test";
import { assertAccessible, drop, paste, press, shows } from "./html-support.mjs";
import { open, openAsText } from "./support.mjs";

const BAY = "3 4\n2 1 3\n2 2 4\n0\n";

test("the canvas opens the dialog, a fault keeps the text, and its correction loads", async () => {
  const player = await open("tab=settings", { viewport: { width: 960, height: 640 } });
  const { page } = player;
  await player.click("open");
  const dialog = page.getByRole("dialog", { name: "Open a puzzle" });
  const faulty = BAY.replace("2 2 4", "2 2 x");
  await dialog.getByRole("textbox").fill(faulty);
  await press(dialog, "Open");
  await shows(dialog.getByRole("alert"), /line 3/i);
  assert.equal(await dialog.getByRole("textbox").inputValue(), faulty);
  await assertAccessible(page);

  await dialog.getByRole("textbox").fill(BAY);
  await page.keyboard.press("Control+Enter");
  await player.until({ position: "1,3/2,4/" });
  await dialog.waitFor({ state: "hidden" });

  await paste(page, "https://example.org/index.html#v=1&discs=2&step=1");
  await player.until({ position: "2/1/", step: "1" });
});

test("a file is read from the picker, in UTF-16 too, or from a drop", async () => {
  const player = await openAsText("tab=settings");
  const { page } = player;
  await press(page, "Open or paste…");
  const buffer = Buffer.from(`\uFEFF${BAY}`, "utf16le");
  await page.locator("dialog[open] [type=file]").setInputFiles({ name: "bay.dat", mimeType: "text/plain", buffer });
  await player.until({ position: "1,3/2,4/" });
  await page.getByRole("dialog").waitFor({ state: "hidden" });

  await drop(player.element, ["piles.dot", "digraph Gs { top -> base } digraph Gf { base -> top }"]);
  await shows(page.locator(".position"), /The start pile: base, top/);
});

test("two files at once are refused, and the puzzle stays", async () => {
  const player = await openAsText("discs=2");
  await drop(player.element, ["a.dat", BAY], ["b.dat", BAY]);
  await shows(player.page.getByRole("alert"), /one at a time/);
  assert.equal((await player.state()).position, "2,1//");
});

test("a dropped list of moves is checked, at once or else on request", async () => {
  const { page, element } = await openAsText();
  await drop(element, ["out.txt", "Move disk 1 from A to B\nMove disk 1 from B to C\nMove disk 1 from C to A\n"]);
  await shows(page.getByRole("tabpanel"), /3 moves/);

  await element.evaluate((player) => player.load({}));
  await drop(element, ["out.txt", "Scheibe 1 von A nach B\nScheibe 2 von A nach C\nScheibe 1 von B nach C\n"]);
  await press(page, "Check it as a list of moves");
  await shows(page.getByRole("tabpanel"), /Solved in 3 moves, the shortest possible/);
});

test("an exercise takes no drop", async () => {
  const { element } = await openAsText("mode=exercise&discs=2");
  const welcomes = () =>
    element.evaluate((target) => {
      const dataTransfer = new DataTransfer();
      dataTransfer.items.add(new File(["2,1//"], "tower.txt"));
      return !target.dispatchEvent(new DragEvent("dragover", { dataTransfer, cancelable: true }));
    });
  assert.equal(await welcomes(), false);
  await element.evaluate((player) => player.load({ discs: 2 }));
  assert.equal(await welcomes(), true);
});

test("files of the experiment that are broken are each named", async () => {
  const { page, element } = await openAsText("discs=2");
  await drop(element, ["one.csv", "\uFEFFstackyard_experiment,broken"], ["two.csv", "stackyard_experiment,broken"]);
  const alert = page.getByRole("dialog", { name: "Add results" }).getByRole("alert");
  await shows(alert, /one\.csv.*two\.csv/s);
});

test("a pasted start waits as a draft until the typed goal fits it", async () => {
  const player = await openAsText("puzzle=pile");
  const { page } = player;
  await player.until({ status: "optimal" });
  await player.element.getByRole("tab").first().focus();
  await paste(page, "start: left,beam,deck/right");
  const start = page.getByRole("textbox", { name: "Start (draft)" });
  assert.equal(await start.inputValue(), "left,beam,deck/right");
  await page.getByRole("dialog").waitFor({ state: "hidden" });
  await page.getByRole("textbox", { name: "Goal" }).fill("deck,left/beam,right");
  await page.keyboard.press("Enter");
  await player.until({ position: "left,beam,deck,right//", error: null });
  await start.waitFor({ state: "detached" });
});
