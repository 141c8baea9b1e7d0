// The rules of the pile problem.
#include "puzzles/pile/pile.hpp"

#include <algorithm>
#include <numeric>
#include <utility>

#include "core/ranges.hpp"
#include "core/text.hpp"
#include "puzzles/pile/conflicts.hpp"

namespace stackyard::pile {
namespace {

/// The first of `candidates` that isn't in `set`, or kUnstated.
Item firstOutside(std::span<const Item> candidates, const ElementSet& set) {
  const auto found = std::ranges::find_if(candidates, [&set](Item element) { return !set.has(element); });
  return found == candidates.end() ? kUnstated : *found;
}

int listOf(const Position& position, Item element) {
  if (std::ranges::binary_search(position[kOnStart], element)) return kOnStart;
  return contains(position[kParked], element) ? kParked : kBuilt;
}

}  // namespace

std::vector<int> listsIn(const Position& position) {
  std::vector<int> lists(position[kOnStart].size() + position[kParked].size() + position[kBuilt].size());
  for (const int list : {kOnStart, kParked, kBuilt}) {
    for (const Item element : position[list]) lists[element] = list;
  }
  return lists;
}

ElementSet removedIn(const Task& task, const Position& position) {
  ElementSet removed(task.size(), position[kParked]);
  removed |= ElementSet(task.size(), position[kBuilt]);
  return removed;
}

Pile::Pile(Settings settings, std::shared_ptr<const Task> task)
    : settings_(std::move(settings)), task_(std::move(task)), start_{Stack(task_->size()), {}, {}} {
  if (settings_.has(kPlaces.name)) places_ = settings_.integer(kPlaces);
  std::iota(start_[kOnStart].begin(), start_[kOnStart].end(), 0);
}

Position Pile::givenStart() const { return {task_->start().bottomUp, {}, {}}; }
std::optional<Position> Pile::goal() const { return Position{{}, {}, task_->goal().bottomUp}; }

bool Pile::isGoal(const Position& position) const { return std::cmp_equal(position[kBuilt].size(), task_->size()); }

std::shared_ptr<const Puzzle> Pile::startingAt(const Position& position) const {
  auto pile = std::make_shared<Pile>(*this);
  pile->start_ = position;
  return pile;
}

std::shared_ptr<const Puzzle> Pile::rulesFor(const Solution& solution) const {
  if (!solution.resource) return shared_from_this();
  auto pile = std::make_shared<Pile>(*this);
  pile->places_ = solution.resource;
  pile->settings_.set(kPlaces.name, concat(*solution.resource));
  return pile;
}

std::optional<int> Pile::resourceFor(const Plan& plan) const {
  if (places_) return std::nullopt;
  int parked = static_cast<int>(start_[kParked].size());
  int most = parked;
  plan.list(0, plan.length().toUint64(), [&](const StepBlock& block) {
    for (const Move& move : block.moves) {
      if (move.to == kParked) most = std::max(most, ++parked);
      if (move.from == kParked) --parked;
    }
  });
  return most;
}

Solution Pile::construct() const {
  const int parkings = Conflicts(*task_).leastParkings(ElementSet(task_->size(), start_[kOnStart]));
  return {.lowerBound = start_[kOnStart].size() + start_[kParked].size() + parkings};
}

bool Pile::hasFreePlace(const Position& position) const {
  return !places_ || std::cmp_less(position[kParked].size(), *places_);
}

std::vector<Step> Pile::legalSteps(const Position& position, std::size_t most) const {
  const ElementSet removed = removedIn(*task_, position);
  const ElementSet built(task_->size(), position[kBuilt]);
  std::vector<Step> steps;
  const auto offer = [&](int from, int to, Item element) {
    if (steps.size() < most) steps.push_back({{.from = from, .to = to, .item = element}});
  };
  for (const int from : {kParked, kOnStart}) {
    for (const Item element : position[from]) {
      if (!task_->start().above[element].isWithin(removed)) continue;
      if (task_->goal().below[element].isWithin(built)) offer(from, kBuilt, element);
      if (from == kOnStart && hasFreePlace(position)) offer(from, kParked, element);
    }
  }
  return steps;
}

std::optional<Refusal> Pile::judge(const Position& position, const Move& move) const {
  const auto refuse = [&move](std::string_view rule, Text sentence, Item obstacle = kUnstated) {
    return Refusal{.rule = rule, .sentence = std::move(sentence), .move = move, .obstacle = obstacle};
  };
  if (!isElement(move.item)) return refuse("no-such-element", tr("A step must name one of the pile's elements."));
  const auto name = [this](Item element) { return inQuotes(task_->name(element)); };
  const int list = listOf(position, move.item);
  if (list == kBuilt) return refuse("no-way-back", tr("{element} is built, and nothing moves back.", name(move.item)));
  if (list != move.from) {
    return refuse("not-there", list == kParked ? tr("{element} is parked.", name(move.item))
                                               : tr("{element} is on the start pile.", name(move.item)));
  }
  if (move.to <= move.from) {
    return refuse("no-way-back", list == kParked ? tr("A parked element can only go to the final pile.")
                                                 : tr("An element goes to the final pile or to a free place."));
  }
  if (const Item load = firstOutside(task_->start().loads[move.item], removedIn(*task_, position)); load != kUnstated) {
    return refuse("not-on-top", tr("{element} can't be lifted while {load} lies on it.", name(move.item), name(load)),
                  load);
  }
  if (move.to == kParked) {
    if (hasFreePlace(position)) return std::nullopt;
    return refuse("no-free-place", *places_ == 0 ? tr("There is no place to park an element.")
                                                 : tr("No place is free: each holds only one element."));
  }
  const Item support = firstOutside(task_->goal().supports[move.item], ElementSet(task_->size(), position[kBuilt]));
  if (support == kUnstated) return std::nullopt;
  return refuse("unsupported",
                tr("{element} must rest on {support}, which isn't built yet.", name(move.item), name(support)),
                support);
}

std::optional<Refusal> Pile::apply(Position& position, std::span<Move> step) const {
  Move& move = step.front();
  if (move.from == kUnstated && isElement(move.item)) move.from = listOf(position, move.item);
  if (auto refusal = judge(position, move)) return refusal;
  std::erase(position[move.from], move.item);
  position[move.to].push_back(move.item);
  return std::nullopt;
}

MoveCode Pile::encode(const Move& move) const { return {move.to == kParked ? 1 : 0, move.item}; }

Move Pile::decode(MoveCode code) const { return {.to = code[0] > 1 ? kUnstated : kBuilt - code[0], .item = code[1]}; }

}  // namespace stackyard::pile
