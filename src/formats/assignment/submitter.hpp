#pragma once

#include <string>
#include <string_view>

namespace stackyard::assignment {

/// Whose file it is, by its path.
struct Submitter {
  std::string name;
  /// The course system's own: Moodle's participant, or Canvas's user.
  std::string id;
  /// A course system or a folder gave the name. Otherwise it is only the file's.
  bool known = false;
};

/// Knows the layouts that Moodle, Canvas and Blackboard export, and a folder for each student.
Submitter submitterOf(std::string_view path);

/// Whether a name that a student typed fits the submitter, whatever the order of its words.
bool answersTo(const Submitter& submitter, std::string_view learner);

}  // namespace stackyard::assignment
