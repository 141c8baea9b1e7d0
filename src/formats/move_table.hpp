#pragma once

#include <span>
#include <string>
#include <string_view>

#include "core/puzzle.hpp"

namespace stackyard {

/// Moves as lines of CSV. Ids and the stacks' labels get columns only where the puzzle has any.
class MoveTable {
 public:
  /// `loads` adds a column for what the carrier holds after each move.
  MoveTable(const Puzzle& puzzle, bool loads);

  [[nodiscard]] std::string heads(std::span<const std::string> more = {}) const;
  /// `nowhere` stands for a stack that the move leaves unstated. `more` are cells for further columns.
  [[nodiscard]] std::string row(const std::string& step, const Move& move, std::string_view nowhere = "",
                                std::span<const std::string> more = {}) const;

 private:
  const Puzzle& puzzle_;
  bool loads_;
  bool ids_ = false;
  bool labels_ = false;
};

}  // namespace stackyard
