// The npm package, packed from dist/ as it stands and installed in another project.
import { build } from "esbuild";
import assert from "node:assert/strict";
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { pathToFileURL } from "node:url";
import { projectWithTarball, run, typeCheck } from "../support/npm.mjs";
import { fragmentOf, HARD_BAY, serve, SMALL_BAY } from "./hosts.mjs";
import { downloadBy, press } from "./html-support.mjs";
import { Driver, newPage } from "./support.mjs";

const project = projectWithTarball();
const host = await serve((path) => readFileSync(join(project, path)));

async function solvesWith(script, options) {
  const player = `<stackyard-player link="${fragmentOf(SMALL_BAY.settings)}"></stackyard-player>`;
  writeFileSync(join(project, "page.html"), `<!doctype html>${player}${script}`);
  const page = await newPage(options);
  await page.goto(`${host.address}page.html`);
  await new Driver(page).until({ status: "optimal", length: SMALL_BAY.optimum });
  return page;
}

async function bundled(code, options = {}) {
  writeFileSync(join(project, "app.js"), code);
  const outdir = join(project, "out");
  await build({
    entryPoints: [join(project, "app.js")],
    bundle: true,
    splitting: true,
    format: "esm",
    outdir,
    ...options,
  });
  return '<script type="module" src="out/app.js"></script>';
}

test("it works from a script tag", () =>
  solvesWith('<script src="node_modules/stackyard/dist/stackyard.js"></script>'));

test("it works as a module script", () =>
  solvesWith('<script type="module" src="node_modules/stackyard/dist/stackyard.js"></script>'));

test("it works through a bundler, which leaves the solvers out of the first part", async () => {
  await solvesWith(await bundled('import "stackyard";'));
  assert.match(host.asked.at(-1), /^\/out\/stackyard-worker-.*\.js$/);
});

test("the offline page works after a bundler has lowered the syntax", async () => {
  const supported = { "async-await": false, class: true, "dynamic-import": true };
  const script = await bundled('import "stackyard";', { target: "es2016", supported, keepNames: true, minify: true });
  const page = await solvesWith(script, { graphics: "none" });
  await press(page, "Share");
  const { download } = await downloadBy(page, () => press(page, "Offline page"));
  await download.saveAs(join(project, "offline.html"));
  const offline = await newPage({ offline: true });
  await offline.goto(pathToFileURL(join(project, "offline.html")).href);
  await new Driver(offline).until({ status: "optimal", length: SMALL_BAY.optimum });
});

test("stackyard/solver works in a page, bundled or not, and loads its WebAssembly with the first call", async () => {
  const use = (path) => `import * as solver from "${path}"; window.solver = solver;`;
  const plain = `<script type="module">${use("./node_modules/stackyard/dist/solver/browser.mjs")}</script>`;
  for (const script of [plain, await bundled(use("stackyard/solver"))]) {
    writeFileSync(join(project, "page.html"), `<!doctype html><link rel="icon" href="data:,">${script}`);
    const page = await newPage();
    await page.goto(`${host.address}page.html`);
    assert.doesNotMatch(host.asked.at(-1), /worker-source/);
    const results = await page.evaluate(
      async ([small, hard]) => {
        const { solve, check } = window.solver;
        const controller = new AbortController();
        const options = { signal: controller.signal, onProgress: () => controller.abort() };
        return [
          await solve(hard, options).catch(({ name }) => name),
          (await solve(small)).length,
          (await check({ discs: 1 }, "A -> C")).solved,
          await solve({ discs: "many" }).catch(({ message }) => /discs accepts/.test(message)),
        ];
      },
      [SMALL_BAY.settings, HARD_BAY],
    );
    assert.deepEqual(results, ["AbortError", SMALL_BAY.optimum, true, true]);
    assert.match(host.asked.at(-1), /worker-source/);
  }
});

test("a server may import it", () => {
  assert.equal(run(project, "node", "--eval", 'import("stackyard").then(() => console.log("imported"))'), "imported");
});

test("its types accept right use and refuse wrong", () => {
  const code = `import "stackyard";
     const player = document.querySelector("stackyard-player")!;
     player.addEventListener("error", (event) => event.detail.error?.length);
     player.addEventListener("click", (event) => event.clientX);
     player.load({ discs: 3, panels: ["moves"] }).then(({ optimum }) => player.seek(optimum ?? 0n));
     // @ts-expect-error counts are strings
     const step: number = player.state.step;`;
  assert.equal(typeCheck(project, code), "");
});
