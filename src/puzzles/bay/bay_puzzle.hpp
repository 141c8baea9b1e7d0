#pragma once

#include <array>
#include <memory>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "core/puzzle.hpp"
#include "puzzles/bay/crane_model.hpp"
#include "puzzles/bay/inventory.hpp"
#include "puzzles/bay/matching.hpp"

namespace stackyard::bay {

/// One part of a lower bound.
struct BoundTerm {
  int moves = 0;
  /// A whole sentence.
  Text reason;
};

/// A container leaving the bay from the top of a stack.
struct Departure {
  Item item = kUnstated;
  int stack = kUnstated;
  /// From 1.
  int tier = 1;

  bool operator==(const Departure&) const = default;
};

/// What both container puzzles share: a bay or a block of them, and a crane that carries a top container to a stack
/// with room. An item is a container's index, counted stack by stack from the bottom of the bay as it was given.
class BayPuzzle : public Puzzle {
 public:
  [[nodiscard]] int tiers() const { return inventory_.tiers; }
  [[nodiscard]] bool tiersAssumed() const { return inventory_.tiersAssumed; }
  [[nodiscard]] int stackCount() const { return static_cast<int>(inventory_.given.size()); }
  [[nodiscard]] int containerCount() const { return static_cast<int>(inventory_.priorities.size()); }
  [[nodiscard]] Priority priority(Item item) const { return inventory_.priorities[item]; }
  /// The index of the item's priority among the bay's distinct priorities, from 0 to `rankCount` − 1.
  [[nodiscard]] int rank(Item item) const { return inventory_.ranks[item]; }
  [[nodiscard]] int rankCount() const { return inventory_.rankCount; }
  /// The bay as its settings describe it, before any container has left.
  [[nodiscard]] Position givenStart() const final { return inventory_.given; }

  [[nodiscard]] int bays() const { return inventory_.bays; }
  /// The stacks in each bay.
  [[nodiscard]] int rows() const { return stackCount() / bays(); }
  /// From 0.
  [[nodiscard]] int bayOf(int stack) const { return stack / rows(); }
  /// From 1, beside the lorry lane.
  [[nodiscard]] int rowOf(int stack) const { return (stack % rows()) + 1; }
  /// Whether a container may be moved to any bay, as it may if there is only one.
  [[nodiscard]] bool across() const { return inventory_.across || bays() == 1; }
  /// In feet; 0 if no sizes are given.
  [[nodiscard]] int size(Item item) const { return inventory_.sizes.empty() ? 0 : inventory_.sizes[item]; }

  [[nodiscard]] bool has(Detail detail) const { return !inventory_.details[std::to_underlying(detail)].empty(); }
  /// Empty if it isn't known.
  [[nodiscard]] std::string_view detail(Detail detail, Item item) const {
    return has(detail) ? inventory_.details[std::to_underlying(detail)][item] : std::string_view();
  }
  [[nodiscard]] std::string_view tierCode() const { return inventory_.tierCode; }

  /// Null for `crane=none`.
  [[nodiscard]] const CraneModel* crane() const { return crane_ ? &*crane_ : nullptr; }
  /// From `minutes`.
  [[nodiscard]] std::optional<Nanoseconds> timeLimit() const { return timeLimit_; }
  // The places of a `CraneState`. Row 0 is the lane.
  [[nodiscard]] int placeAt(int bay, int row) const { return (bay * (rows() + 1)) + row; }
  [[nodiscard]] int bayOfPlace(int place) const { return place / (rows() + 1); }
  [[nodiscard]] int rowOfPlace(int place) const { return place % (rows() + 1); }

  /// Lets due containers leave until none is on top, and lists them in order.
  virtual std::vector<Departure> retrieveDue(Position& /*position*/) const { return {}; }
  /// By item: whether the container stands in the position, above one that leaves sooner.
  [[nodiscard]] std::vector<bool> blockers(const Position& position) const;
  /// By item: whether the container stands in the position and must be moved at least once.
  [[nodiscard]] virtual std::vector<bool> badlyPlaced(const Position& position) const = 0;
  [[nodiscard]] int badlyPlacedCount(const Position& position) const;
  /// No plan from the position is shorter. The searches know stronger bounds; this one can be put in words.
  [[nodiscard]] int lowerBound(const Position& position) const;

