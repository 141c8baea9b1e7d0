#include <algorithm>
#include <bit>
#include <ranges>
#include <utility>

#include "puzzles/hanoi/plans/blocks.hpp"
#include "puzzles/hanoi/plans/constructions.hpp"
#include "puzzles/hanoi/plans/nested_plan.hpp"
#include "puzzles/hanoi/words.hpp"

namespace stackyard::hanoi {
namespace {

/// Moving the top discs of a peg as a sorted tower, or else pouring them.
struct Leg {
  int from = 0;
  int to = 0;
  int discs = 0;
  bool isTower = false;
};

struct Gathering {
  std::vector<Leg> legs;
  /// Where the tower stands.
  int peg = 0;
};

/// The way from a position to a sorted tower, which grows downwards by one disc at a time. Whatever covers the next
/// disc exceeds it by less than the tolerance, so it can be poured on any peg but the tower's.
Gathering gather(Position position, int discs, PegSet pegs) {
  std::vector<int> pegOf = pegOfEachDisc(position, discs);
  Gathering tower{.peg = pegOf[1]};
  const auto spareBeside = [&](int peg) { return std::countr_zero(pegs & ~only(peg) & ~only(tower.peg)); };
  for (Item disc = 1; disc <= discs; ++disc) {
    const auto moveTower = [&](int to) {
      if (disc > 1 && tower.peg != to) tower.legs.push_back({tower.peg, to, disc - 1, true});
      tower.peg = to;
    };
    const int peg = pegOf[disc];
    // The tower's discs are left out of `position`.
    Stack& stack = position[peg];
    if (stack.back() != disc) {
      if (tower.peg == peg) moveTower(spareBeside(peg));
      Leg& pour = tower.legs.emplace_back(Leg{.from = peg, .to = spareBeside(peg)});
      for (; stack.back() != disc; stack.pop_back(), ++pour.discs) {
        position[pour.to].push_back(stack.back());
        pegOf[stack.back()] = pour.to;
      }
    }
    stack.pop_back();
    moveTower(peg);
  }
  return tower;
}

/// Wraps a plan whose pours carry no valid disc numbers; `list` tracks the position to fill them in.
class GatheringPlan final : public FormulaPlan {
 public:
  GatheringPlan(PlanPointer moves, Count gathering) : moves_(std::move(moves)), gathering_(std::move(gathering)) {}

  [[nodiscard]] Count length() const override { return moves_->length(); }
  [[nodiscard]] Position positionAfter(const Count& steps) const override { return moves_->positionAfter(steps); }
  [[nodiscard]] Text phase(const Count& index) const override {
    return index < gathering_ ? kGatherPhase : phrasec("phase", "Deal out the goal");
  }

  void list(const Count& first, std::uint64_t count, const StepSink& sink) const override {
    Position position = positionAfter(first);
    std::vector<Move> named;
    moves_->list(first, count, [&](const StepBlock& block) {
      named.assign(block.moves.begin(), block.moves.end());
      for (Move& move : named) {
        move.item = position[move.to].emplace_back(position[move.from].back());
        position[move.from].pop_back();
      }
      sink({.moves = named});
    });
  }

 private:
  [[nodiscard]] Count candidateIndex(const Position& position) const override {
    return moves_->locate(position).value_or(0);
  }

  PlanPointer moves_;
  Count gathering_;
};

}  // namespace

PlanPointer gatheringPlan(const TaskAnalysis& analysis) {
  const Task& task = analysis.task;
  const int pegs = freePegsOf(analysis);
  if (task.rules.rule != Rule::bottleneck || analysis.sorted || pegs == 0) return nullptr;
  const Task inPlay = restrictTo(task, 1, analysis.active);
  const Gathering there = gather(inPlay.start, inPlay.discs, analysis.component);
  const Gathering back = gather(inPlay.goal, inPlay.discs, analysis.component);

  TransferStore store;
  Blocks blocks(store, task.rules.tolerance, analysis.active, pegs);
  std::vector<Part> parts;
  const auto add = [&](const Leg& leg) {
    parts.push_back({.transfer = leg.isTower ? blocks.tower(leg.discs) : blocks.pour(leg.discs),
                     .pegs = mapPegs({leg.from, leg.to}, analysis.component)});
  };
  std::ranges::for_each(there.legs, add);
  if (there.peg != back.peg) add({there.peg, back.peg, inPlay.discs, true});
  Count gathering = sizeOf(parts).steps;
  for (const Leg& leg : back.legs | std::views::reverse) add({leg.to, leg.from, leg.discs, leg.isTower});
  return std::make_shared<GatheringPlan>(nestedPlan(task.start, std::move(store), std::move(parts)),
                                         std::move(gathering));
}

}  // namespace stackyard::hanoi
