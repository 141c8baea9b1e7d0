#pragma once

#include <cstdint>
#include <optional>
#include <vector>

#include "puzzles/bay/search/retrieve/turn.hpp"
#include "puzzles/bay/search/retrieve/yard.hpp"
#include "search/fact_table.hpp"

namespace stackyard::bay::retrieval {

/// Beam search that judges a position by its greedy completion. Each pass is twice as wide as the last.
class Beam {
 public:
  Beam(const Retrieve& puzzle, Turn& turn, std::size_t memory);

  /// False once a wider pass wouldn't fit in memory, or wouldn't see more.
  [[nodiscard]] bool canAdvance() const { return !finished_; }
  /// Whether a pass has tried every legal move and dropped no position, which proves its best plan shortest.
  [[nodiscard]] bool isExhaustive() const { return exhaustive_; }
  /// Goes on until the turn is over or it has a plan shorter than all its earlier ones.
  std::optional<Shifts> advance();

 private:
  /// A kept position, as a move from an earlier one.
  struct Link {
    int parent = -1;
    Shift move;
  };
  struct Candidate {
    std::int64_t score = 0;
    /// Its parent's index in the layer.
    int parent = 0;
    Shift move;
  };

  void beginPass();
  void beginLayer();
  void expand(int parent);
  void consider(int parent, Shift move);

  Yard yard_;
  Turn& turn_;
  std::size_t memory_;
  /// Holds the slots of this pass.
  std::optional<Yard::Scratch> pass_;
  int width_ = 0;
  int depth_ = 0;
  bool droppedAny_ = true;
  bool finished_ = false;
  bool exhaustive_ = false;

  /// The last `layerSize_` links are the layer's.
  std::vector<Link> links_;
  Bays layer_;
  int layerSize_ = 0;
  int expanded_ = 0;
  std::vector<Candidate> candidates_;
  /// The candidates' positions.
  FactTable seen_;

  Bays trial_;
  Shifts completion_;
  Shifts best_;
};

}  // namespace stackyard::bay::retrieval
