#pragma once

#include <optional>
#include <vector>

#include "puzzles/bay/bay_puzzle.hpp"
#include "puzzles/bay/zones.hpp"

namespace stackyard {
class Driver;
class Job;
}  // namespace stackyard

namespace stackyard::bay {

/// Rearranging a bay until it is sorted, sorted within zones, or exactly a given layout.
class Premarshal final : public BayPuzzle {
 public:
  static const Family kFamily;

  /// Throws an InputError.
  explicit Premarshal(const Settings& settings);
  std::unique_ptr<Driver> search(Job& job) const;

  /// One for each stack, or none.
  [[nodiscard]] const std::vector<Zone>& zones() const { return zones_; }
  /// Whether the zones let the container end in the stack.
  [[nodiscard]] bool allows(int stack, Item item) const {
    return zones_.empty() || zones_[stack].holds(priority(item));
  }
  /// The exact goal, if there is one. Any container of the same priority may stand in for one of its items.
  [[nodiscard]] std::optional<Position> goal() const override { return goal_; }
  /// How many of the stack's containers, from the bottom, could stay where they are.
  [[nodiscard]] int wellPlacedHeight(const Position& position, int stack) const;
  /// With `minutes`, only the blockers count.
  [[nodiscard]] std::vector<bool> badlyPlaced(const Position& position) const override;

  [[nodiscard]] const Family& family() const override { return kFamily; }
  [[nodiscard]] Settings settings() const override;
  [[nodiscard]] Settings effectiveSettings() const override;
  [[nodiscard]] bool isGoal(const Position& position) const override;
  [[nodiscard]] std::shared_ptr<const Puzzle> resumedAt(const Position& position, CraneState crane) const override;
  [[nodiscard]] Solution construct() const override;
  [[nodiscard]] Texts rulesInWords() const override;
  [[nodiscard]] Texts briefing() const override;
  [[nodiscard]] Text explainSetting(const Setting& row) const override;

 private:
  [[nodiscard]] Text badPlaceInWords() const override;
  [[nodiscard]] std::vector<BoundTerm> extraMoves(const Position& position) const override;

  std::vector<Zone> zones_;
  std::optional<Position> goal_;
};

}  // namespace stackyard::bay
