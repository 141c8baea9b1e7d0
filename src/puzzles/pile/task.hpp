#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "core/puzzle.hpp"
#include "puzzles/pile/editable_pile.hpp"
#include "puzzles/pile/element_set.hpp"

namespace stackyard::pile {

/// One pile as an acyclic graph. The lists are indexed by element.
struct Stacking {
  /// What an element lies on, and what lies on it.
  std::vector<std::vector<Item>> supports;
  std::vector<std::vector<Item>> loads;
  /// The transitive closures of `supports` and `loads`.
  std::vector<ElementSet> below;
  std::vector<ElementSet> above;
  /// The elements, each after its supports.
  std::vector<Item> bottomUp;
};

/// The start pile Gs and the final pile Gf. Elements are numbered from the bottom of the start pile up.
class Task {
 public:
  /// Throws an InputError for a cycle, or for an element that only one pile has.
  Task(const EditablePile& start, const EditablePile& goal);

  [[nodiscard]] int size() const { return elements_.size(); }
  [[nodiscard]] const std::string& name(Item element) const { return elements_.name(element); }
  /// kUnstated for an unknown name.
  [[nodiscard]] Item find(std::string_view name) const { return elements_.find(name); }

  [[nodiscard]] const Stacking& start() const { return start_; }
  [[nodiscard]] const Stacking& goal() const { return goal_; }
  [[nodiscard]] const Stacking& pile(Side side) const { return side == Side::start ? start_ : goal_; }
  /// A copy to edit, with the same element numbers.
  [[nodiscard]] EditablePile editable(Side side) const;

 private:
  [[nodiscard]] Stacking stackingOf(const EditablePile& editable, Side side) const;

  /// The names, without arcs.
  EditablePile elements_;
  Stacking start_;
  Stacking goal_;
};

}  // namespace stackyard::pile
