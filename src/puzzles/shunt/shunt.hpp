#pragma once

#include <memory>

#include "core/puzzle.hpp"
#include "puzzles/shunt/yard.hpp"

namespace stackyard {
class Driver;
class Job;
}  // namespace stackyard

namespace stackyard::shunt {

inline constexpr Noun kWagonNoun{"wagon", phrasec("noun", "wagon"), phrasen("{count} wagon", "{count} wagons"),
                                 phrase("wagon {name}")};
inline constexpr Noun kTrackNoun{"track", phrasec("noun", "track"), phrasen("{count} track", "{count} tracks"),
                                 phrase("track {name}")};

/// Far more than any track can use; it only keeps sums small.
inline constexpr int kLongestTrack = 1000;

inline constexpr Setting kSidings{.name = "sidings",
                                  .label = phrase("Sidings"),
                                  .fallback = "5,3,3",
                                  .form = phrase("capacities from 1 to 1,000, such as 5,3,3"),
                                  .help = phrase("How many wagons each siding holds.")};
inline constexpr Setting kHeadshunt{.name = "headshunt",
                                    .label = phrase("Headshunt"),
                                    .type = SettingType::integer,
                                    .fallback = "3",
                                    .least = 1,
                                    .most = kLongestTrack,
                                    .help = phrase("How many wagons the headshunt holds besides the engine.")};
inline constexpr Setting kWagons{
    .name = "wagons",
    .label = phrase("Wagons"),
    .type = SettingType::integer,
    .least = 1,
    .most = kMostWagons,
    .help = phrase("The size of a random task: by default as many as leave room to shunt, and implied by start.")};

/// Shunting in a yard of dead-end sidings, such as the Inglenook.
///
/// A step is one visit to a siding. Its move runs between that siding and the headshunt, the last stack; `item` is the
/// wagon at the uncoupling, which is the farthest that changes track, and `load` is what the engine holds afterwards.
/// A move may state the wagon, or the load with the siding as `from`. A visit that changes nothing has no item.
class Shunt final : public Puzzle {
 public:
  static const Family kFamily;

  /// `settings` must describe `yard` and `start`.
  Shunt(Settings settings, Yard yard, Position start);

  [[nodiscard]] const Yard& yard() const { return yard_; }
  [[nodiscard]] int sidingOf(const Move& move) const;

  std::unique_ptr<Driver> search(Job& job) const;

  [[nodiscard]] const Family& family() const override { return kFamily; }
  [[nodiscard]] Settings settings() const override { return settings_; }
  [[nodiscard]] Settings effectiveSettings() const override;
  [[nodiscard]] const Position& start() const override { return start_; }
  [[nodiscard]] std::optional<Position> goal() const override;
  [[nodiscard]] bool isGoal(const Position& position) const override { return yard_.isGoal(position); }
  [[nodiscard]] std::shared_ptr<const Puzzle> startingAt(const Position& position) const override;
  [[nodiscard]] Solution construct() const override;
  [[nodiscard]] std::vector<Step> legalSteps(const Position& position, std::size_t most) const override;

  [[nodiscard]] const Noun& stepNoun() const override { return kStepNoun; }
  [[nodiscard]] std::string stackName(int stack) const override { return stackInWords(stack).english(); }
  [[nodiscard]] Text stackInWords(int stack) const override;
  [[nodiscard]] std::string itemName(Item item) const override;
  [[nodiscard]] Text describe(const Move& move) const override;
  [[nodiscard]] Texts rulesInWords() const override;
  [[nodiscard]] Texts briefing() const override;
  [[nodiscard]] std::vector<Note> explain(const Position& position) const override;

  [[nodiscard]] MoveCode encode(const Move& move) const override { return {sidingOf(move), move.load}; }
  [[nodiscard]] Move decode(MoveCode code) const override { return {.from = code[0], .load = code[1]}; }

  /// Only a random task is drawn again to suit other sidings or another number of wagons.
  [[nodiscard]] Revision withSettings(const Settings& changes) const override;
  /// A wagon dropped on another swaps with it; one dropped on a siding goes to its open end.
  [[nodiscard]] Revision withEdit(const Edit& edit) const override;

 private:
  std::optional<Refusal> apply(Position& position, std::span<Move> step) const override;
  /// Whether the load that the move states has the engine uncouple at a wagon like the one that it states.
  [[nodiscard]] bool loadFitsWagon(const Position& position, const Move& move) const;
  [[nodiscard]] std::optional<Refusal> judgeTracks(const Move& move) const;
  [[nodiscard]] std::optional<Refusal> judgeLoad(const Position& position, const Move& move, int load) const;

  Settings settings_;
  Yard yard_;
  Position start_;
};

}  // namespace stackyard::shunt
