// Runs clang-tidy on the given files, in parallel. Like the compiler, it takes a group of files at once. It remembers
// what passed by the preprocessed text, so a group is linted again only if it, a header or the configuration changed.
import { execFile } from "node:child_process";
import { createHash } from "node:crypto";
import { existsSync, mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { availableParallelism } from "node:os";
import { basename, dirname, join, relative, resolve } from "node:path";
import { promisify } from "node:util";

/** @typedef {{directory: string, command: string, file: string}} CompileCommand */
/** @typedef {CompileCommand & {sources: string[], flags: string}} Unit */

const run = promisify(execFile);
const passed = join(process.env.STACKYARD_TOOLS ?? "build", "tidy-passed");
const configuration = readFileSync(".clang-tidy", "utf8") + (await run("clang-tidy", ["--version"])).stdout;
const webFlags = (await run("em++", ["--cflags", "-fwasm-exceptions"])).stdout.trim();

/** @param {string} file */
function sourcesOf(file) {
  if (basename(dirname(file)) !== "unity") return [file];
  return [...readFileSync(file, "utf8").matchAll(/"(.*)"/g)].map(([, path]) => resolve(dirname(file), path));
}

/**
 * @param {string} folder
 * @param {string} flags what that build's compiler adds by itself
 * @returns {Unit[]}
 */
function unitsOf(folder, flags) {
  /** @type {CompileCommand[]} */
  const commands = JSON.parse(readFileSync(join(folder, "compile_commands.json"), "utf8"));
  return commands.map((entry) => ({ ...entry, sources: sourcesOf(entry.file), flags }));
}

/** @param {Unit} unit */
async function fingerprint({ command, directory }) {
  const preprocess = `${command.replace(/ -o \S+/, "")} -E -P -CC -w`;
  const { stdout } = await run("sh", ["-c", preprocess], { cwd: directory, maxBuffer: Infinity });
  return createHash("sha256").update(configuration).update(stdout).digest("hex");
}

/**
 * Some checks pass over included files, so the sources are joined as text. The directive between two of them restarts
 * the search for duplicate includes.
 * @param {Unit} unit
 */
async function runTidy({ sources, command, directory, file, flags }) {
  const texts = sources.map((source) => `${readFileSync(source, "utf8")}#undef STACKYARD_NEXT_FILE\n`);
  const places = texts.flatMap((text, index) =>
    Array.from(text.matchAll(/\n/g), (_, line) => `${relative(".", sources[index])}:${line + 1}`),
  );
  const folder = join(directory, "tidy", basename(file, ".cpp"));
  const joined = join(folder, "joined.cpp");
  mkdirSync(folder, { recursive: true });
  writeFileSync(joined, texts.join(""));
  const changed = command.replace(/ -o .*/, () => ` ${flags} -iquote "${dirname(sources[0])}" -c "${joined}"`);
  writeFileSync(join(folder, "compile_commands.json"), JSON.stringify([{ directory, command: changed, file: joined }]));
  await run("clang-tidy", ["--quiet", "-p", folder, joined]).catch((error) => {
    const findings = String(error.stdout || error.message).slice(0, 20_000);
    throw new Error(findings.replace(/[^\s(]*\/joined\.cpp:(\d+)/g, (_, line) => places[line - 1]));
  });
}

/** @param {Unit} unit */
async function lint(unit) {
  const stamp = join(passed, await fingerprint(unit));
  if (existsSync(stamp)) return;
  await runTidy(unit);
  writeFileSync(stamp, "");
}

// The native build lints all but what only the web build compiles.
const units = [...unitsOf("build/native", ""), ...unitsOf("build/web", webFlags)];
const wanted = process.argv.slice(2).map((file) => {
  const unit = units.find(({ sources }) => sources.includes(resolve(file)));
  if (!unit) throw new Error(`No build compiles ${file}.`);
  return unit;
});

mkdirSync(passed, { recursive: true });
const waiting = [...new Set(wanted)].sort((first, second) => first.sources.length - second.sources.length);
const workers = Array.from({ length: Number(process.env.JOBS ?? availableParallelism()) }, async () => {
  for (let unit = waiting.pop(); unit; unit = waiting.pop()) {
    await lint(unit).catch((error) => {
      console.error(error.message);
      process.exitCode = 1;
    });
  }
});
await Promise.all(workers);
