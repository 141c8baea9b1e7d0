#pragma once

#include <cstdint>
#include <optional>
#include <vector>

#include "puzzles/bay/search/retrieve/stack_store.hpp"
#include "puzzles/bay/search/work_slice.hpp"
#include "search/transposition_table.hpp"

namespace stackyard::bay::retrieval {

/// Beam search that judges a position by its greedy completion. Each pass is twice as wide as the last.
class Beam {
 public:
  Beam(const Retrieve& puzzle, WorkSlice& slice, std::size_t memory);

  /// False once a wider pass wouldn't fit in memory, or wouldn't see more.
  [[nodiscard]] bool canAdvance() const { return !finished_; }
  [[nodiscard]] bool isInFirstPass() const { return width_ <= 1; }
  /// Whether a pass has tried every legal move and dropped no position, which proves its best plan shortest.
  [[nodiscard]] bool isExhaustive() const { return exhaustive_; }
  /// Runs until the slice is over or it finds a plan shorter than all its earlier ones.
  std::optional<Relocations> advance();

 private:
  /// A kept position, as a move from an earlier one.
  struct Link {
    int parent = -1;
    Relocation move;
  };
  struct Candidate {
    std::int64_t score = 0;
    /// Its parent's index in the layer.
    int parent = 0;
    Relocation move;
  };

  void beginPass();
  void beginLayer();
  void expand(int parent);
  void consider(int parent, Relocation move);

  StackStore store_;
  WorkSlice& slice_;
  std::size_t memory_;
  /// Frees this pass's cells when the next pass begins.
  std::optional<StackStore::Scratch> pass_;
  int width_ = 0;
  int depth_ = 0;
  bool droppedAny_ = true;
  bool finished_ = false;
  bool exhaustive_ = false;

  /// The last `layerSize_` links are the layer's.
  std::vector<Link> links_;
  BayBuffer layer_;
  int layerSize_ = 0;
  int expanded_ = 0;
  std::vector<Candidate> candidates_;
  /// The candidates' positions.
  TranspositionTable seen_;

  BayBuffer trial_;
  Relocations completion_;
  Relocations best_;
};

}  // namespace stackyard::bay::retrieval
