#include "puzzles/pile/task.hpp"

#include <algorithm>

#include "core/common_settings.hpp"
#include "core/count.hpp"
#include "core/error.hpp"
#include "puzzles/name_list.hpp"

namespace stackyard::pile {
namespace {

/// A clause that names what `one` has and `other`, the pile of `side`, lacks; or nothing.
Text missingFrom(const EditablePile& other, Side side, const EditablePile& one) {
  Texts names;
  for (Item element = 0; element < one.size(); ++element) {
    if (other.find(one.name(element)) != kUnstated) continue;
    rejectIfCommasAreMissing(one.name(element), (side == Side::start ? setting::kGoal : setting::kStart).name);
    names.push_back(inQuotes(one.name(element)));
  }
  const std::size_t missing = names.size();
  if (missing == 0) return {};
  const Text list = someOf(std::move(names));
  return side == Side::start
             ? trn("{names} is missing from the start pile", "{names} are missing from the start pile", missing, list)
             : trn("{names} is missing from the final pile", "{names} are missing from the final pile", missing, list);
}

}  // namespace

Task::Task(const EditablePile& start, const EditablePile& goal) {
  for (const Item element : start.bottomUp(Side::start)) elements_.add(start.name(element));
  const Text faults = series(phrasec("clauses", "{first}, and {second}"),
                             {missingFrom(goal, Side::goal, start), missingFrom(start, Side::start, goal)});
  if (!faults.empty()) reject("Both piles need the same elements, but {faults}.", faults);
  start_ = stackingOf(start, Side::start);
  goal_ = stackingOf(goal, Side::goal);
}

Stacking Task::stackingOf(const EditablePile& editable, Side side) const {
  std::vector<Item> numbers(size());
  for (Item element = 0; element < size(); ++element) numbers[element] = find(editable.name(element));

  const std::vector<std::vector<Item>> noLists(size());
  const std::vector<ElementSet> noSets(size(), ElementSet(size()));
  Stacking stacking{.supports = noLists, .loads = noLists, .below = noSets, .above = noSets};
  for (const Item original : editable.bottomUp(side)) {
    const Item upper = numbers[original];
    stacking.bottomUp.push_back(upper);
    editable.supports(original).forEach([&](Item support) {
      const Item lower = numbers[support];
      stacking.supports[upper].push_back(lower);
      stacking.loads[lower].push_back(upper);
      stacking.below[upper] |= stacking.below[lower];
      stacking.below[upper].add(lower);
    });
    stacking.below[upper].forEach([&](Item lower) { stacking.above[lower].add(upper); });
  }
  return stacking;
}

EditablePile Task::editable(Side side) const {
  EditablePile copy = elements_;
  for (Item upper = 0; upper < size(); ++upper) {
    for (const Item lower : pile(side).supports[upper]) copy.lay(upper, lower);
  }
  return copy;
}

}  // namespace stackyard::pile
