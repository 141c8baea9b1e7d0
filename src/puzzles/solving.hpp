#pragma once

#include <memory>
#include <optional>

#include "search/follower.hpp"
#include "search/leader.hpp"

namespace stackyard {

/// Begins the search of the puzzle's kind. Null if that is all there is to it.
std::unique_ptr<Driver> driverFor(const Puzzle& puzzle, Job& job);

/// What `solve` does, a step at a time, for a host that can't block while it waits for other workers.
class Solving {
 public:
  /// The puzzle and the crew must outlive it. Without a crew it uses threads, where there are any.
  Solving(const Puzzle& puzzle, const Budget& budget, JobWatcher watcher, const Solution& known, Crew* crew);

  Leader::State advance(double seconds);
  /// Once `advance` is done.
  Solution finish();

 private:
  const Puzzle& puzzle_;
  Solution known_;
  std::unique_ptr<Crew> threads_;
  Crew* crew_;
  Job job_;
  std::unique_ptr<Driver> driver_;
  std::optional<Leader> leader_;
  bool outOfMemory_ = false;
};

/// The same search on one of the crew's workers. The puzzle, the budget and what is known must be the leader's.
class Following {
 public:
  Following(std::shared_ptr<const Puzzle> puzzle, const Budget& budget, const Solution& known,
            const std::atomic<bool>* cancelled = nullptr);

  std::string answer(std::string_view message) { return follower_.answer(message); }

 private:
  std::shared_ptr<const Puzzle> puzzle_;
  Job job_;
  std::unique_ptr<Driver> driver_;
  Follower follower_;
};

}  // namespace stackyard
