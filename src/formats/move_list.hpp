#pragma once

#include <cstddef>
#include <memory>
#include <optional>
#include <span>
#include <string>
#include <utility>
#include <vector>

#include "core/stored_plan.hpp"
#include "formats/name_table.hpp"

namespace stackyard {

/// A move as a text gives it. It may name its item, for equal containers share a name and only a replay tells which
/// is meant, and leave out `from` where it does.
struct ListedMove {
  Move move;
  /// The item's name, as an index into the list's names.
  int name = kUnstated;
  /// Where it stands in the text, from 1.
  int line = 0;
  /// It belongs to the same step as the move before.
  bool joined = false;
};

struct MoveList {
  std::vector<ListedMove> moves;
  NameTable names;
  /// A move that is faulty in a way that only its text shows, by its index, with the sentence that says how.
  std::optional<std::pair<std::size_t, Text>> objection;
};

/// With every move on that line.
MoveList listOf(std::span<const Step> steps, int line);

/// The first step of a list that the rules refuse.
struct IllegalStep {
  Step step;
  int line = 0;
  Refusal refusal;
};

struct ListReplay {
  /// The steps before the first illegal one.
  std::shared_ptr<StoredPlan> plan;
  std::optional<IllegalStep> illegal;

  [[nodiscard]] bool solves() const { return !illegal && plan->reachesGoal(); }
};

ListReplay replay(const Puzzle& puzzle, const MoveList& list);

/// The value of the `plan` setting for the legal steps and the illegal one after them.
std::string packPlan(const Puzzle& puzzle, const ListReplay& replayed);

}  // namespace stackyard
