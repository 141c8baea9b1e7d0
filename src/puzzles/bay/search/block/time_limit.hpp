#pragma once

#include <cstdint>
#include <memory>
#include <vector>

#include "puzzles/bay/search/block/best_plan.hpp"
#include "puzzles/bay/search/block/frontier.hpp"
#include "puzzles/bay/search/block/split.hpp"

namespace stackyard::bay::block {

/// The heuristic for `minutes`. It finds each bay's frontier, and shares out the time among the bays in one sweep of
/// the gantry. Where containers may change bays, it searches the block as a whole too.
class TimeLimitSearch {
 public:
  TimeLimitSearch(const Task& task, Job& job, BestPlan& best);

  void advance(std::uint64_t nodes);
  [[nodiscard]] bool canAdvance() const;

 private:
  /// A bay, or the whole block.
  struct Area {
    /// Sorts it completely, which gives the far end of its frontier.
    Part part;
    std::unique_ptr<Task> task;
    std::unique_ptr<Frontier> frontier;
  };

  void addArea(std::vector<Area>& areas, Part part);
  void search(Area& area, std::uint64_t nodes, double share);
  [[nodiscard]] Moves sweep(bool backwards) const;
  void offer(Moves moves);

  const Task& task_;
  Job& job_;
  BestPlan& best_;
  const State start_;
  /// Those that have blockers.
  std::vector<Area> bays_;
  /// One or none.
  std::vector<Area> whole_;
  int round_ = 0;
};

}  // namespace stackyard::bay::block
