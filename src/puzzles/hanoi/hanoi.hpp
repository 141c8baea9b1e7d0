#pragma once

#include <utility>

#include "core/puzzle.hpp"
#include "puzzles/hanoi/task.hpp"
#include "puzzles/hanoi/words.hpp"

namespace stackyard {
class Driver;
class Job;
}  // namespace stackyard

namespace stackyard::hanoi {

/// How the discs look in one round of the experiment.
struct Disguise {
  /// Among the colours for unranked things.
  int colour = 0;
  /// Their names, from disc 1 on; if empty, their numbers. It must outlive the puzzle.
  std::string_view letters;
};

/// The Tower of Hanoi and its variants. An item is its disc's number, 1 being the smallest.
class Hanoi final : public Puzzle {
 public:
  static const Family kFamily;

  explicit Hanoi(Task task, std::optional<Disguise> disguise = {}) : task_(std::move(task)), disguise_(disguise) {}

  [[nodiscard]] const Task& task() const { return task_; }
  [[nodiscard]] const std::optional<Disguise>& disguise() const { return disguise_; }
  [[nodiscard]] int discs() const { return task_.discs; }
  [[nodiscard]] const Rules& rules() const { return task_.rules; }

  [[nodiscard]] const Family& family() const override { return kFamily; }
  [[nodiscard]] Settings settings() const override { return fewestSettings(task_); }
  [[nodiscard]] Settings effectiveSettings() const override { return allSettings(task_); }
  [[nodiscard]] const Position& start() const override { return task_.start; }
  [[nodiscard]] std::optional<Position> goal() const override { return task_.goal; }
  [[nodiscard]] bool isGoal(const Position& position) const override { return position == task_.goal; }
  [[nodiscard]] std::shared_ptr<const Puzzle> startingAt(const Position& position) const override;
  [[nodiscard]] Solution construct() const override;
  std::unique_ptr<Driver> search(Job& job) const;

  [[nodiscard]] bool isParallel() const override { return rules().parallel != Parallel::none; }
  [[nodiscard]] std::vector<Step> legalSteps(const Position& position, std::size_t most) const override;
  [[nodiscard]] std::string itemName(Item item) const override;
  [[nodiscard]] Texts rulesInWords() const override;
  [[nodiscard]] Texts briefing() const override;
  [[nodiscard]] Text explainSetting(const Setting& row) const override;

  [[nodiscard]] Revision withSettings(const Settings& changes) const override;
  [[nodiscard]] Revision withEdit(const Edit& edit) const override;

 private:
  std::optional<Refusal> apply(Position& position, std::span<Move> step) const override;

  Task task_;
  std::optional<Disguise> disguise_;
};

}  // namespace stackyard::hanoi
