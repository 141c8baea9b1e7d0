// The Code tab, as a student uses it.
import assert from "node:assert/strict";
import { test } from "node:test";
import { hostPage } from "./hosts.mjs";
import { assertAccessible, drop, paste, press, shows } from "./html-support.mjs";
import { Driver, eventually, newPage, open, site } from "./support.mjs";

const ROOMY = { viewport: { width: 1280, height: 720 } };

const textOf = async (page) => (await page.locator(".cm-line").allTextContents()).join("\n");
const expectText = (page, expected) => eventually(async () => assert.match(await textOf(page), expected));
const expectLit = (page, line, kind = "lit") =>
  eventually(async () =>
    assert.deepEqual(
      (await page.locator(`.cm-line.${kind}`).allTextContents()).map((text) => text.trim()),
      [line],
    ),
  );

/** Types as a person would, leaving the indentation to the editor. */
async function type(page, text) {
  await page.keyboard.press("ControlOrMeta+A");
  for (const part of text.split(/(\n|⌫)/)) {
    if (part === "\n" || part === "⌫") await page.keyboard.press(part === "\n" ? "Enter" : "Backspace");
    else await page.keyboard.type(part);
  }
}

async function retypeLine(page, line, text) {
  await page.keyboard.press("ControlOrMeta+Home");
  for (let above = 1; above < line; above++) await page.keyboard.press("ArrowDown");
  await page.keyboard.press("End");
  await page.keyboard.press("Shift+Home");
  await page.keyboard.type(text);
}

test("a program is written, broken, debugged and mended by keyboard", async () => {
  const player = await open("discs=3&tab=code", ROOMY);
  const { page } = player;
  const panel = page.getByRole("tabpanel");
  await expectText(page, /^def hanoi/);
  const focused = page.locator(".cm-content:focus");
  for (let stop = 0; stop < 5 && !(await focused.count()); stop++) await page.keyboard.press("Tab");
  assert.equal(await focused.count(), 1);

  await type(
    page,
    "def solve(n, a, b, c):\nif n > 0:\nsolve(n - 1, a, c, b)\nprint(a, '->', c)\nsolve(n - 1, b, a, c)\n⌫⌫solve(int(input()), 'A', 'B', 'C')",
  );
  await page.keyboard.press("Control+Enter");
  await shows(panel, "Solved in 7 moves, the shortest possible.");
  await player.until({ step: "7", position: "//3,2,1" });

  await retypeLine(page, 4, "print(a '->', c)");
  await page.keyboard.press("Control+Enter");
  await shows(panel, /Line 4: There is a syntax error/);
  await expectLit(page, "print(a '->', c)", "faulty");

  await retypeLine(page, 4, "print(a, '->', c)");
  await retypeLine(page, 5, "solve(n - 1, a, b, c)");
  await page.keyboard.press("Control+Enter");
  await shows(panel, "Move 3 (line 4: print(a, '->', c)) is illegal.");
  await shows(panel, "The smallest call that fails its own task is solve(2, 'A', 'C', 'B').");
  await player.until({ step: "2" });
  await expectLit(page, "print(a, '->', c)", "faulty");
  await shows(panel, "solve(1, 'A', 'C', 'B')");

  // From the faulty call's start: over its first call, into its own move, and on to the call that is to blame.
  await page.getByRole("button", { name: "Show that call" }).press("Enter");
  await player.until({ step: "0" });
  await page.locator(".code-slot .cm-content").focus();
  await expectLit(page, "def solve(n, a, b, c):");
  await page.keyboard.press("F10");
  await player.until({ step: "1" });
  await expectLit(page, "solve(n - 1, a, c, b)");
  await page.keyboard.press("F11");
  await player.until({ step: "2" });
  await expectLit(page, "print(a, '->', c)");
  await page.keyboard.press("Shift+F10");
  await page.keyboard.press("Shift+F10");
  await page.keyboard.press("Shift+F11");
  await player.until({ step: "1" });
  await expectLit(page, "solve(n - 1, a, c, b)");

  await retypeLine(page, 5, "solve(n - 1, b, a, c)");
  assert.equal(await page.locator(".cm-line.lit").count(), 0);
  await page.keyboard.press("Control+Shift+Enter");
  await shows(page.locator(".tests"), "Right and shortest for 0 to 8 discs.");
  assert.equal(await page.locator(".tests td", { hasText: "yes" }).count(), 27);
  await assertAccessible(page);

  // Test sets a number that is written into the program, and finds the missing base case.
  await retypeLine(page, 2, "if n == 1: print(a, '->', c)");
  await page.keyboard.type("\nelse:");
  await retypeLine(page, 7, "solve(3, 'A', 'B', 'C')");
  await page.keyboard.press("Control+Shift+Enter");
  await eventually(async () => {
    const finished = await page.locator(".tests tr", { hasText: "Finished" }).locator(".unseen").allTextContents();
    assert.deepEqual(finished, ["no", ...Array(8).fill("yes")]);
  });
  await shows(page.locator(".tests"), "With 0 discs: Line 4: The calls went too deep.");

  // The student answers what the number of discs doesn't, and Escape ends a loop with its moves on the timeline.
  await type(page, "n = input('Discs? ')\nprint('A ->', input('Your name? '))\nwhile True:\nn += ''");
  await page.keyboard.press("Control+Enter");
  await page.getByLabel("Your name?").waitFor();
  await page.keyboard.type("B\n");
  await shows(page.getByRole("group", { name: "Output" }), "A -> B");
  await page.keyboard.press("Escape");
  await shows(panel, "Line 3: The program was stopped.");
  await player.until({ step: "1", position: "3,2/1/" });
  await expectLit(page, "while True:", "faulty");
});

