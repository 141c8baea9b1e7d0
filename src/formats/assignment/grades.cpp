#include "formats/assignment/grades.hpp"

#include <algorithm>
#include <cmath>
#include <map>
#include <utility>

#include "core/characters.hpp"
#include "core/ranges.hpp"
#include "formats/csv.hpp"

namespace stackyard::assignment {
namespace {

void addOnce(std::vector<std::string>& list, const std::string& entry) {
  if (!entry.empty() && !contains(list, entry)) list.push_back(entry);
}

Grade gradeOf(std::span<const Marks* const> files, const Catalogue& catalogue) {
  // Each name draws other tasks, so results under two names can't be mixed.
  std::map<std::string, Grade> byLearner;
  for (const Marks* file : files) {
    if (file->tasks.empty()) continue;
    Grade& own = byLearner[plainName(file->learner.empty() ? file->submitter.name : file->learner)];
    if (own.learner.empty()) own.learner = file->learner;
    if (own.tasks.empty()) own.tasks = file->tasks;
    for (std::size_t index = 0; index < std::min(own.tasks.size(), file->tasks.size()); ++index) {
      if (file->tasks[index].beats(own.tasks[index])) own.tasks[index] = file->tasks[index];
    }
  }
  Grade grade{.learner = files.front()->learner};
  for (const auto& [name, own] : byLearner) {
    if (grade.tasks.empty() || own.score() > grade.score()) grade = own;
  }

  grade.student = files.front()->submitter;
  if (!grade.student.known && !grade.learner.empty()) grade.student.name = grade.learner;
  for (const Marks* file : files) {
    addOnce(grade.files, file->file);
    addOnce(grade.mistakes, file->mistake);
    const std::string name = file->file.substr(file->file.rfind('/') + 1);
    const bool named = files.size() > 1 && !file->flag.empty();
    addOnce(grade.flags, named ? catalogue.render(tr("{label}: {value}", name, file->flag)) : file->flag);
  }
  for (const TaskMark& task : grade.tasks) addOnce(grade.mistakes, task.mistake);
  return grade;
}

/// A text without moves, beside all the work that was asked for, is a note to the teacher or the course system's
/// receipt.
Grade gradeWithoutNotes(std::span<const Marks* const> files, const Catalogue& catalogue) {
  std::vector<const Marks*> work;
  for (const Marks* file : files) {
    if (!file->lacksMoves) work.push_back(file);
  }
  if (!work.empty()) {
    Grade grade = gradeOf(work, catalogue);
    const auto isTried = [](const TaskMark& task) { return task.legalSteps > 0; };
    if (!grade.tasks.empty() && (!grade.learner.empty() || std::ranges::all_of(grade.tasks, isTried))) return grade;
  }
  return gradeOf(files, catalogue);
}

/// A hand-in proves that someone solved its learner's tasks, but not that the submitter is that learner.
void flagBorrowedNames(std::vector<Grade>& grades, const Catalogue& catalogue) {
  const auto isOwn = [](const Grade* grade) {
    return grade->student.known && answersTo(grade->student, grade->learner);
  };
  std::map<std::string, std::vector<Grade*>> byLearner;
  // Where a class goes by numbers of its own, no name fits and that means nothing.
  int ownLessOthers = 0;
  for (Grade& grade : grades) {
    if (grade.learner.empty() || grade.tasks.empty()) continue;
    byLearner[plainName(grade.learner)].push_back(&grade);
    if (grade.student.known) ownLessOthers += isOwn(&grade) ? 1 : -1;
  }
  for (const auto& [name, sharing] : byLearner) {
    const bool hasOwner = std::ranges::any_of(sharing, isOwn);
    for (Grade* grade : sharing) {
      const bool isBorrowed = grade->student.known && !isOwn(grade);
      if (isBorrowed && hasOwner) {
        grade->tasks.clear();
        grade->mistakes = {catalogue.render(tr("Handed in for another task"))};
        grade->flags.push_back(
            catalogue.render(tr("These are the tasks of {name}, who handed them in too.", inQuotes(grade->learner))));
      } else if (sharing.size() > 1 && !hasOwner) {
        grade->flags.push_back(
            catalogue.render(tr("Another hand-in was made under the name {name} too.", inQuotes(grade->learner))));
      } else if (isBorrowed && ownLessOthers >= 0) {
        grade->flags.push_back(catalogue.render(tr("It was made under the name {name}.", inQuotes(grade->learner))));
      }
    }
  }
}

/// The checker's words on each task that has a mistake, after its number.
std::vector<std::string> findingsOf(const Grade& grade) {
  std::vector<std::string> findings;
  for (std::size_t index = 0; index < grade.tasks.size(); ++index) {
    const TaskMark& task = grade.tasks[index];
    if (!task.mistake.empty() && !task.finding.empty()) findings.push_back(concat("[", index + 1, "] ", task.finding));
  }
  return findings;
}

}  // namespace

double Grade::score() const {
  double sum = 0;
  for (const TaskMark& task : tasks) sum += task.score();
  return tasks.empty() ? 0 : std::round(10'000 * sum / static_cast<double>(tasks.size())) / 100;
}

std::vector<Grade> gradesFrom(std::span<const Marks> marks, const Catalogue& catalogue) {
  std::map<std::string, std::vector<const Marks*>> byStudent;
  for (const Marks& each : marks) {
    // Two loose files may be two students' who share a name.
    const Submitter& who = each.submitter;
    byStudent[who.known ? concat(who.name, "/", who.id) : concat(each.file, "//", &each - marks.data())].push_back(
        &each);
  }
  std::vector<Grade> grades;
  grades.reserve(byStudent.size());
  for (const auto& [key, files] : byStudent) grades.push_back(gradeWithoutNotes(files, catalogue));
  flagBorrowedNames(grades, catalogue);

  std::multimap<std::pair<double, std::string>, Grade*> ranking;
  for (Grade& grade : grades) ranking.emplace(std::pair(-grade.score(), lowercase(grade.student.name)), &grade);
  std::vector<Grade> ranked;
  for (const auto& [place, grade] : ranking) {
    const bool tied = !ranked.empty() && ranked.back().score() == grade->score();
    grade->rank = tied ? ranked.back().rank : ranked.size() + 1;
    ranked.push_back(std::move(*grade));
  }
  return ranked;
}

std::string gradesAsCsv(std::span<const Grade> grades, int tasks) {
  std::string csv = "student,id,learner,score,rank,solved,tasks";
  for (int number = 1; number <= tasks; ++number) csv += concat(",steps", number, ",optimum", number);
  csv += ",mistakes,findings,flags,files\n";
  for (const Grade& grade : grades) {
    const std::string& id = grade.student.id;
    const auto solved = std::ranges::count_if(grade.tasks, [](const TaskMark& task) { return task.steps > 0; });
    // A gradebook matches its own numeric id only without an apostrophe.
    std::vector<std::string> cells{textCell(grade.student.name),
                                   std::ranges::all_of(id, isDigit) ? id : textCell(id),
                                   textCell(grade.learner),
                                   decimal(grade.score(), 2),
                                   concat(grade.rank),
                                   concat(solved),
                                   concat(tasks)};
    for (int index = 0; index < tasks; ++index) {
      const TaskMark* task = index < std::ssize(grade.tasks) ? &grade.tasks[index] : nullptr;
      cells.push_back(task != nullptr && task->steps > 0 ? concat(task->steps) : "");
      cells.push_back(task != nullptr ? concat(task->optimum) : "");
    }
    const std::vector<std::string> findings = findingsOf(grade);
    for (const auto* list : {&grade.mistakes, &findings, &grade.flags, &grade.files})
      cells.push_back(textCell(withoutControls(join(*list, "; "))));
    csv += csvLine(cells);
  }
  return csv;
}

}  // namespace stackyard::assignment
