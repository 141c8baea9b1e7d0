#pragma once

#include <array>
#include <deque>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "core/puzzle.hpp"
#include "formats/puzzle_file.hpp"
#include "puzzles/pile/editable_pile.hpp"

namespace stackyard::pile {

/// As in stack notation. It bounds the time that a file takes, since a name stands in it once for each arc.
inline constexpr int kMostNames = 1'000'000;

/// The piles that a file holds, gathered as a reader finds them.
class PileFile {
 public:
  /// The pile that the file calls the start or the goal.
  EditablePile& named(Side side);
  [[nodiscard]] bool has(Side side) const;
  /// A new pile that the file doesn't name. Such piles take the sides left over, in order.
  EditablePile& unnamed();

  /// A lone pile without a name is the start, unless `given` has only a start.
  [[nodiscard]] PuzzleFile finish(const Settings& given) const;

 private:
  std::array<std::optional<EditablePile>, 2> named_;
  std::deque<EditablePile> unnamed_;
};

/// The runs of ASCII letters in a heading, in lower case: "cluster_Gs" has "cluster" and "gs".
std::vector<std::string> wordsOf(std::string_view heading);
/// The pile that a heading such as "start", "[Gf]" or "Final pile" stands for.
std::optional<Side> sideNamed(std::string_view heading);

/// Whether the settings choose the pile problem; nothing if they choose no puzzle.
std::optional<bool> choosesPile(const Settings& settings);
/// Whether settings that choose no puzzle can only be a pile's: they give `places`, or positions that no tower has.
bool suggestsPile(const Settings& settings);
/// Whether start and goal are numbers on equally many stacks, and so would do for a bay or a yard as well.
bool mayBeStacks(const Settings& settings);

}  // namespace stackyard::pile
