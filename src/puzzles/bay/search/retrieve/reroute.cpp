#include "puzzles/bay/search/retrieve/reroute.hpp"

#include <algorithm>
#include <utility>

#include "puzzles/bay/retrieve.hpp"

namespace stackyard::bay::retrieval {
namespace {

/// Shortest paths for one container: replays the other containers' events, and keeps its cheapest route to each place.
/// A place is a stack and the number of other containers below it.
class Routes {
 public:
  /// A relocation of the container, just before an event.
  struct Hop {
    int previous = -1;
    int event = 0;
    int to = 0;
  };

  /// Only routes of fewer than `limit` hops count.
  Routes(const Retrieve& puzzle, Item container, int limit)
      : tiers_(puzzle.tiers()), none_{.cost = limit}, places_(puzzle.stackCount() * (tiers_ + 1), none_) {
    for (const Stack& stack : puzzle.start()) {
      const auto place = std::ranges::find(stack, container);
      if (place != stack.end()) places_[heights_.size() * (tiers_ + 1) + (place - stack.begin())] = {.cost = 0};
      heights_.push_back(static_cast<int>(stack.size()) - (place == stack.end() ? 0 : 1));
    }
  }

  [[nodiscard]] int cheapestOnTop() const {
    int cheapest = 0;
    for (int stack = 1; std::cmp_less(stack, heights_.size()); ++stack) {
      if (places_[top(stack)].cost < places_[top(cheapest)].cost) cheapest = stack;
    }
    return cheapest;
  }

  /// Lets the container, if it is on top of `from`, hop to any stack with room.
  void hop(int from, int event) {
    const Route origin = places_[top(from)];
    if (origin.cost + 1 >= none_.cost) return;
    for (int to = 0; std::cmp_less(to, heights_.size()); ++to) {
      Route& route = places_[top(to)];
      if (route.cost <= origin.cost + 1 || heights_[to] == tiers_) continue;
      route = {.cost = origin.cost + 1, .lastHop = static_cast<int>(hops_.size())};
      hops_.push_back({.previous = origin.lastHop, .event = event, .to = to});
    }
  }

  void follow(const Move& event) {
    places_[top(event.from)] = none_;
    --heights_[event.from];
    if (isDeparture(event) || ++heights_[event.to] < tiers_) return;
    std::fill_n(places_.begin() + event.to * (tiers_ + 1), tiers_, none_);
  }

  /// The hops that bring the container to the top of the stack, last first.
  [[nodiscard]] std::optional<std::vector<Hop>> routeTo(int stack) const {
    const Route& route = places_[top(stack)];
    if (route.cost == none_.cost) return std::nullopt;
    std::vector<Hop> hops;
    for (int hop = route.lastHop; hop >= 0; hop = hops_[hop].previous) hops.push_back(hops_[hop]);
    return hops;
  }

 private:
  struct Route {
    int cost = 0;
    int lastHop = -1;
  };

  [[nodiscard]] int top(int stack) const { return stack * (tiers_ + 1) + heights_[stack]; }

  int tiers_;
  Route none_;
  std::vector<Route> places_;
  std::vector<int> heights_;
  std::vector<Hop> hops_;
};

}  // namespace

void Rerouter::adopt(const Relocations& plan) {
  slice_.spend(plan.size() * (8 + puzzle_.stackCount()) / 16);
  history_ = historyOf(puzzle_, plan);
  untried_ = puzzle_.containerCount();
}

Relocations Rerouter::improve() {
  for (; untried_ > 0 && !slice_.over(); --untried_) {
    if (auto shorter = reroute(next_)) {
      history_ = std::move(*shorter);
      untried_ = puzzle_.containerCount();
    }
    next_ = (next_ + 1) % puzzle_.containerCount();
  }
  return relocationsIn(history_);
}

std::optional<History> Rerouter::reroute(Item item) const {
  slice_.spend(1 + history_.size() / 256);
  const int relocations = static_cast<int>(std::ranges::count(history_, item, &Move::item)) - 1;
  if (relocations < (puzzle_.restricted() ? 2 : 1)) return std::nullopt;

  Routes routes(puzzle_, item, relocations);
  int index = 0;
  for (; history_[index].item != item || !isDeparture(history_[index]); ++index) {
    const Move& event = history_[index];
    if (event.item == item) continue;
    // Under the restriction, a container is lifted only when its stack is being dug into.
    routes.hop(puzzle_.restricted() ? event.from : routes.cheapestOnTop(), index);
    routes.follow(event);
  }
  slice_.spend(index * (8 + puzzle_.stackCount()) / 128);
  auto hops = routes.routeTo(routes.cheapestOnTop());
  if (!hops) return std::nullopt;

  History moves;
  for (index = 0; std::cmp_less(index, history_.size()); ++index) {
    for (; !hops->empty() && hops->back().event == index; hops->pop_back()) {
      moves.push_back({.to = hops->back().to, .item = item});
    }
    if (history_[index].item != item) moves.push_back(history_[index]);
  }
  slice_.spend(moves.size() * (8 + puzzle_.stackCount()) / 16);
  return play(puzzle_, moves);
}

}  // namespace stackyard::bay::retrieval
