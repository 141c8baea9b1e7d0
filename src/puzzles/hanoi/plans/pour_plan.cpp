#include "puzzles/hanoi/plans/pour_plan.hpp"

#include <algorithm>

#include "puzzles/hanoi/plans/block_writer.hpp"

namespace stackyard::hanoi {
namespace {

void apply(const Pour& pour, int discs, Position& position) {
  Stack& source = position[pour.from];
  Stack& target = position[pour.to];
  target.resize(target.size() + discs);
  std::reverse_copy(source.end() - discs, source.end(), target.end() - discs);
  source.resize(source.size() - discs);
}

}  // namespace

PourPlan::PourPlan(const Position& start) : last_(start) { spacing_ += itemsIn(start) / 8; }

void PourPlan::add(Pour pour) {
  if (pour.discs == 0) return;
  if (entries_.size() % spacing_ == 0) checkpoints_.push_back(last_);
  entries_.push_back({.pour = pour, .firstMove = moves_, .phase = phase_});
  moves_ += pour.discs;
  apply(pour, pour.discs, last_);
}

std::size_t PourPlan::entryOf(int move) const {
  return std::ranges::upper_bound(entries_, move, {}, &Entry::firstMove) - entries_.begin() - 1;
}

Position PourPlan::positionAfter(const Count& steps) const {
  if (steps == moves_) return last_;
  const std::size_t current = entryOf(steps.toInt());
  Position position = checkpoints_[current / spacing_];
  for (std::size_t i = current - current % spacing_; i < current; ++i) {
    apply(entries_[i].pour, entries_[i].pour.discs, position);
  }
  apply(entries_[current].pour, steps.toInt() - entries_[current].firstMove, position);
  return position;
}

Text PourPlan::phase(const Count& index) const { return entries_[entryOf(index.toInt())].phase; }

void PourPlan::list(const Count& first, std::uint64_t count, const StepSink& sink) const {
  BlockWriter writer(sink, count);
  Position position = positionAfter(first);
  for (int move = first.toInt(); !writer.done();) {
    const auto& [pour, firstMove, phase] = entries_[entryOf(move)];
    const std::span<Move> room = writer.room();
    const int discs = std::min(firstMove + pour.discs - move, static_cast<int>(room.size()));
    const auto top = position[pour.from].rbegin();
    for (int i = 0; i < discs; ++i) room[i] = {.from = pour.from, .to = pour.to, .item = top[i]};
    apply(pour, discs, position);
    writer.advance(discs);
    move += discs;
  }
}

Count PourPlan::candidateIndex(const Position& position) const {
  // Of several visits the last counts, so that following the rest of the plan always makes progress.
  int found = moves_;
  Position current = last_;
  for (auto entry = entries_.rbegin(); entry != entries_.rend() && current != position; ++entry) {
    const Pour back{.from = entry->pour.to, .to = entry->pour.from, .discs = entry->pour.discs};
    const auto surplus = static_cast<int>(std::ssize(current[back.from]) - std::ssize(position[back.from]));
    const int partly = std::clamp(surplus, 0, back.discs);
    apply(back, partly, current);
    if (current == position) return found - partly;
    apply(back, back.discs - partly, current);
    found -= back.discs;
  }
  return found;
}

}  // namespace stackyard::hanoi
