#pragma once

#include <string_view>
#include <vector>

#include "puzzles/hanoi/plans/formula_plan.hpp"

namespace stackyard::hanoi {

/// Moving the top discs of one peg to another one by one, which reverses their order.
struct Pour {
  int from;
  int to;
  int discs;
};

/// A plan made of pours. Those of the relaxed rule have a few pours for each disc, however many moves that makes.
class PourPlan final : public FormulaPlan {
 public:
  explicit PourPlan(const Position& start);

  /// Names the phase of the pours that are added from now on.
  void begin(const Phrase& name) { phase_ = name; }
  void add(Pour pour);
  [[nodiscard]] const Position& lastPosition() const { return last_; }

  [[nodiscard]] Count length() const override { return moves_; }
  [[nodiscard]] Position positionAfter(const Count& steps) const override;
  [[nodiscard]] Text phase(const Count& index) const override;
  void list(const Count& first, std::uint64_t count, const StepSink& sink) const override;

 private:
  struct Entry {
    Pour pour;
    int firstMove;
    Phrase phase;
  };

  [[nodiscard]] Count candidateIndex(const Position& position) const override;
  [[nodiscard]] std::size_t entryOf(int move) const;

  std::vector<Entry> entries_;
  int moves_ = 0;
  Phrase phase_;
  Position last_;
  /// The position before every `spacing_` pours.
  std::vector<Position> checkpoints_;
  std::size_t spacing_ = 16;
};

}  // namespace stackyard::hanoi
