#pragma once

#include <cstdint>
#include <memory>
#include <string>
#include <string_view>
#include <vector>

#include "core/count.hpp"
#include "core/plan.hpp"
#include "core/settings.hpp"

namespace stackyard {

enum class Status : std::uint8_t { optimal, feasible, unsolvable, unknown };

std::string_view nameOf(Status status);

/// Something worth telling about a puzzle, a position or a solution, in plain words.
struct Note {
  std::string title;
  std::string text;
  /// Rows of cells, the first row being the heads; usually empty.
  std::vector<std::vector<std::string>> table;

  bool operator==(const Note&) const = default;
};

/// What is known so far. The status is derived, so "optimal" can't be claimed without a bound that meets the plan.
struct Solution {
  /// The best plan that reaches the goal, or null.
  std::shared_ptr<const Plan> plan;
  /// Proven: no plan is shorter.
  Count lowerBound;
  /// A short lower-case name, such as "frame-stewart".
  std::string method;
  /// Proven: there is no plan. `remark` says why.
  bool unsolvable = false;
  /// Searching wouldn't tell more in any reasonable time.
  bool beyondSearch = false;
  /// The machine refused the search memory that its budget allowed.
  bool outOfMemory = false;
  /// A sentence on the result's standing, such as "Presumed optimal: …".
  std::string remark;
  /// Settings that the puzzle left to the solver, such as the number of places, as this plan needs them.
  Settings chosen;
  /// False while better values for `chosen` may exist.
  bool choiceProven = true;
  std::vector<Note> notes;

  [[nodiscard]] Status status() const;
  /// Nothing is left for a search to do.
  [[nodiscard]] bool settled() const;
};

/// "Shortest possible", "Best found: 44 moves; none has fewer than 39", and so on. `stepNoun` is singular.
std::string standing(const Solution& solution, std::string_view stepNoun);

}  // namespace stackyard
