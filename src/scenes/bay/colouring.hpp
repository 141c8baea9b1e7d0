#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "puzzles/bay/bay_puzzle.hpp"
#include "scenes/key.hpp"

namespace stackyard::bay {

/// What a view colours the containers by, if not by their order.
std::optional<Detail> detailOfView(std::string_view view);

/// The containers' colours: by order of leaving, or by vessel or port where the task has those.
class Colouring {
 public:
  Colouring(const BayPuzzle& puzzle, std::string_view view);

  [[nodiscard]] Colour of(Item item) const { return colours_[item]; }
  /// What the colour stands for, unless that is the priority.
  [[nodiscard]] std::string_view nameOf(Item item) const { return detail_ ? puzzle_.detail(*detail_, item) : ""; }
  /// The commonest colours first, and at most `most` entries.
  [[nodiscard]] std::vector<KeyEntry> key(std::size_t most) const;

 private:
  const BayPuzzle& puzzle_;
  std::optional<Detail> detail_;
  std::vector<Colour> colours_;
  /// A container of each vessel or port.
  std::vector<Item> samples_;
};

}  // namespace stackyard::bay
