#pragma once

#include <cstdint>
#include <optional>
#include <vector>

#include "puzzles/bay/search/retrieve/history.hpp"
#include "puzzles/bay/search/retrieve/inserter.hpp"
#include "puzzles/bay/search/work_slice.hpp"

namespace stackyard::bay::retrieval {

/// Simulated annealing for unrestricted retrieval. A trial takes some containers out of the plan and puts them back one
/// by one. Each run cools from the best plan known, and is longer than the last.
class Annealer {
 public:
  static bool suits(const Retrieve& puzzle);

  Annealer(const Retrieve& puzzle, WorkSlice& slice, std::uint64_t seed);

  /// Runs until the slice is over, or it has a plan shorter than `best`.
  std::optional<Relocations> advance(const Relocations& best);

 private:
  void beginRun(const Relocations& best);
  void drawGroup();
  [[nodiscard]] int drawWorsening();
  void tryGroup();
  [[nodiscard]] Inserter::Missing missing(Item item) const;
  [[nodiscard]] bool blocksAny(Item item) const;
  [[nodiscard]] Relocations plan() const;

  const Retrieve& puzzle_;
  WorkSlice& slice_;
  Random random_;
  Inserter inserter_;
  /// Each container's place at the start.
  std::vector<Inserter::Missing> places_;

  std::uint64_t nodesInRun_ = 0;
  std::uint64_t nodesLeft_ = 0;
  std::vector<Event> events_;
  int length_ = 0;

  // The trial.
  std::vector<Event> trial_;
  std::vector<Item> group_;
  std::vector<std::uint8_t> absent_;
  std::vector<int> heights_;
};

}  // namespace stackyard::bay::retrieval
