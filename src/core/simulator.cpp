#include "core/simulator.hpp"

#include <utility>

#include "core/text.hpp"

namespace stackyard {

std::optional<Refusal> takeStep(const Puzzle& puzzle, Position& position, std::span<Move> step, CraneState* crane) {
  if (step.empty()) return Refusal{.rule = "empty-step", .sentence = tr("A step needs at least one move.")};
  if (step.size() > 1 && !puzzle.isParallel()) {
    return Refusal{.rule = "one-at-a-time", .sentence = tr("Only one move may be made at a time."), .move = step[1]};
  }
  for (const Move& move : step) {
    for (const int stack : {move.from, move.to}) {
      if (stack >= kUnstated && std::cmp_less(stack, position.size())) continue;
      const Noun& noun = puzzle.family().stackNoun;
      return Refusal{.rule = "no-such-stack",
                     .sentence = tr("There is no such {noun}: the puzzle has {stacks}.", noun.word,
                                    counted(position.size(), noun)),
                     .move = move};
    }
  }
  return crane != nullptr ? puzzle.applyTimed(position, step, *crane) : puzzle.apply(position, step);
}

Replay replay(const Puzzle& puzzle, std::span<const Step> steps) {
  Replay result{.plan = std::make_shared<StoredPlan>(puzzle)};
  for (const Step& step : steps) {
    result.refusal = result.plan->append(step);
    if (result.refusal) break;
  }
  return result;
}

}  // namespace stackyard
