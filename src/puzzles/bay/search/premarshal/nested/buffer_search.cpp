#include "puzzles/bay/search/premarshal/nested/buffer_search.hpp"

#include <algorithm>

namespace stackyard::bay::marshal {

bool BufferSearch::sorts(const PackedState& state, ByteVector unmoved, int slack) {
  unmoved_ = unmoved;
  bound_.read(piles_, state);
  return search(state, slack);
}

bool BufferSearch::search(const PackedState& state, int slack) {
  // No surplus is negative, so all that is in the buffer finds a slot.
  if (state.piled <= slack) return true;
  memo_.prefetch(state.key);
  const bool allowed = bound_.allows(state, slack);
  if (!slice_.spend(1 + (bound_.steps() / 16)) || !allowed) return false;
  return memo_.decide(state.key, slack, [&] { return searchUnparked(state, slack) && tryDigs(state, slack); });
}

/// The easier state with all parked containers in the buffer, whose answer serves wherever they are parked.
bool BufferSearch::searchUnparked(const PackedState& state, int slack) {
  const unsigned parked = byteMask(state.counts > unmoved_);
  if (parked == 0) return true;
  PackedState easier = state;
  for (const int stack : Lanes(parked)) {
    while (easier.counts[stack] > unmoved_[stack]) easier.addToBuffer(piles_.lift(easier, stack));
  }
  return search(easier, slack);
}

/// A container goes to the buffer only when the one below it is about to be fixed, its stack is about to open, or it
/// would be fixed itself but for the limit on free slots.
void BufferSearch::listDigs(const PackedState& state, int slack) {
  constexpr int kPerBuffered = 20;
  const std::size_t first = digs_.size();
  const auto add = [&](int sortKey, int from, int buffered, int to) {
    const Dig dig{static_cast<std::int16_t>(sortKey + (buffered * kPerBuffered)), static_cast<std::int8_t>(from),
                  static_cast<std::int8_t>(buffered), static_cast<std::int8_t>(to)};
    std::size_t place = digs_.size();
    digs_.push_back(dig);
    for (; place > first && digs_[place - 1].sortKey > dig.sortKey; --place) digs_[place] = digs_[place - 1];
    digs_[place] = dig;
  };

  const std::uint64_t levels = piles_.levelsIn(state);
  const unsigned open = state.openStacks();
  for (const int from : Lanes(state.closedStacks())) {
    const int count = state.count(from);
    if (count <= slack) add(-kPerBuffered / 2, from, count, kNoTarget);
    for (int buffered = 0; buffered <= slack && buffered < count; ++buffered) {
      const int left = count - buffered;
      const int level = piles_.at(from, left - 1);
      const unsigned targets = open & byteMask(state.caps >= bytesOf(level));
      for (const int to : Lanes(targets)) add(misfit(state, levels, to, level) + left, from, buffered, to);
      if (buffered == slack || left == 1) break;
      const unsigned tooEmpty = byteMask(state.rooms > bytesOf(freeSlots_ - state.room(from) + left));
      if ((targets & tooEmpty) != 0) add(kPerBuffered / 2, from, buffered + 1, kNoTarget);
    }
  }
}

/// The stacks on which the limit on free slots may yet forbid a landing.
unsigned BufferSearch::crowdedStacks(const PackedState& state) const {
  int mostFree = 0;
  for (const int stack : Lanes(state.closedStacks())) mostFree = std::max(mostFree, state.room(stack) - 1);
  return byteMask(state.rooms > bytesOf(freeSlots_ - mostFree));
}

bool BufferSearch::tryDigs(const PackedState& state, int slack) {
  const std::size_t first = digs_.size();
  listDigs(state, slack);
  const std::size_t end = digs_.size();
  const unsigned crowded = crowdedStacks(state);
  bool found = false;
  for (std::size_t index = first; index < end && !found && !slice_.over(); ++index) {
    const Dig dig = digs_[index];
    PackedState next = state;
    for (int lifted = 0; lifted < dig.buffered; ++lifted) next.addToBuffer(piles_.lift(next, dig.from));
    if (dig.to == kNoTarget) {
      found = search(next, slack - dig.buffered);
      continue;
    }
    Landing landing{.to = dig.to, .slack = slack - dig.buffered, .mostRoom = freeSlots_ - next.freeSlotsIn(dig.from)};
    for (const int other : Lanes(crowded & ~(1U << dig.to))) {
      landing.highestSkipped = std::max(landing.highestSkipped, state.cap(other));
    }
    landing.level = piles_.lift(next, dig.from);
    found = land(next, landing);
  }
  digs_.resize(first);
  return found;
}

/// Fixes the lifted container, after some from the buffer that belong below it, the most first. Spoils the state.
bool BufferSearch::land(PackedState& state, const Landing& landing) {
  const int room = state.room(landing.to);
  std::uint64_t between = state.buffer & levelsUpTo(state.cap(landing.to)) & ~levelsUpTo(landing.level);
  while (between != 0 && room > 1) {
    const std::uint64_t bit = std::bit_floor(between);
    const int level = starts_.levelOfBit(std::bit_width(bit));
    PackedState filled = state;
    filled.takeFromBuffer(bit, level);
    // Anything lower would shut out at least as much.
    if (!filled.fix(landing.to, level)) return false;
    if (land(filled, landing)) return true;
    if (level > landing.highestSkipped) break;
    between ^= bit;
  }
  if (room <= landing.mostRoom) return state.fix(landing.to, landing.level) && search(state, landing.slack);
  // An equal container could as well follow, unless the stack needs it to be high enough.
  const std::uint64_t equal = std::bit_floor(state.buffer & levelsUpTo(landing.level));
  if (room == 1 || starts_.levelOfBit(std::bit_width(equal)) != landing.level) return false;
  state.takeFromBuffer(equal, landing.level);
  return state.fix(landing.to, landing.level) && land(state, landing);
}

}  // namespace stackyard::bay::marshal
