#include "puzzles/bay/search/block/bound.hpp"

#include <algorithm>
#include <bit>

namespace stackyard::bay::block {

Bound::Bound(const Task& task)
    : task_(task), slots_(task.ranks + 1), baysByRank_(task.ranks), heights_(task.stacks), byTier_(task.tiers + 1) {
  if (task.rows > 1) {
    shortestEmpty_ = task.emptyTrolley(1, 2);
    shortestLoaded_ = task.loadedTrolley(1, 2);
    perRow_ = kEndless;
  }
  // A trip along a row of several bays may cost no more than this beyond a sweep of the gantry.
  if (task.bays > 1 || task.rows == 1) {
    shortestEmpty_ = std::min(shortestEmpty_, task.bayChange);
    shortestLoaded_ = std::min(shortestLoaded_, task.bayChange);
  }
  for (int row = 2; row <= task.rows; ++row) {
    perRow_ = std::min(perRow_, std::min(task.emptyTrolley(1, row), task.loadedTrolley(1, row)) / (row - 1));
  }
  for (int row = 1; row <= task.rows; ++row) {
    leavingLane_ = std::min(leavingLane_, task.emptyTrolley(0, row) - ((row - 1) * perRow_));
  }
}

int Bound::nodes() const { return 1 + (task_.containers * (followsOneOrder() ? 8 + task_.stacks : 8) / 512); }

Score Bound::of(const State& state, int moves) {
  if (task_.limit) return withinLimit(state);
  return {.amount = state.spent() + (task_.retrieves() ? retrieval(state, moves) : sorting(state, moves))};
}

/// The gantry's time to visit them all.
Amount Bound::sweep(Bays bays) const {
  if (bays == 0) return 0;
  const auto span = static_cast<int>(std::bit_width(bays)) - 1 - std::countr_zero(bays);
  return ((std::popcount(bays) - 1) * task_.bayChange) + (span * task_.bayTime);
}

Amount Bound::between(Bays some, Bays others) const {
  int distance = 0;
  for (; some != 0 && (some & others) == 0; ++distance) some |= some << 1U | some >> 1U;
  return task_.gantry(0, distance);
}

// Retrieval

Amount Bound::retrieval(const State& state, int moves) {
  std::ranges::fill(slots_, std::pair(0, 0));
  Amount departures = 0;
  for (int stack = 0; stack < task_.stacks; ++stack) {
    for (int tier = 1; tier <= state.height(stack); ++tier) {
      slots_[state.at(stack, tier)] = {stack, tier};
      departures += task_.pickUp[tier] + task_.loadedTrolley(task_.places[stack].row, 0) + task_.setDownInLane;
    }
  }
  const Amount relocations = std::max(moves, state.blockers()) * task_.rehandling(task_.tiers);
  if (!followsOneOrder()) return departures + tripsInAnyOrder(state) + relocations;
  return departures + tripsInOrder(state) + std::max(relocations, digging(state));
}

/// The empty trips, if each container left from where it stands.
Amount Bound::tripsInOrder(const State& state) {
  Amount trips = 0;
  Place crane = state.crane();
  for (const auto& [stack, tier] : slots_) {
    if (tier == 0) continue;
    trips += task_.emptyTrip(crane, task_.places[stack]);
    crane = {.bay = task_.places[stack].bay, .row = 0};
  }
  return trips;
}

/// The trolley's trips away from the lane, and the gantry's.
Amount Bound::tripsInAnyOrder(const State& state) {
  const auto outTo = [this](int row) { return row == 0 ? 0 : leavingLane_ + ((row - 1) * perRow_); };
  const Place crane = state.crane();
  Amount outwards = -outTo(crane.bay != kUnstated || task_.startsInLane ? crane.row : task_.rows);
  for (int stack = 0; stack < task_.stacks; ++stack) outwards += state.height(stack) * outTo(task_.places[stack].row);
  outwards = std::max<Amount>(outwards, 0);
  if (task_.bays == 1 || state.containers() == 0) return outwards;

  std::ranges::fill(baysByRank_, 0);
  for (int stack = 0; stack < task_.stacks; ++stack) {
    for (int tier = 1; tier <= state.height(stack); ++tier) {
      // A container that may change bays needs a visit to this one at some time, but not at its own.
      baysByRank_[task_.across ? 0 : state.at(stack, tier)] |= Bays{1} << task_.places[stack].bay;
    }
  }
  Amount gantry = 0;
  Bays last = crane.bay == kUnstated ? 0 : Bays{1} << crane.bay;
  for (const Bays bays : baysByRank_) {
    if (bays != 0) gantry += between(std::exchange(last, bays), bays) + sweep(bays);
  }
  return outwards + gantry;
}

/// What each blocker's relocations add, in a bay where the blockers before it vanished when they were lifted.
Amount Bound::digging(const State& state) {
  for (int stack = 0; stack < task_.stacks; ++stack) heights_[stack] = state.height(stack);
  Amount relocations = 0;
  for (const auto& [stack, tier] : slots_) {
    if (tier == 0 || tier > heights_[stack]) continue;
    for (int above = heights_[stack]; above > tier; --above) relocations += cheapestLanding(state, stack, above);
    heights_[stack] = tier - 1;
  }
  return relocations;
}

Amount Bound::cheapestLanding(const State& state, int from, int tier) const {
  const int rank = state.at(from, tier);
  const Place source = task_.places[from];
  const Amount rehandling = task_.rehandling(task_.tiers);
  // Going to another bay and back changes bay twice, but may spare a change before or after its own departure.
  const auto spared = [&](int neighbour, int bay) -> Amount {
    const auto [stack, height] = slots_[neighbour];
    if (height == 0 || task_.places[stack].bay == source.bay) return 0;
    if (task_.places[stack].bay == bay) return task_.bayChange;
    return state.blocks(stack, height) ? (task_.bayChange + 1) / 2 : 0;
  };
  int before = rank - 1;
  while (slots_[before].second == 0) --before;
  int after = rank + 1;
  while (after < task_.ranks && slots_[after].second == 0) ++after;

  Amount least = kEndless;
  for (int turn = 0; turn < (task_.across ? task_.bays : 1) && least > 0; ++turn) {
    const int bay = (source.bay + turn) % task_.bays;
    const Amount changes =
        turn == 0 ? 0 : std::max<Amount>((2 * task_.bayChange) - spared(before, bay) - spared(after, bay), 0);
    for (int row = 1, to = bay * task_.rows; row <= task_.rows && changes < least; ++row, ++to) {
      if (to == from || heights_[to] == task_.tiers) continue;
      const bool blocksAgain = state.earliestUpTo(to, heights_[to]) < rank;
      least = std::min(least, changes + task_.detour(source.row, row) + (blocksAgain ? rehandling : 0));
    }
  }
  return rehandling + (least == kEndless ? 0 : least);
}

// Pre-marshalling

Amount Bound::sorting(const State& state, int moves) {
  std::ranges::fill(byTier_, 0);
  Amount total = 0;
  int bad = 0;
  Bays untidy = 0;
  for (int stack = 0; stack < task_.stacks; ++stack) {
    const int kept = state.wellPlacedHeight(stack);
    ++byTier_[kept];
    for (int tier = kept + 1; tier <= state.height(stack); ++tier, ++bad) total += task_.pickUp[tier];
    if (kept < state.height(stack)) untidy |= Bays{1} << task_.places[stack].bay;
  }
  if (bad == 0) return 0;
  // The slots that are filled in the end lie highest if the tallest tidy parts are filled up first.
  for (int kept = task_.tiers, left = bad; left > 0; --kept) {
    for (int stacks = byTier_[kept]; stacks > 0; --stacks) {
      for (int tier = kept + 1; tier <= task_.tiers && left > 0; ++tier, --left) total += task_.setDown[tier];
    }
  }
  total += (bad * shortestLoaded_) + ((bad - 1) * shortestEmpty_) + (std::max(moves - bad, 0) * perMove());
  // A trip that changes bay may be one of those just counted.
  if (state.crane().bay != kUnstated) untidy |= Bays{1} << state.crane().bay;
  return total + sweep(untidy) - ((std::popcount(untidy) - 1) * std::max(shortestEmpty_, shortestLoaded_));
}

/// Each blocker fewer takes a move of its own, and the highest are the quickest to pick up.
Score Bound::withinLimit(const State& state) {
  std::ranges::fill(byTier_, 0);
  for (int stack = 0; stack < task_.stacks; ++stack) {
    for (int tier = 2; tier <= state.height(stack); ++tier) byTier_[tier] += state.blocks(stack, tier) ? 1 : 0;
  }
  Score score = state.score();
  Amount approach = 0;
  for (int tier = task_.tiers; tier > 1; --tier) {
    for (int left = byTier_[tier]; left > 0; --left) {
      const Amount move = approach + task_.pickUp[tier] + shortestLoaded_ + task_.setDown[task_.tiers];
      if (score.amount + move > *task_.limit) return score;
      score = {.blockersLeft = score.blockersLeft - 1, .amount = score.amount + move};
      approach = shortestEmpty_;
    }
  }
  return score;
}

Note Bound::explanation() const {
  if (task_.limit) {
    return {
        .title = tr("Why some blockers must stay"),
        .text = tr("Each blocker fewer takes a lift of its own, and only so many of the quickest lifts fit into the "
                   "time.")};
  }
  return {
      .title = tr("Why it takes at least that long"),
      .text = task_.retrieves()
                  ? tr("Every container has to be fetched from its row and carried to the lane, and every relocation "
                       "adds its handling.")
                  : tr("Every badly placed container has to be picked up where it stands, carried to another stack "
                       "and set down, and the gantry has to visit each bay that holds one.")};
}

}  // namespace stackyard::bay::block
