#include "interface/move_rows.hpp"

#include <algorithm>

#include "puzzles/bay/slots.hpp"

namespace stackyard {

MoveRows::MoveRows(Stage& stage) : stage_(stage), size_(stage.player().timeline().length() + 1) {
  if (const Puzzle& puzzle = stage.player().task(); puzzle.craneAtStart()) {
    lifts_ = stage.player().timeline().lifts(static_cast<const bay::BayPuzzle&>(puzzle));
  }
  const GivenList* list = stage.player().list();
  if (list == nullptr || list->illegal.empty()) return;
  steps_[size_] = list->illegal;
  size_ += 1;
}

const Step& MoveRows::stepAt(const Count& row) {
  // Reading on is far cheaper than finding a step, so its neighbours are read with it.
  constexpr int kBefore = 4;
  constexpr int kAtOnce = 24;
  if (!steps_.contains(row)) {
    const Timeline& timeline = stage_.player().timeline();
    const Count first = std::max(row - kBefore, Count(0));
    Count number = first;
    timeline.plan().list(first, std::min(timeline.length() - first, Count(kAtOnce)).toUint64(),
                         [&](const StepBlock& block) {
                           for (std::size_t i = 0; i < block.size(); ++i)
                             steps_[number += 1].assign(block[i].begin(), block[i].end());
                         });
  }
  return steps_[row];
}

std::span<const bay::Lift> MoveRows::liftsOf(const Count& row) const {
  return std::ranges::equal_range(lifts_, row.toInt(), {}, &bay::Lift::step);
}

const bay::Lift* MoveRows::liftAt(const Count& row, int index) const {
  const auto lifts = liftsOf(row);
  // The start has a line of its own.
  if (row == 0) --index;
  return index >= 0 && index < std::ssize(lifts) ? &lifts[index] : nullptr;
}

Text MoveRows::time(const Count& row, int index) {
  const bay::Lift* lift = liftAt(row, index);
  return lift != nullptr ? tr("{seconds} s", readable(toSeconds(lift->time.total()), 1)) : Text();
}

int MoveRows::lineCount(const Count& row) {
  if (!lifts_.empty()) {
    const auto lifts = std::ssize(liftsOf(row));
    return static_cast<int>(row == 0 || lifts == 0 ? lifts + 1 : lifts);
  }
  return row > 0 && stage_.player().puzzle().isParallel() ? static_cast<int>(stepAt(row).size()) : 1;
}

Text MoveRows::line(const Count& row, int index) {
  if (const bay::Lift* lift = liftAt(row, index); lift != nullptr && lift->to == kUnstated) {
    const auto& puzzle = static_cast<const bay::BayPuzzle&>(stage_.player().task());
    return tr("{container} leaves from {stack}", containerTitle(puzzle, lift->item),
              abridged(stackTitle(puzzle, lift->from)));
  }
  return !lifts_.empty() || lineCount(row) == 1 ? whole(row) : stage_.scene().describe({stepAt(row)[index]});
}

Text MoveRows::briefLine(const Count& row, int index) {
  const Text brief = row > 0 && index == 0 ? stage_.scene().describeBriefly(stepAt(row)) : Text();
  return brief.empty() ? line(row, index) : brief;
}

Text MoveRows::whole(const Count& row) {
  return row == 0 ? trc("position", "Start")
                  : stage_.scene().describeAt(stepAt(row), stage_.player().timeline().plan(), row - 1);
}

}  // namespace stackyard
