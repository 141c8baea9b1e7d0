#pragma once

#include <cstdint>
#include <span>
#include <vector>

#include "puzzles/bay/search/block/state.hpp"
#include "search/job.hpp"

namespace stackyard::bay::block {

/// For each number of blockers that a pre-marshalling task can lose, the quickest known way to lose them.
class Frontier {
 public:
  struct Way {
    /// Since the task's start.
    Amount time = kEndless;
    Moves moves;
  };

  /// Ways that take longer than `limit` are of no use.
  Frontier(const Task& task, Amount limit);

  /// By the number of blockers removed, from 0.
  [[nodiscard]] std::span<const Way> ways() const { return ways_; }
  /// The one that removes most.
  [[nodiscard]] const Way& furthest() const;
  /// False once the memory allows no wider search.
  [[nodiscard]] bool canWiden() const { return widens_; }

  /// Takes what is good among the beginnings of legal moves.
  void notePrefixes(const Moves& moves);
  /// Runs beam searches for about that many nodes. `share` is how much of the limit they expect to get.
  void search(Job& job, std::uint64_t nodes, double share);

 private:
  class Beam;

  const Task& task_;
  Amount limit_;
  std::vector<Way> ways_;
  std::uint64_t nodesPerWidth_;
  bool widens_ = true;
};

}  // namespace stackyard::bay::block
