#include <algorithm>
#include <utility>

#include "core/ranges.hpp"
#include "puzzles/hanoi/plans/block_writer.hpp"
#include "puzzles/hanoi/plans/constructions.hpp"

namespace stackyard::hanoi {
namespace {

// Seeking replays a scheduled plan from its start, so it must be short. The relaxed plan for 64 discs is.
constexpr int kMostMoves = 4096;
constexpr int kMostDiscsScheduled = 256;

/// Another plan's moves, each in the earliest step that keeps the order of events on its two pegs.
class ScheduledPlan final : public FormulaPlan {
 public:
  ScheduledPlan(const Task& task, PlanPointer source)
      : parallel_(task.rules.parallel), start_(task.start), source_(std::move(source)) {
    int index = 0;
    source_->list(0, source_->length().toUint64(), [&](const StepBlock& block) {
      for (std::size_t i = 0; i < block.size(); ++i, ++index) {
        const bool together = hasSwap(block[i]);
        if (together) schedule(block[i], index);
        for (std::size_t move = 0; move < block[i].size() && !together; ++move)
          schedule(block[i].subspan(move, 1), index);
      }
    });
  }

  [[nodiscard]] Count length() const override { return steps_.size(); }
  [[nodiscard]] Count moveCount() const override { return source_->moveCount(); }
  [[nodiscard]] Step step(const Count& index) const override { return steps_[index.toInt()]; }
  [[nodiscard]] Text phase(const Count& index) const override { return source_->phase(origins_[index.toInt()]); }

  [[nodiscard]] Position positionAfter(const Count& steps) const override {
    Position position = start_;
    for (const Step& step : std::span(steps_).first(steps.toInt())) apply(step, position);
    return position;
  }

  [[nodiscard]] Count movesIn(const Count& steps) const override {
    std::size_t moves = 0;
    for (const Step& step : std::span(steps_).first(steps.toInt())) moves += step.size();
    return moves;
  }

  void list(const Count& first, std::uint64_t count, const StepSink& sink) const override {
    BlockWriter writer(sink, count);
    for (int index = first.toInt(); !writer.done(); ++index) writer.add(steps_[index]);
  }

 private:
  /// Whether a disc lands where another is yet to leave, so that the moves can't be made one after another.
  static bool hasSwap(std::span<const Move> step) {
    for (std::size_t i = 0; i < step.size(); ++i) {
      if (contains(step.subspan(i + 1), step[i].to, &Move::from)) return true;
    }
    return false;
  }

  /// No disc leaves a peg in the step in which one has landed there, so all may be lifted first.
  static void apply(const Step& step, Position& position) {
    for (const Move& move : step) position[move.from].pop_back();
    for (const Move& move : step) position[move.to].push_back(move.item);
  }

  /// Counting steps from 1.
  [[nodiscard]] int earliest(const Move& move) const {
    const int afterOwnKind = parallel_ == Parallel::batch ? 0 : 1;
    const int afterLift = parallel_ == Parallel::disjoint ? 1 : 0;
    return std::max({lastLanding_[move.from] + 1, lastLift_[move.from] + afterOwnKind,
                     lastLanding_[move.to] + afterOwnKind, lastLift_[move.to] + afterLift});
  }

  void schedule(std::span<const Move> moves, int origin) {
    int time = 0;
    for (const Move& move : moves) time = std::max(time, earliest(move));
    if (std::cmp_greater(time, steps_.size())) {
      steps_.emplace_back();
      origins_.push_back(origin);
    }
    for (const Move& move : moves) {
      steps_[time - 1].push_back(move);
      lastLift_[move.from] = lastLanding_[move.to] = time;
    }
  }

  [[nodiscard]] Count candidateIndex(const Position& target) const override {
    Position position = start_;
    std::size_t found = 0;
    for (std::size_t taken = 1; taken <= steps_.size(); ++taken) {
      apply(steps_[taken - 1], position);
      if (position == target) found = taken;
    }
    return found;
  }

  Parallel parallel_;
  Position start_;
  PlanPointer source_;
  std::vector<Step> steps_;
  /// For each step, the source's step that its first move comes from.
  std::vector<int> origins_;
  std::array<int, kMostPegs> lastLift_{};
  std::array<int, kMostPegs> lastLanding_{};
};

}  // namespace

PlanPointer scheduledPlan(const TaskAnalysis& analysis) {
  if (analysis.task.rules.parallel == Parallel::none || analysis.active > kMostDiscsScheduled) return nullptr;
  PlanPointer best;
  for (const auto build : {relaxedPlan, relaxedPilesPlan, bottleneckPlan, overlapPlan, frameStewartPlan, parkingPlan,
                           threePegPlan, relaxedSortPlan, gatheringPlan}) {
    const PlanPointer source = build(analysis);
    if (!source || source->moveCount() > kMostMoves) continue;
    const auto plan = std::make_shared<ScheduledPlan>(analysis.task, source);
    if (!best || plan->length() < best->length()) best = plan;
  }
  return best;
}

}  // namespace stackyard::hanoi
