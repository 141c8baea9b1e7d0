#include <algorithm>

#include "puzzles/hanoi/lengths.hpp"
#include "puzzles/hanoi/plans/block_writer.hpp"
#include "puzzles/hanoi/plans/constructions.hpp"
#include "puzzles/hanoi/plans/shuffle.hpp"

namespace stackyard::hanoi {
namespace {

/// The shortest transfer of a tower over three pegs under the relaxed rule. It keeps no board.
///
/// After the shuffle the largest disc moves. The unshuffle is the shuffle run backwards with the end pegs exchanged.
class RelaxedTower final : public FormulaPlan {
 public:
  RelaxedTower(int discs, int from, int to) : discs_(discs), from_(from), to_(to), spare_(3 - from - to) {}

  [[nodiscard]] Count length() const override { return relaxedLength(discs_); }
  [[nodiscard]] Position positionAfter(const Count& steps) const override;
  [[nodiscard]] Text phase(const Count& index) const override;
  void list(const Count& first, std::uint64_t count, const StepSink& sink) const override;

 private:
  [[nodiscard]] Count candidateIndex(const Position& position) const override;
  [[nodiscard]] int shuffleLength() const { return movesInRounds(discs_ - 1); }
  /// Writes the moves from `index` on, as far as they are alike and fit, and returns how many.
  [[nodiscard]] int writeRun(int index, std::span<Move> moves) const;

  int discs_;
  int from_;
  int to_;
  int spare_;
};

int RelaxedTower::writeRun(int index, std::span<Move> moves) const {
  const bool backwards = index > shuffleLength();
  const auto [round, height] = placeOf(backwards ? 2 * shuffleLength() - index : index);
  const int home = backwards ? to_ : from_;
  const int away = backwards ? from_ : to_;
  const bool onSpare = (discs_ - round) % 2 == 1;
  const int pile = onSpare ? spare_ : away;
  const int previousPile = onSpare ? away : spare_;
  const int source = height == 0 ? home : previousPile;

  const int alike = height == 0 ? 1 : backwards ? height : round - height;
  const int count = std::min(alike, static_cast<int>(moves.size()));
  const int direction = backwards ? -1 : 1;
  Move move{.from = backwards ? pile : source, .to = backwards ? source : pile};
  for (int i = 0; i < count; ++i) {
    move.item = discAt(round, height + direction * i);
    moves[i] = move;
  }
  return count;
}

Position RelaxedTower::positionAfter(const Count& steps) const {
  const bool backwards = steps > shuffleLength();
  const auto [round, height] = placeOf(backwards ? relaxedLength(discs_) - steps.toInt() : steps.toInt());
  const int away = backwards ? from_ : to_;
  const bool onSpare = (discs_ - round) % 2 == 1;
  Position position(3);
  for (Item disc = discs_; disc >= round + (height > 0 ? 1 : 0); --disc) {
    position[backwards ? to_ : from_].push_back(disc);
  }
  for (int i = 0; i < height; ++i) position[onSpare ? spare_ : away].push_back(discAt(round, i));
  for (int i = 0; i < round - std::max(height, 1); ++i) {
    position[onSpare ? away : spare_].push_back(discAt(round - 1, i));
  }
  return position;
}

Text RelaxedTower::phase(const Count& index) const {
  if (index == shuffleLength()) return trc("phase", "Move the largest disc");
  return index < shuffleLength() ? trc("phase", "Shuffle") : trc("phase", "Unshuffle");
}

void RelaxedTower::list(const Count& first, std::uint64_t count, const StepSink& sink) const {
  BlockWriter writer(sink, count);
  for (int index = first.toInt(); !writer.done();) {
    const int written = writeRun(index, writer.room());
    writer.advance(written);
    index += written;
  }
}

Count RelaxedTower::candidateIndex(const Position& position) const {
  const bool backwards = position[from_].empty() || position[from_].front() != discs_;
  const int round = discs_ - static_cast<int>(position[backwards ? to_ : from_].size());
  const int pile = (discs_ - round) % 2 == 1 ? spare_ : backwards ? from_ : to_;
  const int steps = round * (round - 1) / 2 + static_cast<int>(position[pile].size());
  return backwards ? relaxedLength(discs_) - steps : steps;
}

}  // namespace

PlanPointer relaxedPlan(const TaskAnalysis& analysis) {
  const Rules& rules = analysis.task.rules;
  if (rules.rule != Rule::relaxed || !rules.isComplete() || rules.pegs != 3 || !analysis.isTower) return nullptr;
  return std::make_shared<RelaxedTower>(analysis.task.discs, analysis.from(), analysis.to());
}

}  // namespace stackyard::hanoi
