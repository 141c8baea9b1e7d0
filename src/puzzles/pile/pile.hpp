#pragma once

#include <memory>
#include <optional>

#include "core/puzzle.hpp"
#include "puzzles/pile/task.hpp"

namespace stackyard {
class Driver;
class Job;
}  // namespace stackyard

namespace stackyard::pile {

/// The three lists of a position: what is still on the start pile, bottom first; then what is parked and what is
/// built, each in order of arrival.
inline constexpr int kOnStart = 0;
inline constexpr int kParked = 1;
inline constexpr int kBuilt = 2;

inline constexpr Noun kElementNoun{"element", phrasec("noun", "element"),
                                   phrasen("{count} element", "{count} elements"), phrase("element {name}")};
inline constexpr Noun kPileNoun{"pile", phrasec("noun", "pile"), phrasen("{count} pile", "{count} piles"),
                                phrase("pile {name}")};

inline constexpr Setting kPlaces{
    .name = "places",
    .label = phrase("Places"),
    .type = SettingType::integer,
    .most = 1'000'000,
    .help = phrase("Auxiliary places, each for one element; by default the fewest that will do.")};
inline constexpr Setting kElements{.name = "elements",
                                   .label = phrase("Elements"),
                                   .type = SettingType::integer,
                                   .least = 1,
                                   .most = kMostElements,
                                   .help = phrase("The size of a random pile: 12 by default, and implied by start.")};

/// The pile problem: take one pile apart and build another from its elements, parking as few as possible.
class Pile final : public Puzzle {
 public:
  static const Family kFamily;

  /// `settings` must describe `task`.
  Pile(Settings settings, std::shared_ptr<const Task> task);

  [[nodiscard]] const Task& task() const { return *task_; }
  /// Nothing where the solver is to choose; the rules then set no limit.
  [[nodiscard]] std::optional<int> places() const { return places_; }

  std::unique_ptr<Driver> search(Job& job) const;

  [[nodiscard]] const Family& family() const override { return kFamily; }
  [[nodiscard]] Settings settings() const override { return settings_; }
  [[nodiscard]] Settings effectiveSettings() const override;
  [[nodiscard]] const Position& start() const override { return start_; }
  [[nodiscard]] Position givenStart() const override;
  [[nodiscard]] std::optional<Position> goal() const override;
  [[nodiscard]] bool isGoal(const Position& position) const override;
  [[nodiscard]] std::shared_ptr<const Puzzle> startingAt(const Position& position) const override;
  [[nodiscard]] std::shared_ptr<const Puzzle> rulesFor(const Solution& solution) const override;
  [[nodiscard]] std::optional<int> resourceFor(const Plan& plan) const override;
  [[nodiscard]] Solution construct() const override;
  [[nodiscard]] std::vector<Step> legalSteps(const Position& position, std::size_t most) const override;

  [[nodiscard]] const Noun& stepNoun() const override { return kStepNoun; }
  [[nodiscard]] std::string stackName(int stack) const override { return stackInWords(stack).english(); }
  [[nodiscard]] Text stackInWords(int stack) const override;
  [[nodiscard]] std::string itemName(Item item) const override;
  [[nodiscard]] Text describe(const Move& move) const override;
  [[nodiscard]] Texts rulesInWords() const override;
  [[nodiscard]] Texts briefing() const override;
  [[nodiscard]] Text explainSetting(const Setting& row) const override;
  [[nodiscard]] std::vector<Note> explain(const Position& position) const override;

  [[nodiscard]] MoveCode encode(const Move& move) const override;
  [[nodiscard]] Move decode(MoveCode code) const override;
  [[nodiscard]] std::string writePair(const Move& move) const override;
  [[nodiscard]] std::optional<Move> readPair(std::string_view text) const override;

  /// In a pile that isn't random, `elements` adds or removes only elements that have no arcs.
  [[nodiscard]] Revision withSettings(const Settings& changes) const override;
  /// A drop on an element adds that arc, or removes it if it is there; a drop on the places deletes the element, and
  /// one anywhere else sets it on the ground. The number after the last element stands for a new one.
  [[nodiscard]] Revision withEdit(const Edit& edit) const override;

 private:
  std::optional<Refusal> apply(Position& position, std::span<Move> step) const override;
  [[nodiscard]] std::optional<Refusal> judge(const Position& position, const Move& move) const;
  [[nodiscard]] bool isElement(Item item) const { return item >= 0 && item < task_->size(); }
  [[nodiscard]] bool hasFreePlace(const Position& position) const;

  Settings settings_;
  std::shared_ptr<const Task> task_;
  std::optional<int> places_;
  Position start_;
};

/// For each element, the list that it is in.
std::vector<int> listsIn(const Position& position);
/// The elements that have left the start pile.
ElementSet removedIn(const Task& task, const Position& position);

}  // namespace stackyard::pile
