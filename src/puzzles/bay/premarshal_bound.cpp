// The terms of Bortfeldt and Forster's lower bound, with their explanations. The first counts repeated moves of badly
// placed containers and the second counts moves of well-placed ones, so they can be added.
#include <algorithm>
#include <numeric>

#include "core/text.hpp"
#include "puzzles/bay/premarshal.hpp"

namespace stackyard::bay {
namespace {

/// A stack, cut where its well-placed containers end.
struct SplitStack {
  std::span<const Item> wellPlaced;
  std::span<const Item> badlyPlaced;
};

/// Extra moves: no container can become well placed until some stack has room and no badly placed container.
BoundTerm movesToClearAStack(const std::vector<SplitStack>& stacks, int tiers) {
  const auto cleanest =
      std::ranges::min_element(stacks, {}, [](const SplitStack& split) { return split.badlyPlaced.size(); });
  const int pile = static_cast<int>(cleanest->badlyPlaced.size());
  if (pile > 0) {
    return {.moves = pile,
            .reason = trn("Every stack has a badly placed container, so nothing can land well until one is cleared; "
                          "that takes at least {count} extra move.",
                          "Every stack has a badly placed container, so nothing can land well until one is cleared; "
                          "that takes at least {count} extra moves.",
                          pile)};
  }
  const auto isOpen = [tiers](const SplitStack& split) {
    return split.badlyPlaced.empty() && static_cast<int>(split.wellPlaced.size()) < tiers;
  };
  if (std::ranges::any_of(stacks, isOpen)) return {};
  return {.moves = 1, .reason = tr("Every tidy stack is full, so the next container lands badly: 1 extra move.")};
}

/// The badly placed containers of priority `least` or more, the slots that suit them, and the moves that make more.
struct Shortage {
  Priority least = 0;
  int demand = 0;
  int supply = 0;
  int moves = 0;

  [[nodiscard]] BoundTerm term() const {
    const Text lack =
        supply == 0
            ? trn("There is no room for the {count} badly placed container numbered {least} or more",
                  "There is no room for the {count} badly placed containers numbered {least} or more", demand, least)
            : trn("There is room for only {slots} of the {count} badly placed container numbered {least} or more",
                  "There is room for only {slots} of the {count} badly placed containers numbered {least} or more",
                  demand, supply, least);
    // TRANSLATORS: {lack} is a clause such as "There is no room for the 2 badly placed containers numbered 5 or more".
    return {.moves = moves,
            .reason = trn("{lack}, so at least {count} well-placed container must make way.",
                          "{lack}, so at least {count} well-placed containers must make way.", moves, lack)};
  }
};

/// Moves of well-placed containers: the badly placed ones that leave no sooner than `item` need slots with no earlier
/// container below them.
Shortage movesToMakeRoom(const Premarshal& puzzle, const std::vector<SplitStack>& stacks, Item item) {
  const auto isEarlier = [&](Item other) { return puzzle.rank(other) < puzzle.rank(item); };
  int demand = 0;
  int supply = 0;
  std::vector<int> clearingCosts;
  for (const SplitStack& split : stacks) {
    demand += static_cast<int>(std::ssize(split.badlyPlaced) - std::ranges::count_if(split.badlyPlaced, isEarlier));
    const int earlier = static_cast<int>(std::ranges::count_if(split.wellPlaced, isEarlier));
    if (earlier == 0) {
      supply += puzzle.tiers() - static_cast<int>(split.wellPlaced.size());
    } else {
      clearingCosts.push_back(earlier);
    }
  }
  if (demand <= supply) return {};
  std::ranges::sort(clearingCosts);
  clearingCosts.resize((demand - supply + puzzle.tiers() - 1) / puzzle.tiers());
  const int moves = std::accumulate(clearingCosts.begin(), clearingCosts.end(), 0);
  return {.least = puzzle.priority(item), .demand = demand, .supply = supply, .moves = moves};
}

}  // namespace

std::vector<BoundTerm> Premarshal::extraMoves(const Position& position) const {
  std::vector<SplitStack> stacks;
  for (int stack = 0; stack < stackCount(); ++stack) {
    const std::span items = position[stack];
    const int height = wellPlacedHeight(position, stack);
    stacks.push_back({.wellPlaced = items.first(height), .badlyPlaced = items.subspan(height)});
  }

  Shortage room;
  // An exact goal needn't be sorted, so it doesn't limit where a late container may stand.
  for (int stack = 0; stack < stackCount() && !goal_; ++stack) {
    for (const Item item : stacks[stack].badlyPlaced) {
      const Shortage shortage = movesToMakeRoom(*this, stacks, item);
      if (shortage.moves > room.moves) room = shortage;
    }
  }
  std::vector<BoundTerm> terms{movesToClearAStack(stacks, tiers()), room.term()};
  std::erase_if(terms, [](const BoundTerm& term) { return term.moves == 0; });
  return terms;
}

}  // namespace stackyard::bay
