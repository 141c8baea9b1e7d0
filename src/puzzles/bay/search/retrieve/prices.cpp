#include "puzzles/bay/search/retrieve/prices.hpp"

#include <cmath>

#include "puzzles/bay/retrieve.hpp"

namespace stackyard::bay::retrieval {
namespace {

/// A step's time and the table's size grow with the cube of this.
constexpr int kMostPricedContainers = 160;
// A price and two earnings must add up within 16 bits.
constexpr int kMostPrice = 7'000;
constexpr int kMostEarnings = 12'000;

}  // namespace

bool Prices::suit(const Retrieve& puzzle) {
  return puzzle.restricted() && puzzle.stackCount() > 2 && puzzle.rankCount() == puzzle.containerCount() &&
         puzzle.containerCount() <= kMostPricedContainers;
}

Prices::Prices(const Retrieve& puzzle) : start_(puzzle.stackCount()) {
  // Some may have left before the start.
  for (const Stack& stack : puzzle.start()) containers_ += static_cast<int>(stack.size());
  for (int stack = 0; stack < puzzle.stackCount(); ++stack) {
    for (const Item item : puzzle.start()[stack]) {
      start_[stack].push_back(puzzle.rank(item) - (puzzle.containerCount() - containers_));
    }
  }
  if (puzzle.tiers() > ByRoom::kRooms) unlimited_[kLanes - 1] = -1;
  const std::vector<int> latestCap = listLifts(puzzle.tiers());
  // To begin with, a price is the moves that the container would need if it were the only one to land, so nothing is
  // earned.
  for (const Lift& lift : lifts_) {
    int price = kUnit;
    for (int period = lift.period; latestCap[period] < lift.container && price < kMostPrice - kUnit; price += kUnit) {
      period = latestCap[period];
    }
    prices_.push_back(static_cast<std::int16_t>(price));
  }
  bestPrices_ = prices_;
  exactPrices_.assign(prices_.begin(), prices_.end());
  slopes_ = meanSlopes_ = meanSquares_ = std::vector<float>(lifts_.size());
  welcoming_.resize(lifts_.size());
  rowOf_.assign(1, 0);
  for (int cap = 0; cap <= containers_; ++cap) rowOf_.push_back(rowOf_.back() + firstLiftIn_[cap] + 1);
  earnings_.resize(rowOf_.back());
}

/// Empties the bay as if lifted containers vanished. Returns each period's latest cap.
std::vector<int> Prices::listLifts(int tiers) {
  std::vector<std::vector<int>> stacks = start_;
  std::vector<int> sinceLift(stacks.size());
  std::vector<bool> moved(containers_);
  std::vector<int> latestCap(containers_);
  liftOf_.assign(static_cast<std::size_t>(containers_) * containers_, -1);
  const auto count = [this] { return static_cast<int>(lifts_.size()); };
  for (int period = 0; period < containers_; ++period) {
    const auto add = [&](int container, bool isFirst) {
      liftOf_[(period * containers_) + container] = count();
      lifts_.push_back({static_cast<std::int16_t>(container), static_cast<std::int16_t>(period), isFirst});
      moved[container] = true;
    };
    firstLiftIn_.push_back(count());
    for (int container = containers_ - 1; container > period; --container) {
      if (moved[container]) add(container, false);
    }
    for (std::size_t index = 0; index < stacks.size(); ++index) {
      std::vector<int>& stack = stacks[index];
      const int cap = stack.empty() ? containers_ : std::ranges::min(stack);
      latestCap[period] = std::max(latestCap[period], cap);
      if (cap != period) continue;
      stretches_.push_back({.firstLift = sinceLift[index], .cap = cap, .room = tiers - static_cast<int>(stack.size())});
      for (; stack.back() != period; stack.pop_back()) add(stack.back(), true);
      stack.pop_back();
      sinceLift[index] = count();
    }
  }
  firstLiftIn_.push_back(count());
  for (const int since : sinceLift) stretches_.push_back({.firstLift = since, .cap = containers_, .room = tiers});
  return latestCap;
}

/// A stack lets a lift pass, or takes a later container and gives it up when its cap is due, or takes an earlier one,
/// which is its cap for a while. False if the numbers are too large, which shows before any sum overflows.
bool Prices::computeEarnings() {
  std::vector<ByRoom> gains(containers_);
  for (int cap = 1; cap <= containers_; ++cap) {
    ByRoom* row = &earnings_[rowOf_[cap]];
    // For a later container, the cost of taking it. For an earlier one, the earnings after it has left.
    for (int later = cap + 1; later < containers_; ++later) {
      if (liftOf(later, cap) >= 0) gains[later].low = broadcast(-kUnit - price(later, cap));
    }
    ByRoom most;
    for (int period = cap - 1; period >= 0; --period) {
      gains[period] = most;
      for (int lift = firstLiftIn_[period + 1] - 1; lift >= firstLiftIn_[period]; --lift) {
        const int container = lifts_[lift].container;
        if (container < cap) {
          most = most.orMore(welcoming_[lift].plus(gains[container]));
        } else if (container > cap) {
          most = most.orMore(most.withSlotTaken(unlimited_).plus(broadcast(prices_[lift]) + gains[container].low));
        }
        row[lift] = most;
      }
    }
    if (mostOf(most.high) > kMostEarnings) return false;
    for (int period = 0; period < cap && cap < containers_; ++period) {
      const int lift = liftOf(cap, period);
      if (lift >= 0)
        welcoming_[lift] = row[liftAfter(lift)].withSlotTaken(unlimited_).plus(broadcast(prices_[lift] - kUnit));
    }
  }
  return true;
}

/// Retraces the stack's best choice.
void Prices::subtractLandings(Stretch stretch) {
  auto [lift, cap, room] = stretch;
  for (int left = earnings(lift, cap, room); left > 0; left = earnings(lift, cap, room)) {
    while (earnings(lift + 1, cap, room) == left) ++lift;
    --slopes_[lift];
    const int roomAfter = room >= ByRoom::kRooms && unlimited_[kLanes - 1] != 0 ? room : room - 1;
    const int container = lifts_[lift].container;
    if (container < cap) {
      subtractLandings({.firstLift = liftAfter(lift), .cap = container, .room = roomAfter});
      lift = firstLiftIn_[container + 1];
    } else {
      ++slopes_[liftOf(container, cap)];
      room = roomAfter;
      ++lift;
    }
  }
}

/// A price rises while its container is lifted more often than stacks take it. Steps are smoothed, and scaled for each
/// price by the size of its recent slopes.
void Prices::iterate() {
  const float age = static_cast<float>(iterations_++) / 100;
  const int count = static_cast<int>(lifts_.size());
  for (int lift = 0; lift < count; ++lift) prices_[lift] = static_cast<std::int16_t>(exactPrices_[lift]);
  if (!computeEarnings()) {
    exactPrices_.assign(bestPrices_.begin(), bestPrices_.end());
    firstStep_ /= 2;
    return;
  }
  int bound = 0;
  for (int lift = 0; lift < count; ++lift) {
    slopes_[lift] = lifts_[lift].isFirst ? 1 : 0;
    bound += lifts_[lift].isFirst ? prices_[lift] : 0;
  }
  for (const Stretch stretch : stretches_) {
    bound -= earnings(stretch.firstLift, stretch.cap, stretch.room);
    subtractLandings(stretch);
  }
  if (bound > bound_) {
    bound_ = bound;
    bestPrices_ = prices_;
  }

  const float step = firstStep_ / (1 + (age * age / (1 + (age / 8))));
  for (int lift = 0; lift < count; ++lift) {
    const float slope = slopes_[lift];
    // The constants keep the means clear of subnormal numbers, which are slow.
    meanSlopes_[lift] += 0.1F * (slope + 1e-9F - meanSlopes_[lift]);
    meanSquares_[lift] += 0.01F * ((slope * slope) + 1e-9F - meanSquares_[lift]);
    const float price = exactPrices_[lift] + (step * meanSlopes_[lift] / std::sqrt(meanSquares_[lift] + 0.01F));
    exactPrices_[lift] = std::clamp<float>(price, kUnit, kMostPrice);
  }
}

void Prices::recallBest() {
  prices_ = bestPrices_;
  computeEarnings();
}

}  // namespace stackyard::bay::retrieval
