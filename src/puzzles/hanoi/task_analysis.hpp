#pragma once

#include <vector>

#include "puzzles/hanoi/task.hpp"

namespace stackyard::hanoi {

/// What constructions, bounds and searches all need to know about a task.
struct TaskAnalysis {
  explicit TaskAnalysis(const Task& analysed);

  const Task& task;
  /// Each disc's peg, by its number.
  std::vector<int> startPeg;
  std::vector<int> goalPeg;
  /// In ascending order, the discs that must move, since they or something beneath them is out of place.
  std::vector<Item> unsettled;
  /// Discs 1 to this are in play. The larger ones are settled, and neither help nor hinder.
  int active = 0;
  /// No disc lies on a smaller one, at the start or in the goal.
  bool sorted = true;
  /// The pegs that the largest disc in play can reach and come back from; none unless all in play start and end there.
  PegSet component = 0;

  /// The discs in play go from one sorted tower to another, on the pegs `from()` and `to()`.
  bool isTower = false;
  [[nodiscard]] int from() const { return startPeg[active]; }
  [[nodiscard]] int to() const { return goalPeg[active]; }
};

/// By the disc's number.
std::vector<int> pegOfEachDisc(const Position& position, int discs);

/// The number of pegs in play, if there are at least three and every move between them is allowed; otherwise 0.
int freePegsOf(const TaskAnalysis& analysis);

/// The task with only the discs from `smallest` to `largest`, numbered from 1.
Task restrictTo(const Task& task, Item smallest, Item largest);

}  // namespace stackyard::hanoi
