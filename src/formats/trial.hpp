#pragma once

#include <array>
#include <span>
#include <string>
#include <string_view>
#include <vector>

/// The records of the classroom experiment, and their CSV file.
namespace stackyard {

/// From the picture that carries none of the rules to the one that carries both.
inline constexpr std::array<std::string_view, 3> kRepresentations{"circles", "towers", "cups"};

/// A row of the file: one attempted move, or with the outcome "gave-up" the end of a task.
struct TrialRow {
  std::string participant;
  /// From 1; the practice task is round 0.
  int round = 0;
  std::string view;
  /// Since the task began.
  double seconds = 0;
  /// Counts the tries of a task from 1; the moves of one parallel step share it.
  int attempt = 0;
  std::string item;
  std::string from;
  std::string to;
  /// "moved", "solved", "gave-up", or the name of the broken rule.
  std::string outcome;

  // Released files lack the rest.
  /// Tells two sittings apart, even under one participant's id.
  std::string run;
  /// The settings of the task as it was set, as in a link.
  std::string task;
  /// "within" or "between".
  std::string design;
  /// By how many places the pegs were shifted in this round.
  std::string rotation;
  // Each is empty unless it is proven.
  std::string optimum;
  std::string distance;
  std::string device;
  /// "TRUE" once the round has gone on after a reload or a way out.
  std::string resumed;

  [[nodiscard]] bool isMove() const { return outcome == "moved" || outcome == "solved"; }
};

std::string writeTrialRows(std::span<const TrialRow> rows);
/// Of two rows for the same move of the same run, the later one stays. Throws an InputError that names the line.
std::vector<TrialRow> readTrialRows(std::string_view bytes);

}  // namespace stackyard
