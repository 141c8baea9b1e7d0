#pragma once

#include <functional>
#include <string>

#include "puzzles/difficulty.hpp"

/// An assignment is settings: a puzzle of some size, with `seed`, `difficulty` and `tasks`. A `learner` draws from it.
namespace stackyard {

/// Whether the task is known only after a draw.
bool asksForDraw(const Settings& settings);

/// Whether the tasks are to be solved for a score. In another `mode`, a learner's task is one like any other.
bool isAssignment(const Settings& settings);

/// Without `difficulty` and an assignment's own settings.
Settings withoutDraw(Settings settings);

/// Only what decides the tasks, `learner` aside, and whether they are `programmed`.
Settings assignmentIn(const Settings& settings);

/// Equal for two spellings of one assignment. Throws an InputError for bad settings.
std::string identityOf(const Settings& assignment);

/// All of the `learner`'s tasks. Throws an InputError.
DrawnTasks tasksOf(const Settings& assignment);

/// What opens a drawn task, with its size stated so that no checker infers another.
Settings settingsOfTask(const Puzzle& task);

/// The settings with a `seed` for the `current` task in place of the draw. Where the seed has no say, a `difficulty`
/// stays, to be reported as ignored. Throws an InputError.
Settings withTaskDrawn(const Settings& settings, const std::function<bool()>& stopped = {});

/// The number of the `current` task, from 1. Throws an InputError if there aren't that many.
int currentTask(const Settings& settings);

}  // namespace stackyard
