#pragma once

#include <cstddef>

#include "interface/context.hpp"
#include "interface/page.hpp"

namespace stackyard {

/// The pages of the classroom experiment: the teacher's setup, a briefing, a task and the results.
class ExperimentPages {
 public:
  void describe(const Context& context, Page& page);

 private:
  void describeResults(const Context& context, Blocks& blocks);
  void describeChart(const Context& context, Blocks& blocks);
  void describeDeleting(const Context& context, Blocks& blocks);

  /// Which task's results are charted.
  std::size_t chart_ = 0;
  /// Delete has been pressed, and waits to be confirmed.
  bool deleting_ = false;
};

}  // namespace stackyard
