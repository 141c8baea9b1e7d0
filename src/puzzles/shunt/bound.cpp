#include "puzzles/shunt/bound.hpp"

#include <numeric>

#include "core/ranges.hpp"
#include "core/text.hpp"

namespace stackyard::shunt {
namespace {

int sizeOf(const Stack& stack) { return static_cast<int>(stack.size()); }

/// How many wagons at the buffer end of a siding are as the goal wants them.
int wagonsInPlace(const Yard& yard, const Position& position, int siding) {
  const Stack& row = position[siding];
  if (yard.goal[siding]) return static_cast<int>(std::ranges::mismatch(row, *yard.goal[siding]).in1 - row.begin());
  const auto isWanted = [&yard](Item wagon) {
    return std::ranges::any_of(yard.goal, [wagon](const auto& train) { return train && contains(*train, wagon); });
  };
  return static_cast<int>(std::ranges::find_if(row, isWanted) - row.begin());
}

int missingJoins(const Stack& train, const Position& position, int siding) {
  int joins = !train.empty() && (position[siding].empty() || position[siding].front() != train.front()) ? 1 : 0;
  for (std::size_t i = 1; i < train.size(); ++i) {
    const auto pair = std::span(train).subspan(i - 1, 2);
    const auto holdsPair = [pair](const Stack& row) { return !std::ranges::search(row, pair).empty(); };
    joins += std::ranges::any_of(position, holdsPair) ? 0 : 1;
  }
  return joins;
}

}  // namespace

Bound boundFrom(const Yard& yard, const Position& position) {
  const auto trips = [&yard](int wagons) { return (wagons + yard.headshunt - 1) / yard.headshunt; };
  Bound bound{.runsLight = position.back().empty()};
  // The wagons that must be left somewhere, less those that the goal has a spot for.
  int spare = sizeOf(position.back());
  for (int siding = 0; siding < yard.sidingCount(); ++siding) {
    const int inPlace = wagonsInPlace(yard, position, siding);
    bound.pulls += trips(sizeOf(position[siding]) - inPlace);
    spare += sizeOf(position[siding]) - inPlace;
    if (!yard.goal[siding]) continue;
    bound.drops += trips(sizeOf(*yard.goal[siding]) - inPlace);
    spare -= sizeOf(*yard.goal[siding]) - inPlace;
    bound.joins += missingJoins(*yard.goal[siding], position, siding);
  }
  bound.drops += trips(spare);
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
