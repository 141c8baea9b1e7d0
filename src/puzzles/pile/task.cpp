#include "puzzles/pile/task.hpp"

#include <algorithm>

#include "core/count.hpp"
#include "core/error.hpp"

namespace stackyard::pile {
namespace {

constexpr std::string_view kStartPile = "start";
constexpr std::string_view kFinalPile = "final";

/// A clause that names what `one` has and `other` lacks, or nothing.
std::string missingFrom(const EditablePile& other, std::string_view otherPile, const EditablePile& one) {
  constexpr std::size_t kMostNamed = 8;
  std::vector<std::string> names;
  for (Item element = 0; element < one.size(); ++element) {
    if (other.find(one.name(element)) == kUnstated) names.push_back(inQuotes(one.name(element)));
  }
  if (names.empty()) return {};
  if (names.size() > kMostNamed) {
    names[kMostNamed - 1] = concat(readable(names.size() - kMostNamed + 1), " more");
    names.resize(kMostNamed);
  }
  return concat(listInWords(names), names.size() == 1 ? " is" : " are", " missing from the ", otherPile, " pile");
}

}  // namespace

Task::Task(const EditablePile& start, const EditablePile& goal) {
  for (const Item element : start.bottomUp(kStartPile)) elements_.add(start.name(element));
  std::vector<std::string> faults{missingFrom(goal, kFinalPile, start), missingFrom(start, kStartPile, goal)};
  std::erase(faults, "");
  if (!faults.empty()) reject("Both piles need the same elements, but ", join(faults, ", and "), ".");
  start_ = stackingOf(start, kStartPile);
  goal_ = stackingOf(goal, kFinalPile);
}

Stacking Task::stackingOf(const EditablePile& editable, std::string_view pile) const {
  std::vector<Item> numbers(size());
  for (Item element = 0; element < size(); ++element) numbers[element] = find(editable.name(element));

  const std::vector<std::vector<Item>> noLists(size());
  const std::vector<ElementSet> noSets(size(), ElementSet(size()));
  Stacking stacking{.supports = noLists, .loads = noLists, .below = noSets, .above = noSets};
  for (const Item original : editable.bottomUp(pile)) {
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
