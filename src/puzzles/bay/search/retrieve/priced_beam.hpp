#pragma once

#include <cstdint>
#include <optional>
#include <vector>

#include "puzzles/bay/search/retrieve/prices.hpp"
#include "puzzles/bay/search/shortlist.hpp"
#include "puzzles/bay/search/work_slice.hpp"
#include "search/transposition_table.hpp"

namespace stackyard::bay::retrieval {

/// Takes turns at improving the Prices and at a beam search that ranks positions by their bound. The least bound among
/// the positions that a pass drops holds for every plan that it misses.
class PricedBeam {
 public:
  /// Prices must suit the puzzle.
  PricedBeam(const Retrieve& puzzle, WorkSlice& slice, std::size_t memory);

  [[nodiscard]] bool canAdvance() const { return !finished_; }
  /// Proven: no plan is shorter.
  [[nodiscard]] int bound() const { return bound_; }
  /// Runs until the slice is over, or the bound reaches `record`, which is the length of a known plan. Returns a
  /// shorter plan as soon as it has one.
  std::optional<Relocations> advance(int record);

 private:
  /// What a position has beside its bytes.
  struct Summary {
    Fingerprint key;
    /// In units: the moves so far and the blockers' prices, less the earnings under the stacks' later caps.
    int value = 0;
    int link = -1;
  };

  /// A move, and the one before it.
  struct Link {
    int previous;
    Relocation move;
  };

  /// A view of a position: for each stack its top, cap and room, and for each container the one below.
  struct Bytes {
    std::uint8_t* tops;
    std::uint8_t* caps;
    std::uint8_t* rooms;
    std::uint8_t* below;
  };

  struct Layer {
    std::vector<Summary> summaries;
    std::vector<std::uint8_t> bytes;
  };

  Bytes bytesAt(Layer& layer, int index) const;
  [[nodiscard]] int dueStack(Bytes bay) const;
  [[nodiscard]] int landingValue(int container, int cap, int room) const;
  [[nodiscard]] int earningsFrom(int lift, Bytes bay) const;
  void put(Summary& summary, Bytes bay, int stack, int container) const;

  void beginPass();
  void expand(int index, int record);
  void keepShortlisted();
  void endPeriod();
  std::optional<Relocations> endPass(int record);

  Prices prices_;
  WorkSlice& slice_;
  std::size_t memory_;
  int stacks_;
  int tiers_;
  int stride_;
  int bound_ = 0;
  bool finished_ = false;
  int width_ = 0;
  /// The steps that the prices get before the next pass.
  int iterationsDue_;

  bool inPass_ = false;
  int period_ = 0;
  /// Whether a position of the layer has a blocker on its due container.
  bool digging_ = false;
  int expanded_ = 0;
  float leastDropped_ = 0;
  Layer layer_;
  Layer next_;
  std::vector<Link> links_;
  Shortlist shortlist_;
  TranspositionTable seen_;
};

}  // namespace stackyard::bay::retrieval
