import assert from "node:assert/strict";
import { test } from "node:test";
import { press, shows } from "./html-support.mjs";
import { eventually, open, openAsText } from "./support.mjs";

const addressOf = (player) => new URLSearchParams(new URL(player.page.url()).hash.slice(1));
const untilStage = (player, stage, step) =>
  eventually(() => assert.deepEqual([addressOf(player).get("proof"), addressOf(player).get("step")], [stage, step]));

test("the badge opens the proof, a clicker walks it, and a reload keeps the stage", async () => {
  const player = await open("rule=relaxed&discs=7");
  await player.click("why");
  await player.click("next stage");
  await untilStage(player, "2", "10");
  for (let presses = 0; presses < 6; presses++) {
    await player.page.keyboard.press("PageDown");
    await player.layout();
  }
  await untilStage(player, "8", "22");

  await player.page.reload();
  await player.element.evaluate((element) => element.ready);
  await player.click("previous stage");
  await untilStage(player, "7", "22");
  await player.page.keyboard.press("Home");
  await untilStage(player, null, null);
});

test("the text version tells each stage, with its figure as a table", async () => {
  const { page } = await openAsText("rule=relaxed&discs=7&tab=why&proof=7");
  await page.getByRole("button", { name: "Next stage" }).click();
  const panel = page.getByRole("tabpanel");
  await panel.getByText("So B reads 6, 4, 2, 1, 3, 5 from the bottom").waitFor();
  await page.locator("[aria-live]").getByText("The order that the shuffle leaves").waitFor({ state: "attached" });
  await panel.getByText("Lit in the picture: disc 5 to disc 6.").waitFor();
  assert.deepEqual(await panel.getByRole("row").last().getByRole("cell").allTextContents(), [
    "6",
    "21",
    "6, 4, 2, 1, 3, 5",
  ]);
});

test("Share offers the stage as a figure, and the page prints it", async () => {
  const { page } = await openAsText("rule=relaxed&discs=7&tab=why&proof=8");
  await press(page, "Share");
  await shows(page.locator(".preview text"), "The order that the shuffle leaves");
  await page.emulateMedia({ media: "print" });
  await shows(page.locator(".paper text"), "The order that the shuffle leaves");
});

test("an unsolved exercise has neither the badge nor the proof", async () => {
  const player = await open("discs=1&mode=exercise&tab=why");
  assert.equal((await player.layout()).why, undefined);
  await player.drag("stack:0", "stack:2");
  await eventually(async () => assert.ok((await player.layout())["show proof"]));
});
