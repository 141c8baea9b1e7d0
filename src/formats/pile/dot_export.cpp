#include "formats/pile/dot_export.hpp"

#include "core/strings.hpp"
#include "formats/pile/dot_tokens.hpp"
#include "puzzles/pile/pile.hpp"

namespace stackyard::pile {

bool isPile(const Puzzle& puzzle) { return &puzzle.family() == &Pile::kFamily; }

void writeDot(const Puzzle& puzzle, const Solution& /*solution*/, const TextSink& sink) {
  const Task& task = static_cast<const Pile&>(puzzle).task();
  for (const Side side : {Side::start, Side::goal}) {
    sink(concat("digraph ", side == Side::start ? "Gs" : "Gf", " {\n  node [shape=box];\n"));
    for (const Item upper : task.pile(side).bottomUp) {
      const std::string name = quotedDot(task.name(upper));
      const std::vector<Item>& supports = task.pile(side).supports[upper];
      if (supports.empty()) sink(concat("  ", name, ";\n"));
      for (const Item lower : supports) sink(concat("  ", name, " -> ", quotedDot(task.name(lower)), ";\n"));
    }
    sink("}\n");
  }
}

}  // namespace stackyard::pile
