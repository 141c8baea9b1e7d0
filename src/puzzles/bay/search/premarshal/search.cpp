#include "puzzles/bay/search/block/search.hpp"

#include <algorithm>
#include <cstdint>
#include <memory>
#include <string_view>
#include <utility>
#include <vector>

#include "core/random.hpp"
#include "puzzles/bay/premarshal.hpp"
#include "puzzles/bay/search/premarshal/beam.hpp"
#include "puzzles/bay/search/premarshal/branch_and_bound.hpp"
#include "puzzles/bay/search/premarshal/greedy.hpp"
#include "puzzles/bay/search/premarshal/layout_bound.hpp"
#include "puzzles/bay/search/premarshal/nested/nested_search.hpp"
#include "puzzles/bay/search/premarshal/reroute.hpp"
#include "puzzles/bay/search/premarshal/sorting_bound.hpp"
#include "search/proof.hpp"

namespace stackyard::bay {
namespace marshal {
namespace {

/// Takes turns at searching for shorter plans and at raising the lower bound, with more work in each turn. A turn is a
/// beam search, local search on its plan and on the best one, and then the exact search's share.
template <class Exact>
class Solver final : public Driver {
 public:
  Solver(const Premarshal& puzzle, Job& job)
      : task_(puzzle),
        job_(job),
        // The page's limit holds everywhere, so that one `work` gives one plan.
        memory_(std::min(job.budget().memory, kSearchMemoryInPage) / 4),
        proof_(job, 2 * memory_, Exact::policy()),
        exact_(task_, job, proof_.table()) {
    build();
    exact_.boundStart();
  }

  bool next(WorkRound& round) override {
    if (job_.stopped()) return false;
    if (polishesLeft_ > 0) {
      polish(round);
    } else if (proof_.nodes() < shareOfProof_) {
      proof_.fill(round, shareOfProof_ - proof_.nodes(), decider(), learner());
    } else {
      widen(round);
    }
    return true;
  }

 private:
  /// Local search runs in a few parts, so that improvements are reported early.
  static constexpr int kPolishes = 4;
  static constexpr int kWidening = 3;

  [[nodiscard]] int length() const { return static_cast<int>(best_.size()); }
  /// A beam's plan is worth polishing even if it is somewhat longer than the best.
  [[nodiscard]] int longest() const { return length() + (length() / 3); }

  /// The first plan is finished whatever the budget, so that there always is one.
  void build() {
    State state = initialState(task_);
    while (state.unfixedCount() > 0) {
      greedyStep(state, best_);
      job_.spend(nodesPerGreedyStep(task_));
    }
    offer(job_, best_, "greedy");
    best_ = bestOf(job_);
    beamNodes_ = 2 * static_cast<std::uint64_t>(task_.containers);
  }

  void keep(const Relocations& plan, std::string_view method) {
    if (plan.size() > best_.size()) return;
    if (plan.size() < best_.size()) idleTurns_ = 0;
    best_ = plan;
    offer(job_, best_, method);
  }

  void widen(WorkRound& round) {
    const int before = std::exchange(width_, std::clamp(width_ * kWidening, 1, widestBeam(task_, longest(), memory_)));
    const std::uint64_t expected = beamNodes_ * width_ / std::max(before, 1);
    ++idleTurns_;
    polishesLeft_ = kPolishes;
    // It stays with one worker, since only one has the memory for it.
    round.add(
        {.nodes = expected, .home = 0},
        [this] {
          const std::uint64_t start = job_.nodes();
          Beamed beamed{.plan = beamSearch(task_, weightsFor(task_), width_, longest(), job_)};
          beamed.nodes = job_.nodes() - start;
          return beamed;
        },
        [this](const Beamed& beamed) {
          beamNodes_ = beamed.nodes;
          candidate_ = beamed.plan;
          if (candidate_) keep(*candidate_, "beam-search");
        });
    fillOtherLanes(round, expected);
  }

  void polish(WorkRound& round) {
    const std::uint64_t nodes = beamNodes_ / kPolishes;
    if (candidate_) addPolish(round, *candidate_, nodes, true);
    // The best plan gets a whole lane where one is free.
    const bool getsLane = candidate_ && round.freeLanes() > 1 && exactSearchEighths() < 8;
    if (!getsLane) addPolish(round, best_, nodes / 2, false);
    fillOtherLanes(round, (candidate_ ? nodes : 0) + (getsLane ? 0 : nodes / 2));
    if (--polishesLeft_ == 0 && width_ > 0) {
      shareOfProof_ += (candidate_ ? 5 : 3) * beamNodes_ * exactSearchEighths() / 16;
    }
  }

