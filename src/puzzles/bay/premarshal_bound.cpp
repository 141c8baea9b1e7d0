// The terms of Bortfeldt and Forster's bound, in words. One counts further moves of containers that are badly placed
// when lifted, and the other moves of well-placed ones, so they add up.
#include <algorithm>
#include <numeric>

#include "core/text.hpp"
#include "puzzles/bay/premarshal.hpp"

namespace stackyard::bay {
namespace {

/// A stack, cut where its well-placed containers end.
struct Parts {
  std::span<const Item> good;
  std::span<const Item> bad;
};

/// Nothing can land well until some stack has room and nothing badly placed.
BoundTerm movesBeforeAGoodLanding(const std::vector<Parts>& stacks, int tiers) {
  const auto cleanest = std::ranges::min_element(stacks, {}, [](const Parts& parts) { return parts.bad.size(); });
  const int pile = static_cast<int>(cleanest->bad.size());
  if (pile > 0) {
    return {.moves = pile,
            .reason = concat("Every stack has a badly placed container, so nothing can land well until one is cleared; "
                             "that takes at least ",
                             counted(pile, "extra move"), ".")};
  }
  const auto isOpen = [tiers](const Parts& parts) {
    return parts.bad.empty() && static_cast<int>(parts.good.size()) < tiers;
  };
  if (std::ranges::any_of(stacks, isOpen)) return {};
  return {.moves = 1, .reason = "Every tidy stack is full, so the next container lands badly: 1 extra move."};
}

/// Containers like `item` or later need slots that have nothing earlier below them.
BoundTerm movesToMakeRoom(const Premarshal& puzzle, const std::vector<Parts>& stacks, Item item) {
  const auto isEarlier = [&](Item other) { return puzzle.rank(other) < puzzle.rank(item); };
  int demand = 0;
  int supply = 0;
  std::vector<int> clearingCosts;
  for (const Parts& parts : stacks) {
    demand += static_cast<int>(std::ssize(parts.bad) - std::ranges::count_if(parts.bad, isEarlier));
    const int earlier = static_cast<int>(std::ranges::count_if(parts.good, isEarlier));
    if (earlier == 0) {
      supply += puzzle.tiers() - static_cast<int>(parts.good.size());
    } else {
      clearingCosts.push_back(earlier);
    }
  }
  if (demand <= supply) return {};
  std::ranges::sort(clearingCosts);
  clearingCosts.resize((demand - supply + puzzle.tiers() - 1) / puzzle.tiers());
  const int moves = std::accumulate(clearingCosts.begin(), clearingCosts.end(), 0);
  const std::string room = supply == 0 ? "There is no room for" : concat("There is room for only ", supply, " of");
  return {
      .moves = moves,
      .reason = concat(room, " the ", counted(demand, "badly placed container"), " numbered ", puzzle.priority(item),
                       " or more, so at least ", counted(moves, "well-placed container"), " must make way.")};
}

}  // namespace

std::vector<BoundTerm> Premarshal::extraMoves(const Position& position) const {
  std::vector<Parts> stacks;
  for (int stack = 0; stack < stackCount(); ++stack) {
    const std::span items = position[stack];
    const int height = wellPlacedHeight(position, stack);
    stacks.push_back({.good = items.first(height), .bad = items.subspan(height)});
  }

  BoundTerm room;
  // An exact goal needn't be sorted, so it doesn't limit where a late container may stand.
  for (int stack = 0; stack < stackCount() && !goal_; ++stack) {
    for (const Item item : stacks[stack].bad) {
      BoundTerm term = movesToMakeRoom(*this, stacks, item);
      if (term.moves > room.moves) room = std::move(term);
    }
  }
  std::vector<BoundTerm> terms{movesBeforeAGoodLanding(stacks, tiers()), room};
  std::erase_if(terms, [](const BoundTerm& term) { return term.moves == 0; });
  return terms;
}

}  // namespace stackyard::bay
