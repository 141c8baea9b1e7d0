#pragma once

#include <array>
#include <cstdint>
#include <deque>
#include <map>
#include <span>
#include <vector>

#include "core/plan.hpp"
#include "puzzles/hanoi/rules.hpp"

namespace stackyard::hanoi {

/// The peg that each of a transfer's own peg numbers stands for.
using PegMap = std::array<std::uint8_t, kMostPegs>;
inline constexpr PegMap kSamePegs{0, 1, 2, 3, 4, 5, 6, 7, 8, 9};

/// Maps 0, 1, … to the `leading` pegs, passing over repeats and kUnstated; then to the rest of `pegs`; then to all
/// others.
PegMap mapPegs(std::initializer_list<int> leading, PegSet pegs);

/// Ordered by steps, then by moves.
struct Size {
  Count steps;
  /// Moves beyond one a step.
  Count extraMoves;

  auto operator<=>(const Size&) const = default;
};

struct Transfer;

/// One use of a transfer.
struct Part {
  const Transfer* transfer = nullptr;
  PegMap pegs = kSamePegs;
  /// Its first step is taken together with the last step of the part before.
  bool joined = false;
  /// Added to the transfer's disc numbers.
  int offset = 0;

  /// `inner`, a part of this one's transfer, in the pegs and discs that this one is given in.
  [[nodiscard]] Part place(const Part& inner) const;
  [[nodiscard]] Move place(const Move& move) const {
    return {.from = pegs[move.from], .to = pegs[move.to], .item = move.item + offset};
  }
};

/// Where some consecutive discs stand: the peg of the largest, and the layout of the others.
struct Layout {
  int peg = 0;
  const Layout* rest = nullptr;
};

/// What a transfer does in all: discs 1 to `discs` go from the top of one peg to the top of another.
struct Effect {
  int discs = 0;
  int from = 0;
  int to = 1;
  /// So many of the lowest discs arrive in reverse order.
  int flipped = 0;
  /// If given, the discs start on top of any pegs and end so. `from` and `to` are then those of the largest.
  const Layout* end = nullptr;
};

/// A node of a plan's recursion. Equal subproblems share one, so a plan of any length takes few.
struct Transfer {
  Effect effect;
  Size size;
  std::vector<Part> parts;
  /// A short transfer also has its steps written out, and reading needn't descend any further.
  std::vector<Move> moves;
  std::vector<std::uint32_t> ends;

  [[nodiscard]] bool isWrittenOut() const { return !ends.empty(); }
  [[nodiscard]] StepBlock steps() const { return {.moves = moves, .ends = ends}; }
};

Size sizeOf(std::span<const Part> parts);

/// Owns the transfers of one plan.
class TransferStore {
 public:
  const Transfer* written(Effect effect, std::span<const Step> steps);
  const Transfer* composed(Effect effect, std::vector<Part> parts);
  /// Disc 1 passing these pegs; null for fewer than two.
  const Transfer* walk(const std::vector<int>& way);
  const Layout* layout(int peg, const Layout* rest) { return &layouts_.emplace_back(Layout{peg, rest}); }

 private:
  std::deque<Layout> layouts_;
  std::deque<Transfer> transfers_;
  std::map<std::vector<int>, const Transfer*> walks_;
};

}  // namespace stackyard::hanoi
