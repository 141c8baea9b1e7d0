#pragma once

#include <optional>
#include <string>
#include <vector>

#include "core/random.hpp"
#include "core/settings.hpp"

namespace stackyard::testing {

/// A block small enough for plain search, which shares no code with the rules, the crane or the solver.
struct SmallBlock {
  struct Container {
    int priority = 0;
    int feet = 40;

    auto operator<=>(const Container&) const = default;
  };
  using Stacks = std::vector<std::vector<Container>>;

  Stacks stacks;
  int tiers = 0;
  int bays = 1;
  bool across = true;
  bool retrieves = false;
  bool restricted = true;
  /// With "none", moves are counted.
  std::string crane = "none";
  double bayChange = 40;
  double handling = 30;
  /// In hundredths; 0 for no limit.
  int minutes = 0;
  /// Empty, or the priorities that each stack must end with.
  std::vector<std::vector<int>> goal;

  [[nodiscard]] Settings settings() const;
};

struct PlainOptimum {
  int blockersLeft = 0;
  /// Seconds or moves.
  double amount = 0;
};

/// Some have equal priorities, two sizes, or figures that make the gantry cheap.
SmallBlock drawSmallBlock(Random& random, bool retrieves, const std::string& crane);
/// By uniform-cost search.
std::optional<PlainOptimum> plainOptimum(const SmallBlock& block);

}  // namespace stackyard::testing
