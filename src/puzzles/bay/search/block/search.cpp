#include "puzzles/bay/search/block/search.hpp"

#include <algorithm>
#include <bitset>
#include <functional>
#include <optional>
#include <string>
#include <utility>

#include "puzzles/bay/bay_settings.hpp"
#include "puzzles/bay/premarshal.hpp"
#include "puzzles/bay/search/block/a_star.hpp"
#include "puzzles/bay/search/block/local_search.hpp"
#include "puzzles/bay/search/block/time_limit.hpp"
#include "puzzles/bay/search/block/timed_sorting.hpp"

namespace stackyard::bay::block {
namespace {

constexpr std::uint64_t kFirstTurn = 2000;
/// Each turn starts most searches afresh, so its work has to be well beyond the last one's.
constexpr std::uint64_t kGrowth = 2;

/// Gives each method that applies a share of the work, with more in each turn. When the work is split, each method and
/// each part stays with one worker, and the plans of a turn are polished in a round of their own.
class Solver final : public Driver {
 public:
  Solver(const BayPuzzle& puzzle, Job& job)
      : task_(puzzle),
        job_(job),
        timed_(puzzle.countsTime()),
        best_(task_, job),
        bound_(task_),
        exact_(task_, job, best_) {
    if (timed_) job_.addNote(bound_.explanation());
    raiseBound();
    chooseMethods();
    // The first turn is taken whatever the budget, so that there is a plan.
    takeTurn();
  }

  bool next(WorkRound& round) override {
    round_ = round.isSplit() && !job_.stopped() ? &round : nullptr;
    if (std::exchange(awaitsResults_, false)) {
      takeUpRelaxation();
      takeUpPlans();
    } else if (job_.stopped()) {
      return false;
    } else if (nodes_ > kFirstTurn << 32U || (!canImprovePlan() && !goesOn_[kExact])) {
      job_.noteMemoryLimit();
      return false;
    } else {
      nodes_ *= kGrowth;
      takeTurn();
    }
    return true;
  }

  [[nodiscard]] int mostWorkers() const override { return static_cast<int>(3 + relaxation_.size() + local_.size()); }

 private:
  /// Each is a piece's home, and the parts have those after them.
  enum Method : std::uint8_t { kExact = 1, kBeam, kSorting, kUnblocking, kLimited, kFirstPart };

  struct MethodReport {
    BestPlan::Findings findings;
    bool goesOn = false;

    static auto fields(auto& self) { return std::tie(self.findings, self.goesOn); }
  };

  struct PartReport {
    Part::Standing standing;
    bool better = false;

    static auto fields(auto& self) { return std::tie(self.standing, self.better); }
  };

  void takeTurn() {
    awaitsResults_ = round_ != nullptr;
    improve(relaxation_, kFirstPart, timed_ ? nodes_ / 8 : nodes_, relaxationIsNew_);
    if (!awaitsResults_) takeUpRelaxation();
    if (job_.best().settled()) return;
    improvePlan();
    if (job_.stopped() || !goesOn_[kExact]) return;
    const std::uint64_t nodes = !canImprovePlan() || isProofWithinReach() ? 3 * nodes_ : nodes_ / 16;
    run(kExact, nodes, [this, nodes] {
      exact_.advance(nodes);
      return exact_.canAdvance();
    });
  }

  /// Does the work at once, or else as a piece of the split round.
  template <class Work, class Merge>
  void add(Load load, const Work& work, const Merge& merge) {
    round_ != nullptr ? round_->add(load, work, merge) : merge(work());
  }

  /// The search tells `best_` what it finds, and says whether it can go on.
  void run(Method method, std::uint64_t nodes, const std::function<bool()>& search) {
    if (round_ == nullptr) {
      goesOn_[method] = search();
      return;
    }
    const auto work = [this, search] {
      MethodReport report;
      report.findings = best_.collect([&] { report.goesOn = search(); });
      return report;
    };
    round_->add({.nodes = nodes, .home = method}, work, [this, method](const MethodReport& report) {
      best_.adopt(report.findings);
      goesOn_[method] = report.goesOn;
    });
  }

  /// Shares the nodes among the parts, and notes if any plan is new.
  void improve(Split& split, int firstHome, std::uint64_t nodes, bool& isNew) {
    const int open = static_cast<int>(std::ranges::count_if(split, &Part::canImprove));
    const int atOnce = round_ == nullptr ? 1 : std::min(open, round_->lanes());
    for (int index = 0; index < std::ssize(split); ++index) {
      Part& part = split[index];
      // A first plan is finished whatever the budget.
      if (!part.canImprove() || (job_.stopped() && part.plan())) continue;
      const std::uint64_t share = 1 + (nodes / open);
      const auto work = [this, &part, share, atOnce] {
        const bool better = part.improve(job_, share, atOnce);
        return PartReport{part.standing(), better};
      };
      // Only the leader tells why a part has no plan, and only the worker that searched it knows.
      const int home = split.size() == 1 ? 0 : firstHome + index;
      add({.nodes = share, .home = home}, work, [&part, &isNew](const PartReport& report) {
        part.adopt(report.standing);
        isNew = isNew || report.better;
      });
    }
  }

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

