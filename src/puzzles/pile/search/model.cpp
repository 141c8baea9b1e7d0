#include "puzzles/pile/search/model.hpp"

#include <algorithm>
#include <utility>

#include "puzzles/pile/pile.hpp"

namespace stackyard::pile {

Model::Model(const Task& task, const Position& start)
    : task_(task),
      conflicts_(task),
      everything_(task.size(), task.start().bottomUp),
      first_{.built = ElementSet(task.size(), start[kBuilt]),
             .removed = removedIn(task, start),
             .ready = ElementSet(task.size()),
             .parked = static_cast<int>(start[kParked].size())},
      parkedAtStart_(first_.parked),
      keptBlockers_(task.size()) {
  blockers_ = scratch_ = everything_;
  for (Item element = 0; element < size(); ++element) {
    if (first_.built.has(element) || !task.goal().below[element].isWithin(first_.built)) continue;
    first_.ready.add(element);
    queueIfFree(first_, element);
  }
  buildAll(first_, &opening_);
}

void Model::queueIfFree(State& state, Item element) {
  if (!state.ready.has(element) || !task_.start().above[element].isWithin(state.removed)) return;
  state.ready.remove(element);
  queue_.push_back(element);
}

void Model::buildAll(State& state, std::vector<Step>* steps) {
  while (!queue_.empty()) {
    const Item element = queue_.back();
    queue_.pop_back();
    const bool wasParked = state.removed.has(element);
    if (steps != nullptr) steps->push_back({{.from = wasParked ? kParked : kOnStart, .to = kBuilt, .item = element}});
    state.parked -= wasParked ? 1 : 0;
    state.built.add(element);
    state.removed.add(element);
    for (const Item uncovered : task_.start().supports[element]) queueIfFree(state, uncovered);
    for (const Item load : task_.goal().loads[element]) {
      if (!task_.goal().below[load].isWithin(state.built)) continue;
      state.ready.add(load);
      queueIfFree(state, load);
    }
    setOperations_ += 1 + task_.start().supports[element].size() + task_.goal().loads[element].size();
  }
}

void Model::findBlockers(const State& state, Item target) {
  blockers_.setToDifference(task_.start().above[target], state.removed);
  setOperations_ += 3;
}

/// Queues the elements that the dig has uncovered. Scans the blockers' supports, or the ready elements if the pile is
/// dense.
void Model::queueUncovered(State& state) {
  int arcs = 0;
  blockers_.forEach([&](Item blocker) { arcs += static_cast<int>(task_.start().supports[blocker].size()); });
  setOperations_ += std::min(arcs, size());
  if (arcs > size()) {
    state.ready.forEach([&](Item element) { queueIfFree(state, element); });
    return;
  }
  blockers_.forEach([&](Item blocker) {
    for (const Item uncovered : task_.start().supports[blocker]) queueIfFree(state, uncovered);
  });
}

void Model::dig(State& state, Item target, std::vector<Step>* steps) {
  findBlockers(state, target);
  state.removed |= blockers_;
  state.parked += blockers_.size();
  if (steps != nullptr) {
    std::vector<Item> topDown = blockers_.members();
    std::ranges::reverse(topDown);
    for (const Item blocker : topDown) steps->push_back({{.from = kOnStart, .to = kParked, .item = blocker}});
  }
  queueUncovered(state);
  buildAll(state, steps);
}

bool Model::blockersIncludeAnothers() const {
  bool included = false;
  blockers_.forEach([&](Item blocker) {
    included = included || std::ranges::any_of(keptBlockers_[blocker],
                                               [this](const ElementSet& kept) { return kept.isWithin(blockers_); });
  });
  return included;
}

Dig Model::tryDig(const State& state, Item target) {
  trial_ = state;
  dig(trial_, target);
  const int parkings = blockers_.size();
  // The number of places in use is a submodular function of the built set. So any plan can make this dig first,
  // provided that no intermediate set uses fewer places than the dig's result. That holds if the dig builds at least as
  // many already parked elements from above its target in Gf as it leaves newly parked.
  scratch_ = task_.goal().above[target];
  scratch_ &= state.removed;
  const int leftParked = parkings - blockers_.countShared(trial_.built);
  setOperations_ += 12;
  return {.target = target,
          .parkings = parkings,
          .unforced = parkings - blockers_.countShared(conflicts_.forced()),
          .parked = trial_.parked,
          .safe = leftParked <= scratch_.countShared(trial_.built)};
}

std::vector<Dig> Model::digs(const State& state, int places) {
  std::vector<std::pair<int, Item>> bySize;
  scratch_.setToDifference(everything_, state.removed);
  state.ready.forEach([&](Item target) {
    const int parkings = task_.start().above[target].countShared(scratch_);
    setOperations_ += 3;
    if (state.parked + parkings <= places) bySize.emplace_back(parkings, target);
  });
  std::ranges::sort(bySize);

  std::vector<Dig> kept;
  std::vector<Item> filedUnder;
  for (const auto& [parkings, target] : bySize) {
    findBlockers(state, target);
    if (blockersIncludeAnothers()) continue;
    filedUnder.push_back(blockers_.first());
    keptBlockers_[filedUnder.back()].push_back(blockers_);
    kept.push_back(tryDig(state, target));
  }
  for (const Item lowest : filedUnder) keptBlockers_[lowest].clear();
  return kept;
}

int Model::leastParkings(const State& state) {
  scratch_.setToDifference(everything_, state.removed);
  setOperations_ += 10 + 2 * scratch_.size();
  return conflicts_.leastParkings(scratch_);
}

int Model::leastPlaces(const State& state) {
  setOperations_ += size() - state.built.size();
  return conflicts_.leastPlaces(state.removed, state.built).places;
}

Schedule Model::greedySchedule() {
  std::vector<Item> targets;
  for (State state = first_; !isDone(state); dig(state, targets.back())) {
    scratch_.setToDifference(everything_, state.removed);
    std::pair easiest(size(), kUnstated);
    state.ready.forEach([&](Item target) {
      easiest = std::min(easiest, {task_.start().above[target].countShared(scratch_), target});
      ++setOperations_;
    });
    targets.push_back(easiest.second);
  }
  return scheduleOf(std::move(targets));
}

Schedule Model::scheduleOf(std::vector<Item> targets) {
  Schedule schedule{.targets = std::move(targets), .places = parkedAtStart_};
  State state = first_;
  for (const Item target : schedule.targets) {
    const int parkedBefore = state.parked;
    dig(state, target);
    schedule.parkings += blockers_.size();
    schedule.places = std::max(schedule.places, parkedBefore + blockers_.size());
  }
  return schedule;
}

std::vector<Step> Model::stepsOf(const Schedule& schedule) {
  std::vector<Step> steps = opening_;
  State state = first_;
  for (const Item target : schedule.targets) dig(state, target, &steps);
  return steps;
}

std::uint64_t Model::takeWork() {
  constexpr std::uint64_t kOverheadInWords = 12;
  constexpr std::uint64_t kWordsPerNode = 1024;
  return 1 + std::exchange(setOperations_, 0) * (everything_.words().size() + kOverheadInWords) / kWordsPerNode;
}

}  // namespace stackyard::pile