  [[nodiscard]] Settings settings() const override;
  [[nodiscard]] Settings effectiveSettings() const override;
  [[nodiscard]] const Position& start() const final { return start_; }
  [[nodiscard]] std::shared_ptr<const Puzzle> startingAt(const Position& position) const final;
  [[nodiscard]] std::optional<CraneState> craneAtStart() const final;
  [[nodiscard]] bool countsTime() const final { return countsTime_; }
  [[nodiscard]] std::optional<int> leftUndone(const Position& position) const final;
  [[nodiscard]] Solution construct() const override;
  [[nodiscard]] std::vector<Step> legalSteps(const Position& position, std::size_t most) const final;

  [[nodiscard]] Text stackInWords(int stack) const final;
  [[nodiscard]] std::string stackLabel(int stack) const final;
  [[nodiscard]] std::string itemName(Item item) const final;
  [[nodiscard]] std::string itemId(Item item) const final;
  [[nodiscard]] Text describe(const Move& move) const final;
  [[nodiscard]] Text explainSetting(const Setting& row) const override;
  /// How far down and up the setting's next values lie that split the stacks evenly into bays.
  [[nodiscard]] std::array<int, 2> stridesOf(const Setting& row) const;
  [[nodiscard]] std::vector<Note> explain(const Position& position) const final;

  /// Ids, sizes, labels, zones and the goal follow their containers and stacks into a changed `start`.
  [[nodiscard]] Revision withSettings(const Settings& changes) const final;
  [[nodiscard]] Revision withEdit(const Edit& edit) const final;

 protected:
  /// Throws an InputError. `minutes` is that setting's value, if the puzzle has it.
  explicit BayPuzzle(const Settings& settings, std::string_view minutes = "");

  [[nodiscard]] const Inventory& inventory() const { return inventory_; }
  /// Any due containers leave first.
  void setStart(Position position, CraneState crane);
  [[nodiscard]] bool hasRoom(const Stack& stack) const { return static_cast<int>(stack.size()) < tiers(); }
  [[nodiscard]] Text craneRule() const;
  /// What the block, the sizes and the crane's time add to the rules.
  [[nodiscard]] Texts blockRules() const;

 private:
  std::optional<Refusal> apply(Position& position, std::span<Move> step) const final;
  std::optional<Refusal> applyTimed(Position& position, std::span<Move> step, CraneState& crane) const final;

  /// Why the puzzle's own rules keep the crane from lifting the top container of `move.from`.
  [[nodiscard]] virtual std::optional<Refusal> refuseLift(const Position& /*position*/, const Move& /*move*/) const {
    return std::nullopt;
  }
  /// A sentence on what makes a container badly placed.
  [[nodiscard]] virtual Text badPlaceInWords() const = 0;
  /// Moves that are needed besides one for each badly placed container.
  [[nodiscard]] virtual std::vector<BoundTerm> extraMoves(const Position& position) const = 0;

  std::optional<Refusal> identifyLoad(const Position& position, Move& move) const;
  [[nodiscard]] bool mayReach(int from, int to) const { return across() || bayOf(from) == bayOf(to); }
  [[nodiscard]] bool suits(const Stack& stack, Item item) const {
    return stack.empty() || size(stack[0]) == size(item);
  }
  /// Makes the move alone, without the departures.
  std::optional<Refusal> carry(Position& position, Move& move) const;
  [[nodiscard]] bool isDrawn() const;
  [[nodiscard]] Settings sizeSettings() const;
  [[nodiscard]] Revision withAnotherDraw(const Settings& changes) const;
  [[nodiscard]] Revision withLayout(const Layout& layout, const Matching& matching, const Settings& changes) const;
  [[nodiscard]] Revision withStackCount(const Settings& changes) const;

  Inventory inventory_;
  std::optional<CraneModel> crane_;
  /// Those of the crane and its objective.
  Settings craneSettings_;
  bool countsTime_ = false;
  std::optional<Nanoseconds> timeLimit_;
  Position start_;
  CraneState craneAtStart_;
};

inline constexpr std::array kBayViewLabels{phrase("By order"), phrase("By vessel"), phrase("By port")};

template <class Kind>
constexpr Family bayFamily(std::string_view name, Phrase title, Phrase shortTitle,
                           std::span<const Setting* const> settings, std::span<const Example> examples) {
  return {.name = name,
          .title = title,
          .shortTitle = shortTitle,
          .itemNoun = kContainerNoun,
          .stackNoun = kStackNoun,
          .views = "bay,vessel,port",
          .viewLabels = kBayViewLabels,
          .settings = settings,
          .examples = examples,
          .open = [](const Settings& given) -> std::shared_ptr<const Puzzle> { return std::make_shared<Kind>(given); }};
}

}  // namespace stackyard::bay
