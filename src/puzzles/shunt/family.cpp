// Opening a yard from its settings, changing them, and the gallery.
#include <algorithm>
#include <array>
#include <utility>

#include "core/common_settings.hpp"
#include "core/error.hpp"
#include "core/notation.hpp"
#include "puzzles/shunt/shunt.hpp"
#include "puzzles/shunt/tasks.hpp"

namespace stackyard::shunt {
namespace {

using setting::kGoal;
using setting::kSeed;
using setting::kStart;

constexpr std::array kExamples{
    Example{.title = phrase("The Inglenook"),
            .why = phrase("The classic: make up a train of five from eight wagons, with hardly room to move."),
            .link = "puzzle=shunt&start=7,4/5,3,1/6,2,8&goal=2,6,1,7,8/*/*"},
    Example{.title = phrase("A larger yard"),
            .why = phrase("Two trains at once, from eleven wagons on four sidings."),
            .link = "puzzle=shunt&sidings=5,4,3,3&start=9,2,6/4,11,1/7,10,3/8,5&goal=1,2,3,4/5,6,7/*/*"},
};

constexpr std::array kViewLabels{phrase("Yard")};
constexpr std::array kSettings{&kSidings, &kHeadshunt, &kWagons};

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

/// The tracks, the start and the goal.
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
  settings.set(kStart.name, writeStacks(starts));
  settings.set(kGoal.name, writeStacks(goals));
  return settings;
}

std::shared_ptr<const Puzzle> openGiven(Yard yard, const Settings& given) {
  for (const std::string_view name : {kStart.name, kGoal.name}) {
    if (!given.has(name)) reject("A yard needs both start and goal, but {setting} is missing.", name);
  }
  const Position start = readTask(yard, given.raw(kStart.name), given.raw(kGoal.name));
  if (given.has(kWagons.name) && given.integer(kWagons) != yard.wagonCount()) {
    reject("The setting {name} is {value}, but start has {things}.", kWagons.name, given.integer(kWagons),
           counted(yard.wagonCount(), kWagonNoun));
  }
  return std::make_shared<Shunt>(spellOut(yard, start), yard, start);
}

std::shared_ptr<const Puzzle> open(const Settings& given) {
  Yard yard = readTracks(given);
  if (given.has(kStart.name) || given.has(kGoal.name)) return openGiven(std::move(yard), given);

  Settings kept = trackSettings(yard);
  const int wagons = given.has(kWagons.name) ? given.integer(kWagons) : usualWagons(yard);
  if (wagons != usualWagons(yard)) kept.set(kWagons.name, concat(wagons));
  if (given.has(kSeed.name)) kept.set(kSeed.name, given.text(kSeed));
  const Position start = randomTask(yard, wagons, given.wideInteger(kSeed));
  return std::make_shared<Shunt>(std::move(kept), std::move(yard), start);
}

bool opens(const Settings& settings) {
  try {
    return open(settings) != nullptr;
  } catch (const InputError&) {
    return false;
  }
}

Item& spotOf(Position& position, Item wagon) {
  for (Stack& track : position) {
    if (const auto spot = std::ranges::find(track, wagon); spot != track.end()) return *spot;
  }
  reject("The yard has no such wagon.");
}

}  // namespace

constinit const Family Shunt::kFamily{.name = "shunt",
                                      .title = phrase("Shunting yard"),
                                      .shortTitle = phrasec("short title", "Shunting"),
                                      .itemNoun = kWagonNoun,
                                      .stackNoun = kTrackNoun,
                                      .views = "yard",
                                      .viewLabels = kViewLabels,
                                      .settings = kSettings,
                                      .examples = kExamples,
                                      .open = open};

Settings Shunt::effectiveSettings() const {
  Settings all{{kSidings.name, kSidings.fallback}, {kHeadshunt.name, kHeadshunt.fallback}};
  all.set(kWagons.name, concat(yard_.wagonCount()));
  all.merge(spellOut(yard_, start_));
  return all;
}

Settings Shunt::withSetting(std::string_view name, std::string_view value) const {
  if (name == kStart.name || name == kGoal.name) {
    Settings changed = spellOut(yard_, start_);
    changed.set(name, value);
    return changed;
  }
  Settings changed = Puzzle::withSetting(name, value);
  if (name == kSeed.name && yard_.wagonCount() > 0) changed.set(kWagons.name, concat(yard_.wagonCount()));
  if (opens(changed)) return changed;
  changed.erase(kStart.name);
  changed.erase(kGoal.name);
  if (name != kWagons.name) changed.erase(kWagons.name);
  return changed;
}

std::optional<Position> Shunt::goal() const { return sampleGoal(yard_); }

Settings Shunt::withEdit(const Edit& edit) const {
  std::optional<Position> shown = editable(edit.side);
  if (!shown) reject("The goal has no room for all the wagons, so it can only be changed as text.");
  Position& position = *shown;
  Item& dragged = spotOf(position, edit.move.item);
  const int siding = edit.move.to;
  if (edit.onto != kUnstated) {
    std::swap(dragged, spotOf(position, edit.onto));
  } else {
    if (siding < 0 || siding >= yard_.sidingCount()) reject("The headshunt is empty at the start and at the end.");
    for (Stack& track : position) std::erase(track, edit.move.item);
    position[siding].push_back(edit.move.item);
    if (std::cmp_greater(position[siding].size(), yard_.sidings[siding])) {
      reject("Siding {siding} is full; drop the wagon on another to swap them.", letterName(siding));
    }
  }
  if (edit.side == Side::start) return spellOut(yard_, position);
  Yard changed = yard_;
  for (int track = 0; track < yard_.sidingCount(); ++track) {
    if (changed.goal[track]) changed.goal[track] = position[track];
  }
  return spellOut(changed, start_);
}

}  // namespace stackyard::shunt
