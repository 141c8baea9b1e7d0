#pragma once

#include <cstdint>

#include "core/random.hpp"
#include "puzzles/bay/search/block/best_plan.hpp"
#include "puzzles/bay/search/premarshal/task.hpp"

namespace stackyard::bay::block {

/// The pre-marshalling beam search, with each move's time added to its estimate of the moves to come.
class TimedSorting {
 public:
  /// The task must fit one bay, and allow every move there.
  TimedSorting(const Task& task, Job& job, BestPlan& best);

  /// Searches as widely as about that many nodes allow, once there is a plan to beat.
  void advance(std::uint64_t nodes);
  [[nodiscard]] bool canAdvance() const { return widens_; }

 private:
  void offer(const Relocations& plan, std::string_view method);

  const Task& task_;
  Job& job_;
  BestPlan& best_;
  marshal::Task bay_;
  Random random_{1};
  std::uint64_t nodesPerWidth_;
  bool widens_ = true;
};

}  // namespace stackyard::bay::block
