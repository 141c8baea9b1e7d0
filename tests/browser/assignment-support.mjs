// What the tests of assignments share: playing by keys, and a course system with scorm-again as its runtime.
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { strFromU8, unzipSync } from "fflate";
import { root } from "../../scripts/lib/programs.mjs";
import { serve } from "./hosts.mjs";
import { Driver, newPage } from "./support.mjs";

export async function playMoves(driver, moves) {
  await driver.element.locator("canvas").focus();
  for (const move of moves) {
    const { step } = await driver.state();
    for (const peg of move) await driver.page.keyboard.press("abcdef"[peg]);
    await driver.until({ step: String(Number(step) + 1) });
  }
}

export async function exportedPackage(driver, options) {
  const base64 = await driver.element.evaluate(async (player, given) => {
    const reader = new FileReader();
    reader.readAsDataURL(await player.export("scorm", given));
    await new Promise((resolve) => (reader.onload = resolve));
    return reader.result.split(",")[1];
  }, options);
  return Buffer.from(base64, "base64");
}

/** The package lies two frames below the runtime, as it does in most course systems. */
const COURSE = `<!doctype html><meta charset="utf-8"><title>Course</title><link rel="icon" href="data:,">
<style>body { margin: 0 } iframe { display: block; width: 100vw; height: 100vh; border: 0 }</style>
<script src="scorm12.js"></script>
<script>
  window.launch = (record, file) => {
    window.API = new Scorm12API({ autocommit: false, logLevel: 5 });
    API.loadFromJSON(record, "cmi");
    window.refused = [];
    window.finished = false;
    const { LMSSetValue, LMSCommit, LMSFinish } = Object.fromEntries(
      ["LMSSetValue", "LMSCommit", "LMSFinish"].map((name) => [name, API[name].bind(API)]));
    API.LMSSetValue = (name, value) => LMSSetValue(name, value) === "true" ? "true" : (refused.push(name), "false");
    API.LMSCommit = (nothing) => {
      if (window.offline) return "false";
      window.stored = JSON.parse(JSON.stringify(API.renderCMIToJSONObject().cmi));
      return LMSCommit(nothing);
    };
    API.LMSFinish = (nothing) => (finished = true, LMSFinish(nothing));
    const frame = document.createElement("iframe");
    frame.srcdoc = '<body style="margin: 0"><iframe style="display: block; width: 100vw; height: 100vh; border: 0" src="' + file + '"></iframe>';
    document.body.append(frame);
  };
</script><body>`;

/** Uploads a package. `launch` then opens it for a learner, with what the course has stored of them. */
export async function upload(zip) {
  const files = unzipSync(zip);
  const manifest = strFromU8(files["imsmanifest.xml"]);
  const runtime = readFileSync(join(root, "node_modules/scorm-again/dist/scorm12.js"));
  const { address } = await serve((path) => {
    const content = { "/": COURSE, "/scorm12.js": runtime }[path] ?? files[path.replace("/package/", "")];
    if (!content) throw new Error("missing");
    return content;
  });

  async function launch(learner, { core, suspend_data = "", student_data } = {}, page = undefined) {
    page ??= await newPage();
    await page.goto(address);
    const { lesson_status = "not attempted", score } = core ?? {};
    const record = {
      suspend_data,
      student_data,
      core: { student_id: learner, student_name: "Ruiz, Ana", lesson_status, score },
    };
    const file = `package/${/<resource [^>]*href="([^"]+)"/.exec(manifest)[1]}`;
    await page.evaluate(([given, path]) => window.launch(given, path), [JSON.parse(JSON.stringify(record)), file]);
    const driver = new Driver(page, page.frameLocator("iframe").frameLocator("iframe").locator("stackyard-player"));
    await driver.element.evaluate((player) => customElements.whenDefined(player.localName).then(() => player.ready));
    driver.stored = () => page.evaluate(() => window.stored);
    /** Closes the package as a course system does, and returns what that has stored. */
    driver.leave = async () => {
      await page.evaluate(() => document.querySelector("iframe").remove());
      return page.evaluate(() => ({ ...window.stored, finished: window.finished, refused: window.refused }));
    };
    return driver;
  }
  return { files, manifest, address, launch };
}
