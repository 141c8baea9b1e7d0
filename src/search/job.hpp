#pragma once

#include <atomic>
#include <chrono>
#include <cstdint>
#include <functional>
#include <span>
#include <string_view>

#include "core/puzzle.hpp"
#include "core/solution.hpp"
#include "search/budget.hpp"

namespace stackyard {

struct Progress {
  double seconds = 0;
  std::uint64_t nodes = 0;
  /// The share of the budget that is gone, from 0 to 1.
  double spent = 0;
};

using ProgressListener = std::function<void(const Solution&, const Progress&)>;

/// How the outside follows and stops a job. Every member is optional.
struct JobWatcher {
  /// Called for each better plan or bound.
  ProgressListener onImprovement;
  /// Called about ten times a second.
  ProgressListener onProgress;
  const std::atomic<bool>* cancelled = nullptr;
};

/// One run of a solver: it meters the work, and keeps the best plan and bound so that stopping loses nothing.
/// A solver must steer by `nodes`, never by the clock, so that one `work` budget gives one plan everywhere.
class Job {
 public:
  /// Starts from what `puzzle.construct()` knows, and from what is `known` besides.
  Job(const Puzzle& puzzle, Budget budget, JobWatcher watcher = {}, const Solution& known = {});

  /// Counts work; a node is at most about a microsecond. False once the solver should return: the budget is spent, the
  /// job is cancelled, or the answer is proven.
  bool spend(std::uint64_t nodes = 1) {
    nodes_ += nodes;
    return nodes_ < nextCheck_ || check();
  }
  [[nodiscard]] bool stopped() const { return stopped_; }
  [[nodiscard]] std::uint64_t nodes() const { return nodes_; }
  [[nodiscard]] const Budget& budget() const { return budget_; }
  [[nodiscard]] Progress progress() const;
  [[nodiscard]] const Solution& best() const { return best_; }

  /// Keeps the plan if it is the shortest so far. One that the simulator refuses is the solver's bug, and throws.
  void offer(std::span<const Step> steps, std::string_view method);
  /// `bound` must be proven. A lower one than the present is ignored.
  void raiseBound(const Count& bound);
  void proveUnsolvable(Text reason);
  /// For a solver that returns with time to spare, because going on would take more than the budget's memory.
  void noteMemoryLimit();
  /// Replaces the whole solution, for a solver whose answer is more than a length. Its plan must have been replayed.
  void report(Solution solution);

 private:
  using Clock = std::chrono::steady_clock;

  bool check();
  void stop();
  void announce();

  const Puzzle& puzzle_;
  Budget budget_;
  JobWatcher watcher_;
  Clock::time_point started_ = Clock::now();
  Solution best_;
  std::uint64_t nodes_ = 0;
  std::uint64_t nextCheck_ = 0;
  double lastProgress_ = 0;
  bool stopped_ = false;
};

}  // namespace stackyard
