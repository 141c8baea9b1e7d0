#include "puzzles/pile/search/site.hpp"

#include <algorithm>
#include <utility>

#include "puzzles/pile/pile.hpp"

namespace stackyard::pile {

Site::Site(const Task& task, const Position& start)
    : task_(task),
      conflicts_(task),
      everything_(task.size(), task.start().bottomUp),
      first_{.built = ElementSet(task.size(), start[kBuilt]),
             .removed = removedIn(task, start),
             .ready = ElementSet(task.size()),
             .parked = static_cast<int>(start[kParked].size())},
      parkedAtStart_(first_.parked),
      keptBlockers_(task.size()) {
  for (Item element = 0; element < size(); ++element) {
    if (first_.built.has(element) || !task.goal().below[element].isWithin(first_.built)) continue;
    first_.ready.add(element);
    queueIfFree(first_, element);
  }
  buildAll(first_, &opening_);
}

void Site::queueIfFree(Stage& stage, Item element) {
  if (!stage.ready.has(element) || !task_.start().above[element].isWithin(stage.removed)) return;
  stage.ready.remove(element);
  queue_.push_back(element);
}

void Site::buildAll(Stage& stage, std::vector<Step>* steps) {
  while (!queue_.empty()) {
    const Item element = queue_.back();
    queue_.pop_back();
    const bool wasParked = stage.removed.has(element);
    if (steps != nullptr) steps->push_back({{.from = wasParked ? kParked : kOnStart, .to = kBuilt, .item = element}});
    stage.parked -= wasParked ? 1 : 0;
    stage.built.add(element);
    stage.removed.add(element);
    for (const Item uncovered : task_.start().supports[element]) queueIfFree(stage, uncovered);
    for (const Item load : task_.goal().loads[element]) {
      if (!task_.goal().below[load].isWithin(stage.built)) continue;
      stage.ready.add(load);
      queueIfFree(stage, load);
    }
    setOperations_ += 1 + task_.start().supports[element].size() + task_.goal().loads[element].size();
  }
}

void Site::findBlockers(const Stage& stage, Item target) {
  blockers_ = task_.start().above[target];
  blockers_ -= stage.removed;
  setOperations_ += 3;
}

/// Looks under each blocker, or in a dense pile at each ready element, whichever is less to do.
void Site::queueUncovered(Stage& stage) {
  int arcs = 0;
  blockers_.forEach([&](Item blocker) { arcs += static_cast<int>(task_.start().supports[blocker].size()); });
  setOperations_ += std::min(arcs, size());
  if (arcs > size()) {
    stage.ready.forEach([&](Item element) { queueIfFree(stage, element); });
    return;
  }
  blockers_.forEach([&](Item blocker) {
    for (const Item uncovered : task_.start().supports[blocker]) queueIfFree(stage, uncovered);
  });
}

void Site::dig(Stage& stage, Item target, std::vector<Step>* steps) {
  findBlockers(stage, target);
  stage.removed |= blockers_;
  stage.parked += blockers_.size();
  if (steps != nullptr) {
    std::vector<Item> topDown = blockers_.members();
    std::ranges::reverse(topDown);
    for (const Item blocker : topDown) steps->push_back({{.from = kOnStart, .to = kParked, .item = blocker}});
  }
  queueUncovered(stage);
  buildAll(stage, steps);
}

bool Site::blockersIncludeAnothers() const {
  bool included = false;
  blockers_.forEach([&](Item blocker) {
    included = included || std::ranges::any_of(keptBlockers_[blocker],
                                               [this](const ElementSet& kept) { return kept.isWithin(blockers_); });
  });
  return included;
}

Dig Site::tryDig(const Stage& stage, Item target) {
  trial_ = stage;
  dig(trial_, target);
  const int parkings = blockers_.size();
  // The places in use are a submodular function of the built set. So a dig can be brought forward in any plan if no
  // set on its way uses fewer than its end does, which holds if it frees, of the elements that were waiting for its
  // target, as many as it leaves parked.
  scratch_ = task_.goal().above[target];
  scratch_ &= stage.removed;
  const int leftParked = parkings - blockers_.countShared(trial_.built);
  setOperations_ += 12;
  return {.target = target,
          .parkings = parkings,
          .optional = parkings - blockers_.countShared(conflicts_.forced()),
          .parked = trial_.parked,
          .harmless = leftParked <= scratch_.countShared(trial_.built)};
}

std::vector<Dig> Site::digs(const Stage& stage, int places) {
  std::vector<std::pair<int, Item>> bySize;
  stage.ready.forEach([&](Item target) {
    findBlockers(stage, target);
    const int parkings = blockers_.size();
    if (stage.parked + parkings <= places) bySize.emplace_back(parkings, target);
  });
  std::ranges::sort(bySize);

  std::vector<Dig> kept;
  std::vector<Item> filedUnder;
  for (const auto& [parkings, target] : bySize) {
    findBlockers(stage, target);
    if (blockersIncludeAnothers()) continue;
    filedUnder.push_back(blockers_.first());
    keptBlockers_[filedUnder.back()].push_back(blockers_);
    kept.push_back(tryDig(stage, target));
  }
  for (const Item lowest : filedUnder) keptBlockers_[lowest].clear();
  return kept;
}

int Site::leastParkings(const Stage& stage) {
  scratch_ = everything_;
  scratch_ -= stage.removed;
  setOperations_ += 10 + 2 * scratch_.size();
  return conflicts_.leastParkings(scratch_);
}

int Site::leastPlaces(const Stage& stage) {
  setOperations_ += size() - stage.built.size();
  return conflicts_.leastPlaces(stage.removed, stage.built).places;
}

Schedule Site::hastySchedule() {
  std::vector<Item> targets;
  for (Stage stage = first_; !isDone(stage); dig(stage, targets.back())) {
    scratch_ = everything_;
    scratch_ -= stage.removed;
    std::pair easiest(size(), kUnstated);
    stage.ready.forEach([&](Item target) {
      easiest = std::min(easiest, {task_.start().above[target].countShared(scratch_), target});
      ++setOperations_;
    });
    targets.push_back(easiest.second);
  }
  return scheduleOf(std::move(targets));
}

Schedule Site::scheduleOf(std::vector<Item> targets) {
  Schedule schedule{.targets = std::move(targets), .places = parkedAtStart_};
  Stage stage = first_;
  for (const Item target : schedule.targets) {
    const int parkedBefore = stage.parked;
    dig(stage, target);
    schedule.parkings += blockers_.size();
    schedule.places = std::max(schedule.places, parkedBefore + blockers_.size());
  }
  return schedule;
}

std::vector<Step> Site::stepsOf(const Schedule& schedule) {
  std::vector<Step> steps = opening_;
  Stage stage = first_;
  for (const Item target : schedule.targets) dig(stage, target, &steps);
  return steps;
}

std::uint64_t Site::takeWork() {
  constexpr std::uint64_t kOverheadInWords = 12;
  constexpr std::uint64_t kWordsPerNode = 1024;
  return 1 + std::exchange(setOperations_, 0) * (everything_.words().size() + kOverheadInWords) / kWordsPerNode;
}

}  // namespace stackyard::pile
