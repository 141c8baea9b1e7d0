#include "puzzles/bay/search/premarshal/router.hpp"

#include <algorithm>

namespace stackyard::bay::marshal {

Router::Router(const Task& task, Random& random)
    : task_(task), random_(random), routes_(task.stacks * (task.tiers + 1)) {}

ContainerPlan Router::read(const Relocations& plan) {
  ContainerPlan routed{.end = std::vector<std::vector<int>>(task_.stacks)};
  auto& end = routed.end;
  for (int stack = 0; stack < task_.stacks; ++stack) {
    startHeights_.push_back(static_cast<int>(task_.start[stack].size()));
    for (int tier = 0; const Rank rank : task_.start[stack]) {
      end[stack].push_back(static_cast<int>(containers_.size()));
      containers_.push_back({.rank = rank, .start = {.stack = stack, .tier = tier++}});
    }
  }
  for (const Relocation relocation : plan) {
    routed.carries.push_back(
        {.relocation = relocation, .container = static_cast<std::int16_t>(end[relocation.from].back())});
    end[relocation.to].push_back(end[relocation.from].back());
    end[relocation.from].pop_back();
  }
  for (int stack = 0; stack < task_.stacks; ++stack) {
    for (int tier = 0; const int container : end[stack]) containers_[container].end = {.stack = stack, .tier = tier++};
  }
  return routed;
}

bool Router::reroute(ContainerPlan& routed, std::span<const int> containers) {
  for (const int container : containers) remove(routed, container);
  bool complete = true;
  for (const int container : containers) {
    complete = complete && insert(routed, container);
    setPresent(container, true);
  }
  return complete;
}

void Router::setPresent(int container, bool present) {
  containers_[container].present = present;
  startHeights_[containers_[container].start.stack] += present ? 1 : -1;
}

void Router::remove(ContainerPlan& routed, int container) {
  int lastStack = containers_[container].start.stack;
  std::erase_if(routed.carries, [&](const ContainerPlan::ContainerMove& carry) {
    if (carry.container == container) lastStack = carry.relocation.to;
    return carry.container == container;
  });
  std::erase(routed.end[lastStack], container);
  setPresent(container, false);
}

bool Router::insert(ContainerPlan& routed, int container) {
  begin(container);
  sweep(routed);
  Place best;
  int least = kNever;
  int ties = 0;
  for (int stack = 0; stack < task_.stacks; ++stack) {
    for (int tier = 0; tier <= heights_[stack]; ++tier) {
      const int moves = routeTo(stack, tier).moves;
      if (moves == kNever || moves > least || !mayEnd(routed, containers_[container], {stack, tier})) continue;
      ties = moves < least ? 1 : ties + 1;
      least = moves;
      if (ties == 1 || random_.below(ties) == 0) best = {.stack = stack, .tier = tier};
    }
  }
  if (least < kNever) write(routed, container, best);
  return least < kNever;
}

bool Router::coin() {
  if (coins_ <= 1) coins_ = random_.bits() | (std::uint64_t{1} << 63U);
  const bool heads = (coins_ & 1U) != 0;
  coins_ >>= 1U;
  return heads;
}

void Router::begin(int container) {
  heights_ = startHeights_;
  for (int stack = 0; stack < task_.stacks; ++stack) std::fill_n(&routeTo(stack, 0), heights_[stack] + 1, Route{});
  const auto [stack, tier] = containers_[container].start;
  int below = 0;
  for (int other = container - tier; other < container; ++other) below += containers_[other].present ? 1 : 0;
  hops_.assign(1, {.previous = -1, .time = 0, .stack = stack});
  routeTo(stack, below) = {.moves = 0, .hop = 0};
  source_ = stack;
  spread(0);
}

void Router::sweep(const ContainerPlan& routed) {
  for (int time = 1; const ContainerPlan::ContainerMove& carry : routed.carries) {
    const auto [from, to] = carry.relocation;
    const int before = onTop(source_).moves;
    --heights_[from];
    ++heights_[to];
    onTop(to) = {};
    if (heights_[to] == task_.tiers) std::fill_n(&routeTo(to, 0), task_.tiers, Route{});
    if (source_ == from || source_ == to) {
      findSource();
    } else if (onTop(from).moves < before) {
      source_ = from;
    }
    if (onTop(source_).moves < before) {
      spread(time);
    } else {
      hopTo(from, time);
      hopTo(to, time);
    }
    ++time;
  }
}

void Router::findSource() {
  for (int stack = 0; stack < task_.stacks; ++stack) {
    const int gain = onTop(source_).moves - onTop(stack).moves;
    if (gain > 0 || (gain == 0 && coin())) source_ = stack;
  }
}

void Router::spread(int time) {
  for (int stack = 0; stack < task_.stacks; ++stack) hopTo(stack, time);
}

[[gnu::always_inline]] inline void Router::hopTo(int stack, int time) {
  const Route source = onTop(source_);
  const int gain = onTop(stack).moves - source.moves - 1;
  if (heights_[stack] == task_.tiers || gain < 0 || (gain == 0 && coin())) return;
  hops_.push_back({.previous = source.hop, .time = time, .stack = stack});
  onTop(stack) = {.moves = source.moves + 1, .hop = static_cast<int>(hops_.size()) - 1};
}

bool Router::mayEnd(const ContainerPlan& routed, const Container& container, Place place) const {
  const std::vector<int>& others = routed.end[place.stack];
  const Container* below = place.tier > 0 ? &containers_[others[place.tier - 1]] : nullptr;
  const Container* above = place.tier < static_cast<int>(others.size()) ? &containers_[others[place.tier]] : nullptr;
  if (task_.exact()) {
    return place.stack == container.end.stack && (below == nullptr || below->end.tier < container.end.tier) &&
           (above == nullptr || above->end.tier > container.end.tier);
  }
  const int cap = below == nullptr ? task_.highest[place.stack] : below->rank;
  return task_.accepts(place.stack, place.tier, cap, container.rank) &&
         (above == nullptr || above->rank <= container.rank);
}

void Router::write(ContainerPlan& routed, int container, Place last) {
  std::vector<int>& stack = routed.end[last.stack];
  stack.insert(stack.begin() + last.tier, container);
  // From the last hop back, so that the earlier ones' times still hold.
  for (Hop hop = hops_[routeTo(last.stack, last.tier).hop]; hop.previous >= 0; hop = hops_[hop.previous]) {
    routed.carries.insert(routed.carries.begin() + hop.time, {.relocation = {hops_[hop.previous].stack, hop.stack},
                                                              .container = static_cast<std::int16_t>(container)});
  }
}

}  // namespace stackyard::bay::marshal
