#include "puzzles/bay/search/premarshal/router.hpp"

#include <algorithm>

namespace stackyard::bay::marshal {

Router::Router(const Task& task, Random& random)
    : task_(task), random_(random), rests_(task.stacks * (task.tiers + 1)) {}

Itinerary Router::read(const Shifts& plan) {
  Itinerary itinerary{.end = std::vector<std::vector<int>>(task_.stacks)};
  auto& end = itinerary.end;
  for (int stack = 0; stack < task_.stacks; ++stack) {
    startHeights_.push_back(static_cast<int>(task_.start[stack].size()));
    for (int level = 0; const Rank rank : task_.start[stack]) {
      end[stack].push_back(static_cast<int>(containers_.size()));
      containers_.push_back({.rank = rank, .start = {.stack = stack, .level = level++}});
    }
  }
  for (const Shift shift : plan) {
    itinerary.carries.push_back({.shift = shift, .container = static_cast<std::int16_t>(end[shift.from].back())});
    end[shift.to].push_back(end[shift.from].back());
    end[shift.from].pop_back();
  }
  for (int stack = 0; stack < task_.stacks; ++stack) {
    for (int level = 0; const int container : end[stack])
      containers_[container].end = {.stack = stack, .level = level++};
  }
  return itinerary;
}

bool Router::reroute(Itinerary& itinerary, std::span<const int> containers) {
  for (const int container : containers) remove(itinerary, container);
  bool routed = true;
  for (const int container : containers) {
    routed = routed && insert(itinerary, container);
    setPresent(container, true);
  }
  return routed;
}

void Router::setPresent(int container, bool present) {
  containers_[container].present = present;
  startHeights_[containers_[container].start.stack] += present ? 1 : -1;
}

void Router::remove(Itinerary& itinerary, int container) {
  int lastStack = containers_[container].start.stack;
  std::erase_if(itinerary.carries, [&](const Itinerary::Carry& carry) {
    if (carry.container == container) lastStack = carry.shift.to;
    return carry.container == container;
  });
  std::erase(itinerary.end[lastStack], container);
  setPresent(container, false);
}

bool Router::insert(Itinerary& itinerary, int container) {
  begin(container);
  sweep(itinerary);
  Place best;
  int least = kNever;
  int ties = 0;
  for (int stack = 0; stack < task_.stacks; ++stack) {
    for (int level = 0; level <= heights_[stack]; ++level) {
      const int moves = rest(stack, level).moves;
      if (moves == kNever || moves > least || !mayEnd(itinerary, containers_[container], {stack, level})) continue;
      ties = moves < least ? 1 : ties + 1;
      least = moves;
      if (ties == 1 || random_.below(ties) == 0) best = {.stack = stack, .level = level};
    }
  }
  if (least < kNever) write(itinerary, container, best);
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
  for (int stack = 0; stack < task_.stacks; ++stack) std::fill_n(&rest(stack, 0), heights_[stack] + 1, Rest{});
  const auto [stack, level] = containers_[container].start;
  int below = 0;
  for (int other = container - level; other < container; ++other) below += containers_[other].present ? 1 : 0;
  hops_.assign(1, {.previous = -1, .time = 0, .stack = stack});
  rest(stack, below) = {.moves = 0, .hop = 0};
  source_ = stack;
  spread(0);
}

void Router::sweep(const Itinerary& itinerary) {
  for (int time = 1; const Itinerary::Carry& carry : itinerary.carries) {
    const auto [from, to] = carry.shift;
    const int before = onTop(source_).moves;
    --heights_[from];
    ++heights_[to];
    onTop(to) = {};
    if (heights_[to] == task_.tiers) std::fill_n(&rest(to, 0), task_.tiers, Rest{});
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
  const Rest source = onTop(source_);
  const int gain = onTop(stack).moves - source.moves - 1;
  if (heights_[stack] == task_.tiers || gain < 0 || (gain == 0 && coin())) return;
  hops_.push_back({.previous = source.hop, .time = time, .stack = stack});
  onTop(stack) = {.moves = source.moves + 1, .hop = static_cast<int>(hops_.size()) - 1};
}

bool Router::mayEnd(const Itinerary& itinerary, const Container& container, Place place) const {
  const std::vector<int>& others = itinerary.end[place.stack];
  const Container* below = place.level > 0 ? &containers_[others[place.level - 1]] : nullptr;
  const Container* above = place.level < static_cast<int>(others.size()) ? &containers_[others[place.level]] : nullptr;
  if (task_.exact()) {
    return place.stack == container.end.stack && (below == nullptr || below->end.level < container.end.level) &&
           (above == nullptr || above->end.level > container.end.level);
  }
  const int cap = below == nullptr ? task_.highest[place.stack] : below->rank;
  return task_.accepts(place.stack, place.level, cap, container.rank) &&
         (above == nullptr || above->rank <= container.rank);
}

void Router::write(Itinerary& itinerary, int container, Place last) {
  std::vector<int>& stack = itinerary.end[last.stack];
  stack.insert(stack.begin() + last.level, container);
  // From the last hop back, so that the earlier ones' times still hold.
  for (Hop hop = hops_[rest(last.stack, last.level).hop]; hop.previous >= 0; hop = hops_[hop.previous]) {
    itinerary.carries.insert(itinerary.carries.begin() + hop.time, {.shift = {hops_[hop.previous].stack, hop.stack},
                                                                    .container = static_cast<std::int16_t>(container)});
  }
}

}  // namespace stackyard::bay::marshal
