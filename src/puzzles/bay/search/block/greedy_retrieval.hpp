#pragma once

#include <vector>

#include "puzzles/bay/search/block/state.hpp"

namespace stackyard::bay::block {

/// Digs out each due container in turn, and puts each blocker where it seems to cost least, now and later.
class GreedyRetrieval {
 public:
  explicit GreedyRetrieval(const Task& task);

  struct Landing {
    /// In typical moves.
    float penalty = 0;
    int from = kUnstated;
    int to = kUnstated;

    auto operator<=>(const Landing&) const = default;
  };

  /// The stack that it would dig into next.
  [[nodiscard]] int source(const State& state) const;
  /// Adds the best few landings of the stack's top container, the best first.
  void listLandings(const State& state, int from, std::size_t most, std::vector<Landing>& landings) const;
  /// Empties the block, unless it finds no room, which takes containers of different sizes. Gives the work in nodes.
  int finish(State& state, Moves* moves = nullptr) const;

 private:
  /// Offers `visit` each landing, but may skip those that are no better than what it last returned.
  template <class Visit>
  void forEachLanding(const State& state, int from, const Visit& visit) const;

  const Task& task_;
  /// By both rows, by the target's height, and by rank.
  std::vector<float> rowPenalties_;
  std::vector<float> heightPenalties_;
  std::vector<int> homeBays_;
  float perRank_;
};

}  // namespace stackyard::bay::block
