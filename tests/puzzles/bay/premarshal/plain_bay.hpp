#pragma once

#include <array>
#include <map>
#include <memory>
#include <utility>
#include <vector>

#include "core/random.hpp"
#include "puzzles/bay/premarshal.hpp"

namespace stackyard::testing {

enum class Goal : std::uint8_t { sorted, zones, exact };
inline constexpr std::array kGoals{Goal::sorted, Goal::zones, Goal::exact};

/// A pre-marshalling task that shares no code with the rules or the solver.
struct PlainBay {
  using Stacks = std::vector<std::vector<int>>;

  int tiers = 0;
  Stacks start;
  Stacks goal;
  std::vector<std::pair<int, int>> zones;

  [[nodiscard]] bool isGoal(const Stacks& stacks) const;
  /// By breadth-first search: every layout that can be reached, and its moves to the goal, or −1.
  [[nodiscard]] std::map<Stacks, int> distances() const;
  /// The fewest moves, or −1.
  [[nodiscard]] int optimum() const;

  [[nodiscard]] Settings settings() const;
  [[nodiscard]] std::shared_ptr<const bay::Premarshal> open() const;
  /// The settings, for a failure's message.
  [[nodiscard]] std::string text() const;
};

struct BayShape {
  int stacks = 0;
  int tiers = 0;
  int containers = 0;
  int priorities = 0;
  Goal goal = Goal::sorted;
};

/// Any bay of the shape, solvable or not.
PlainBay randomBay(Random& random, const BayShape& shape);

/// A bay that is known to be solvable, being made from its goal by `moves` random moves.
PlainBay scrambledBay(Random& random, const BayShape& shape, int moves);

}  // namespace stackyard::testing
