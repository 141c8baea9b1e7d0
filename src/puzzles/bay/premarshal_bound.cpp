// The terms of Bortfeldt and Forster's lower bound, with their explanations. The first counts repeated moves of badly
// placed containers and the second counts moves of well-placed ones, so they can be added.
#include <algorithm>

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

/// Moves of well-placed containers, for each rank: the badly placed ones that leave no sooner need slots with no
/// earlier container below them. One pass through the ranks keeps this quick for a whole block.
std::vector<Shortage> movesToMakeRoom(const Premarshal& puzzle, const std::vector<SplitStack>& stacks) {
  const int tiers = puzzle.tiers();
  // By rank, the stack of each well-placed container, and kUnstated for each badly placed one.
  std::vector<std::vector<int>> holders(puzzle.rankCount());
  int demand = 0;
  int supply = 0;
  for (int stack = 0; const SplitStack& split : stacks) {
    for (const Item item : split.wellPlaced) holders[puzzle.rank(item)].push_back(stack);
    for (const Item item : split.badlyPlaced) holders[puzzle.rank(item)].push_back(kUnstated);
    demand += static_cast<int>(split.badlyPlaced.size());
    supply += tiers - static_cast<int>(split.wellPlaced.size());
    ++stack;
  }
  // Clearing a stack costs a move for each of its earlier containers.
  std::vector<int> clearingCosts(stacks.size());
  std::vector<int> stacksByCost(tiers + 1);
  std::vector<Shortage> shortages;
  for (const std::vector<int>& ofRank : holders) {
    Shortage& shortage = shortages.emplace_back(Shortage{.demand = demand, .supply = supply});
    for (int cost = 1, wanted = (demand - supply + tiers - 1) / tiers; cost <= tiers && wanted > 0; ++cost) {
      shortage.moves += cost * std::min(wanted, stacksByCost[cost]);
      wanted -= stacksByCost[cost];
    }
    for (const int stack : ofRank) {
      if (stack == kUnstated) {
        --demand;
        continue;
      }
      if (clearingCosts[stack] == 0) supply -= tiers - static_cast<int>(stacks[stack].wellPlaced.size());
      --stacksByCost[clearingCosts[stack]];
      ++stacksByCost[++clearingCosts[stack]];
    }
  }
  return shortages;
}

}  // namespace

std::vector<BoundTerm> Premarshal::extraMoves(const Position& position) const {
  std::vector<SplitStack> stacks;
  for (int stack = 0; stack < stackCount(); ++stack) {
    const std::span items = position[stack];
    const int height = wellPlacedHeight(position, stack);
    stacks.push_back({.wellPlaced = items.first(height), .badlyPlaced = items.subspan(height)});
  }

  const std::vector<Shortage> shortages = movesToMakeRoom(*this, stacks);
  Shortage room;
  // An exact goal needn't be sorted, so it doesn't limit where a late container may stand.
  for (int stack = 0; stack < stackCount() && !goal_; ++stack) {
    for (const Item item : stacks[stack].badlyPlaced) {
      if (shortages[rank(item)].moves <= room.moves) continue;
      room = shortages[rank(item)];
      room.least = priority(item);
    }
  }
  std::vector<BoundTerm> terms{movesToClearAStack(stacks, tiers()), room.term()};
  std::erase_if(terms, [](const BoundTerm& term) { return term.moves == 0; });
  return terms;
}

}  // namespace stackyard::bay