test("the text survives a change of puzzle, Back and a reload, travels in a link, and never runs unasked", async () => {
  const player = await open("tab=code&interpreter=javascript&discs=5", ROOMY);
  const { page } = player;
  await page.locator(".cm-content").click();
  await page.keyboard.press("ControlOrMeta+A");
  await paste(page, 'move("A", "B") // 100% &amp; más?');
  await player.call("load", { puzzle: "shunt", tab: "code" });
  await page.evaluate(() => (location.hash = "discs=4&tab=code"));
  await player.until({ length: "15" });
  await page.locator(".cm-content").press("ControlOrMeta+End");
  await page.keyboard.type(" later");
  await page.goBack();
  await eventually(async () => assert.notEqual((await player.state()).length, "15"));
  await page.reload();
  const typed = /^move\("A", "B"\) \/\/ 100% &amp; más\? later$/;
  await expectText(page, typed);

  await player.call("load", { discs: 5, tab: "code" });
  const link = await player.call("link");
  assert.match(link, /discs=5/);
  const receiver = await open(link.split("#")[1], ROOMY);
  await expectText(receiver.page, typed);
  assert.equal(await receiver.page.getByLabel("Programming language").inputValue(), "javascript");
  assert.equal((await receiver.state()).length, "31");
  await press(receiver.page, "Run");
  await receiver.until({ length: "1" });
});

test("a program too long for a link survives a reload, and the link still works", async () => {
  const player = await open("tab=code", ROOMY);
  const { page } = player;
  await expectText(page, /^def/);
  await drop(page.locator(".cm-content"), ["long.js", `// first\n${"// a, b; c = d\n".repeat(4000)}`]);
  await page.getByText("too long to travel in a link").waitFor();
  assert.doesNotMatch(await player.call("link"), /code=/);
  await page.reload();
  await expectText(page, /^\/\/ first/);
});

test("in an element, what is made of the teacher's program survives new attributes and a reload", async () => {
  const page = await newPage(ROOMY);
  await page.goto(
    await hostPage(`<stackyard-player code="let teacher" interpreter="javascript" panels="code"></stackyard-player>
      <script src="${site.address}stackyard.js"></script>`),
  );
  const player = new Driver(page);
  await page.locator(".cm-content").press("End");
  await page.keyboard.type(", student");
  await player.element.evaluate((element) => element.setAttribute("discs", "2"));
  await player.until({ length: "3" });
  assert.match(await player.call("link"), /student/);
  await page.reload();
  await expectText(page, /^let teacher, student$/);
  await page.locator(".cm-content").press("ControlOrMeta+Z");
  await expectText(page, /^let teacher$/);
});
