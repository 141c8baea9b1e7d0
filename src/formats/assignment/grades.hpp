#pragma once

#include <span>
#include <string>
#include <vector>

#include "formats/assignment/marker.hpp"

namespace stackyard::assignment {

/// One student's row.
struct Grade {
  /// Equal scores share one.
  std::size_t rank = 0;
  Submitter student;
  std::string learner;
  /// The best of their files at each task; empty if none could be marked.
  std::vector<TaskMark> tasks;
  std::vector<std::string> mistakes;
  std::vector<std::string> flags;
  std::vector<std::string> files;

  /// The mean over the tasks, from 0 to 100.
  [[nodiscard]] double score() const;
  [[nodiscard]] bool flagged() const { return !flags.empty(); }
};

/// A row for each student, the best first.
std::vector<Grade> gradesFrom(std::span<const Marks> marks, const Catalogue& catalogue);

std::string gradesAsCsv(std::span<const Grade> grades, int tasks);

}  // namespace stackyard::assignment
