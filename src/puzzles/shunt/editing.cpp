// Changing a yard's tracks and wagons.
#include <algorithm>
#include <utility>

#include "core/common_settings.hpp"
#include "core/error.hpp"
#include "core/notation.hpp"
#include "core/ranges.hpp"
#include "puzzles/name_list.hpp"
#include "puzzles/shunt/shunt.hpp"
#include "puzzles/shunt/tasks.hpp"

namespace stackyard::shunt {
namespace {

bool opens(const Settings& settings) {
  try {
    return Shunt::kFamily.open(settings) != nullptr;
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

/// A new siding starts empty and may end with anything. One that has wagons stays, for opening the yard to refuse.
void fitToSidings(Settings& settings, const Setting& side, std::size_t sidings) {
  std::vector<NamedStack> stacks = readStacks(settings.raw(side.name), side.name, Wildcards::allowed);
  while (stacks.size() > sidings && stacks.back().names.empty()) stacks.pop_back();
  while (stacks.size() < sidings) stacks.push_back({.wildcard = &side == &setting::kGoal});
  settings.set(side.name, writeStacks(stacks));
}

/// It takes the least free number as its name, and stands at the open end of the first siding with room.
void addWagon(Yard& yard, Position& start) {
  int number = 1;
  while (contains(yard.names, concat(number))) ++number;
  int siding = 0;
  while (siding < yard.sidingCount() && std::cmp_equal(start[siding].size(), yard.sidings[siding])) ++siding;
  start[siding].push_back(yard.wagonCount());
  yard.names.push_back(concat(number));
  if (siding == yard.sidingCount() || !sampleGoal(yard)) {
    reject("There is no room for another wagon, either in the start or in a siding that the goal marks *.");
  }
}

/// Adds or removes only wagons that the goal doesn't name.
Revision withWagonCount(Yard yard, Position start, int wanted) {
  Stack spare;
  for (Item wagon = 0; wagon < yard.wagonCount(); ++wagon) {
    const auto namesIt = [wagon](const std::optional<Stack>& train) { return train && contains(*train, wagon); };
    if (std::ranges::any_of(yard.goal, namesIt)) continue;
    // Those with a name of their own go after those with a number.
    spare.insert(parseInteger(yard.names[wagon]) ? spare.end() : spare.begin(), wagon);
  }
  Texts removed;
  for (int wagons = yard.wagonCount(); wagons > wanted; --wagons, spare.pop_back()) {
    if (spare.empty()) reject("That would remove a wagon that the goal names. Take it out of Goal first.");
    for (Stack& track : start) std::erase(track, spare.back());
    removed.push_back(inQuotes(yard.names[spare.back()]));
  }
  while (yard.wagonCount() < wanted) addWagon(yard, start);
  Revision revision{.settings = spellOut(yard, start)};
  if (!removed.empty()) revision.remarks.push_back(tr("Removed from the yard: {wagons}.", someOf(std::move(removed))));
  return revision;
}

}  // namespace

Revision Shunt::withSettings(const Settings& changes) const {
  using setting::kGoal, setting::kSeed, setting::kStart;
  const bool typed = changes.has(kStart.name) || changes.has(kGoal.name);
  const bool mayRedraw = !typed && !settings_.has(kStart.name);
  Settings drawn = settings_;
  drawn.erase(kStart.name);
  drawn.erase(kGoal.name);
  if (yard_.wagonCount() > 0) drawn.set(kWagons.name, concat(yard_.wagonCount()));
  drawn.merge(changes);
  if (changes.has(kSeed.name)) return {.settings = drawn};
  if (mayRedraw && changes.has(kWagons.name)) return {.settings = drawn, .redrawn = true};

  Revision revision = changes.has(kWagons.name) && !typed ? withWagonCount(yard_, start_, changes.integer(kWagons))
                                                          : Revision{.settings = spellOut(yard_, start_)};
  Settings& kept = revision.settings;
  kept.merge(changes);
  const Yard tracks = readTracks(kept);
  for (const Setting* side : {&kStart, &kGoal}) {
    if (!changes.has(side->name)) fitToSidings(kept, *side, tracks.sidings.size());
  }
  if (!mayRedraw || opens(kept)) return revision;
  drawn.set(kWagons.name, concat(std::min(yard_.wagonCount(), usualWagons(tracks))));
  return {.settings = drawn, .redrawn = true};
}

Revision Shunt::withEdit(const Edit& edit) const {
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
  if (edit.side == Side::start) return {.settings = spellOut(yard_, position)};
  Yard changed = yard_;
  for (int track = 0; track < yard_.sidingCount(); ++track) {
    if (changed.goal[track]) changed.goal[track] = position[track];
  }
  return {.settings = spellOut(changed, start_)};
}

}  // namespace stackyard::shunt
