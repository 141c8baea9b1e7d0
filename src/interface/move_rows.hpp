#pragma once

#include <map>
#include <span>

#include "stage/stage.hpp"

namespace stackyard {

/// The rows of the list of moves, read from the plan as they are needed. They last until the timeline changes.
/// Row 0 is the start, row k is step k, and a list's illegal step comes last.
class MoveRows {
 public:
  explicit MoveRows(Stage& stage);

  [[nodiscard]] const Count& size() const { return size_; }
  /// A parallel step has a line for each of its moves, and with a crane so has each departure.
  int lineCount(const Count& row);
  Text line(const Count& row, int index);
  /// The same for a narrow list: a container goes without its noun.
  Text briefLine(const Count& row, int index);
  Text whole(const Count& row);
  /// What the crane takes for that line; empty without one.
  Text time(const Count& row, int index);

 private:
  const Step& stepAt(const Count& row);
  [[nodiscard]] std::span<const bay::Lift> liftsOf(const Count& row) const;
  /// Null unless that line is a lift that a crane has timed.
  [[nodiscard]] const bay::Lift* liftAt(const Count& row, int index) const;

  Stage& stage_;
  Count size_;
  /// Empty without a crane.
  std::span<const bay::Lift> lifts_;
  std::map<Count, Step> steps_;
};

}  // namespace stackyard
