#include "puzzles/bay/search/block/search.hpp"

#include <algorithm>
#include <cstdint>
#include <string_view>
#include <utility>
#include <vector>

#include "core/random.hpp"
#include "puzzles/bay/premarshal.hpp"
#include "puzzles/bay/search/premarshal/beam.hpp"
#include "puzzles/bay/search/premarshal/branch_and_bound.hpp"
#include "puzzles/bay/search/premarshal/greedy.hpp"
#include "puzzles/bay/search/premarshal/layout_bound.hpp"
#include "puzzles/bay/search/premarshal/reroute.hpp"
#include "puzzles/bay/search/premarshal/sorting_bound.hpp"
#include "search/job.hpp"

namespace stackyard::bay {
namespace marshal {
namespace {

/// Alternates between searching for shorter plans and raising the lower bound, with more work in each round.
template <class Bound>
class Solver {
 public:
  Solver(const Task& task, Job& job)
      : task_(task),
        job_(job),
        // The page's limit holds everywhere, so that one `work` gives one plan.
        memory_(std::min(job.budget().memory, kSearchMemoryInPage) / 4),
        exact_(task, job, 2 * memory_) {}

  void run() {
    build();
    exact_.boundStart();
    polish(best_, task_.containers);
    for (int width = 1; !job_.stopped(); width = std::min(width * 3, widestBeam(task_, longest(), memory_))) {
      const std::uint64_t before = job_.nodes();
      const int lengthBefore = length();
      improve(width);
      idleTurns_ = length() < lengthBefore ? 0 : idleTurns_ + 1;
      const auto shortest = exact_.advance((job_.nodes() - before) * exactSearchEighths() / 8);
      if (shortest) keep(*shortest, "branch-and-bound");
    }
  }

 private:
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
  }

  void keep(const Relocations& plan, std::string_view method) {
    if (plan.size() > best_.size()) return;
    best_ = plan;
    offer(job_, best_, method);
  }

  /// Runs the local search in a few parts, so that improvements are reported early.
  void polish(Relocations plan, std::uint64_t nodes) {
    constexpr int kReports = 4;
    for (int report = 0; report < kReports && !job_.stopped(); ++report) {
      reroute(task_, plan, nodes / kReports, random_, job_);
      keep(plan, "local-search");
    }
  }

  void improve(int width) {
    const std::uint64_t before = job_.nodes();
    const std::optional<Relocations> plan = beamSearch(task_, weightsFor(task_), width, longest(), job_);
    const std::uint64_t spent = job_.nodes() - before;
    if (plan) {
      keep(*plan, "beam-search");
      polish(*plan, spent);
    }
    polish(best_, spent / 2);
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

  const Task& task_;
  Job& job_;
  /// For the beam, and twice as much for the table. The rest is to spare, as the beam's lists grow by doubling.
  std::size_t memory_;
  BranchAndBound<Bound> exact_;
  Random random_{1};
  Relocations best_;
  int idleTurns_ = 0;
};

}  // namespace
}  // namespace marshal

void Premarshal::search(Job& job) const {
  if (block::isNeededFor(*this)) return block::search(*this, job);
  using namespace marshal;
  const Task task(*this);
  if (auto obstacle = whyUnsolvable(task)) {
    job.proveUnsolvable(std::move(*obstacle));
  } else if (task.stacks == 2) {
    const Relocations plan = *pour(task);
    offer(job, plan, "pouring");
    job.raiseBound(plan.size());
  } else if (task.exact()) {
    Solver<LayoutBound>(task, job).run();
  } else {
    Solver<SortingBound>(task, job).run();
  }
}

}  // namespace stackyard::bay
