#pragma once

#include <map>

#include "stage/stage.hpp"

namespace stackyard {

/// The rows of the list of moves, read from the plan as they are needed. They last until the timeline changes.
/// Row 0 is the start, row k is step k, and a list's illegal step comes last.
class MoveRows {
 public:
  explicit MoveRows(Stage& stage);

  [[nodiscard]] const Count& size() const { return size_; }
  /// A parallel step has a line for each of its moves.
  int lineCount(const Count& row);
  Text line(const Count& row, int index);
  Text whole(const Count& row);

 private:
  const Step& stepAt(const Count& row);

  Stage& stage_;
  Count size_;
  std::map<Count, Step> steps_;
};

}  // namespace stackyard
