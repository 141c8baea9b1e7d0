#pragma once

#include <memory>
#include <vector>

#include "core/puzzle.hpp"

namespace stackyard {

/// The task that each family had when the user left it, so that looking at another puzzle loses nothing.
class RecentTasks {
 public:
  void leave(const Puzzle& task);
  /// The task to open that family with. Families with the same kind of items share the start that was left last.
  [[nodiscard]] Revision taskFor(const Family& family) const;

 private:
  /// At most one of each family, in the order in which they were left.
  std::vector<std::shared_ptr<const Puzzle>> tasks_;
};

}  // namespace stackyard
