#include "jobs/assignments.hpp"

#include <utility>

#include "core/common_settings.hpp"
#include "formats/assignment/grades.hpp"
#include "jobs/checking.hpp"
#include "puzzles/assignment.hpp"
#include "puzzles/catalog.hpp"

namespace stackyard {
namespace {

using assignment::Marks;
using assignment::Submitter;
using assignment::TaskMark;

template <class Item>
Message listOf(const std::vector<Item>& items, Message (*write)(const Item&)) {
  Message list(Message::Kind::list);
  for (const Item& item : items) list.push(write(item));
  return list;
}

Message writeTaskMark(const TaskMark& mark) {
  Message message;
  message.set("settings", Message(mark.task)).set("optimum", mark.optimum).set("steps", mark.steps);
  message.set("mistake", mark.mistake).set("finding", mark.finding).set("legalSteps", mark.legalSteps);
  return message.set("replay", Message(mark.replay));
}

TaskMark readTaskMark(const Message& message) {
  return {.task = message["settings"].settings(),
          .optimum = message["optimum"].count(),
          .steps = static_cast<std::size_t>(message["steps"].count().toUint64()),
          .mistake = message["mistake"].text(),
          .finding = message["finding"].text(),
          .replay = message["replay"].settings(),
          .legalSteps = static_cast<std::size_t>(message["legalSteps"].count().toUint64())};
}

Message writeSubmitter(const Submitter& who) {
  return Message().set("name", who.name).set("id", who.id).flag("known", who.known);
}

Message writeMarks(const Marks& marks) {
  Message message = writeSubmitter(marks.submitter);
  message.set("file", marks.file).set("learner", marks.learner).set("flag", marks.flag).set("mistake", marks.mistake);
  message.flag("lacksMoves", marks.lacksMoves);
  return message.set("tasks", listOf(marks.tasks, writeTaskMark)).set("program", Message(marks.program));
}

Marks readMarks(const Message& message) {
  Marks marks{.file = message["file"].text(),
              .submitter = {message["name"].text(), message["id"].text(), message.has("known")},
              .learner = message["learner"].text(),
              .flag = message["flag"].text(),
              .mistake = message["mistake"].text(),
              .lacksMoves = message.has("lacksMoves")};
  for (const Message& task : message["tasks"].items()) marks.tasks.push_back(readTaskMark(task));
  return marks;
}

Message writeGrade(const assignment::Grade& grade) {
  Message message = writeSubmitter(grade.student);
  message.set("rank", grade.rank).set("learner", grade.learner).set("score", decimal(grade.score(), 2));
  message.set("tasks", listOf(grade.tasks, writeTaskMark)).set("mistakes", Message(grade.mistakes));
  return message.set("flags", Message(grade.flags)).set("files", Message(grade.files));
}

Message writeDraw(const Draw& draw) {
  return Message().set("settings", Message(settingsOfTask(*draw.puzzle))).set("optimum", draw.optimum());
}

assignment::Submissions submissionsIn(const Message& file) {
  if (file.has("error")) return {assignment::unreadable(file["name"].text(), verbatim(file["error"].text()))};
  return assignment::readSubmissions(file["name"].text(), file["bytes"].text());
}

Message performChoices(const Settings& settings) {
  const auto task = openPuzzle(settings);
  Settings drawn = task->withSettings({{setting::kSeed.name, "0"}}).settings;
  drawn.setUnlessDefault(puzzleSetting(), task->family().name);
  Settings fixed = speltOut(*task);
  fixed.setUnlessDefault(puzzleSetting(), task->family().name);
  for (const Setting* row : task->family().settings) {
    if (fixed.raw(row->name) == row->fallback) fixed.erase(row->name);
  }
  return Message().set("drawn", Message(assignmentIn(drawn))).set("fixed", Message(assignmentIn(fixed)));
}

Message performSurvey(const Message& request) {
  assignment::Submissions all;
  for (const Message& file : request["files"].items()) {
    for (assignment::Submission& each : submissionsIn(file)) all.push_back(std::move(each));
  }
  const std::optional<Settings> commonest = assignment::commonestAssignment(all);
  return commonest ? Message().set("assignment", Message(*commonest)) : Message();
}

Message performMarking(const Message& request, const Catalogue& catalogue, const Workplace& workplace) {
  assignment::Marker marker(request["settings"].settings(), catalogue);
  for (const Message& file : request["files"].items()) {
    const assignment::Submissions submissions = submissionsIn(file);
    for (const assignment::Submission& each : submissions) {
      workplace.reply(Message().set("marks", writeMarks(marker.mark(each))).set("outOf", submissions.size()));
    }
  }
  return Message().set("assignment", Message(marker.assignment()));
}

Message performGrading(const Message& request, const Catalogue& catalogue) {
  std::vector<Marks> marks;
  for (const Message& each : request["marks"].items()) marks.push_back(readMarks(each));
  const std::vector<assignment::Grade> grades = assignment::gradesFrom(marks, catalogue);
  return Message()
      .set("grades", listOf(grades, writeGrade))
      .set("csv", assignment::gradesAsCsv(grades, request["tasks"].integer()));
}

}  // namespace

Message performDraw(const Settings& settings) {
  if (!isAssignment(settings)) return Message().set("settings", Message(withTaskDrawn(settings)));
  const DrawnTasks drawn = tasksOf(settings);
  Message reply;
  reply.set("tasks", listOf(drawn.tasks, writeDraw)).set("tried", drawn.tried);
  return reply.set("identity", concat(identityOf(settings), " ", plainName(settings.raw(setting::kLearner.name))));
}

std::optional<Message> performOnAssignment(const Message& request, const Workplace& workplace) {
  const std::string& task = request["task"].text();
  const Catalogue& catalogue = catalogueFor(request["lang"].text());
  if (task == "choices") return performChoices(request["settings"].settings());
  if (task == "survey") return performSurvey(request);
  if (task == "mark") return performMarking(request, catalogue, workplace);
  if (task == "markRun") return writeTaskMark(withRun(readTaskMark(request), runIn(request), catalogue));
  if (task == "grades") return performGrading(request, catalogue);
  return std::nullopt;
}

}  // namespace stackyard
