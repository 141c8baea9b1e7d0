#include "puzzles/bay/search/block/search.hpp"

#include <algorithm>
#include <optional>
#include <utility>

#include "puzzles/bay/bay_settings.hpp"
#include "puzzles/bay/premarshal.hpp"
#include "puzzles/bay/search/block/a_star.hpp"
#include "puzzles/bay/search/block/local_search.hpp"
#include "puzzles/bay/search/block/time_limit.hpp"
#include "puzzles/bay/search/block/timed_sorting.hpp"

namespace stackyard::bay::block {
namespace {

constexpr std::uint64_t kFirstRound = 2000;
/// Each round starts most searches afresh, so its work has to be well beyond the last one's.
constexpr std::uint64_t kGrowth = 2;

/// Gives each method that applies a share of the work, with more in each round.
class Solver {
 public:
  Solver(const BayPuzzle& puzzle, Job& job)
      : task_(puzzle),
        job_(job),
        timed_(puzzle.countsTime()),
        best_(task_, job),
        bound_(task_),
        exact_(task_, job, best_) {}

  void run() {
    if (timed_) job_.addNote(bound_.explanation());
    raiseBound();
    chooseMethods();
    // The first round is played whatever the budget, so that there is a plan.
    for (std::uint64_t nodes = kFirstRound; nodes == kFirstRound || !job_.stopped(); nodes *= kGrowth) {
      solveRelaxation(timed_ ? nodes / 8 : nodes);
      if (job_.best().settled()) return;
      const bool improves = improvePlan(nodes);
      if (!job_.stopped()) exact_.advance(!improves || isProofWithinReach() ? 3 * nodes : nodes / 16);
      if (nodes > kFirstRound << 32U || (!improves && !exact_.canAdvance())) return job_.noteMemoryLimit();
    }
  }

 private:
  void chooseMethods() {
    if (task_.limit) {
      limited_.emplace(task_, job_, best_);
      return;
    }
    const bool fits = fitsOneBay(task_.puzzle);
    if (task_.retrieves()) {
      beam_.emplace(task_, job_);
      if (beam_->plan()) best_.offer(*beam_->plan(), "greedy");
    }
    if (!task_.across) {
      relaxation_ = splitIntoBays(task_, Counting::moves);
      if (timed_) local_ = splitIntoBays(task_, Counting::time);
      return;
    }
    if (fits) relaxation_ = wholeAsOnePart(task_, timed_ ? Sizes::kept : Sizes::ignored);
    if (timed_) {
      local_ = splitIntoRuns(task_, 1, Counting::time);
    } else if (!fits) {
      for (int bays = kMostStacks / task_.rows; bays > 0 && local_.empty(); bays /= 2) {
        local_ = splitIntoRuns(task_, bays, Counting::moves);
      }
    } else if (!task_.retrieves()) {
      local_ = splitBySize(task_);
    }
    if (task_.retrieves()) return;
    if (timed_ && fits && !task_.mixesSizes && task_.stacks > 2) sorting_.emplace(task_, job_, best_);
    const bool hasTargets = !task_.goal.empty() || !task_.sorting->zones().empty();
    if (!hasTargets && (task_.mixesSizes || (!fits && local_.empty()))) unblocking_.emplace(task_, kEndless);
  }

  void raiseBound() { best_.raiseBound(bound_.of(State(task_), job_.best().lowerBound.toInt())); }

  /// Counts moves, under rules that are no stricter.
  void solveRelaxation(std::uint64_t nodes) {
    if (relaxation_.empty()) return;
    const bool better = improve(relaxation_, job_, nodes);
    Count moves;
    for (int number = 1; const Part& part : relaxation_) {
      if (part.solution().unsolvable) {
        return job_.proveUnsolvable(task_.across ? part.solution().remark
                                                 : tr("Bay {number} has no plan without moves between bays.", number));
      }
      moves += part.solution().lowerBound;
      ++number;
    }
    if (better) offerJoined(relaxation_, task_.across ? relaxation_.front().solution().method : "bay-by-bay", nodes);
    job_.raiseBound(moves);
    raiseBound();
  }

  /// False if no heuristic can do more.
  bool improvePlan(std::uint64_t nodes) {
    if (limited_) {
      limited_->advance(nodes);
      return limited_->canAdvance();
    }
    if (improve(local_, job_, nodes)) offerJoined(local_, task_.bays > 1 ? "bay-by-bay" : "size-by-size", nodes);
    // Searching bay by bay is so much quicker that the whole block is worth less work, the more bays it has.
    const bool byBays = timed_ && !local_.empty() && best_.score();
    const std::uint64_t share = byBays ? nodes * 2 / (task_.bays * task_.bays) : (task_.across ? nodes : nodes / 16);
    if (beam_ && beam_->advance(share)) offerPolished(*beam_->plan(), "beam-search", nodes);
    if (sorting_ && sorting_->canAdvance()) sorting_->advance(share);
    if (unblocking_ && unblocking_->canWiden()) {
      unblocking_->search(job_, share, 1);
      best_.offer(unblocking_->furthest().moves, "beam-search");
    }
    return std::ranges::any_of(relaxation_, &Part::canImprove) || std::ranges::any_of(local_, &Part::canImprove) ||
           (beam_ && beam_->canAdvance()) || (sorting_ && sorting_->canAdvance()) ||
           (unblocking_ && unblocking_->canWiden());
  }

  void offerJoined(const Split& split, std::string_view method, std::uint64_t nodes) {
    if (std::optional<Moves> plan = joinedPlan(task_, split)) offerPolished(std::move(*plan), method, nodes);
  }

  void offerPolished(Moves plan, std::string_view method, std::uint64_t nodes) {
    if (!scoreOf(task_, plan)) return;
    if (task_.retrieves()) {
      reroute(task_, plan, nodes, job_);
    } else if (timed_) {
      reorder(task_, plan, job_);
    }
    best_.offer(plan, method);
  }

  [[nodiscard]] bool isProofWithinReach() const {
    constexpr int kMostMoves = 25;
    return !best_.score() || (std::ssize(best_.moves()) <= kMostMoves && task_.stacks <= 20);
  }

  const Task task_;
  Job& job_;
  bool timed_;
  BestPlan best_;
  Bound bound_;
  AStar exact_;
  /// The sum of its bounds is a bound on the moves.
  Split relaxation_;
  /// It only gives plans.
  Split local_;
  std::optional<RetrievalBeam> beam_;
  std::optional<TimedSorting> sorting_;
  /// Removing every blocker sorts the block, also where the parts can't.
  std::optional<Frontier> unblocking_;
  std::optional<TimeLimitSearch> limited_;
};

}  // namespace

bool fitsOneBay(const BayPuzzle& puzzle) {
  return puzzle.stackCount() <= kMostStacks && puzzle.containerCount() <= kMostContainers;
}

bool isNeededFor(const BayPuzzle& puzzle) {
  for (Item item = 1; item < puzzle.containerCount(); ++item) {
    if (puzzle.size(item) != puzzle.size(0)) return true;
  }
  return puzzle.countsTime() || !puzzle.across() || !fitsOneBay(puzzle);
}

void search(const BayPuzzle& puzzle, Job& job) {
  if (!job.best().settled()) Solver(puzzle, job).run();
}

}  // namespace stackyard::bay::block
