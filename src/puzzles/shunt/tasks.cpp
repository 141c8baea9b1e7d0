#include "puzzles/shunt/tasks.hpp"

#include <algorithm>
#include <numeric>
#include <utility>

#include "core/common_settings.hpp"
#include "core/count.hpp"
#include "core/error.hpp"
#include "core/notation.hpp"
#include "core/random.hpp"
#include "core/ranges.hpp"
#include "puzzles/shunt/shunt.hpp"

namespace stackyard::shunt {
namespace {

int roomIn(const Yard& yard) { return std::reduce(yard.sidings.begin(), yard.sidings.end()); }

/// A stack for each siding, none overfull.
std::vector<NamedStack> readSidings(const Yard& yard, std::string_view text, std::string_view setting,
                                    Wildcards wildcards) {
  std::vector<NamedStack> stacks = readStacks(text, setting, wildcards);
  // A position as `show` prints it ends with the headshunt.
  if (stacks.size() == yard.sidings.size() + 1 && stacks.back() == NamedStack()) stacks.pop_back();
  if (stacks.size() != yard.sidings.size()) {
    reject(sentences({trn("The yard has {count} siding, but {setting} lists {listed}.",
                          "The yard has {count} sidings, but {setting} lists {listed}.", yard.sidingCount(), setting,
                          readable(stacks.size())),
                      tr("Give each siding a stack, even an empty one; the headshunt starts and ends empty.")}));
  }
  std::size_t wagons = 0;
  for (int siding = 0; siding < yard.sidingCount(); ++siding) {
    const std::vector<std::string>& names = stacks[siding].names;
    wagons += names.size();
    if (wagons > kMostWagons) {
      reject(trn("The yard has more than the limit of {count} wagon.",
                 "The yard has more than the limit of {count} wagons.", kMostWagons));
    }
    if (std::cmp_greater(names.size(), yard.sidings[siding])) {
      reject(
          trn("In {setting}, siding {siding} is overfull: it holds {count} wagon, not {given}, so there is no room for "
              "{wagon}.",
              "In {setting}, siding {siding} is overfull: it holds {count} wagons, not {given}, so there is no room "
              "for {wagon}.",
              yard.sidings[siding], setting, letterName(siding), names.size(), inQuotes(names[yard.sidings[siding]])));
    }
  }
  return stacks;
}

/// Takes the wagons out of `left`, the first one of each name first.
Stack takeWagons(const Yard& yard, const std::vector<std::string>& names, Stack& left) {
  Stack wagons;
  for (const std::string& name : names) {
    const auto found = std::ranges::find_if(left, [&](Item wagon) { return yard.names[wagon] == name; });
    if (found != left.end()) {
      wagons.push_back(*found);
      left.erase(found);
    } else if (contains(yard.names, name)) {
      reject(trn("The goal names {wagon} too often: the start has only {count} such wagon.",
                 "The goal names {wagon} too often: the start has only {count} such wagons.",
                 std::ranges::count(yard.names, name), inQuotes(name)));
    } else {
      rejectIfCommasAreMissing(name, setting::kGoal.name);
      for (const std::string& other : yard.names) rejectIfCommasAreMissing(other, setting::kStart.name);
      reject("Wagon {wagon} is in the goal, but not in the start.", inQuotes(name));
    }
  }
  return wagons;
}

/// Every visit can be undone, so the position stays as solvable as it was.
void shuntAtRandom(const Yard& yard, Position& position, Random& random) {
  constexpr int kVisitsPerWagon = 500;
  for (int visits = kVisitsPerWagon * yard.wagonCount(); visits > 0; --visits) {
    const int siding = random.below(yard.sidingCount());
    const Yard::Loads loads = yard.loadsAfter(siding, position);
    visit(position, siding, random.between(loads.least, loads.most));
  }
  for (int siding = 0; siding < yard.sidingCount(); ++siding) {
    visit(position, siding, yard.loadsAfter(siding, position).least);
  }
}

}  // namespace

Yard readTracks(const Settings& given) {
  const std::string text = given.text(kSidings);
  if (std::ranges::count(text, ',') >= kMostSidings) {
    reject(trn("The yard has more than the limit of {count} siding.",
               "The yard has more than the limit of {count} sidings.", kMostSidings));
  }
  Yard yard{.headshunt = given.integer(kHeadshunt)};
  for (const std::string_view field : split(text, ',')) {
    const auto capacity = parseInteger(trim(field));
    if (!capacity || *capacity < 1 || *capacity > kLongestTrack) rejectValue(kSidings, text);
    yard.sidings.push_back(static_cast<int>(*capacity));
  }
  return yard;
}

Settings trackSettings(const Yard& yard) {
  std::vector<std::string> capacities;
  capacities.reserve(yard.sidings.size());
  for (const int capacity : yard.sidings) capacities.push_back(concat(capacity));
  Settings settings;
  settings.setUnlessDefault(kSidings, join(capacities, ","));
  settings.setUnlessDefault(kHeadshunt, concat(yard.headshunt));
  return settings;
}

Settings spellOut(const Yard& yard, const Position& start) {
  const auto named = [&yard](const std::optional<Stack>& wagons) {
    NamedStack stack{.wildcard = !wagons};
    for (const Item wagon : wagons.value_or(Stack())) stack.names.push_back(yard.names[wagon]);
    return stack;
  };
  std::vector<NamedStack> starts;
  std::vector<NamedStack> goals;
  for (int siding = 0; siding < yard.sidingCount(); ++siding) {
    starts.push_back(named(start[siding]));
    goals.push_back(named(yard.goal[siding]));
  }
  Settings settings = trackSettings(yard);
  settings.set(setting::kStart.name, writeStacks(starts));
  settings.set(setting::kGoal.name, writeStacks(goals));
  return settings;
}

Position readTask(Yard& yard, std::string_view start, std::string_view goal) {
  const auto starts = readSidings(yard, start, setting::kStart.name, Wildcards::refused);
  const auto goals = readSidings(yard, goal, setting::kGoal.name, Wildcards::allowed);
  for (const NamedStack& stack : starts) yard.names.insert(yard.names.end(), stack.names.begin(), stack.names.end());
  // Shorter names first, so that numbers fall in order and a wagon keeps its colour wherever it starts.
  std::ranges::sort(yard.names, {},
                    [](const std::string& name) { return std::pair(name.size(), std::string_view(name)); });

  Position position;
  Stack unplaced(yard.wagonCount());
  std::iota(unplaced.begin(), unplaced.end(), 0);
  Stack unlisted = unplaced;
  for (int siding = 0; siding < yard.sidingCount(); ++siding) {
    position.push_back(takeWagons(yard, starts[siding].names, unlisted));
    yard.goal.push_back(goals[siding].wildcard ? std::nullopt
                                               : std::optional(takeWagons(yard, goals[siding].names, unplaced)));
  }
  if (!unplaced.empty() && std::ranges::none_of(goals, &NamedStack::wildcard)) {
    reject("Wagon {wagon} is missing from the goal. Name it, or mark a siding * for it.",
           inQuotes(yard.names[unplaced.front()]));
  }
  position.emplace_back();
  return position;
}

Position randomTask(Yard& yard, int wagons, std::uint64_t seed) {
  if (wagons > roomIn(yard)) {
    reject(trn("The sidings hold {count} wagon, not {given}.", "The sidings hold {count} wagons, not {given}.",
               roomIn(yard), wagons));
  }
  Random random(seed);
  Stack train(wagons);
  std::iota(train.begin(), train.end(), 0);
  for (const Item wagon : train) yard.names.push_back(concat(wagon + 1));
  random.shuffle(train);
  train.resize(std::min(wagons, yard.sidings.front()));
  yard.goal.resize(yard.sidings.size());
  yard.goal.front() = train;

  Position position = *sampleGoal(yard);
  constexpr int kTries = 8;
  for (int tries = 0; tries < kTries && yard.isGoal(position); ++tries) shuntAtRandom(yard, position, random);
  return position;
}

int usualWagons(const Yard& yard) {
  const int spare = std::max(0, std::ranges::max(yard.sidings) - yard.headshunt + 1);
  return std::clamp(roomIn(yard) - spare, 1, kMostWagons);
}

}  // namespace stackyard::shunt
