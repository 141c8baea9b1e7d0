// The command that marks a class's hand-ins.
#include <algorithm>
#include <array>

#include "batch/sources.hpp"
#include "command.hpp"
#include "core/common_settings.hpp"
#include "core/error.hpp"
#include "formats/assignment/grades.hpp"
#include "formats/assignment/marker.hpp"
#include "formats/link.hpp"
#include "puzzles/assignment.hpp"
#include "task.hpp"
#include "terminal.hpp"

namespace stackyard::cli {
namespace {

constexpr Setting kAssignment{
    .name = "assignment",
    .form = phrase("a link, or a hand-in's file"),
    .help = phrase("What was set. By default the settings say, or else most of the hand-ins do.")};
constexpr std::array kMarkOptions{&kAssignment};

struct FoundFile {
  std::string path;
  /// From the folder that was given, since that may name the student.
  std::string name;
};

void addFiles(const std::string& folder, const std::string& prefix, std::vector<FoundFile>& files) {
  for (const std::string& name : entriesOf(folder)) {
    if (!name.ends_with('/')) {
      files.push_back({folder + name, prefix + name});
    } else if (name != "__MACOSX/" && name != "__pycache__/") {
      addFiles(folder + name, prefix + name, files);
    }
  }
}

std::vector<FoundFile> filesIn(const std::string& path) {
  const os::FileKind kind = os::statusOf(path).kind;
  if (kind == os::FileKind::missing) reject("There is no folder or file {name}.", inQuotes(path));
  if (kind != os::FileKind::folder && lowercase(path).ends_with(".zip"))
    reject("{name} is an archive. Unpack it and give the folder, or drop it on the page.", inQuotes(path));
  if (kind != os::FileKind::folder) return {{path, path.substr(path.find_last_of("/\\") + 1)}};
  std::vector<FoundFile> files;
  addFiles(asPrefix(path), "", files);
  if (files.empty()) reject("The folder {name} has no files.", inQuotes(path));
  return files;
}

assignment::Submissions read(const FoundFile& file) {
  try {
    return assignment::readSubmissions(file.name, readInput(file.path));
  } catch (const InputError& error) {
    return {assignment::unreadable(file.name, error.text())};
  }
}

Exit mark(const Request& request) {
  if (request.source.empty()) reject("The command mark needs a folder of hand-ins, or a file that lists links.");
  assignment::Submissions submissions;
  for (const FoundFile& file : filesIn(request.source)) {
    for (assignment::Submission& each : read(file)) submissions.push_back(std::move(each));
  }

  Settings set =
      readSettings({.source = std::string(request.options.raw(kAssignment.name)), .settings = request.settings});
  if (!request.options.has(kAssignment.name) && assignmentIn(set) == assignmentIn({}) && !asksForDraw(set)) {
    const std::optional<Settings> commonest = assignment::commonestAssignment(submissions);
    if (!commonest) {
      for (const assignment::Submission& each : submissions) {
        if (!each.error.empty()) tell(tr("{label}: {value}", each.file, each.error));
      }
      reject("No hand-in names its assignment. Give its link with --assignment, or the task's settings.");
    }
    set.merge(*commonest);
  }
  assignment::Marker marker(set, catalogue());
  tell(tr("Marked against: {assignment}", writeFragment(marker.assignment())));

  std::vector<assignment::Marks> marks;
  for (const assignment::Submission& each : submissions) marks.push_back(marker.mark(each));
  for (const assignment::Marks& each : marks) {
    if (!each.program.empty()) tell(tr("{label}: {value}", each.file, each.flag));
  }
  const std::vector<assignment::Grade> grades = assignment::gradesFrom(marks, catalogue());
  print(assignment::gradesAsCsv(grades, marker.assignment().integer(setting::kTasks)));
  const auto flagged = std::ranges::count_if(grades, &assignment::Grade::flagged);
  tell(trn("{count} student, {flagged} flagged", "{count} students, {flagged} flagged", grades.size(), flagged));
  return Exit::success;
}

}  // namespace

constinit const Command kMark{.name = "mark",
                              .summary = phrase("Mark a folder of hand-ins, and print the grades as CSV."),
                              .options = kMarkOptions,
                              .run = mark};

}  // namespace stackyard::cli
