#include "puzzles/solving.hpp"

#include <new>
#include <utility>

#include "puzzles/list.hpp"

namespace stackyard {
namespace {

std::unique_ptr<Crew> threadsFor(const Puzzle& puzzle, const Budget& budget, const Solution& known) {
  if (budget.threads == 1) return nullptr;
  return crewOfThreads([&puzzle, budget, known](const std::atomic<bool>& cancelled) -> Answerer {
    const auto following = std::make_shared<Following>(puzzle.shared_from_this(), budget, known, &cancelled);
    return [following](std::string_view message) { return following->answer(message); };
  });
}

Budget sharedWith(const Crew* crew, Budget budget) {
  if (crew == nullptr) budget.threads = 1;
  return budget;
}

}  // namespace

std::unique_ptr<Driver> driverFor(const Puzzle& puzzle, Job& job) {
  std::unique_ptr<Driver> driver;
  if (!job.stopped()) visitKind(puzzle, [&](const auto& kind) { driver = kind.search(job); }, PuzzleKinds{});
  return driver;
}

Solving::Solving(const Puzzle& puzzle, const Budget& budget, JobWatcher watcher, const Solution& known, Crew* crew)
    : puzzle_(puzzle),
      known_(known),
      threads_(crew == nullptr ? threadsFor(puzzle, budget, known) : nullptr),
      crew_(crew == nullptr ? threads_.get() : crew),
      job_(puzzle, sharedWith(crew_, budget), std::move(watcher), known) {}

Leader::State Solving::advance(double seconds) {
  try {
    if (!leader_) {
      driver_ = driverFor(puzzle_, job_);
      leader_.emplace(driver_.get(), job_, crew_);
    }
    return leader_->advance(seconds);
  } catch (const std::bad_alloc&) {
    outOfMemory_ = true;
    return Leader::State::done;
  }
}

Solution Solving::finish() {
  leader_.reset();
  threads_.reset();
  driver_.reset();
  if (job_.budget().meter != nullptr) *job_.budget().meter += job_.nodes();
  Solution solution = known_.plan ? combined(known_, job_.best()) : job_.best();
  if (outOfMemory_) {
    solution.outOfMemory = true;
    solution.remark = tr("There wasn't enough memory to search further.");
  }
  return solution;
}

Following::Following(std::shared_ptr<const Puzzle> puzzle, const Budget& budget, const Solution& known,
                     const std::atomic<bool>* cancelled)
    : puzzle_(std::move(puzzle)),
      job_(*puzzle_, budget, {.cancelled = cancelled}, known),
      driver_(driverFor(*puzzle_, job_)),
      follower_(driver_.get(), job_) {}

}  // namespace stackyard
