#pragma once

#include <array>
#include <memory>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "core/puzzle.hpp"
#include "puzzles/bay/inventory.hpp"

namespace stackyard::bay {

/// One part of a lower bound.
struct BoundTerm {
  int moves = 0;
  /// A whole sentence.
  Text reason;
};

/// What both container puzzles share: the bay, and a crane that carries a top container to a stack with room.
/// An item is a container's index, counted stack by stack from the bottom of the bay as it was given.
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

  /// By item: whether the container stands in the position and must be moved at least once.
  [[nodiscard]] virtual std::vector<bool> badlyPlaced(const Position& position) const = 0;
  [[nodiscard]] int badlyPlacedCount(const Position& position) const;
  /// No plan from the position is shorter. The searches know stronger bounds; this one can be put in words.
  [[nodiscard]] int lowerBound(const Position& position) const;

  [[nodiscard]] Settings settings() const override { return inventory_.settings; }
  [[nodiscard]] Settings effectiveSettings() const override;
  [[nodiscard]] const Position& start() const final { return start_; }
  [[nodiscard]] Solution construct() const override;
  [[nodiscard]] std::vector<Step> legalSteps(const Position& position, std::size_t most) const final;

  [[nodiscard]] std::string stackLabel(int stack) const final;
  [[nodiscard]] std::string itemName(Item item) const final;
  [[nodiscard]] std::string itemId(Item item) const final;
  [[nodiscard]] Text describe(const Move& move) const final;
  [[nodiscard]] std::vector<Note> explain(const Position& position) const final;

  /// Ids, labels, zones and the goal follow their containers and stacks into a changed `start`.
  [[nodiscard]] Revision withSettings(const Settings& changes) const final;
  [[nodiscard]] Revision withEdit(const Edit& edit) const final;

 protected:
  explicit BayPuzzle(const Settings& settings);

  [[nodiscard]] const Inventory& inventory() const { return inventory_; }
  void setStart(Position position) { start_ = std::move(position); }
  [[nodiscard]] bool hasRoom(const Stack& stack) const { return static_cast<int>(stack.size()) < tiers(); }
  [[nodiscard]] Text craneRule() const;
  std::optional<Refusal> apply(Position& position, std::span<Move> step) const override;

 private:
  /// Why the puzzle's own rules keep the crane from lifting the top container of `move.from`.
  [[nodiscard]] virtual std::optional<Refusal> refuseLift(const Position& /*position*/, const Move& /*move*/) const {
    return std::nullopt;
  }
  /// A sentence on what makes a container badly placed.
  [[nodiscard]] virtual Text badPlaceInWords() const = 0;
  /// Moves that are needed besides one for each badly placed container.
  [[nodiscard]] virtual std::vector<BoundTerm> extraMoves(const Position& position) const = 0;

  std::optional<Refusal> identifyLoad(const Position& position, Move& move) const;
  [[nodiscard]] bool isDrawn() const;
  [[nodiscard]] Settings sizeSettings() const;
  [[nodiscard]] Revision withAnotherDraw(const Settings& changes) const;
  [[nodiscard]] Revision withLayout(const Layout& layout, const Settings& changes) const;

  Inventory inventory_;
  Position start_;
};

inline constexpr std::array kBayViewLabels{phrase("Bay")};

template <class Kind>
constexpr Family bayFamily(std::string_view name, Phrase title, Phrase shortTitle,
                           std::span<const Setting* const> settings, std::span<const Example> examples) {
  return {.name = name,
          .title = title,
          .shortTitle = shortTitle,
          .itemNoun = kContainerNoun,
          .stackNoun = kStackNoun,
          .views = "bay",
          .viewLabels = kBayViewLabels,
          .settings = settings,
          .examples = examples,
          .open = [](const Settings& given) -> std::shared_ptr<const Puzzle> { return std::make_shared<Kind>(given); }};
}

}  // namespace stackyard::bay
