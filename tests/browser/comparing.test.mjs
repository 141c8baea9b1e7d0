// Two plans side by side.
import { test } from "node:test";
import { shows } from "./html-support.mjs";
import { open } from "./support.mjs";

test("an attempt with alike wagons is set beside the solver's plan, travels in a link, and comes back", async () => {
  const player = await open("puzzle=shunt&start=a,b/a/b&goal=a,a,b,b/*/*&mode=play");
  await player.drag("item:b", "stack:3");
  const { position } = await player.until({ step: "1", searching: false });
  await player.click("compare");
  await player.click("last");
  await shows(player.page.locator(".mirror"), /The attempt.*short of the goal.*proven best.*a,a,b,b/s);
  const { step } = await player.state();

  const receiver = await open(new URL(await player.call("link")).hash.slice(1));
  await receiver.until({ step, position });
  await shows(receiver.page.locator(".mirror"), /They agree until the first one stops/);
  await receiver.click("stop comparing");
  await receiver.until({ step: "1", mode: "play", position });

  await player.page.reload();
  await player.element.evaluate((element) => element.ready);
  await player.until({ step, position });
  await player.page.goBack();
  await player.until({ step: "1", mode: "play", position });
});
