#include "puzzles/bay/search/retrieve/priced_beam.hpp"

#include <algorithm>
#include <cmath>
#include <utility>

#include "puzzles/bay/retrieve.hpp"

namespace stackyard::bay::retrieval {
namespace {

/// The same in the page and natively, so that both make the same passes.
constexpr std::size_t kMostPricedBytes = std::size_t{64} << 20U;
constexpr int kFirstIterations = 40;
constexpr int kMostIterations = 2000;
constexpr int kFirstWidth = 32;
constexpr int kGrowthOfWidth = 3;

/// A position is the set of such pairs, whatever the order of its stacks.
Fingerprint keyOfPair(int container, int below) { return Fingerprint::of((container << 8U) + below + 1); }

}  // namespace

PricedBeam::PricedBeam(const Retrieve& puzzle, WorkSlice& slice, std::size_t memory)
    : prices_(puzzle),
      slice_(slice),
      memory_(std::min(kMostPricedBytes, memory / 8)),
      stacks_(puzzle.stackCount()),
      tiers_(puzzle.tiers()),
      stride_((3 * stacks_) + prices_.containers()),
      iterationsDue_(kFirstIterations),
      seen_(memory_ / 8) {}

std::optional<Relocations> PricedBeam::advance(int record) {
  while (!finished_ && !slice_.over() && bound_ < record) {
    if (prices_.iterations() < iterationsDue_) {
      prices_.iterate();
      bound_ = std::max(bound_, (prices_.bound() + Prices::kUnit - 1) / Prices::kUnit);
      slice_.spend(prices_.nodesPerIteration());
    } else if (!inPass_) {
      beginPass();
    } else if (layer_.summaries.empty() || period_ == prices_.containers()) {
      if (auto plan = endPass(record)) return plan;
    } else if (!digging_) {
      endPeriod();
    } else if (std::cmp_less(expanded_, layer_.summaries.size())) {
      expand(expanded_++, record);
    } else {
      keepShortlisted();
    }
  }
  return std::nullopt;
}

PricedBeam::Bytes PricedBeam::bytesAt(Layer& layer, int index) const {
  std::uint8_t* first = &layer.bytes[static_cast<std::size_t>(index) * stride_];
  return {.tops = first, .caps = first + stacks_, .rooms = first + (2 * stacks_), .below = first + (3 * stacks_)};
}

int PricedBeam::dueStack(Bytes bay) const {
  int stack = 0;
  while (bay.caps[stack] != period_) ++stack;
  return stack;
}

/// A blocker will be lifted when the cap is due. Any other container postpones the earnings under that cap.
int PricedBeam::landingValue(int container, int cap, int room) const {
  if (container > cap) return prices_.price(container, cap);
  return -prices_.earnings(prices_.firstLiftIn(container + 1), cap, room);
}

int PricedBeam::earningsFrom(int lift, Bytes bay) const {
  int sum = 0;
  for (int stack = 0; stack < stacks_; ++stack) sum += prices_.earnings(lift, bay.caps[stack], bay.rooms[stack]);
  return sum;
}

void PricedBeam::put(Summary& summary, Bytes bay, int stack, int container) const {
  summary.value += landingValue(container, bay.caps[stack], bay.rooms[stack]);
  summary.key = summary.key + keyOfPair(container, bay.tops[stack]);
  bay.below[container] = std::exchange(bay.tops[stack], static_cast<std::uint8_t>(container));
  bay.caps[stack] = std::min(bay.caps[stack], bay.tops[stack]);
  --bay.rooms[stack];
}

void PricedBeam::beginPass() {
  prices_.recallBest();
  slice_.spend(prices_.nodesPerIteration());
  width_ = std::max(kFirstWidth, kGrowthOfWidth * width_);
  inPass_ = digging_ = true;
  period_ = expanded_ = 0;
  leastDropped_ = INFINITY;
  links_.clear();
  shortlist_.reset(width_);

  layer_.summaries.assign(1, {});
  // The ground counts as a container that never leaves.
  layer_.bytes.assign(stride_, static_cast<std::uint8_t>(prices_.containers()));
  const Bytes bay = bytesAt(layer_, 0);
  for (int stack = 0; stack < stacks_; ++stack) {
    bay.rooms[stack] = static_cast<std::uint8_t>(tiers_);
    for (const int container : prices_.start()[stack]) put(layer_.summaries[0], bay, stack, container);
  }
}

/// Offers the moves of the due stack's top blocker. A position that has none waits for the others, as a move to itself.
void PricedBeam::expand(int index, int record) {
  slice_.spend(1);
  const Bytes bay = bytesAt(layer_, index);
  const int from = dueStack(bay);
  const auto offerMove = [&](int value, int to) {
    if (value > (record - 1) * Prices::kUnit) return;
    shortlist_.offer(static_cast<float>(value) / Prices::kUnit, index, from, to, false);
  };
  const int lifted = bay.tops[from];
  const int uncovered = lifted == period_ ? lifted : bay.below[lifted];
  const int lift = uncovered == period_ ? prices_.firstLiftIn(period_ + 1) : prices_.nextLift(uncovered, period_);
  int value = layer_.summaries[index].value - earningsFrom(lift, bay);
  if (lifted == period_) return offerMove(value, from);

  value += Prices::kUnit - prices_.price(lifted, period_);
  bool triedEmpty = false;
  for (int to = 0; to < stacks_; ++to) {
    const int cap = bay.caps[to];
    const int room = bay.rooms[to];
    if (to == from || room == 0 || (room == tiers_ && std::exchange(triedEmpty, true))) continue;
    const int lost = prices_.earnings(lift, cap, room) - prices_.earnings(lift, std::min(cap, lifted), room - 1);
    offerMove(value + landingValue(lifted, cap, room) + lost, to);
  }
}

void PricedBeam::keepShortlisted() {
  const std::span<const Proposal> proposals = shortlist_.sorted();
  leastDropped_ = std::min(leastDropped_, shortlist_.threshold());
  slice_.spend(1 + (proposals.size() / 2));
  seen_.clear();
  next_.summaries.clear();
  next_.bytes.resize(proposals.size() * stride_);
  digging_ = false;
  for (const Proposal proposal : proposals) {
    const auto [from, to] = proposal.relocation();
    Summary summary = layer_.summaries[proposal.state()];
    const Bytes bay = bytesAt(next_, static_cast<int>(next_.summaries.size()));
    std::copy_n(bytesAt(layer_, proposal.state()).tops, stride_, bay.tops);
    if (from != to) {
      const int lifted = std::exchange(bay.tops[from], bay.below[bay.tops[from]]);
      ++bay.rooms[from];
      summary.key = summary.key - keyOfPair(lifted, bay.tops[from]);
      summary.value += Prices::kUnit - prices_.price(lifted, period_);
      put(summary, bay, to, lifted);
    }
    // The best come first, and of two equal positions the better has had fewer moves.
    if (seen_.find(summary.key) != 0) continue;
    seen_.store(summary.key, 1);
    if (from != to) {
      links_.push_back({.previous = summary.link, .move = {from, to}});
      summary.link = static_cast<int>(links_.size()) - 1;
    }
    next_.summaries.push_back(summary);
    digging_ = digging_ || bay.tops[from] != period_;
  }
  std::swap(layer_, next_);
  expanded_ = 0;
  shortlist_.reset(width_);
}

/// The due container leaves every position.
void PricedBeam::endPeriod() {
  slice_.spend(1 + (layer_.summaries.size() / 8));
  const int ground = prices_.containers();
  for (int index = 0; Summary& summary : layer_.summaries) {
    const Bytes bay = bytesAt(layer_, index++);
    const int stack = dueStack(bay);
    bay.tops[stack] = bay.below[period_];
    int cap = ground;
    for (int container = bay.tops[stack]; container != ground; container = bay.below[container]) {
      cap = std::min(cap, container);
    }
    bay.caps[stack] = static_cast<std::uint8_t>(cap);
    summary.key = summary.key - keyOfPair(period_, bay.tops[stack]);
    summary.value -= landingValue(period_, cap, ++bay.rooms[stack]);
    const int next = period_ + 1;
    digging_ = digging_ || std::find(bay.tops, bay.tops + stacks_, next) == bay.tops + stacks_;
  }
  ++period_;
}

std::optional<Relocations> PricedBeam::endPass(int record) {
  inPass_ = false;
  iterationsDue_ = std::min(iterationsDue_ * 3 / 2, kMostIterations);
  // Each unit of width takes two positions, their share of the lists, and a link for each move.
  const std::size_t bytes = (2 * stride_) + 128 + (2 * sizeof(Link) * record);
  finished_ = std::cmp_greater(kGrowthOfWidth * width_, memory_ / bytes);

  Relocations plan;
  if (!layer_.summaries.empty()) {
    const Summary best = std::ranges::min(layer_.summaries, {}, &Summary::value);
    for (int link = best.link; link >= 0; link = links_[link].previous) plan.push_back(links_[link].move);
    std::ranges::reverse(plan);
  }
  const bool isShorter = !plan.empty() && std::cmp_less(plan.size(), record);
  const auto shortest = static_cast<float>(isShorter ? std::ssize(plan) : record);
  bound_ = std::max(bound_, static_cast<int>(std::ceil(std::min(leastDropped_, shortest))));
  if (!isShorter) return std::nullopt;
  return plan;
}

}  // namespace stackyard::bay::retrieval
