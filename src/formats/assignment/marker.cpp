#include "formats/assignment/marker.hpp"

#include <algorithm>
#include <utility>

#include "core/characters.hpp"
#include "core/common_settings.hpp"
#include "core/error.hpp"
#include "formats/link.hpp"
#include "formats/link_settings.hpp"
#include "formats/packed_plan.hpp"
#include "puzzles/assignment.hpp"
#include "puzzles/catalog.hpp"

namespace stackyard::assignment {
namespace {

constexpr Phrase kOtherTask = phrase("Handed in for another task");

Settings asAssignment(const Settings& set) {
  if (set.has(setting::kTasks.name) || set.has(setting::kLearner.name)) return assignmentIn(set);
  Settings one = speltOut(*openPuzzle(withTaskDrawn(set)));
  one.set(setting::kProgrammed.name, set.text(setting::kProgrammed));
  return assignmentIn(one);
}

std::string briefly(const Settings& settings) {
  constexpr std::size_t kLongest = 160;
  const std::string fragment = writeFragment(settings);
  return concat(firstOf(fragment, kLongest), fragment.size() > kLongest ? "…" : "");
}

/// A link may leave open the resource that the drawn task fixes.
bool isSameTask(const Puzzle& first, const Puzzle& second) {
  const auto sidesAndRules = [](const Puzzle& puzzle) {
    Settings settings = speltOut(puzzle);
    settings.erase(puzzle.family().resource);
    return settings;
  };
  return sidesAndRules(first) == sidesAndRules(second);
}

}  // namespace

Marker::Marker(const Settings& set, const Catalogue& catalogue)
    : catalogue_(catalogue),
      assignment_(asAssignment(set)),
      identity_(identityOf(assignment_)),
      isRandom_(dependsOnSeed(assignment_)) {
  // An assignment that can't be drawn is one fault, not one for each student.
  Marks nobody;
  draw("", nobody);
}

void Marker::flag(Marks& marks, const Text& mistake, const Text& sentence) const {
  marks.mistake = catalogue_.render(mistake);
  marks.flag = catalogue_.render(sentence);
}

void Marker::draw(std::string_view learner, Marks& marks) {
  if (const std::string name = isRandom_ ? plainName(learner) : ""; name != drawnFor_) {
    Settings own = assignment_;
    own.set(setting::kLearner.name, name);
    tasks_ = tasksOf(own).tasks;
    drawnFor_ = name;
    solutions_.clear();
    for (const Draw& task : tasks_) solutions_.emplace(writeFragment(settingsOf(*task.puzzle)), task.solution);
  }
  const std::string untried = catalogue_.render(tr("Left a task untried"));
  for (const Draw& task : tasks_) {
    marks.tasks.push_back({.task = settingsOfTask(*task.puzzle), .optimum = task.optimum(), .mistake = untried});
  }
}

/// `attempt` has the `plan`, and may own up to help.
void Marker::markPlan(const Puzzle& puzzle, const Settings& attempt, TaskMark& mark) {
  const UnpackedPlan plan = unpackPlan(puzzle, attempt.raw(setting::kPlan.name));
  TaskMark marked = withVerdict({.task = mark.task, .optimum = mark.optimum},
                                checkSteps(puzzle, plan.steps, kMarkingBudget, &solutions_), catalogue_);
  if (plan.cutOff()) marked.finding = catalogue_.render(cutOffRemark(puzzle, plan));
  if (attempt.boolean(setting::kAssisted) || isBySolver(attempt)) {
    marked.steps = 0;
    marked.mistake = catalogue_.render(tr("Had help"));
    marked.finding = catalogue_.render(tr("A hint or the solver helped, so it scores nothing."));
  }
  if (marked.beats(mark)) mark = std::move(marked);
}

void Marker::markHandIn(const Settings& handIn, Marks& marks) {
  marks.learner = withoutControls(firstOf(trim(handIn.raw(setting::kLearner.name)), 200));
  if (identityOf(handIn) != identity_) {
    return flag(marks, kOtherTask, tr("It is for another assignment: {settings}", briefly(assignmentIn(handIn))));
  }
  if (marks.learner.empty())
    return flag(marks, tr("Handed in no work"), tr("It is the assignment itself, without a learner, not a hand-in."));
  draw(handIn.raw(setting::kLearner.name), marks);
  const std::vector<std::string_view> answers = split(handIn.raw(setting::kAnswers.name), '/');
  bool fits = answers.size() <= tasks_.size();
  for (std::size_t index = 0; index < std::min(answers.size(), tasks_.size()); ++index) {
    if (trim(answers[index]).empty()) continue;
    const Puzzle& task = *tasks_[index].puzzle;
    try {
      markPlan(task, {{setting::kPlan.name, trim(answers[index])}}, marks.tasks[index]);
      fits = fits && marks.tasks[index].legalSteps >= unpackPlan(task, trim(answers[index])).steps.size();
    } catch (const InputError&) {
      fits = false;
    }
  }
  if (handIn.has(setting::kPlan.name)) {
    const int index = currentTask(handIn) - 1;
    markPlan(*tasks_[index].puzzle, handIn, marks.tasks[index]);
  }
  // The page lets no illegal step into a played answer.
  if (!fits && !assignment_.boolean(setting::kProgrammed))
    flag(marks, kOtherTask, tr("Its moves weren't all made on this learner's tasks."));
}

void Marker::markAttempt(const Settings& link, Marks& marks) {
  Settings settings = withoutDraw(link);
  const auto linked = openPuzzle(settings);
  draw(marks.submitter.name, marks);
  const auto own = std::ranges::find_if(tasks_, [&](const Draw& task) { return isSameTask(*task.puzzle, *linked); });
  if (own == tasks_.end()) {
    marks.tasks.clear();
    return flag(marks, kOtherTask, tr("It is for another task: {settings}", briefly(settingsOfTask(*linked))));
  }
  TaskMark& mark = marks.tasks[own - tasks_.begin()];
  // The plan numbers the items as the link's own spelling of the task does.
  const std::string_view resource = linked->family().resource;
  if (mark.task.has(resource)) settings.set(resource, mark.task.raw(resource));
  if (link.has(setting::kPlan.name)) markPlan(*openPuzzle(settings), link, mark);
}

/// The text doesn't say which task it is for, and may hold a list for each.
void Marker::markOutput(std::string_view output, Marks& marks) {
  draw(marks.submitter.name, marks);
  std::vector<TaskMark> tried = marks.tasks;
  for (TaskMark& mark : tried) {
    const TaskMark blank = mark;
    const auto check = [&](std::string_view reading) {
      return checkMoves(output, blank.task, reading, kMarkingBudget, &solutions_);
    };
    const Verdict verdict = check({});
    mark = withVerdict(blank, verdict, catalogue_);
    if (tried.size() == 1 || verdict.otherLists.size() >= tried.size()) continue;
    for (const Interpretation& other : verdict.otherLists) {
      if (TaskMark marked = withVerdict(blank, check(other.value), catalogue_); marked.beats(mark)) mark = marked;
    }
  }
  const auto nearest = std::ranges::min_element(tried, &TaskMark::beats);
  for (std::size_t index = 0; index < tried.size(); ++index) {
    if (tried[index].steps > 0 || &tried[index] == &*nearest) marks.tasks[index] = tried[index];
  }
  marks.lacksMoves = nearest->replay.empty() && nearest->legalSteps == 0;
  if (marks.lacksMoves) marks.flag = nearest->finding;
}

Marks Marker::mark(const Submission& submission) {
  using Kind = Submission::Kind;
  Marks marks{.file = submission.file, .submitter = submission.submitter};
  const Settings& settings = submission.settings;
  try {
    if (submission.kind == Kind::unreadable) reject(submission.error);
    if (submission.kind == Kind::program) {
      draw(marks.submitter.name, marks);
      // Only a run tells what it tries.
      for (TaskMark& task : marks.tasks) task.mistake.clear();
    }
    if (submission.kind == Kind::output) markOutput(submission.output, marks);
    if (submission.kind == Kind::handIn) {
      const bool isDrawn = settings.has(setting::kTasks.name) || settings.has(setting::kLearner.name);
      isDrawn ? markHandIn(settings, marks) : markAttempt(settings, marks);
    }
    const bool wantsProgram = submission.kind == Kind::program || assignment_.boolean(setting::kProgrammed);
    if (!wantsProgram || marks.tasks.empty() || !marks.flag.empty()) return marks;
    if (!settings.has(setting::kCode.name)) {
      flag(marks, {}, tr("It has no program, so only its moves were marked."));
      return marks;
    }
    for (const Setting* row : {&setting::kCode, &setting::kInterpreter})
      marks.program.set(row->name, settings.text(*row));
    flag(marks, {}, tr("Its program wasn't run; only the page runs programs."));
  } catch (const InputError& error) {
    marks.tasks.clear();
    marks.program = {};
    marks.lacksMoves = submission.kind == Kind::output;
    flag(marks, kUnreadable, error.text());
  }
  return marks;
}

}  // namespace stackyard::assignment