  /// Its parts count moves, under rules that are no stricter.
  void takeUpRelaxation() {
    if (relaxation_.empty()) return;
    Count moves;
    for (int number = 1; const Part& part : relaxation_) {
      if (part.solution().unsolvable) {
        return job_.proveUnsolvable(task_.across ? part.solution().remark
                                                 : tr("Bay {number} has no plan without moves between bays.", number));
      }
      moves += part.solution().lowerBound;
      ++number;
    }
    if (std::exchange(relaxationIsNew_, false)) {
      offerJoined(relaxation_, task_.across ? relaxation_.front().solution().method : "bay-by-bay");
    }
    job_.raiseBound(moves);
    raiseBound();
  }

  void improvePlan() {
    if (limited_) {
      return run(kLimited, nodes_, [this] {
        limited_->advance(nodes_);
        return limited_->canAdvance();
      });
    }
    improve(local_, kFirstPart + static_cast<int>(relaxation_.size()), nodes_, localIsNew_);
    if (!awaitsResults_) takeUpPlans();
    // Searching bay by bay is so much quicker that the whole block is worth less work, the more bays it has.
    const bool byBays = timed_ && !local_.empty() && best_.score();
    const std::uint64_t share = byBays ? nodes_ * 2 / (task_.bays * task_.bays) : (task_.across ? nodes_ : nodes_ / 16);
    if (beam_) widenBeam(share);
    if (!awaitsResults_) takeUpPlans();
    if (sorting_ && goesOn_[kSorting]) {
      run(kSorting, share, [this, share] {
        sorting_->advance(share);
        return sorting_->canAdvance();
      });
    }
    if (unblocking_ && goesOn_[kUnblocking]) {
      run(kUnblocking, share, [this, share] {
        unblocking_->search(job_, share, 1);
        best_.offer(unblocking_->furthest().moves, "beam-search");
        return unblocking_->canWiden();
      });
    }
  }

  void widenBeam(std::uint64_t nodes) {
    const auto work = [this, nodes] {
      MethodReport report;
      if (beam_->advance(nodes)) report.findings.plan = beam_->plan();
      report.goesOn = beam_->canAdvance();
      return report;
    };
    add({.nodes = nodes, .home = kBeam}, work, [this](const MethodReport& report) {
      fromBeam_ = report.findings.plan;
      goesOn_[kBeam] = report.goesOn;
    });
  }

  void takeUpPlans() {
    if (std::exchange(localIsNew_, false)) offerJoined(local_, task_.bays > 1 ? "bay-by-bay" : "size-by-size");
    if (const auto plan = std::exchange(fromBeam_, std::nullopt)) offerPolished(*plan, "beam-search");
  }

  [[nodiscard]] bool canImprovePlan() const {
    if (limited_) return goesOn_[kLimited];
    return std::ranges::any_of(relaxation_, &Part::canImprove) || std::ranges::any_of(local_, &Part::canImprove) ||
           (beam_ && goesOn_[kBeam]) || (sorting_ && goesOn_[kSorting]) || (unblocking_ && goesOn_[kUnblocking]);
  }

  void offerJoined(const Split& split, const std::string& method) {
    if (const std::optional<Moves> plan = joinedPlan(task_, split)) offerPolished(*plan, method);
  }

  void offerPolished(const Moves& rough, const std::string& method) {
    if (!scoreOf(task_, rough)) return;
    const auto polish = [this, rough] {
      Moves plan = rough;
      if (task_.retrieves()) {
        reroute(task_, plan, nodes_, job_);
      } else if (timed_) {
        reorder(task_, plan, job_);
      }
      return plan;
    };
    // The budget may end before the piece begins.
    if (round_ != nullptr) best_.offer(rough, method);
    add({.nodes = nodes_}, polish, [this, method](const Moves& plan) { best_.offer(plan, method); });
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

  std::uint64_t nodes_ = kFirstTurn;
  /// Null unless the round is split.
  WorkRound* round_ = nullptr;
  bool awaitsResults_ = false;
  /// By method, since only its own worker's copy knows.
  std::bitset<kFirstPart> goesOn_ = std::bitset<kFirstPart>().set();
  bool relaxationIsNew_ = false;
  bool localIsNew_ = false;
  std::optional<Moves> fromBeam_;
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

std::unique_ptr<Driver> search(const BayPuzzle& puzzle, Job& job) {
  if (job.best().settled()) return nullptr;
  return std::make_unique<Solver>(puzzle, job);
}

}  // namespace stackyard::bay::block
