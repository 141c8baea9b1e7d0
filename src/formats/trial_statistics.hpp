#pragma once

#include <span>
#include <string>
#include <vector>

#include "formats/trial.hpp"

namespace stackyard {

/// How one participant did in one representation.
struct Trial {
  std::string participant;
  std::string run;
  std::string view;
  double seconds = 0;
  int steps = 0;
  int errors = 0;
  bool solved = false;
};

/// Trials that may be averaged together.
struct TrialGroup {
  /// Where the files name none, what their moves show of it, if anything.
  std::string task;
  /// Empty for released files.
  std::string design;
  std::vector<Trial> trials;
};

/// One group for each task and design, without the practice.
std::vector<TrialGroup> groupTrials(std::span<const TrialRow> rows);

double meanOf(std::span<const double> values);
/// Half the width of the mean's 95% confidence interval, by Student's t. It needs two values.
double marginOf(std::span<const double> values);

}  // namespace stackyard
