#include "interface/move_rows.hpp"

namespace stackyard {

MoveRows::MoveRows(Stage& stage) : stage_(stage), size_(stage.player().timeline().length() + 1) {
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

int MoveRows::lineCount(const Count& row) {
  return row > 0 && stage_.player().puzzle().isParallel() ? static_cast<int>(stepAt(row).size()) : 1;
}

Text MoveRows::line(const Count& row, int index) {
  return lineCount(row) == 1 ? whole(row) : stage_.scene().describe({stepAt(row)[index]});
}

Text MoveRows::whole(const Count& row) {
  return row == 0 ? trc("position", "Start")
                  : stage_.scene().describeAt(stepAt(row), stage_.player().timeline().plan(), row - 1);
}

}  // namespace stackyard
