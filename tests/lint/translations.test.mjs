import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { test } from "node:test";
import { root } from "../../scripts/lib/programs.mjs";

test("the check of the translations fails on one that is missing, stale, fuzzy or short of a placeholder", (t) => {
  const folder = mkdtempSync(join(tmpdir(), "stackyard-"));
  t.after(() => rmSync(folder, { recursive: true }));
  const po = readFileSync(join(root, "po/es.po"), "utf8");
  const check = (text) => {
    writeFileSync(join(folder, "es.po"), text);
    return spawnSync(join(root, "scripts/translate"), ["--check"], { env: { ...process.env, PO_FOLDER: folder } })
      .status;
  };
  assert.equal(check(po), 0);
  assert.equal(check(po.replace('msgstr "Compartir"', 'msgstr ""')), 1);
  assert.equal(check(po.replace('msgid "Share"\n', '#, fuzzy\nmsgid "Share"\n')), 1);
  assert.equal(check(`${po}\nmsgid "No such message"\nmsgstr "No existe"\n`), 1);
  assert.equal(check(po.replace('"Pista: {moves}"', '"Pista"')), 1);
});
