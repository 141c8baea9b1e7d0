#pragma once

#include <cstdint>
#include <string>
#include <vector>

#include "core/puzzle.hpp"

namespace stackyard::transcript {

/// The positions that a text shows, as `[3, 2] [] [1]`, `A: 3 2` or `3 2 | | 1`, in their order.
class Positions {
 public:
  struct Shown {
    std::uint32_t begin = 0;
    std::uint32_t end = 0;
    /// Where its stacks begin in `numbers_`, each as its height and then its items.
    std::uint32_t first = 0;
    /// It looks like the others, but doesn't hold each item once.
    bool damaged = false;
  };

  /// Blanks them out of the text, since their numbers look much like moves.
  Positions(std::string& text, const Puzzle& puzzle);

  [[nodiscard]] const std::vector<Shown>& all() const { return shown_; }
  /// Each stack's numbers in ascending order, since texts list them from either end.
  [[nodiscard]] Position operator[](const Shown& shown) const;

 private:
  std::size_t stacks_;
  std::vector<Shown> shown_;
  std::vector<int> numbers_;
};

}  // namespace stackyard::transcript
