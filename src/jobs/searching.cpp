#include "jobs/searching.hpp"

#include <utility>

#include "jobs/codec.hpp"
#include "puzzles/catalog.hpp"

namespace stackyard {
namespace {

/// After so long the page may give a search's core to another, but it learns that only from a reply.
constexpr double kSecondsOfATurn = 0.3;

std::shared_ptr<const Puzzle> puzzleToSolve(const Message& request) {
  auto puzzle = openPuzzle(request["settings"].settings());
  // From any other position than its start, a puzzle drops its pinned `method`.
  const Position position = positionFrom(request["position"]);
  if (request.has("elapsed")) {
    const auto elapsed = static_cast<Nanoseconds>(request["elapsed"].count().toUint64());
    return puzzle->resumedAt(position, {.elapsed = elapsed, .place = request["place"].integer()});
  }
  return position.empty() || position == puzzle->start() ? puzzle : puzzle->startingAt(position);
}

}  // namespace

SolveJob::SolveJob(const Message& request, const Workplace& workplace)
    : workplace_(workplace),
      puzzle_(puzzleToSolve(request)),
      solving_(*puzzle_, workplace.budgetFor(request), watcher(), solutionFrom(*puzzle_, request["known"]),
               workplace.crew) {}

JobWatcher SolveJob::watcher() {
  const auto onImprovement = [this](const Solution& solution, const Progress& progress) {
    latest_ = progress;
    unsent_ = true;
    if (--promptReplies_ >= 0) workplace_.reply(report(solution));
  };
  const auto onProgress = [this](const Solution& solution, const Progress& progress) {
    latest_ = progress;
    const bool isDue = progress.seconds >= reportsAt_;
    if (isDue) reportsAt_ = progress.seconds < kSecondsOfATurn ? kSecondsOfATurn : progress.seconds + 0.5;
    if (isDue || solution.plan != sentPlan_) workplace_.reply(report(solution));
  };
  return {.onImprovement = onImprovement, .onProgress = onProgress, .cancelled = workplace_.cancelled};
}

Message SolveJob::report(const Solution& solution) {
  Message reply = Message().set("seconds", decimal(latest_.seconds, 4)).set("spent", decimal(latest_.spent, 4));
  sentPlan_ = solution.plan;
  if (std::exchange(unsent_, false)) reply.set("solution", toMessage(*puzzle_, solution));
  return reply;
}

Message SolveJob::finish() {
  const Solution solution = solving_.finish();
  unsent_ = true;
  Message last = report(solution);
  if (solution.outOfMemory) last.set("error", toMessage(solution.remark));
  return last;
}

std::unique_ptr<Following> follow(const Message& request, const Workplace& workplace) {
  const auto puzzle = puzzleToSolve(request);
  return std::make_unique<Following>(puzzle, workplace.budgetFor(request), solutionFrom(*puzzle, request["known"]));
}

}  // namespace stackyard
