// The two renderers of the page's one description.
import assert from "node:assert/strict";
import { test } from "node:test";
import { eventually, open } from "./support.mjs";

/** What stands in for dragging and looking closely in the other renderer. */
const ONE_SIDED = [
  "panel",
  "group",
  "light or dark",
  "edit",
  "zoom in",
  "zoom out",
  "fit",
  "enlarge",
  "shrink",
  "whole picture",
  "pick",
  "target",
  "move",
];

function assertSameControls(player, where) {
  return eventually(async () => {
    const both = await player.element.evaluate((element) => {
      const inMirror = [...element.shadowRoot.querySelectorAll("[data-control]")];
      return [
        Object.entries(element.drawnControls()),
        inMirror.map((each) => [each.dataset.control, !each.hasAttribute("aria-disabled")]),
      ];
    });
    const [canvas, mirror] = both.map((all) => Object.fromEntries(all.filter(([id]) => !ONE_SIDED.includes(id))));
    assert.ok("share" in canvas, where);
    assert.deepEqual(canvas, mirror, where);
  });
}

test("every puzzle, mode and tab has the same controls, equally enabled, on the canvas and in the mirror", async () => {
  const player = await open();
  const tabs = player.element.getByRole("tab");
  // With the focus, the mirror follows at once.
  await tabs.first().focus();
  for (const puzzle of ["hanoi", "premarshal", "retrieve", "pile", "shunt"]) {
    for (const mode of ["watch", "play", "exercise"]) {
      await player.call("load", { puzzle, mode });
      await player.until({ searching: false });
      await assertSameControls(player, `${puzzle}, ${mode}`);
      for (const tab of await tabs.all()) {
        await tab.dispatchEvent("click");
        await assertSameControls(player, `${puzzle}, ${mode}, ${await tab.textContent()}`);
      }
    }
  }
  await player.call("load", { discs: 1, mode: "experiment" });
  for (let page = 0; page < 6; page++) {
    await assertSameControls(player, `page ${page} of the experiment`);
    await player.element.locator("[data-control=advance]").dispatchEvent("click");
  }
  await assertSameControls(player, "the experiment's results");
});
