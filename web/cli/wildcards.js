// Windows' shells leave wildcards to the program.
import { existsSync, readdirSync } from "node:fs";
import { basename, dirname, join } from "node:path";

/** @param {string} path with `*` or `?` in its last part; it stays as it is if nothing matches */
function matches(path) {
  const [folder, name] = [dirname(path), basename(path)];
  if (!/[*?]/.test(name) || !existsSync(folder)) return [path];
  const pattern = name
    .replace(/[.+^${}()|[\]\\]/g, "\\$&")
    .replaceAll("*", ".*")
    .replaceAll("?", ".");
  const found = readdirSync(folder).filter((each) => new RegExp(`^${pattern}$`, "i").test(each));
  return found.length > 0 ? found.sort().map((each) => join(folder, each)) : [path];
}

/**
 * Only after --moves and --batch, since elsewhere a star belongs to stack notation.
 * @param {string[]} words
 */
export function expandWildcards(words) {
  let flag = "";
  return words.flatMap((word) => {
    if (word.startsWith("--")) flag = word;
    return flag === "--moves" || flag === "--batch" ? matches(word) : [word];
  });
}
