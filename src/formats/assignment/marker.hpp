#pragma once

#include <string>
#include <vector>

#include "formats/assignment/submission.hpp"
#include "formats/assignment/task_mark.hpp"
#include "puzzles/difficulty.hpp"

namespace stackyard::assignment {

/// What one submission earns.
struct Marks {
  std::string file;
  Submitter submitter;
  /// The name that a hand-in was made under; empty for anything else.
  std::string learner;
  /// One for each task, or none if it couldn't be marked.
  std::vector<TaskMark> tasks;
  /// Why the teacher should look at it, and the kind of mistake that this is, if any.
  std::string flag;
  std::string mistake;
  /// With `code` and `interpreter`, if there is a program. Running it on each task replaces `tasks` and `flag`.
  Settings program;
  /// It is a text in which no moves were found.
  bool lacksMoves = false;
};

/// Replays submissions against each learner's own tasks.
class Marker {
 public:
  /// Settings without `tasks` or `learner` set their one task for everybody. Throws an InputError.
  Marker(const Settings& set, const Catalogue& catalogue);

  [[nodiscard]] const Settings& assignment() const { return assignment_; }
  Marks mark(const Submission& submission);

 private:
  void draw(std::string_view learner, Marks& marks);
  void markHandIn(const Settings& handIn, Marks& marks);
  void markAttempt(const Settings& link, Marks& marks);
  void markOutput(std::string_view output, Marks& marks);
  void markPlan(const Puzzle& puzzle, const Settings& attempt, TaskMark& mark);
  void flag(Marks& marks, const Text& mistake, const Text& sentence) const;

  const Catalogue& catalogue_;
  Settings assignment_;
  std::string identity_;
  bool isRandom_;
  /// Of the last learner, or for everybody.
  std::optional<std::string> drawnFor_;
  std::vector<Draw> tasks_;
  SolutionCache solutions_;
};

}  // namespace stackyard::assignment
