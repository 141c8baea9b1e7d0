#include "puzzles/bay/slots.hpp"

#include <algorithm>

#include "core/characters.hpp"

namespace stackyard::bay {

std::string stackTitle(const BayPuzzle& puzzle, int stack) {
  if (std::string label = puzzle.stackLabel(stack); !label.empty()) return label;
  return puzzle.bays() > 1 ? concat(puzzle.bayOf(stack) + 1, "-", puzzle.rowOf(stack)) : puzzle.stackName(stack);
}

std::string containerTitle(const BayPuzzle& puzzle, Item container) { return abridged(puzzle.itemIdOrName(container)); }

std::string slotCode(const BayPuzzle& puzzle, int stack, int tier) {
  constexpr int kLetters = 26;
  const std::string_view ground = puzzle.tierCode();
  const std::size_t digits = ground.size() - (ground.find_last_not_of(kDigits) + 1);
  const std::size_t width = std::max<std::size_t>(digits, 1);
  std::string own;
  if (digits > 0) {
    own = concat(parseInteger(ground.substr(ground.size() - digits)).value_or(1) + tier - 1);
    own.insert(0, width - std::min(width, own.size()), '0');
  } else {
    own = letterName((lowercase(ground).back() - 'a') % kLetters + tier - 1);
    if (isSmallLetter(ground.back())) own = lowercase(own);
  }
  return concat(stackTitle(puzzle, stack), ground.substr(0, ground.size() - width), own);
}

}  // namespace stackyard::bay
