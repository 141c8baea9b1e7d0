#include "player/search.hpp"

#include <utility>

#include "core/common_settings.hpp"
#include "core/error.hpp"
#include "jobs/codec.hpp"

namespace stackyard {

Search::Search(Engine& engine, const Puzzle& puzzle, Solution constructed, Settings settings,
               std::function<void()> onChange, const Solution& known)
    : engine_(engine),
      puzzle_(puzzle.shared_from_this()),
      settings_(std::move(settings)),
      onChange_(std::move(onChange)),
      solution_(std::move(constructed)),
      firstBound_(solution_.lowerBound) {
  record();
  needed_ = !solution_.settled();
  offer(known);
  if (!solution_.settled()) run();
}

void Search::offer(const Solution& found) {
  if (!found.beats(solution_)) return;
  solution_ = combined(found, solution_);
  record();
}

void Search::run() {
  earlierSeconds_ = seconds_;
  spent_ = 0;
  failure_ = {};
  cancelled_ = false;
  Message request;
  request.set("task", "solve").set("settings", Message(settings_)).set("position", toMessage(puzzle_->start()));
  if (const auto crane = puzzle_->craneAtStart()) request.set("elapsed", crane->elapsed).set("place", crane->place);
  if (solution_.plan && !solution_.plan->isFormula()) request.set("known", toMessage(*puzzle_, solution_));
  ticket_ = engine_.run(request, [this](const Message& reply) { receive(reply); });
}

void Search::suspend() {
  suspended_ = running();
  ticket_.reset();
}

void Search::resume() {
  if (std::exchange(suspended_, false)) run();
}

void Search::runAgain(const Settings& budget) {
  for (const Setting* row : setting::kSearchSettings) settings_.erase(row->name);
  settings_.merge(budget);
  if (!solution_.settled()) run();
}

void Search::cancel() {
  if (!running()) return;
  cancelled_ = true;
  ticket_.reset();
  onChange_();
}

void Search::receive(const Message& reply) {
  if (reply.has("seconds")) {
    seconds_ = earlierSeconds_ + reply["seconds"].number();
    spent_ = reply["spent"].number();
  }
  failure_ = textFrom(reply["error"]);
  try {
    if (reply.has("solution")) {
      solution_ = combined(solution_, solutionFrom(*puzzle_, reply["solution"]));
      record();
    }
  } catch (const InputError& error) {
    failure_ = error.text();
  }
  if (reply.has("done") || !failure_.empty()) ticket_.reset();
  if (reply.has("solution") || !running()) onChange_();
}

Search::Sample Search::sampleOf(const Solution& solution, double seconds) {
  const auto height = [&solution](const Cost& cost) {
    if (!solution.timeBound) return cost.amount.toDouble();
    return cost.resource ? *cost.resource : toSeconds(timeOf(cost));
  };
  return {
      .seconds = seconds, .length = solution.plan ? height(solution.cost()) : -1, .bound = height(solution.bound())};
}

void Search::record() {
  // Only the job bounds the time. A chart that began without that bound would flatten all that follows.
  if (solution_.timeBound && history_.size() == 1 && history_.front().seconds == 0) history_.clear();
  history_.push_back(sampleOf(solution_, seconds_));
}

}  // namespace stackyard
