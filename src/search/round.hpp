#pragma once

#include <climits>
#include <cstdint>
#include <functional>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "search/bytes.hpp"
#include "search/job.hpp"

namespace stackyard {

/// What decides which worker does a piece of work.
struct Load {
  static constexpr int kAnywhere = -1;
  static constexpr int kNoLane = -1;

  /// About as many as it will take.
  std::uint64_t nodes = 0;
  /// Pieces of one home go to one worker, so they can keep state there. If that worker is lost, they go on with the
  /// state that the opening left. Home 0 is with the leader.
  int home = kAnywhere;
  /// For a piece of a proof, which can pause anywhere. In a timed round it goes to the worker of this number, if that
  /// one is there, and runs until the round ends.
  int lane = kNoLane;
};

/// Pieces of work that may run at the same time, each on any worker, and whose results are merged in their order.
///
/// Every worker has its own copy of the job and the driver, and makes all the merges, so the copies stay alike and only
/// results travel. A piece may spend the job's nodes and read the driver's state. It must change nothing else that a
/// merge reads, nor under a `work` budget what another piece reads.
class WorkRound {
 public:
  /// So many nodes come before the first split round. Each worker repeats them for itself.
  static std::uint64_t opening(const Budget& budget) { return budget.work ? 1U << 17U : 1U << 14U; }

  struct Result {
    /// False if the budget or the round ended before the piece began, or if a lane had no worker.
    bool done = false;
    std::uint64_t nodes = 0;
    double seconds = 0;
    std::string value;

    static auto fields(auto& self) { return std::tie(self.done, self.nodes, self.seconds, self.value); }
  };

  explicit WorkRound(Job& job);

  /// How many pieces of equal size would keep all workers busy.
  [[nodiscard]] int lanes() const { return lanes_; }
  /// Otherwise each piece is done and merged as it is added.
  [[nodiscard]] bool isSplit() const { return lanes_ > 1; }
  /// Without a `work` budget, a split round may go by the clock, so that no worker waits for another.
  [[nodiscard]] bool isTimed() const { return isSplit() && !job_.budget().work; }
  /// The lanes that may be filled with work that only pays because it is free. A `work` budget has none to waste.
  [[nodiscard]] int freeLanes() const { return job_.budget().work ? 1 : lanes_; }
  /// Skips the opening, for a search whose workers share no state that would have to be repeated.
  void splitAtOnce() { lanes_ = job_.lanes(); }
  /// Leaves the rest of the search to the leader. No later round may be split.
  void stopSplitting() { lanes_ = 1; }
  /// Cuts a piece that can be resumed, so that it doesn't prolong the opening.
  [[nodiscard]] std::uint64_t trimmed(std::uint64_t nodes) const;

  /// `merge` gets what `work` returns, which search/bytes.hpp must be able to write.
  template <class Work, class Merge>
  void add(Load load, const Work& work, const Merge& merge) {
    using Value = decltype(work());
    if (!isSplit()) {
      if (!job_.stopped()) merge(work());
    } else if (admits(load)) {
      pieces_.push_back({.load = load,
                         .work = [work] { return bytes::of(work()); },
                         .merge = [merge](std::string_view value) { merge(bytes::to<Value>(value)); }});
    }
  }

  [[nodiscard]] int size() const { return static_cast<int>(pieces_.size()); }
  [[nodiscard]] const Load& load(int piece) const { return pieces_[piece].load; }
  [[nodiscard]] bool runsToTheEnd(int piece) const { return isTimed() && load(piece).lane != Load::kNoLane; }
  /// `end` is the round's, in the job's seconds.
  [[nodiscard]] Result perform(int piece, double end) const;
  /// Takes a result for each piece.
  void merge(const std::vector<Result>& results) const;

 private:
  struct Piece {
    Load load;
    std::function<std::string()> work;
    std::function<void(std::string_view)> merge;
  };

  /// Sets aside the piece's share of a `work` budget. False if none is left.
  bool admits(Load& load);

  Job& job_;
  int lanes_;
  std::uint64_t unreserved_;
  std::vector<Piece> pieces_;
};

/// A family's search, as a series of rounds.
class Driver {
 public:
  virtual ~Driver() = default;

  /// Adds the next pieces, and may do a little work itself, which every worker then repeats. False at the end, which
  /// must come once the job has stopped.
  virtual bool next(WorkRound& round) = 0;
  /// More would have nothing to do.
  [[nodiscard]] virtual int mostWorkers() const { return INT_MAX; }
};

/// Runs a driver, which may be null, to its end on this thread.
void runAlone(Driver* driver, Job& job);

}  // namespace stackyard
