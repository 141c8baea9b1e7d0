#pragma once

#include <atomic>
#include <chrono>
#include <cstdint>
#include <functional>
#include <optional>
#include <span>
#include <string_view>

#include "core/puzzle.hpp"
#include "core/solution.hpp"
#include "search/budget.hpp"

namespace stackyard {

class Job;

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
  /// The job that this one is a part of. It is charged with the nodes, and its end is this one's too.
  Job* whole = nullptr;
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
  /// For how many workers the search is laid out. With a `work` budget that doesn't depend on how many there are.
  [[nodiscard]] int lanes() const;
  [[nodiscard]] Progress progress() const;
  [[nodiscard]] const Solution& best() const { return best_; }

  /// Keeps the plan if it is the best so far. One that the simulator refuses is the solver's bug, and throws.
  void offer(std::span<const Step> steps, std::string_view method);
  /// `bound` must be proven. A lower one than the present is ignored.
  void raiseBound(const Count& bound);
  /// The same for the cost of a task that counts time.
  void raiseTimeBound(const Cost& bound);
  void addNote(Note note);
  void proveUnsolvable(Text reason);
  /// For a solver that returns with time to spare, because going on would take more than the budget's memory.
  void noteMemoryLimit();
  /// Replaces the whole solution, for a solver whose answer is more than a length. Its plan must have been replayed.
  void report(Solution solution);
  /// For a job that is part of another: passes on its latest nodes. False if that one is over.
  bool chargeWhole();

  /// Runs one piece of a split round. The job seems to stop after `most` nodes, or if its
  /// budget is `time`, at the second `pause`. The nodes that the piece took are returned, not counted.
  std::uint64_t runAside(std::uint64_t most, double pause, const std::function<void()>& piece);
  /// Counts the nodes of all of a round's pieces, wherever they ran.
  void settleAside(std::uint64_t nodes);
  /// Looks at the clock and reports progress, for a job that is waiting.
  void poll() { check(); }
  /// Takes over another job's deadline.
  void endIn(double seconds) { budget_.seconds = progress().seconds + seconds; }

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
  std::uint64_t mostNodes_ = budget_.work.value_or(UINT64_MAX);
  std::optional<double> pause_;
  std::uint64_t nextCheck_ = 0;
  /// Of pieces that have run here in this round, so that progress never goes back.
  std::uint64_t nodesAside_ = 0;
  /// Of `nodes_`, those that the whole job has been charged with.
  std::uint64_t charged_ = 0;
  double lastProgress_ = 0;
  bool stopped_ = false;
};

}  // namespace stackyard
