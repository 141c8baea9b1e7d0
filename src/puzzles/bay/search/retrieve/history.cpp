#include "puzzles/bay/search/retrieve/history.hpp"

#include "puzzles/bay/retrieve.hpp"

namespace stackyard::bay::retrieval {

std::optional<History> play(const Retrieve& puzzle, const History& moves) {
  Position position = puzzle.start();
  std::vector<int> stackOf(puzzle.containerCount(), kUnstated);
  for (int stack = 0; stack < puzzle.stackCount(); ++stack) {
    for (const Item item : position[stack]) stackOf[item] = stack;
  }

  History history;
  for (Move move : moves) {
    if (move.item == kUnstated) move.item = position[move.from].back();
    move.from = stackOf[move.item];
    if (isDeparture(move) || move.from == kUnstated) continue;
    if (!puzzle.mayDig(position, move.from)) return std::nullopt;
    position[move.from].pop_back();
    position[move.to].push_back(move.item);
    stackOf[move.item] = move.to;
    history.push_back(move);
    for (const Departure& departure : puzzle.retrieveDue(position)) {
      stackOf[departure.item] = kUnstated;
      history.push_back({.from = departure.stack, .item = departure.item});
    }
  }
  return history;
}

History historyOf(const Retrieve& puzzle, const Relocations& plan) {
  History moves;
  moves.reserve(plan.size());
  for (const Relocation move : plan) moves.push_back({.from = move.from, .to = move.to});
  return *play(puzzle, moves);
}

Relocations relocationsIn(const History& history) {
  Relocations plan;
  for (const Move& event : history) {
    if (!isDeparture(event)) plan.emplace_back(event.from, event.to);
  }
  return plan;
}

}  // namespace stackyard::bay::retrieval
