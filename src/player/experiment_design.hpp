#pragma once

#include <memory>
#include <string>
#include <string_view>
#include <vector>

#include "core/puzzle.hpp"

/// What a teacher's settings make of the classroom experiment.
namespace stackyard {

struct Round {
  /// From 1; the practice is 0.
  int number = 0;
  std::string_view view;
  /// By how many places the task's pegs are shifted.
  int rotation = 0;
  std::shared_ptr<const Puzzle> puzzle;
};

/// Throws an InputError if the page asks for an experiment that the puzzle doesn't suit.
void checkExperiment(const Puzzle& puzzle, const Settings& page);

/// The chosen ones, in the order of kRepresentations.
std::vector<std::string_view> picturesOf(const Settings& page);

/// The rounds of the participant with this number, counted from 0. Any six numbers in a row meet all the orders.
/// The task must have passed `checkExperiment`.
std::vector<Round> roundsOf(const Puzzle& task, const Settings& page, int participant);

/// The task's settings as in a link, spelt the same way however it was given.
std::string nameOfTask(const Puzzle& task);

}  // namespace stackyard
