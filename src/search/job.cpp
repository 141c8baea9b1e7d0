#include "search/job.hpp"

#include <algorithm>
#include <stdexcept>
#include <utility>

#include "core/ranges.hpp"
#include "core/simulator.hpp"
#include "core/text.hpp"

namespace stackyard {
namespace {

constexpr std::uint64_t kNodesBetweenChecks = 2048;
constexpr double kSecondsBetweenProgress = 0.1;
constexpr int kLanesForWork = 8;
/// Each lane has a copy of the tables, so with more of them those would be too small.
constexpr int kMostLanes = 32;

}  // namespace

Job::Job(const Puzzle& puzzle, Budget budget, JobWatcher watcher, const Solution& known)
    : puzzle_(puzzle), budget_(budget), watcher_(std::move(watcher)), best_(puzzle.construct()) {
  if (known.beats(best_)) best_ = combined(known, best_);
  if (best_.settled()) stop();
}

int Job::lanes() const {
  if (watcher_.whole != nullptr) return 1;
  return budget_.work ? kLanesForWork : std::min(budget_.threads, kMostLanes);
}

Progress Job::progress() const {
  const std::uint64_t nodes = nodes_ + nodesAside_;
  const double seconds = std::chrono::duration<double>(Clock::now() - started_).count();
  const double spent = budget_.work ? static_cast<double>(nodes) / std::max(1.0, static_cast<double>(*budget_.work))
                                    : seconds / budget_.seconds;
  return {.seconds = seconds, .nodes = nodes, .spent = std::min(spent, 1.0)};
}

void Job::offer(std::span<const Step> steps, std::string_view method) {
  if (!best_.timeBound && best_.plan && best_.plan->length() <= steps.size()) return;
  const Replay replayed = replay(puzzle_, steps);
  if (!replayed.solves()) {
    throw std::logic_error(
        concat("The ", method, " plan fails after ", replayed.plan->length(), " steps. ",
               replayed.refusal ? replayed.refusal->sentence.english() : "It doesn't reach the goal."));
  }
  if (best_.timeBound && best_.plan && best_.cost() <= replayed.plan->timedCost()) return;
  best_.plan = replayed.plan;
  best_.method = method;
  best_.remark = {};
  announce();
}

void Job::raiseBound(const Count& bound) {
  if (bound <= best_.lowerBound) return;
  best_.lowerBound = bound;
  // A remark such as "presumed optimal" is outdated by a proof.
  if (best_.status() == Status::optimal) best_.remark = {};
  announce();
}

void Job::raiseTimeBound(const Cost& bound) {
  if (bound <= best_.timeBound) return;
  best_.timeBound = bound;
  announce();
}

void Job::addNote(Note note) {
  if (!contains(best_.notes, note)) best_.notes.push_back(std::move(note));
}

void Job::proveUnsolvable(Text reason) {
  best_.unsolvable = true;
  best_.remark = std::move(reason);
  announce();
}

void Job::noteMemoryLimit() {
  best_.remark = sentences({best_.remark, tr("Searching further would pass the memory limit.")});
  announce();
}

void Job::report(Solution solution) {
  best_ = std::move(solution);
  announce();
}

bool Job::chargeWhole() {
  return watcher_.whole == nullptr || watcher_.whole->spend(nodes_ - std::exchange(charged_, nodes_));
}

std::uint64_t Job::runAside(std::uint64_t most, double pause, const std::function<void()>& piece) {
  const std::uint64_t before = nodes_;
  const std::uint64_t limit = std::exchange(mostNodes_, before + most);
  pause_ = std::min(pause, budget_.seconds);
  nextCheck_ = 0;
  piece();
  // The check below stops it again if the budget is spent or the job is cancelled.
  stopped_ = false;
  mostNodes_ = limit;
  pause_.reset();
  const std::uint64_t spent = std::exchange(nodes_, before) - before;
  nodesAside_ += spent;
  check();
  return spent;
}

void Job::settleAside(std::uint64_t nodes) {
  nodes_ += nodes;
  nodesAside_ = 0;
  check();
}

bool Job::check() {
  if (stopped_) return false;
  const Progress now = progress();
  const bool exhausted = budget_.work ? nodes_ >= mostNodes_ : now.seconds >= pause_.value_or(budget_.seconds);
  if (!chargeWhole() || exhausted || (watcher_.cancelled != nullptr && *watcher_.cancelled)) {
    stop();
    return false;
  }
  if (watcher_.onProgress && now.seconds - lastProgress_ >= kSecondsBetweenProgress) {
    lastProgress_ = now.seconds;
    watcher_.onProgress(best_, now);
  }
  nextCheck_ = std::min(nodes_ + (kNodesBetweenChecks / (pause_ ? 4 : 1)), mostNodes_);
  return true;
}

void Job::stop() {
  stopped_ = true;
  nextCheck_ = 0;
}

void Job::announce() {
  if (best_.plan && (best_.unsolvable || best_.plan->length() < best_.lowerBound ||
                     (best_.timeBound && best_.cost() < best_.timeBound))) {
    throw std::logic_error("A solver's proof contradicts a legal plan.");
  }
  if (best_.settled()) stop();
  if (watcher_.onImprovement) watcher_.onImprovement(best_, progress());
}

}  // namespace stackyard
