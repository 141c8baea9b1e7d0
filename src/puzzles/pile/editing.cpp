// Changing a pile's settings, elements and arcs.
#include "core/common_settings.hpp"
#include "core/error.hpp"
#include "puzzles/pile/pile.hpp"

namespace stackyard::pile {
namespace {

/// An editable copy of both piles. An element has the same number in each.
struct Draft {
  EditablePile start;
  EditablePile goal;
  int namesTried = 0;

  explicit Draft(const Task& task) : start(task.editable(Side::start)), goal(task.editable(Side::goal)) {}

  Item addElement() {
    std::string name;
    while (name.empty() || start.find(name) != kUnstated) name = lowercase(letterName(namesTried++));
    goal.add(name);
    return start.add(name);
  }

  /// Those from `first` up to before `end`.
  void removeElements(Item first, Item end) {
    ElementSet dropped(kMostElements);
    for (Item element = first; element < end; ++element) dropped.add(element);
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

/// Updates the `other` pile after one pile's text was replaced. If only names changed, they are renamed there too;
/// otherwise it loses the removed elements and gains the new ones on its ground.
EditablePile following(EditablePile other, const EditablePile& before, const EditablePile& typed) {
  const bool renames = typed.hasArcsOf(before);
  ElementSet dropped(kMostElements);
  for (Item element = 0; element < before.size(); ++element) {
    if (typed.find(before.name(element)) != kUnstated) continue;
    const Item same = other.find(before.name(element));
    if (renames && before.find(typed.name(element)) == kUnstated) {
      other.rename(same, typed.name(element));
    } else {
      dropped.add(same);
    }
  }
  other = other.without(dropped);
  for (Item element = 0; element < typed.size(); ++element) other.add(typed.name(element));
  return other;
}

}  // namespace

Settings Pile::withSetting(std::string_view name, std::string_view value) const {
  if (name == kElements.name && !settings_.has(setting::kSeed.name)) {
    const int wanted = Settings{{name, value}}.integer(kElements);
    Draft draft(*task_);
    while (draft.start.size() < wanted) draft.addElement();
    draft.removeElements(wanted, draft.start.size());
    return draft.settings(places_);
  }
  if (name == setting::kStart.name || name == setting::kGoal.name) {
    Settings changed = effectiveSettings();
    changed.erase(kElements.name);
    const bool startChanged = name == setting::kStart.name;
    const EditablePile other =
        following(task_->editable(startChanged ? Side::goal : Side::start),
                  EditablePile::fromChains(changed.raw(name), name), EditablePile::fromChains(value, name));
    changed.set(name, value);
    changed.set(startChanged ? setting::kGoal.name : setting::kStart.name, other.chains());
    return changed;
  }
  Settings changed = Puzzle::withSetting(name, value);
  if (name == setting::kSeed.name && task_->size() > 0) changed.set(kElements.name, concat(task_->size()));
  // A number of places that suited one random pile would leave most others unsolvable.
  if (name != kPlaces.name || value.empty()) changed.erase(kPlaces.name);
  return changed;
}

Settings Pile::withEdit(const Edit& edit) const {
  const bool isNew = edit.move.item == task_->size();
  if ((!isNew && !isElement(edit.move.item)) || (edit.onto != kUnstated && !isElement(edit.onto))) {
    reject("The pile has no such element.");
  }
  Draft draft(*task_);
  const Item element = isNew ? draft.addElement() : edit.move.item;
  EditablePile& pile = edit.side == Side::start ? draft.start : draft.goal;
  if (edit.move.to == kParked) {
    draft.removeElements(element, element + 1);
  } else if (edit.onto == kUnstated) {
    for (const Item support : pile.supports(element).members()) pile.lift(element, support);
  } else if (pile.supports(element).has(edit.onto)) {
    pile.lift(element, edit.onto);
  } else if (edit.onto != element) {
    pile.lift(edit.onto, element);
    pile.lay(element, edit.onto);
  }
  return draft.settings(places_);
}

}  // namespace stackyard::pile
