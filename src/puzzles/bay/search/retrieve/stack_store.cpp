#include "puzzles/bay/search/retrieve/stack_store.hpp"

#include <new>

#include "puzzles/bay/bay_settings.hpp"
#include "puzzles/bay/retrieve.hpp"

namespace stackyard::bay::retrieval {

static_assert(kMostContainers < kNever);

StackStore::StackStore(const Retrieve& puzzle)
    : tiers_(puzzle.tiers()), restricted_(puzzle.restricted()), hasTies_(puzzle.rankCount() < puzzle.containerCount()) {
  for (const Stack& stack : puzzle.start()) {
    if (used_ == cells_.size()) grow();
    cells_[used_] = {.stack = static_cast<std::uint8_t>(start_.size())};
    Top top = topOf(kNever, tiers_, used_++);
    for (const Item item : stack) top = put(top, puzzle.rank(item));
    start_.push_back(top);
  }
}

void StackStore::grow() {
  constexpr std::size_t kFirstCells = 256;
  if (cells_.size() == kMostCells) throw std::bad_alloc();
  cells_.resize(std::max(kFirstCells, 2 * cells_.size()));
}

bool StackStore::retrieveTies(BayView bay, int rank) const {
  bool left = false;
  for (Top& top : bay) {
    for (; (*this)[top].rank == rank; top = (*this)[top].below) left = true;
  }
  return left;
}

}  // namespace stackyard::bay::retrieval
