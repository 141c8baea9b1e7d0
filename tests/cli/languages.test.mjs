import assert from "node:assert/strict";
import { test } from "node:test";
import { json, run } from "./run.mjs";

const PUZZLES = ["hanoi", "premarshal", "retrieve", "pile", "shunt"];

test("sentences follow --lang, and keys, values, pairs and CSV heads don't", () => {
  assert.match(run("solve --discs 11 --count 1 --lang es").out, /^El mínimo posible: 2\u00A0047 movimientos$/m);
  assert.match(run("solve --discs 1 --lang zh").out, /^1\. 盘子 1 从 A 移到 C$/m);
  assert.match(run("solve --discs x --lang es").err, /^El ajuste discs admite un número entero/);
  assert.match(run("check --discs 2 --moves - --lang zh", "A -> C\nA -> C\n").out, /第 2 次移动.*不合规则/);
  assert.match(run("check --discs 2 --moves - --lang es", "A -> C\nA -> C\n").out, /^Sin resolver\. El movimiento 2 /);
  for (const format of ["pairs", "csv", "json", "summary"]) {
    const words = `solve --discs 3 --format ${format}`;
    assert.equal(run(`${words} --lang zh`).out, run(words).out);
  }
  assert.match(run("solve --lang xx").err, /lang accepts en, .*zh/);
});

test("no English sentence is left in Chinese help and errors", () => {
  const commands = ["solve", "check", "show", "link", "export"];
  for (const words of ["--help", "settings", "sovle", "solve --disks 3", ...commands.map((name) => `${name} --help`)]) {
    const { out, err } = run(`${words} --lang zh`);
    assert.match(out + err, /\p{Script=Han}/u);
    assert.doesNotMatch(out + err, /\b(the|and|or|of|is|with|usage|options)\b(?![-,])/i, words);
  }
});

test("the checker reads the text listing of every puzzle in every language", () => {
  for (const lang of ["es", "zh"]) {
    for (const puzzle of PUZZLES) {
      const { out } = run(`solve --puzzle ${puzzle} --lang ${lang}`);
      assert.equal(
        json(`check --puzzle ${puzzle} --moves - --format json`, out).outcome,
        "solved",
        `${puzzle} ${lang}`,
      );
    }
  }
});
