#pragma once

#include <cstdint>
#include <memory>
#include <sstream>
#include <string>

#include "puzzles/catalog.hpp"
#include "puzzles/solve.hpp"

namespace stackyard::testing {

/// From settings written as "name value name value".
inline std::shared_ptr<const Puzzle> puzzleOf(const std::string& words) {
  Settings settings;
  std::istringstream stream(words);
  for (std::string name, value; stream >> name >> value;) settings.set(name, value);
  return openPuzzle(settings);
}

/// All that a `work` budget must fix: the status, the plan, the bound and the nodes.
inline std::string outcomeOf(const Puzzle& puzzle, Budget budget, Crew* crew = nullptr) {
  std::uint64_t nodes = 0;
  budget.meter = &nodes;
  const Solution solution = solve(puzzle, budget, {}, {}, crew);
  std::uint32_t hash = 0;
  const Count length = solution.plan ? solution.plan->length() : 0;
  if (solution.plan) {
    solution.plan->list(0, length.toUint64(), [&hash](const StepBlock& block) {
      for (const Move& move : block.moves) hash = (hash * 31 + move.from) * 31 + move.to;
    });
  }
  return concat(nameOf(solution.status()), " ", length, " bound ", solution.lowerBound, " nodes ", nodes, " plan ",
                std::uint64_t{hash});
}

}  // namespace stackyard::testing