  void addPolish(WorkRound& round, const Relocations& start, std::uint64_t nodes, bool isCandidate) {
    round.add(
        {.nodes = nodes},
        [this, start, nodes, seed = ++seeds_] {
          Relocations plan = start;
          Random random(seed);
          reroute(task_, plan, nodes, random, job_);
          return plan;
        },
        [this, isCandidate](const Relocations& plan) {
          if (isCandidate && plan.size() <= candidate_->size()) candidate_ = plan;
          keep(plan, "local-search");
        });
  }

  /// Beside a piece of that size: the proof, in advance on its share, or else more local search.
  void fillOtherLanes(WorkRound& round, std::uint64_t nodes) {
    if (!round.isSplit()) return;
    const int most = std::min(round.lanes() - 1, exactSearchEighths() / 8);
    if (most > 0) proof_.accompany(round, most, nodes, decider(), learner());
    for (int lane = 1 + most; lane < round.freeLanes(); ++lane) {
      const bool onCandidate = lane % 2 == 0 && candidate_ && polishesLeft_ < kPolishes;
      addPolish(round, onCandidate ? *candidate_ : best_, nodes, onCandidate);
    }
  }

  auto decider() {
    return [this, moves = job_.best().lowerBound.toInt()](std::uint64_t nodes) { return exact_.decide(moves, nodes); };
  }

  auto learner() {
    return [this, moves = job_.best().lowerBound.toInt()](const Decision<Relocation>& decision) {
      decision.answer == Answer::yes ? keep(decision.plan, "branch-and-bound") : job_.raiseBound(moves + 1);
    };
  }

  /// The exact search's work, in eighths of the heuristics' work: more when the gap between plan and bound is small,
  /// and more once the plan has stopped improving.
  [[nodiscard]] int exactSearchEighths() const {
    constexpr int kWithinReach = 150;
    constexpr int kHopeless = 2000;
    // Each further move multiplies the search by about the number of stacks.
    int growth = 1;
    for (int moves = job_.best().lowerBound.toInt() + 1; moves < length() && growth < kHopeless; ++moves) {
      growth *= task_.stacks;
    }
    const int eighths = growth >= kHopeless ? 1 : (growth > kWithinReach ? 8 : 32);
    return eighths << std::min(idleTurns_, 3);
  }

  struct Beamed {
    std::optional<Relocations> plan;
    std::uint64_t nodes = 0;

    static auto fields(auto& self) { return std::tie(self.plan, self.nodes); }
  };

  const Task task_;
  Job& job_;
  /// For the beam, and twice as much for the table. The rest is to spare, as the beam's lists grow by doubling.
  std::size_t memory_;
  Proof proof_;
  Exact exact_;
  Relocations best_;
  /// The last beam's plan, width and work.
  std::optional<Relocations> candidate_;
  int width_ = 0;
  std::uint64_t beamNodes_ = 0;
  int polishesLeft_ = kPolishes;
  std::uint64_t seeds_ = 0;
  /// The nodes that the proof is due by the end of this turn.
  std::uint64_t shareOfProof_ = 0;
  int idleTurns_ = 0;
};

}  // namespace
}  // namespace marshal

std::unique_ptr<Driver> Premarshal::search(Job& job) const {
  if (block::isNeededFor(*this)) return block::search(*this, job);
  using namespace marshal;
  const Task task(*this);
  if (auto obstacle = whyUnsolvable(task)) {
    job.proveUnsolvable(std::move(*obstacle));
    return nullptr;
  }
  if (task.stacks == 2) {
    const Relocations plan = *pour(task);
    offer(job, plan, "pouring");
    job.raiseBound(plan.size());
    return nullptr;
  }
  if (task.exact()) return std::make_unique<Solver<BranchAndBound<LayoutBound>>>(*this, job);
  if (Starts::suit(task)) return std::make_unique<Solver<NestedSearch>>(*this, job);
  return std::make_unique<Solver<BranchAndBound<SortingBound>>>(*this, job);
}

}  // namespace stackyard::bay
