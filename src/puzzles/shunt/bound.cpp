#include "puzzles/shunt/bound.hpp"

#include <numeric>

#include "core/text.hpp"

namespace stackyard::shunt {
namespace {

int sizeOf(const Stack& stack) { return static_cast<int>(stack.size()); }

/// How many wagons at the buffer end of a siding may stay there.
int wagonsInPlace(const Yard& yard, const Position& position, int siding) {
  const Stack& row = position[siding];
  if (yard.goal[siding]) return yard.matching(siding, row);
  // For each wagon that the goal leaves over, one like it may stay.
  std::vector<bool> taken(yard.wagonCount());
  for (const auto& train : yard.goal) {
    for (const Item wagon : train.value_or(Stack())) taken[wagon] = true;
  }
  for (int index = 0; index < sizeOf(row); ++index) {
    Item spare = 0;
    while (spare < yard.wagonCount() && (taken[spare] || !yard.alike(spare, row[index]))) ++spare;
    if (spare == yard.wagonCount()) return index;
    taken[spare] = true;
  }
  return sizeOf(row);
}

/// Each coupling that is already made can stand for one like it in the goal.
int missingJoins(const Yard& yard, const Position& position) {
  std::vector<Item> behind(yard.wagonCount(), kUnstated);
  for (const Stack& row : position) {
    for (int index = 1; index < sizeOf(row); ++index) behind[row[index]] = row[index - 1];
  }
  const auto takeCoupling = [&](Item back, Item front) {
    for (Item wagon = 0; wagon < yard.wagonCount(); ++wagon) {
      if (behind[wagon] == kUnstated || !yard.alike(wagon, front) || !yard.alike(behind[wagon], back)) continue;
      behind[wagon] = kUnstated;
      return true;
    }
    return false;
  };
  int joins = 0;
  for (int siding = 0; siding < yard.sidingCount(); ++siding) {
    const Stack train = yard.goal[siding].value_or(Stack());
    if (!train.empty() && yard.matching(siding, position[siding]) == 0) ++joins;
    for (int index = 1; index < sizeOf(train); ++index) joins += takeCoupling(train[index - 1], train[index]) ? 0 : 1;
  }
  return joins;
}

}  // namespace

Bound boundFrom(const Yard& yard, const Position& position) {
  const auto trips = [&yard](int wagons) { return (wagons + yard.headshunt - 1) / yard.headshunt; };
  Bound bound{.joins = missingJoins(yard, position), .runsLight = position.back().empty()};
  // The wagons that must be left somewhere, less those that the goal has a spot for.
  int spare = sizeOf(position.back());
  for (int siding = 0; siding < yard.sidingCount(); ++siding) {
    const int inPlace = wagonsInPlace(yard, position, siding);
    bound.pulls += trips(sizeOf(position[siding]) - inPlace);
    spare += sizeOf(position[siding]) - inPlace;
    if (!yard.goal[siding]) continue;
    bound.drops += trips(sizeOf(*yard.goal[siding]) - inPlace);
    spare -= sizeOf(*yard.goal[siding]) - inPlace;
  }
  bound.drops += trips(std::max(spare, 0));
  return bound;
}

std::optional<Text> lackOfRoom(const Yard& yard, const Position& position) {
  if (!sampleGoal(yard)) return tr("The wagons that the goal doesn't name don't fit into the sidings marked *.");
  const int room = std::reduce(yard.sidings.begin(), yard.sidings.end(), yard.headshunt);
  for (int siding = 0; siding < yard.sidingCount(); ++siding) {
    const int trapped = yard.wagonCount() - (room - yard.sidings[siding]);
    const int inPlace = wagonsInPlace(yard, position, siding);
    if (inPlace >= trapped) continue;
    return tr(
        "Wagon {wagon} has to leave siding {siding}, but the other tracks have no room for it and the wagons in front "
        "of it.",
        inQuotes(yard.names[position[siding][inPlace]]), letterName(siding));
  }
  return std::nullopt;
}

}  // namespace stackyard::shunt
