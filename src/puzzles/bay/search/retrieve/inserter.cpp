#include "puzzles/bay/search/retrieve/inserter.hpp"

#include <algorithm>
#include <bit>
#include <utility>

namespace stackyard::bay::retrieval {

Inserter::Inserter(int stacks, int tiers, Random& random)
    : stacks_(stacks), tiers_(tiers), random_(random), covered_((stacks * tiers) + 1) {
  const int bits = 64 / stacks * stacks;
  for (int bit = 0; bit < bits; ++bit) {
    columns_[bit % stacks] |= Bits{1} << bit;
    for (int fewer = 0; fewer < bit / stacks * stacks; ++fewer) afterMoreMoves_[fewer] |= Bits{1} << bit;
  }
}

std::uint64_t Inserter::takeSteps() { return std::exchange(steps_, 0); }

/// Fills in the moments up to the first departure of a later container, and returns that time.
int Inserter::sweep(const std::vector<Event>& events, const std::vector<int>& heights, Missing missing) {
  moments_.resize(std::max(moments_.size(), events.size() + 1));
  std::ranges::fill(covered_, 0);
  // Each stack's first free slot in `covered_`, and the end of its slots. Departures all go to one slot.
  std::array<Bits*, Event::kOut + 1> slots;
  std::array<Bits*, Event::kOut + 1> ends;
  slots[Event::kOut] = &covered_.back();
  ends[Event::kOut] = nullptr;
  Bits withRoom = 0;
  for (int stack = 0; stack < stacks_; ++stack) {
    slots[stack] = covered_.data() + (stack * tiers_) + heights[stack];
    ends[stack] = covered_.data() + ((stack + 1) * tiers_);
    withRoom |= heights[stack] < tiers_ ? columns_[stack] : 0;
  }
  Bits reached = 0;
  (missing.tier == heights[missing.stack] ? reached : covered_[(missing.stack * tiers_) + missing.tier]) =
      columns_[missing.stack];

  Moment* moment = moments_.data();
  for (const Event event : events) {
    reached |= withRoom & afterMoreMoves_[std::countr_zero(reached)];
    if (event.turn > missing.rank + 1) break;
    *moment++ = {reached, withRoom};
    const Bits from = columns_[event.from];
    const Bits to = columns_[event.to];
    Bits*& slot = slots[event.to];
    *slot = reached & to;
    slot += event.turn == 0 ? 1 : 0;
    reached = (reached & ~(from | to)) | *--slots[event.from];
    withRoom |= from;
    if (slot != ends[event.to]) continue;
    // The others fill the stack, so the container can't be in it.
    withRoom &= ~to;
    std::fill(slot - tiers_, slot, 0);
  }
  *moment = {reached | (withRoom & afterMoreMoves_[std::countr_zero(reached)]), withRoom};
  return static_cast<int>(moment - moments_.data());
}

unsigned Inserter::stacksReached(int time, int moves) const {
  return static_cast<unsigned>(moments_[time].reached >> (moves * stacks_)) & ((1U << stacks_) - 1);
}

int Inserter::drawStack(unsigned stacks) {
  if (std::has_single_bit(stacks)) return std::countr_zero(stacks);
  for (int skipped = random_.below(std::popcount(stacks)); skipped > 0; --skipped) stacks &= stacks - 1;
  return std::countr_zero(stacks);
}

/// When the container can have made the last of its moves, to be on top of the stack at that time.
int Inserter::drawArrival(const std::vector<Event>& events, int time, int stack, int moves) {
  arrivals_.resize(std::max<std::size_t>(arrivals_.size(), time + 1));
  int count = 0;
  for (int above = 0; above >= 0 && (moments_[time].withRoom & columns_[stack]) != 0; --time) {
    arrivals_[count] = time;
    count += static_cast<int>(above == 0) & static_cast<int>(stacksReached(time, moves - 1) != 0);
    if (time == 0) break;
    above += static_cast<int>(events[time - 1].from == stack) - static_cast<int>(events[time - 1].to == stack);
  }
  return arrivals_[count == 1 ? 0 : random_.below(count)];
}

int Inserter::insert(std::vector<Event>& events, const std::vector<int>& heights, Missing missing, int most) {
  const int latest = sweep(events, heights, missing);
  steps_ += latest + 16;
  // It can leave at any time after the last earlier container.
  int time = latest;
  Bits reached = moments_[time].reached;
  for (; time > 0 && (events[time - 1].turn == 0 || events[time - 1].turn > missing.rank); --time) {
    reached |= moments_[time - 1].reached;
  }
  const int moves = std::countr_zero(reached) / stacks_;
  if (reached == 0 || moves > most) return -1;
  while (stacksReached(time, moves) == 0) ++time;

  // From the last event back, so that the earlier ones' times still hold.
  Event event{.item = static_cast<std::int16_t>(missing.item),
              .turn = static_cast<std::int16_t>(missing.rank + 1),
              .to = Event::kOut};
  for (int left = moves;; --left) {
    event.from = static_cast<std::uint8_t>(drawStack(stacksReached(time, left)));
    events.insert(events.begin() + time, event);
    if (left == 0) return moves;
    time = drawArrival(events, time, event.from, left);
    event.turn = 0;
    event.to = event.from;
  }
}

}  // namespace stackyard::bay::retrieval
