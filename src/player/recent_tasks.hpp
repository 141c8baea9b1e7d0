#pragma once

#include <map>
#include <memory>

#include "core/puzzle.hpp"

namespace stackyard {

/// The task that each family had when the user left it, so that looking at another puzzle loses nothing.
class RecentTasks {
 public:
  void leave(const Puzzle& task) { tasks_[&task.family()] = task.shared_from_this(); }
  /// The task to open that family with. One with the same kind of items takes over the present start.
  [[nodiscard]] Revision taskFor(const Family& family, const Puzzle& present) const;

 private:
  std::map<const Family*, std::shared_ptr<const Puzzle>> tasks_;
};

}  // namespace stackyard
