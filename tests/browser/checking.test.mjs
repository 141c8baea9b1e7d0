import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { root } from "../../scripts/lib/programs.mjs";
import { assertAccessible, drop, press, shows } from "./html-support.mjs";
import { open, openAsText } from "./support.mjs";

const transcript = (name) => readFileSync(join(root, "tests/data/transcripts", name), "utf8");

async function check(page, text) {
  await page.getByRole("button", { name: /Paste or choose|Check another/ }).click();
  await page.getByRole("dialog").locator("textarea").fill(text);
  await press(page.getByRole("dialog"), "Check");
}

test("the canvas's tab takes a list, stops at its fault, and goes to the wasted move", async () => {
  const player = await open("tab=check");
  const { page } = player;
  await player.click("paste");
  await page.getByRole("dialog").locator("textarea").fill(transcript("sentence_illegal.txt"));
  await assertAccessible(page);
  await press(page.getByRole("dialog"), "Check");
  await player.until({ step: "5", length: "5" });
  await page.getByRole("dialog").waitFor({ state: "hidden" });
  await shows(page.locator(".announcer"), /Move 6 \(line 6: .*\) is illegal/);

  await drop(player.element, ["detour.txt", transcript("arrow_detour.txt")]);
  await player.until({ step: "3", length: "8" });
  await player.call("seek", 0);
  await player.click("check:wasted");
  await player.until({ step: "2" });
});

test("the size is inferred each time, until the user chooses one", async () => {
  const player = await openAsText("tab=check");
  const { page } = player;
  const panel = page.getByRole("tabpanel");
  await check(page, transcript("german.txt"));
  await shows(panel, /Solved in 7 moves.*inferred from the list: 3 discs.*Read as/s);
  await check(page, "A -> B\nA -> C\nB -> C");
  await shows(panel, /Solved in 3 moves.*inferred from the list: 2 discs/s);

  await player.call("load", { discs: 5, tab: "check" });
  await press(page, "Check the last list again");
  await shows(panel, /Not solved.*does solve the puzzle with 2 discs/s);
  await press(page, "Switch to that puzzle");
  await player.until({ position: "//2,1" });
  await shows(panel, /Solved in 3 moves/);
});

test("two readings are a question, and the reading can be overridden", async () => {
  const { page } = await openAsText("tab=check");
  const panel = page.getByRole("tabpanel");
  await check(page, ["CA", "BA", "BC", "CA", "AB", "CB", "CA"].map(([to, from]) => `${to} zorp ${from}`).join("\n"));
  await shows(panel, /more than one way/);
  await assertAccessible(page);
  await panel.getByRole("button", { name: /fields: to, from/i }).click();
  await shows(panel, /Solved in 7 moves/);

  const override = panel.getByLabel("Read it differently");
  await override.fill("sideways");
  await override.press("Enter");
  await shows(panel, /reading accepts/);
  await override.fill("from,to");
  await override.press("Enter");
  await shows(panel, /Move 1 .* is illegal/);
});

test("the text is shown line by line, and a pattern can be given", async () => {
  const { page } = await openAsText("tab=check");
  const panel = page.getByRole("tabpanel");
  await check(page, "Hanoi\nA -> B\nA -> B\nB -> C");
  await shows(panel.getByRole("row", { name: /Hanoi/ }), /ignored/);
  await shows(panel.getByRole("row", { name: /^3/ }), /faulty/);
  const pattern = panel.getByLabel("Pattern");
  assert.equal(await pattern.inputValue(), "{from} -> {to}");
  await pattern.fill("{to} -> {from}");
  await pattern.press("Enter");
  await shows(panel.getByRole("row", { name: /^2/ }), /faulty/);
});

test("text without moves gets a message and stays in the box", async () => {
  const { page } = await openAsText("tab=check");
  await check(page, "Segmentation fault");
  await shows(page.getByRole("alert"), /expected/i);
  assert.equal(await page.getByRole("dialog").locator("textarea").inputValue(), "Segmentation fault");
});

test("a link from the command line shows the same faults", async () => {
  const moves = join(root, "tests/data/transcripts/sentence_illegal.txt");
  const args = ["check", "--moves", moves, "--format", "json", "--base", "https://example.org/"];
  let report;
  assert.throws(
    () => execFileSync(join(root, "build/native/stackyard"), args),
    ({ status, stdout }) => status === 1 && Boolean((report = JSON.parse(stdout))),
  );
  const player = await openAsText(report.link.split("#")[1]);
  const { page } = player;
  await shows(page.locator(".commentary"), `Move ${report.firstIllegal} is illegal`);
  await shows(page.getByRole("row"), new RegExp(`^${report.firstWasted}Disc .* \\(wasted\\)$`));
  await page.getByRole("tab", { name: "Check" }).click();
  await shows(page.getByRole("tabpanel"), `Move ${report.firstWasted} is the first wasted one`);
});

test("a million pasted lines stay out of the text box and reach the timeline", async (context) => {
  const player = await openAsText("tab=check");
  const { page } = player;
  await press(page, "Paste or choose a file…");
  const box = page.getByRole("dialog").locator("textarea");
  await box.evaluate((target) => {
    const tower = (n, from, to, by) =>
      n === 0 ? "" : `${tower(n - 1, from, by, to)}Move disk ${n} from ${from} to ${to}\n${tower(n - 1, by, to, from)}`;
    const clipboardData = new DataTransfer();
    clipboardData.setData("text/plain", tower(20, "A", "C", "B"));
    target.dispatchEvent(new ClipboardEvent("paste", { clipboardData, bubbles: true, cancelable: true }));
  });
  await shows(page.getByRole("dialog"), /only the start is shown/);
  assert.ok((await box.inputValue()).length < 10_000);
  await page.evaluate(() => {
    window.pauses = [0];
    const record = (list) => window.pauses.push(...list.getEntries().map(({ duration }) => duration));
    new PerformanceObserver(record).observe({ type: "longtask" });
  });
  await press(page.getByRole("dialog"), "Check");
  await shows(page.getByRole("tabpanel"), /Solved in 1,048,575 moves, the shortest possible/);
  assert.equal((await player.state()).step, "1048575");
  context.diagnostic(`longest pause: ${await page.evaluate(() => Math.max(...window.pauses))} ms`);

  await press(page, "Share");
  await shows(page.getByRole("dialog"), /limit of 64 KiB.*Save the JSON file/s);
});
