// What the README and the docs show, for the tests that try it out.
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";

const root = join(import.meta.dirname, "../..");

export const pages = ["README.md", "CONTRIBUTING.md", ...readdirSync(join(root, "docs")).map((name) => `docs/${name}`)]
  .filter((path) => path.endsWith(".md"))
  .map((path) => ({ path, text: readFileSync(join(root, path), "utf8") }));

const matchesIn = (pattern) =>
  pages.flatMap(({ path, text }) => [...text.matchAll(pattern)].map((match) => ({ path, match })));

/** A command after a prompt is followed by its output. A synopsis, which has [options], isn't a command. */
export const commands = matchesIn(/^```(?:sh|console)?\n(.*?)^```$|^```\w+\n.*?^```$/gms).flatMap(({ path, match }) =>
  [...(match[1] ?? "").matchAll(/^\$ (.*)\n((?:(?!\$ ).*\n)*)|^(.*)\n/gm)]
    .map(([, prompted, output, bare]) => ({ path, line: prompted ?? bare, output }))
    .filter(({ line }) => /(^|\| |\/|npx )stackyard [a-z]/.test(line) && !line.includes(" [")),
);

export const fragments = matchesIn(/\.html#([^\s"`)<]+)/g).map(({ path, match }) => ({
  path,
  fragment: match[1].replaceAll("&amp;", "&"),
}));

export const elements = matchesIn(/<stackyard-player [^>]*><\/stackyard-player>/g).map(({ path, match }) => ({
  path,
  html: match[0],
}));

export const references = matchesIn(/\]\((?!https?:)([^)#]*)(?:#([^)]*))?\)/g).map(({ path, match }) => ({
  path,
  target: match[1] ? join(path, "..", match[1]) : path,
  anchor: match[2],
}));
