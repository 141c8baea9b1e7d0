#include "puzzles/bay/search/retrieve/yard.hpp"

#include <new>

#include "puzzles/bay/bay_settings.hpp"
#include "puzzles/bay/retrieve.hpp"

namespace stackyard::bay::retrieval {

static_assert(kMostContainers < kNever);

Yard::Yard(const Retrieve& puzzle)
    : tiers_(puzzle.tiers()), restricted_(puzzle.restricted()), hasTies_(puzzle.rankCount() < puzzle.containerCount()) {
  for (const Stack& stack : puzzle.start()) {
    if (used_ == slots_.size()) grow();
    slots_[used_] = {.stack = static_cast<std::uint8_t>(start_.size())};
    Top top = topOf(kNever, tiers_, used_++);
    for (const Item item : stack) top = put(top, puzzle.rank(item));
    start_.push_back(top);
  }
}

void Yard::grow() {
  constexpr std::size_t kFirstSlots = 256;
  if (slots_.size() == kMostSlots) throw std::bad_alloc();
  slots_.resize(std::max(kFirstSlots, 2 * slots_.size()));
}

bool Yard::settleTies(Bay bay, int rank) const {
  bool left = false;
  for (Top& top : bay) {
    for (; (*this)[top].rank == rank; top = (*this)[top].below) left = true;
  }
  return left;
}

}  // namespace stackyard::bay::retrieval
