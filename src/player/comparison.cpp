#include "player/comparison.hpp"

#include <algorithm>
#include <utility>

#include "core/error.hpp"
#include "core/ranges.hpp"
#include "core/stored_plan.hpp"
#include "puzzles/bay/crane_settings.hpp"
#include "puzzles/catalog.hpp"

namespace stackyard {
namespace {

/// The first plan is a listed one, so reading it to its end is quick.
std::optional<Count> partingOf(const Plan& first, const Plan& second) {
  constexpr int kStepsAtOnce = 4096;
  const Count both = std::min(first.length(), second.length());
  Count shared;
  bool alike = true;
  while (alike && shared < both) {
    // The listing keeps a reference to this, while `shared` counts on.
    const Count from = shared;
    second.list(from, std::min<Count>(both - from, kStepsAtOnce).toUint64(), [&](const StepBlock& block) {
      for (std::size_t index = 0; alike && index < block.size(); ++index) {
        // The moves of a parallel step may be listed in any order.
        const Step step = first.step(shared);
        alike = step.size() == block[index].size();
        for (const Move& move : block[index]) alike = alike && contains(step, move);
        if (alike) shared += 1;
      }
    });
  }
  return alike && first.length() == second.length() ? std::nullopt : std::optional(shared);
}

}  // namespace

std::shared_ptr<const Puzzle> Comparison::withOtherObjective(const Puzzle& task) {
  if (!task.craneAtStart() || task.leftUndone(task.start()))
    reject("To compare the fewest moves with the least time, the task needs a crane and no limit on its minutes.");
  Settings settings = settingsOf(task);
  settings.set(bay::kObjective.name, task.countsTime() ? "moves" : "time");
  return openPuzzle(settings);
}

Comparison::Comparison(Engine& engine, With with, const Puzzle& task, const Settings& budget, Solution linked,
                       Count step)
    : with_(with), task_(task.shared_from_this()), second_(std::move(linked)), awaitedStep_(std::move(step)) {
  if (with != With::objective) return;
  Settings request = settingsOf(task);
  request.merge(budget);
  search_.emplace(engine, task, task.construct(), request, [] {}, second_);
}

void Comparison::update(const std::shared_ptr<const Plan>& first, const Search& solved, bool byClock) {
  if (search_) search_->resume();
  const Search& search = search_ ? *search_ : solved;
  const Solution& found = search.solution();
  // The player's search also holds a person's list, where that is the best plan.
  const bool better = found.beats(second_) && (!second_.plan || found.method != "given");
  second_ = better ? found : reassessed(second_, found);
  searching_ = search.running();
  if (first == plans_[0] && second_.plan == plans_[1] && byClock == byClock_) return;

  const Count place = step();
  const bool playing = timeline().playing();
  plans_ = {first, second_.plan};
  byClock_ = byClock;
  firstResource_ = task_->resourceFor(*first);
  rules_ = task_->rulesFor(second_);
  timelines_[0].show(first, place);
  timelines_[1].show(second_.plan ? second_.plan : std::make_shared<StoredPlan>(*rules_), place);
  const Plan& second = timelines_[1].plan();
  leader_ = (byClock ? craneTimeOf(second) > craneTimeOf(*first) : second.length() > first->length()) ? 1 : 0;
  parting_ = second_.plan ? partingOf(*first, second) : std::nullopt;
  if (playing) timeline().play();
  if (timeline().step() == place || playing || (second_.plan && !solved.running())) awaitedStep_.reset();
}

void Comparison::suspend() {
  if (search_) search_->suspend();
}

const Timeline& Comparison::timelineOf(int side) {
  if (side != leader_) timelines_[side].follow(timeline());
  return timelines_[side];
}

void Comparison::seek(const Count& step) {
  timeline().seek(step);
  awaitedStep_ = second_.plan || step == timeline().step() ? std::nullopt : std::optional(step);
}

}  // namespace stackyard
