#pragma once

#include "core/puzzle.hpp"

namespace stackyard::testing {

/// The smallest puzzle that exercises the core: carry three crates from the first bank to the second.
class Ferry final : public Puzzle {
 public:
  static constexpr Family kFamily{.name = "ferry",
                                  .itemNoun = {.key = "crate", .reference = phrase("crate {name}")},
                                  .stackNoun = {.key = "bank", .quantity = phrasen("{count} bank", "{count} banks")}};

  [[nodiscard]] const Family& family() const override { return kFamily; }
  [[nodiscard]] Settings settings() const override { return {}; }
  [[nodiscard]] Settings effectiveSettings() const override { return {}; }
  [[nodiscard]] const Position& start() const override { return start_; }
  [[nodiscard]] bool isGoal(const Position& position) const override { return position[0].empty(); }
  [[nodiscard]] Solution construct() const override { return {}; }
  [[nodiscard]] Texts rulesInWords() const override { return {}; }

  [[nodiscard]] std::shared_ptr<const Puzzle> startingAt(const Position& position) const override {
    auto puzzle = std::make_shared<Ferry>();
    puzzle->start_ = position;
    return puzzle;
  }

  [[nodiscard]] std::vector<Step> legalSteps(const Position& position, std::size_t /*most*/) const override {
    std::vector<Step> steps;
    for (const int from : {0, 1}) {
      if (!position[from].empty()) steps.push_back({{.from = from, .to = 1 - from}});
    }
    return steps;
  }

 private:
  std::optional<Refusal> apply(Position& position, std::span<Move> step) const override {
    Move& move = step.front();
    if (position[move.from].empty())
      return Refusal{.rule = "empty", .sentence = tr("That bank is empty."), .move = move};
    move.item = position[move.from].back();
    position[move.from].pop_back();
    position[move.to].push_back(move.item);
    return std::nullopt;
  }

  Position start_{{1, 2, 3}, {}};
};

inline const Step kAcross{{.from = 0, .to = 1}};
inline const Step kBack{{.from = 1, .to = 0}};

}  // namespace stackyard::testing
