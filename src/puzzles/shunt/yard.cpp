#include "puzzles/shunt/yard.hpp"

#include <algorithm>
#include <numeric>
#include <utility>

namespace stackyard::shunt {

bool Yard::hasAlikeWagons() const {
  return std::ranges::any_of(names, [this](const std::string& name) { return std::ranges::count(names, name) > 1; });
}

int Yard::matching(int siding, const Stack& row) const {
  const auto areAlike = [this](Item one, Item other) { return alike(one, other); };
  return static_cast<int>(std::ranges::mismatch(row, *goal[siding], areAlike).in1 - row.begin());
}

bool Yard::isGoal(const Position& position) const {
  for (int siding = 0; siding < sidingCount(); ++siding) {
    const Stack& row = position[siding];
    if (goal[siding] && (goal[siding]->size() != row.size() || matching(siding, row) < std::ssize(row))) return false;
  }
  return position.back().empty();
}

Move visit(Position& position, int siding, int load) {
  Stack& row = position[siding];
  Stack& train = position.back();
  const int headshunt = static_cast<int>(position.size()) - 1;
  const int standing = static_cast<int>(row.size());
  row.insert(row.end(), train.begin(), train.end());
  const int cut = static_cast<int>(row.size()) - load;

  Move move{.from = siding, .to = headshunt, .load = load};
  if (cut < standing) move.item = row[cut];
  if (cut > standing) move = {.from = headshunt, .to = siding, .item = row[cut - 1], .load = load};
  train.assign(row.begin() + cut, row.end());
  row.resize(cut);
  return move;
}

std::optional<Position> sampleGoal(const Yard& yard) {
  Stack spare(yard.wagonCount());
  std::iota(spare.rbegin(), spare.rend(), 0);
  Position position(yard.sidingCount() + 1);
  for (int siding = 0; siding < yard.sidingCount(); ++siding) {
    position[siding] = yard.goal[siding].value_or(Stack());
    for (const Item wagon : position[siding]) std::erase(spare, wagon);
  }
  for (int siding = 0; siding < yard.sidingCount(); ++siding) {
    while (!yard.goal[siding] && !spare.empty() && std::cmp_less(position[siding].size(), yard.sidings[siding])) {
      position[siding].push_back(spare.back());
      spare.pop_back();
    }
  }
  return spare.empty() ? std::optional(position) : std::nullopt;
}

}  // namespace stackyard::shunt
