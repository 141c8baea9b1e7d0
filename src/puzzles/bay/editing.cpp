// Changing a bay's settings and containers.
#include <algorithm>
#include <utility>

#include "core/common_settings.hpp"
#include "core/error.hpp"
#include "core/notation.hpp"
#include "core/ranges.hpp"
#include "puzzles/bay/bay_puzzle.hpp"
#include "puzzles/bay/bay_settings.hpp"
#include "puzzles/bay/crane_settings.hpp"
#include "puzzles/bay/matching.hpp"
#include "puzzles/bay/slots.hpp"
#include "puzzles/name_list.hpp"

namespace stackyard::bay {
namespace {

using setting::kGoal;
using setting::kSeed;
using setting::kStart;

void forgetDraw(Settings& settings) {
  for (const Setting* row : {&kStacks, &kFill, &kAlike, &kSeed}) settings.erase(row->name);
}

/// Rearranges a setting that has a field for each stack. Returns what stood in the fields of the removed stacks.
Texts followStacks(Settings& settings, const Setting& row, std::span<const int> sources) {
  if (!settings.has(row.name)) return {};
  std::vector<NamedStack> before = readStacks(settings.raw(row.name), row.name, Wildcards::allowed);
  std::vector<NamedStack> after;
  for (const int source : sources) {
    after.push_back(source == kUnstated ? NamedStack{.wildcard = &row == &kZones} : std::exchange(before[source], {}));
  }
  settings.set(row.name, writeStacks(after));
  Texts lost;
  for (const NamedStack& stack : before) {
    for (const std::string& name : stack.names) lost.push_back(inQuotes(name));
  }
  return lost;
}

void keepLabelsAndZones(Revision& revision, std::span<const int> sources) {
  if (const Texts lost = followStacks(revision.settings, kLabels, sources); !lost.empty()) {
    revision.remarks.push_back(tr("Labels removed with their stacks: {labels}.", someOf(lost)));
  }
  if (const Texts lost = followStacks(revision.settings, kZones, sources); !lost.empty()) {
    revision.remarks.push_back(tr("Zones removed with their stacks: {zones}.", someOf(lost)));
  }
}

/// A new container is named after its place, as in a file that gives it no id.
void keepIds(Revision& revision, const Inventory& before, const Position& containers) {
  if (before.ids.empty()) return;
  std::vector<NamedStack> ids;
  Texts added;
  for (int stack = 0; stack < std::ssize(containers); ++stack) {
    auto& names = ids.emplace_back().names;
    for (const Item item : containers[stack]) {
      std::string id = item == kUnstated ? concat(letterName(stack), names.size() + 1) : before.ids[item];
      while (item == kUnstated && contains(before.ids, id)) id += '+';
      if (item == kUnstated) added.push_back(inQuotes(id));
      names.push_back(id);
    }
  }
  revision.settings.set(kIds.name, writeStacks(ids));
  Texts removed;
  for (Item item = 0; item < std::ssize(before.ids); ++item) {
    if (stackHolding(containers, item) == kUnstated) removed.push_back(inQuotes(before.ids[item]));
  }
  if (!removed.empty()) revision.remarks.push_back(tr("Ids removed with their containers: {ids}.", someOf(removed)));
  if (!added.empty())
    revision.remarks.push_back(tr("New containers are named after their places: {ids}.", someOf(added)));
}

/// The goal takes over new priorities. Where it can't follow, it stays as it is, for opening the bay to refuse.
void keepGoal(Revision& revision, Inventory inventory, const Position& goal, const Layout& layout,
              const Matching& matching) {
  const std::vector<Priority> before = inventory.priorities;
  std::size_t found = 0;
  for (std::size_t stack = 0; stack < layout.size(); ++stack) {
    for (std::size_t tier = 0; tier < layout[stack].size(); ++tier, ++found) {
      const Item item = matching.containers[stack][tier];
      if (item == kUnstated) return;
      inventory.priorities[item] = layout[stack][tier];
    }
  }
  if (found != before.size()) return;
  Settings followed{{kGoal.name, writePriorities(inventory, goal)}};
  if (!followStacks(followed, kGoal, matching.stacks).empty()) return;
  revision.settings.merge(followed);
  if (inventory.priorities != before)
    revision.remarks.push_back(tr("The containers have their new priorities in the goal too."));
}

Text newHeightRemark(int before, std::size_t tallest) {
  return tr("The height limit of {before} left no room, so it is now {now}.", before, assumedTiers(tallest));
}

/// For each of `count` stacks, its number among `before` or kUnstated. Where it can, every bay keeps its own stacks.
std::vector<int> sourcesOf(int count, int before, int bays) {
  if (count % bays != 0) bays = 1;
  const int rows = count / bays;
  std::vector<int> sources(count, kUnstated);
  for (int stack = 0; stack < count; ++stack) {
    if (stack % rows < before / bays) sources[stack] = stack / rows * (before / bays) + stack % rows;
  }
  return sources;
}

/// Another crane has other figures, and without one there is no time to count.
void dropWhatTheCraneLacks(Revision& revision, const Settings& changes) {
  Settings& settings = revision.settings;
  Texts dropped;
  const auto drop = [&](const Setting& row) {
    if (!settings.has(row.name) || changes.has(row.name)) return;
    dropped.push_back(verbatim(concat(row.name, "=", settings.raw(row.name))));
    settings.erase(row.name);
  };
  for (const Setting* figure : kCraneFigures) {
    if (!contains(figuresOf(settings), figure)) drop(*figure);
  }
  if (figuresOf(settings).empty()) {
    drop(kObjective);
    drop(kMinutes);
  }
  if (!dropped.empty()) revision.remarks.push_back(tr("Removed with the crane: {settings}.", withCommas(dropped)));
}

}  // namespace

Revision BayPuzzle::withAnotherDraw(const Settings& changes) const {
  Revision revision{.settings = settings(), .redrawn = !changes.has(kSeed.name)};
  Settings& changed = revision.settings;
  changed.erase(kStart.name);
  changed.merge(sizeSettings());
  changed.merge(changes);
  const auto drop = [&](const Setting& row, const Text& remark) {
    if (changed.has(row.name)) revision.remarks.push_back(remark);
    changed.erase(row.name);
  };
  drop(kIds, tr("The ids were removed with their containers."));
  drop(kSizes, tr("The sizes were removed with their containers."));
  for (const Setting* row : kDetailSettings)
    drop(*row, tr("The setting {name} was removed with its containers.", row->name));
  // Another seed alone only shuffles the same priorities.
  if (revision.redrawn || !isDrawn()) {
    drop(kZones, tr("The zones were removed, since they were made for other containers."));
    drop(kGoal, tr("The goal was removed, since it was made for other containers."));
  }
  keepLabelsAndZones(revision, sourcesOf(changed.integer(kStacks), stackCount(), changes.has(kBays.name) ? 1 : bays()));

  const int fill = changed.integer(kFill);
  if (!tiersAssumed() && fill >= tiers()) drop(kTiers, newHeightRemark(tiers(), fill));
  if (tiersAssumed() && !revision.redrawn && assumedTiers(fill) != tiers()) changed.set(kTiers.name, concat(tiers()));
  return revision;
}

Revision BayPuzzle::withLayout(const Layout& layout, const Matching& matching, const Settings& changes) const {
  Revision revision{.settings = settings()};
  forgetDraw(revision.settings);
  if (changes.has(kZones.name)) revision.settings.erase(kZones.name);
  keepLabelsAndZones(revision, matching.stacks);
  keepIds(revision, inventory_, matching.containers);
  setDetails(revision.settings, inventory_, matching.containers);
  if (!inventory_.sizes.empty()) revision.settings.set(kSizes.name, writeSizes(inventory_, matching.containers));
  if (goal() && !changes.has(kGoal.name)) keepGoal(revision, inventory_, *goal(), layout, matching);

  std::vector<NamedStack> start;
  std::size_t tallest = 0;
  for (const auto& priorities : layout) {
    auto& names = start.emplace_back().names;
    for (const Priority priority : priorities) names.push_back(concat(priority));
    tallest = std::max(tallest, priorities.size());
  }
  revision.settings.set(kStart.name, writeStacks(start));
  // An assumed height limit would change with the tallest stack.
  if (tiersAssumed() && !changes.has(kTiers.name) && assumedTiers(tallest) != tiers()) {
    if (std::cmp_less(tallest, tiers())) {
      revision.settings.set(kTiers.name, concat(tiers()));
    } else {
      revision.remarks.push_back(newHeightRemark(tiers(), tallest));
    }
  }
  return revision;
}

Revision BayPuzzle::withStackCount(const Settings& changes) const {
  Matching matching{.stacks = sourcesOf(changes.integer(kStacks), stackCount(), changes.has(kBays.name) ? 1 : bays())};
  Layout before = layoutOf(inventory_);
  Layout layout;
  for (const int source : matching.stacks) {
    layout.push_back(source == kUnstated ? Layout::value_type() : std::exchange(before[source], {}));
    matching.containers.push_back(source == kUnstated ? Stack() : inventory_.given[source]);
  }
  for (int stack = 0; stack < stackCount(); ++stack) {
    if (before[stack].empty()) continue;
    reject("Stack {stack} holds containers in the start; move them before you remove it.", stackTitle(*this, stack));
  }
  return withLayout(layout, matching, changes);
}

std::array<int, 2> BayPuzzle::stridesOf(const Setting& row) const {
  if (&row == &kStacks) return {bays(), bays()};
  std::array strides{1, 1};
  if (&row != &kBays || isDrawn()) return strides;
  while (strides[0] < bays() && stackCount() % (bays() - strides[0]) != 0) ++strides[0];
  while (bays() + strides[1] <= kMostBays && stackCount() % (bays() + strides[1]) != 0) ++strides[1];
  return strides;
}

Revision BayPuzzle::withSettings(const Settings& changes) const {
  const bool typed = changes.has(kStart.name);
  const bool refills = changes.has(kFill.name) || changes.has(kAlike.name);
  Revision revision{.settings = settings()};
  // A random block that can't be split anew gains or loses whole bays.
  if (isDrawn() && !typed && !changes.has(kStacks.name) && !changes.raw(kBays.name).empty() &&
      stackCount() % changes.integer(kBays) != 0) {
    Settings resized = changes;
    resized.set(kStacks.name, concat(rows() * changes.integer(kBays)));
    return withSettings(resized);
  }
  if (changes.has(kSeed.name) || (isDrawn() && !typed && (refills || changes.has(kStacks.name)))) {
    revision = withAnotherDraw(changes);
  } else if (refills) {
    reject("That setting applies only to a random bay, which Scramble draws.");
  } else if (typed) {
    if (trim(changes.raw(kStart.name)).empty()) rejectValue(kStart, "");
    const Layout layout = readLayout(changes.raw(kStart.name), kStart.name, kMostBays);
    revision = withLayout(layout, matchLayout(inventory_, layout), changes);
  } else if (changes.has(kStacks.name)) {
    revision = withStackCount(changes);
  }

  Settings& changed = revision.settings;
  if (!changes.raw(kZones.name).empty() && !changes.has(kGoal.name) && changed.has(kGoal.name)) {
    changed.erase(kGoal.name);
    revision.remarks.push_back(tr("The zones replace the exact goal."));
  }
  if (!changes.raw(kGoal.name).empty() && !changes.has(kZones.name) && changed.has(kZones.name)) {
    changed.erase(kZones.name);
    revision.remarks.push_back(tr("The exact goal replaces the zones."));
  }
  for (const auto& [name, value] : changes) value.empty() ? changed.erase(name) : changed.set(name, value);
  dropWhatTheCraneLacks(revision, changes);
  return revision;
}

Revision BayPuzzle::withEdit(const Edit& edit) const {
  std::optional<Position> position = editable(edit.side);
  if (!position) reject("Only an exact goal can be edited by dragging.");
  const int from = stackHolding(*position, edit.move.item);
  if (from == kUnstated || edit.move.to < 0 || edit.move.to >= stackCount()) reject("Drag a container to a stack.");

  if (edit.onto != edit.move.item) {
    std::erase((*position)[from], edit.move.item);
    Stack& target = (*position)[edit.move.to];
    if (!hasRoom(target)) reject("Stack {stack} is full; raise the height limit first.", stackName(edit.move.to));
    const auto below = std::ranges::find(target, edit.onto);
    target.insert(below == target.end() ? below : below + 1, edit.move.item);
  }

  Settings changed = settings();
  if (edit.side == Side::goal) {
    changed.set(kGoal.name, writePriorities(inventory_, *position));
    return {.settings = changed};
  }
  forgetDraw(changed);
  changed.set(kStart.name, writePriorities(inventory_, *position));
  // Fix the height limit; an assumed one would change with the tallest stack.
  changed.set(kTiers.name, concat(tiers()));
  if (!inventory_.ids.empty()) changed.set(kIds.name, writeIds(inventory_, *position));
  setDetails(changed, inventory_, *position);
  if (!inventory_.sizes.empty()) changed.set(kSizes.name, writeSizes(inventory_, *position));
  return {.settings = changed};
}

}  // namespace stackyard::bay
