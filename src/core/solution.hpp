#pragma once

#include <cstdint>
#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "core/cost.hpp"
#include "core/nouns.hpp"
#include "core/plan.hpp"

namespace stackyard {

enum class Status : std::uint8_t { optimal, feasible, unsolvable, unknown };

std::string_view nameOf(Status status);

/// Something worth telling about a puzzle, a position or a solution, in plain words.
struct Note {
  Text title;
  Text text;
  /// Rows of cells, the first row being the heads; usually empty.
  std::vector<Texts> table;
  /// The items that it counts, for a picture to light.
  std::vector<Item> items;

  bool operator==(const Note&) const = default;
};

/// What is known so far. The status is derived, so "optimal" can't be claimed without a bound that meets the plan.
struct Solution {
  /// The best plan that reaches the goal, or null.
  std::shared_ptr<const Plan> plan;
  /// Proven: no plan that makes do with `resource` has fewer steps.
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
  Text remark;
  /// Where the task leaves a resource open: how much of it the plan needs, and how much is proven to be needed.
  std::optional<int> resource;
  std::optional<int> leastResource;
  /// Set exactly where the task counts time. Proven: no plan costs less.
  std::optional<Cost> timeBound;
  std::vector<Note> notes;

  /// Of the plan, which must exist.
  [[nodiscard]] Cost cost() const;
  /// Proven: no plan costs less.
  [[nodiscard]] Cost bound() const;
  /// Whether it has a plan, and `other` has none as cheap.
  [[nodiscard]] bool beats(const Solution& other) const { return plan && (!other.plan || cost() < other.cost()); }
  [[nodiscard]] Status status() const;
  /// Nothing is left for a search to do.
  [[nodiscard]] bool settled() const;
};

/// The plan that is `held`, or the lack of one, with all that either solution to one task proves about it.
Solution reassessed(const Solution& held, const Solution& known);
/// The better plan of two solutions, or else the earlier one, with all that either proves about it.
Solution combined(const Solution& earlier, const Solution& later);

/// "6 min 11.5 s in 4 moves", or "3 blockers left after 29 min 40 s", for a plan whose puzzle counts time.
Text timedCostInWords(const Plan& plan, const Noun& stepNoun);
/// "Shortest possible", "Best found: 44 moves; none has fewer than 39", and so on.
Text standing(const Solution& solution, const Noun& stepNoun);
/// The same for a solution with a plan, whose `length` has more to it, as in "23 steps (43 moves)".
Text standing(const Solution& solution, const Noun& stepNoun, const Text& length);

}  // namespace stackyard
