#pragma once

#include <cstdint>
#include <limits>
#include <span>
#include <vector>

#include "core/random.hpp"
#include "puzzles/bay/search/premarshal/task.hpp"

namespace stackyard::bay::marshal {

/// A plan in terms of containers, which are numbered stack by stack from the bottom of the start. It stays legal and
/// reaches the goal when containers are taken out of the bay altogether.
struct ContainerPlan {
  struct ContainerMove {
    Relocation relocation;
    std::int16_t container;
  };

  std::vector<ContainerMove> carries;
  /// The containers as the plan leaves them.
  std::vector<std::vector<int>> end;
};

/// Removes containers from a plan and reinserts each with the fewest moves, keeping the other containers' moves.
///
/// A container can stay at a tier until the others in its stack sink below that tier or fill the stack, and it can be
/// lifted whenever they reach exactly that height. So one sweep through the plan finds the shortest route to every
/// slot. Ties are broken at random.
class Router {
 public:
  Router(const Task& task, Random& random);

  /// For a plan that reaches the goal.
  ContainerPlan read(const Relocations& plan);
  /// False if one of the containers finds no route; the plan is then invalid.
  bool reroute(ContainerPlan& routed, std::span<const int> containers);

 private:
  static constexpr int kNever = std::numeric_limits<int>::max() / 2;

  struct Place {
    int stack = 0;
    int tier = 0;
  };
  struct Container {
    int rank;
    Place start;
    /// Binding only for an exact goal.
    Place end;
    bool present = true;
  };
  /// The routed container's arrival on a stack, after `time` moves of the others.
  struct Hop {
    int previous;
    int time;
    int stack;
  };
  /// The shortest route found to one slot: its length and its last hop.
  struct Route {
    int moves = kNever;
    int hop = 0;
  };

  Route& routeTo(int stack, int tier) { return routes_[(stack * (task_.tiers + 1)) + tier]; }
  Route& onTop(int stack) { return routeTo(stack, heights_[stack]); }
  void remove(ContainerPlan& routed, int container);
  bool insert(ContainerPlan& routed, int container);
  void setPresent(int container, bool present);
  bool coin();
  void begin(int container);
  void sweep(const ContainerPlan& routed);
  void findSource();
  void spread(int time);
  void hopTo(int stack, int time);
  [[nodiscard]] bool mayEnd(const ContainerPlan& routed, const Container& container, Place place) const;
  void write(ContainerPlan& routed, int container, Place last);

  const Task& task_;
  Random& random_;
  std::uint64_t coins_ = 0;
  std::vector<Container> containers_;
  /// Of the containers that are present.
  std::vector<int> startHeights_;

  // The sweep.
  std::vector<int> heights_;
  std::vector<Route> routes_;
  std::vector<Hop> hops_;
  /// The stack from whose top the container can be lifted after the fewest moves.
  int source_ = 0;
};

}  // namespace stackyard::bay::marshal
