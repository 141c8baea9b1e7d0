// Random piles in which each element rests on up to two of the five before it.
import { runBenchmark } from "../lib/programs.mjs";
import { seeded, timeTasks } from "../lib/timed-tasks.mjs";

timeTasks({
  "40 elements": seeded("puzzle=pile&elements=40&time=1", 101),
  "120 elements": seeded("puzzle=pile&elements=120&time=1", 11),
  "2,000 elements": seeded("puzzle=pile&elements=2000&time=1", 3),
});

console.log("Pictures of 2,000 elements in WebAssembly, without the rendering");
const frames = runBenchmark("web", "pile_frames", "2000").trim();
console.table(frames.split("\n").map((line) => JSON.parse(line)));
