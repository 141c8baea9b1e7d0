// Each of the page's limits: input that just meets it works, and input just past it is refused by name.
import assert from "node:assert/strict";
import { test } from "node:test";
import { downloadBy, drop, press, shows } from "./html-support.mjs";
import { open, openAsText } from "./support.mjs";

const MEBIBYTE = 2 ** 20;
const numbers = (count) => Array.from({ length: count }, (_, index) => count - index);
/** That many items, dealt onto that many stacks. */
const dealt = (items, stacks) => numbers(stacks).map((stack) => numbers(items).filter((n) => n % stacks === stack - 1));

/** For each limit its value, and the settings that ask for a given size. */
const SIZES = {
  discs: [1000, (discs) => ({ discs })],
  "discs in a start": [1000, (discs) => ({ start: [numbers(discs), [], []] })],
  pegs: [10, (pegs) => ({ pegs, discs: 12 })],
  stacks: [100, (stacks) => ({ puzzle: "premarshal", start: dealt(2 * stacks, stacks) })],
  tiers: [100, (tiers) => ({ puzzle: "retrieve", start: [numbers(tiers).reverse(), [], []], tiers })],
  containers: [2000, (containers) => ({ puzzle: "retrieve", start: dealt(containers, 100) })],
  elements: [2000, (count) => ({ puzzle: "pile", start: dealt(count, 50), goal: dealt(count, 49) })],
  sidings: [10, (count) => ({ puzzle: "shunt", sidings: numbers(count).fill(2), wagons: 4 })],
  wagons: [40, (wagons) => ({ puzzle: "shunt", sidings: [40, 40, 40], headshunt: 10, wagons })],
};

for (const [name, [most, settingsFor]] of Object.entries(SIZES)) {
  test(`the page takes ${most} ${name}, and no more`, async () => {
    const player = await open();
    await player.call("load", { ...settingsFor(most), work: 200_000 });
    const { length, error } = await player.until({ searching: false });
    assert.equal(error, null);
    const { position } = await player.call("seek", BigInt(length) / 2n);
    assert.ok("stage" in (await player.layout()));

    await assert.rejects(player.call("load", settingsFor(most + 1)), new RegExp(`\\b${most.toLocaleString("en")}\\b`));
    assert.equal((await player.state()).position, position);
    assert.equal((await player.call("seek", length)).step, length);
  });
}

test("a file or a paste may have 64 MiB, and a larger one isn't even read", async () => {
  const player = await openAsText("discs=2");
  const { page } = player;
  const give = (type, size) =>
    player.element.evaluate(
      (target, [kind, length]) => {
        const text = "3 4\n2 1 3\n2 2 4\n0\n".padEnd(length);
        const transfer = new DataTransfer();
        if (kind === "paste") transfer.setData("text/plain", text);
        else transfer.items.add(new File([text], "bay.dat"));
        const options = { clipboardData: transfer, dataTransfer: transfer, bubbles: true };
        target.dispatchEvent(kind === "paste" ? new ClipboardEvent(kind, options) : new DragEvent(kind, options));
      },
      [type, size],
    );
  await page.evaluate(() => {
    const { arrayBuffer } = Blob.prototype;
    Blob.prototype.arrayBuffer = function () {
      window.largestRead = Math.max(window.largestRead ?? 0, this.size);
      return arrayBuffer.call(this);
    };
  });
  await give("paste", 64 * MEBIBYTE + 1);
  await shows(page.getByRole("alert"), /pasted text.*limit of 64 MiB/);
  await give("drop", 64 * MEBIBYTE + 1);
  await shows(page.getByRole("alert"), /bay\.dat.*limit of 64 MiB/);
  assert.ok((await page.evaluate("largestRead")) < 10_000);
  assert.equal((await player.state()).position, "2,1//");

  await give("drop", 64 * MEBIBYTE);
  await player.until({ position: "1,3/2,4/" });
});

test("JSON may be 64 levels deep", async () => {
  const player = await openAsText("discs=2");
  const nested = (levels) => `{"discs": 3, "remark": ${"[".repeat(levels - 1)}${"]".repeat(levels - 1)}}`;
  await drop(player.element, ["deep.json", nested(65)]);
  await shows(player.page.getByRole("alert"), /limit of 64 levels/);
  assert.equal((await player.state()).position, "2,1//");
  await drop(player.element, ["deep.json", nested(64)]);
  await player.until({ position: "3,2,1//" });
});

test("a link may have 64 KiB", async () => {
  const player = await open("discs=2");
  const linkOf = (length) => "https://example.org/#discs=3&caption=".padEnd(length, "long+words+");
  await assert.rejects(player.call("load", linkOf(2 ** 16 + 1)), /limit of 64 KiB/);
  assert.equal((await player.state()).position, "2,1//");
  assert.equal((await player.call("load", linkOf(2 ** 16))).position, "3,2,1//");
  assert.ok("stage" in (await player.layout()));
});

test("a plan too long for a link is offered as a file, which opens again", async () => {
  const player = await openAsText("tab=check");
  const { page } = player;
  const tower = (n, from, to, by) =>
    n === 0 ? "" : `${tower(n - 1, from, by, to)}${from} -> ${to}\n${tower(n - 1, by, to, from)}`;
  await drop(player.element, ["moves.txt", `A -> B\nB -> A\n${tower(16, "A", "C", "B")}`]);
  await player.until({ length: "65537" });
  await assert.rejects(player.call("link"), /limit of 64 KiB/);

  await press(page, "Share");
  const { name, bytes } = await downloadBy(page, () => press(page, "Save the JSON file"));
  await page.keyboard.press("Escape");
  await player.call("load", {});
  await drop(player.element, [name, String(bytes)]);
  await player.until({ length: "65537" });
});
