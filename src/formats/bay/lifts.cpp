#include "formats/bay/lifts.hpp"

#include "core/strings.hpp"
#include "formats/move_table.hpp"
#include "puzzles/bay/retrieve.hpp"

namespace stackyard::bay {

bool isRetrieval(const Puzzle& puzzle) { return &puzzle.family() == &Retrieve::kFamily; }

void writeLifts(const Puzzle& puzzle, const Solution& solution, const TextSink& sink) {
  const auto& retrieval = static_cast<const Retrieve&>(puzzle);
  const MoveTable table(puzzle, false);
  sink(table.heads());
  if (!solution.plan) return;
  Position position = retrieval.givenStart();
  int lifts = 0;
  const auto writeDepartures = [&] {
    for (const auto& [item, stack] : retrieval.retrieveDue(position)) {
      sink(table.row(concat(++lifts), {.from = stack, .item = item}, kShip));
    }
  };
  writeDepartures();
  for (Count index; index < solution.plan->length(); index += 1) {
    const Move move = solution.plan->step(index).front();
    position[move.from].pop_back();
    position[move.to].push_back(move.item);
    sink(table.row(concat(++lifts), move));
    writeDepartures();
  }
}

}  // namespace stackyard::bay
