#pragma once

#include <functional>
#include <string>
#include <string_view>
#include <vector>

#include "core/position.hpp"

namespace stackyard {

/// Stack notation as text: `3,2,1//` is three stacks, the first holding three names from bottom to top.
/// In a name, a backslash escapes `,`, `/`, `*`, a blank at either end, and itself.
struct NamedStack {
  std::vector<std::string> names;
  /// Written `*`: the stack may hold anything.
  bool wildcard = false;

  bool operator==(const NamedStack&) const = default;
};

enum class Wildcards : bool { refused, allowed };

/// `setting` names the source in the message of an InputError.
std::vector<NamedStack> readStacks(std::string_view text, std::string_view setting,
                                   Wildcards wildcards = Wildcards::refused);
/// For a name that has turned out to be faulty: if it is one like `3 2 1`, throws an InputError that asks for commas.
void rejectIfCommasAreMissing(std::string_view name, std::string_view setting);
std::string writeStacks(const std::vector<NamedStack>& stacks);
std::string writeStacks(const Position& position, const std::function<std::string(Item)>& nameOf);

}  // namespace stackyard
