// What the editor holds until there is a program.

/**
 * @param {import("../language.js").Words} words
 * @param {string} puzzle
 * @param {string} interpreter
 * @param {boolean} isRandom the recursion for a whole tower then solves nothing
 */
export function starterFor(words, puzzle, interpreter, isRandom) {
  const python = interpreter === "python";
  const comment = (/** @type {string} */ text) => `${python ? "#" : "//"} ${text}`;
  if (puzzle === "hanoi" && !isRandom) {
    const before = comment(words.tr("First get the n - 1 smaller discs out of the way."));
    const after = comment(words.tr("Then bring them back on top."));
    return python
      ? `def hanoi(n, source, target, spare):\n    if n == 0:\n        return\n    ${before}\n    move(source, target)\n    ${after}\n\n\nhanoi(discs, "A", "C", "B")\n`
      : `function hanoi(n, source, target, spare) {\n    if (n === 0) return;\n    ${before}\n    move(source, target);\n    ${after}\n}\n\nhanoi(discs, "A", "C", "B");\n`;
  }
  // TRANSLATORS: In these comments, start, goal, tiers, sidings, headshunt, move, "aux" and "goal" stay as they are.
  const [variables, moves, example] = {
    hanoi: [
      words.tr("start and goal list each peg's discs from the bottom up."),
      words.tr("move(source, target) takes the pegs' numbers, from 0."),
      "start, goal",
    ],
    pile: [
      words.tr("start and goal tell what each element lies on."),
      words.tr('move(element, "goal") builds it, and move(element, "aux") parks it.'),
      "start, goal",
    ],
    shunt: [
      words.tr("start and goal list each siding's wagons from the buffer stop."),
      words.tr("move(siding, wagons) leaves a siding with that many wagons."),
      "start, goal, sidings, headshunt",
    ],
  }[puzzle] ?? [
    words.tr("start lists each stack's containers from the bottom up."),
    words.tr("move(source, target) takes the stacks' numbers, from 0."),
    "start, tiers",
  ];
  return `${comment(variables)}\n${comment(moves)}\n${python ? `print(${example})` : `console.log(${example});`}\n`;
}
