// Changing a pile's settings, elements and arcs.
#include "core/common_settings.hpp"
#include "core/error.hpp"
#include "puzzles/name_list.hpp"
#include "puzzles/pile/pile.hpp"

namespace stackyard::pile {
namespace {

/// An editable copy of both piles. An element has the same number in each.
struct BothPiles {
  EditablePile start;
  EditablePile goal;
  int namesTried = 0;

  explicit BothPiles(const Task& task) : start(task.editable(Side::start)), goal(task.editable(Side::goal)) {}

  Item addElement() {
    std::string name;
    while (name.empty() || start.find(name) != kUnstated) name = lowercase(letterName(namesTried++));
    goal.add(name);
    return start.add(name);
  }

  void removeElements(const ElementSet& dropped) {
    start = start.without(dropped);
    goal = goal.without(dropped);
  }

  /// Throws an InputError if a pile now has a cycle.
  [[nodiscard]] Settings settings(std::optional<int> places) const {
    const Task checked(start, goal);
    Settings changed{{setting::kStart.name, start.chains()}, {setting::kGoal.name, goal.chains()}};
    if (places) changed.set(kPlaces.name, concat(*places));
    return changed;
  }
};

Text deletedRemark(Texts names) { return tr("Deleted from both piles: {elements}.", someOf(std::move(names))); }

bool hasArcs(const Stacking& pile, Item element) {
  return !pile.supports[element].empty() || !pile.loads[element].empty();
}

/// Adds loose elements, or removes the last such.
Revision resized(const Pile& pile, int wanted) {
  const Task& task = pile.task();
  BothPiles piles(task);
  while (piles.start.size() < wanted) piles.addElement();
  ElementSet dropped(kMostElements);
  Texts names;
  for (Item element = task.size() - 1; element >= 0 && task.size() - dropped.size() > wanted; --element) {
    if (hasArcs(task.start(), element) || hasArcs(task.goal(), element)) continue;
    dropped.add(element);
    names.push_back(inQuotes(task.name(element)));
  }
  if (task.size() - dropped.size() > wanted) {
    reject(
        "That would delete an element that others lie on or under. Choose which: edit by dragging, or take its name "
        "out of Start and Goal.");
  }
  piles.removeElements(dropped);
  Revision revision{.settings = piles.settings(pile.places())};
  if (!names.empty()) revision.remarks.push_back(deletedRemark(std::move(names)));
  return revision;
}

}  // namespace

Revision Pile::withSettings(const Settings& changes) const {
  using setting::kGoal, setting::kSeed, setting::kStart;
  Revision revision{.settings = settings_};
  Settings& changed = revision.settings;
  if (changes.has(kSeed.name)) {
    changed.erase(kStart.name);
    changed.erase(kGoal.name);
    if (task_->size() > 0) changed.set(kElements.name, concat(task_->size()));
  } else if (changes.has(kStart.name) || changes.has(kGoal.name)) {
    changed = effectiveSettings();
    changed.erase(kElements.name);
  } else if (changes.has(kElements.name) && settings_.has(kSeed.name)) {
    revision.redrawn = true;
  } else if (changes.has(kElements.name)) {
    revision = resized(*this, changes.integer(kElements));
  }
  changed.merge(changes);
  if (changed.raw(kPlaces.name).empty()) changed.erase(kPlaces.name);
  return revision;
}

Revision Pile::withEdit(const Edit& edit) const {
  const bool isNew = edit.move.item == task_->size();
  if ((!isNew && !isElement(edit.move.item)) || (edit.onto != kUnstated && !isElement(edit.onto))) {
    reject("The pile has no such element.");
  }
  BothPiles piles(*task_);
  const Item element = isNew ? piles.addElement() : edit.move.item;
  EditablePile& pile = edit.side == Side::start ? piles.start : piles.goal;
  Texts remarks;
  if (edit.move.to == kParked) {
    ElementSet dropped(kMostElements);
    dropped.add(element);
    piles.removeElements(dropped);
    if (!isNew) remarks.push_back(deletedRemark({inQuotes(task_->name(element))}));
  } else if (edit.onto == kUnstated) {
    for (const Item support : pile.supports(element).members()) pile.lift(element, support);
  } else if (pile.supports(element).has(edit.onto)) {
    pile.lift(element, edit.onto);
  } else if (edit.onto != element) {
    pile.lift(edit.onto, element);
    pile.lay(element, edit.onto);
  }
  return {.settings = piles.settings(places_), .remarks = remarks};
}

}  // namespace stackyard::pile
