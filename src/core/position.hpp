#pragma once

#include <vector>

namespace stackyard {

/// A disc, container, element or wagon. Its puzzle chooses the numbers and names them; no two items share one.
using Item = int;
/// Items from bottom to top.
using Stack = std::vector<Item>;
/// Where every item is: a stack for each peg, bay stack, pile or track.
using Position = std::vector<Stack>;

/// Stands for a field of a move that its author left open.
inline constexpr int kUnstated = -1;

/// Carrying an item from one stack to another. The simulator fills in what is unstated.
struct Move {
  int from = kUnstated;
  int to = kUnstated;
  Item item = kUnstated;
  /// Where several items travel at once, as behind an engine: how many the carrier holds afterwards.
  int load = kUnstated;

  bool operator==(const Move&) const = default;
};

/// What a plan's length counts: one move, or several made in parallel.
using Step = std::vector<Move>;

/// kUnstated if none does.
int stackHolding(const Position& position, Item item);
int itemsIn(const Position& position);

}  // namespace stackyard
