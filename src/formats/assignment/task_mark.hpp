#pragma once

#include <string>

#include "core/catalogue.hpp"
#include "formats/check/check.hpp"
#include "formats/program/run.hpp"

namespace stackyard::assignment {

/// The result at one task, with its words in the marker's language.
struct TaskMark {
  Settings task;
  Count optimum;
  /// The steps taken if it was solved without help, or else 0.
  std::size_t steps = 0;
  /// What kind of mistake it is, in the same words for all who made it; empty for a shortest solution.
  std::string mistake;
  std::string finding;
  /// The settings that replay it; empty where nothing could be read, or it is too long for a link.
  Settings replay;
  /// Tells how near an unsolved one came.
  std::size_t legalSteps = 0;

  /// From 0 to 1.
  [[nodiscard]] double score() const { return steps == 0 ? 0 : optimum.ratio(steps); }
  [[nodiscard]] bool beats(const TaskMark& other) const;
};

inline constexpr Phrase kUnreadable = phrase("Couldn't be read");

/// Each fills in a mark that has its task and optimum.
TaskMark withVerdict(TaskMark mark, const Verdict& verdict, const Catalogue& catalogue);
TaskMark withRun(TaskMark mark, const program::Run& run, const Catalogue& catalogue);

/// For finding the first wasted step, which no score depends on.
inline constexpr Budget kMarkingBudget{.work = 20'000, .memory = kSearchMemoryInPage};

}  // namespace stackyard::assignment
