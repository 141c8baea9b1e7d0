#pragma once

#include <functional>
#include <span>
#include <string>
#include <string_view>
#include <unordered_map>
#include <vector>

#include "core/notation.hpp"
#include "core/puzzle.hpp"
#include "puzzles/pile/element_set.hpp"

namespace stackyard::pile {

inline constexpr int kMostElements = 2000;

/// One pile as it is being read or edited: named elements and what each lies on. It may still hold a cycle.
class EditablePile {
 public:
  /// From stack notation; `setting` names the source in the message of an InputError.
  static EditablePile fromChains(std::string_view text, std::string_view setting);
  static EditablePile fromChains(std::span<const NamedStack> chains);

  /// The element of that name, added if it is new. Throws an InputError for an empty name or past the limit.
  Item add(std::string_view name);
  /// Adds elements that each lie on the one before. Throws an InputError if a name is repeated.
  void addChain(std::span<const std::string> names);
  /// kUnstated for an unknown name.
  [[nodiscard]] Item find(std::string_view name) const;
  void lay(Item upper, Item lower) { supports_[upper].add(lower); }
  void lay(Item upper, const ElementSet& lowers) { supports_[upper] |= lowers; }
  void lift(Item upper, Item lower) { supports_[upper].remove(lower); }
  /// What lay on a dropped element comes to lie on what that lay on.
  [[nodiscard]] EditablePile without(const ElementSet& dropped) const;

  [[nodiscard]] int size() const { return static_cast<int>(names_.size()); }
  [[nodiscard]] const std::string& name(Item element) const { return names_[element]; }
  [[nodiscard]] const ElementSet& supports(Item element) const { return supports_[element]; }

  /// The elements, each after all that it lies on. Throws an InputError that lists a cycle in the pile of that side.
  [[nodiscard]] std::vector<Item> bottomUp(Side side) const;
  /// Stack notation that gives every arc once. Throws an InputError if that is too long.
  [[nodiscard]] std::string chains() const;

 private:
  struct NameHash : std::hash<std::string_view> {
    using is_transparent = void;  // NOLINT(readability-identifier-naming): the standard library's name.
  };

  std::vector<std::string> names_;
  std::unordered_map<std::string, Item, NameHash, std::equal_to<>> numbers_;
  std::vector<ElementSet> supports_;
};

}  // namespace stackyard::pile
