#include "puzzles/bay/retrieve.hpp"

#include <algorithm>
#include <array>
#include <utility>

#include "core/common_settings.hpp"
#include "core/error.hpp"
#include "puzzles/bay/bay_settings.hpp"

namespace stackyard::bay {
namespace {

constexpr std::array kRetrievalSettings{&kStacks, &kFill, &kAlike, &kTiers, &kRestricted, &kIds, &kLabels};

constexpr std::array kRetrievalExamples{
    Example{.title = phrase("Loading a ship"),
            .why = phrase(
                "Containers must leave in order; put each one that is in the way where it won't be in the way again."),
            .link = "puzzle=retrieve&start=6,1,11/3,12,8/10,2,7/4,9,5&tiers=5"},
    Example{.title = phrase("Thinking ahead"),
            .why = phrase("Here the crane may move any container, and tidying a stack early saves relocations later."),
            .link = "puzzle=retrieve&start=1,7,8,9/10,2,5/11,3,4/12,6&tiers=5&restricted=false"},
    Example{.title = phrase("Three lorries"),
            .why = phrase("Named containers, several for each lorry: which to dig out first is part of the plan."),
            .link = "puzzle=retrieve&start=1,3,2/2,1,3/1,2,3/3,2&tiers=4&ids=Tea,Tiles,Rice/Wool,Cocoa,Paper/"
                    "Coffee,Salt,Glass/Cork,Soap"},
    Example{.title = phrase("A busy terminal"),
            .why = phrase("Forty containers: watch the best plan and the lower bound close in on each other."),
            .link = "puzzle=retrieve&stacks=8&fill=5&seed=4&tab=bounds"},
};

}  // namespace

constinit const Family Retrieve::kFamily =
    bayFamily<Retrieve>("retrieve", phrase("Container retrieval"), phrasec("short title", "Retrieval"),
                        kRetrievalSettings, kRetrievalExamples);

Retrieve::Retrieve(const Settings& settings)
    : BayPuzzle(settings), restricted_(settings.boolean(kRestricted)), schedule_(inventory().ranks) {
  if (!settings.raw(setting::kGoal.name).empty()) reject("Retrieval takes no goal: it always ends with an empty bay.");
  schedule_.push_back(rankCount());
  std::ranges::sort(schedule_);
  Position position = givenStart();
  retrieveDue(position);
  setStart(std::move(position));
}

int Retrieve::earliest(const Stack& stack) const {
  int least = rankCount();
  for (const Item item : stack) least = std::min(least, rank(item));
  return least;
}

int Retrieve::dueRank(const Position& position) const { return schedule_[containerCount() - itemsIn(position)]; }

bool Retrieve::mayDig(const Position& position, int stack) const {
  return !restricted_ || earliest(position[stack]) == dueRank(position);
}

std::vector<Departure> Retrieve::retrieveDue(Position& position) const {
  std::vector<Departure> departures;
  for (bool more = true; more;) {
    more = false;
    const int due = dueRank(position);
    for (int stack = 0; stack < stackCount(); ++stack) {
      for (Stack& items = position[stack]; !items.empty() && rank(items.back()) == due; items.pop_back()) {
        departures.push_back({.item = items.back(), .stack = stack});
        more = true;
      }
    }
  }
  return departures;
}

std::vector<Item> Retrieve::departed(const Position& position) const {
  std::vector<bool> present(containerCount());
  for (const Stack& stack : position) {
    for (const Item item : stack) present[item] = true;
  }
  std::vector<Item> gone;
  for (Item item = 0; item < containerCount(); ++item) {
    if (!present[item]) gone.push_back(item);
  }
  std::ranges::sort(gone, {}, [this](Item item) { return rank(item) * kMostContainers + item; });
  return gone;
}

std::vector<bool> Retrieve::badlyPlaced(const Position& position) const {
  std::vector<bool> marks(containerCount());
  for (const Stack& stack : position) {
    int least = rankCount();
    for (const Item item : stack) {
      marks[item] = rank(item) > least;
      least = std::min(least, rank(item));
    }
  }
  return marks;
}

Settings Retrieve::settings() const {
  Settings settings = BayPuzzle::settings();
  if (!restricted_) settings.set(kRestricted.name, "false");
  return settings;
}

Settings Retrieve::effectiveSettings() const {
  Settings effective = BayPuzzle::effectiveSettings();
  effective.set(kRestricted.name, restricted_ ? "true" : "false");
  return effective;
}

bool Retrieve::isGoal(const Position& position) const { return itemsIn(position) == 0; }

std::shared_ptr<const Puzzle> Retrieve::startingAt(const Position& position) const {
  auto puzzle = std::make_shared<Retrieve>(*this);
  Position settled = position;
  retrieveDue(settled);
  puzzle->setStart(std::move(settled));
  return puzzle;
}

// A container can be uncovered exactly if the bay has a free slot for each tier above it. Free slots only grow in
// number, and a relocated container always lands within reach, so no legal move changes whether a plan exists.
Solution Retrieve::construct() const {
  Solution solution = BayPuzzle::construct();
  struct Place {
    int rank = 0;
    int tiersAbove = 0;
    Departure container;
  };
  std::vector<Place> places;
  for (int stack = 0; stack < stackCount(); ++stack) {
    int tiersAbove = tiers();
    for (const Item item : start()[stack]) places.push_back({rank(item), --tiersAbove, {item, stack}});
  }
  std::ranges::stable_sort(places, {}, [](const Place& place) { return place.rank * kMostTiers + place.tiersAbove; });

  int freeSlots = stackCount() * tiers() - itemsIn(start());
  for (const Place& place : places) {
    if (place.tiersAbove > freeSlots++) {
      solution.unsolvable = true;
      solution.remark =
          tr("Container {container} lies too deep in stack {stack}: when it is due, the other stacks have no room for "
             "all that lies on it.",
             itemName(place.container.item), stackName(place.container.stack));
      break;
    }
  }
  return solution;
}

std::optional<Refusal> Retrieve::refuseLift(const Position& position, const Move& move) const {
  if (mayDig(position, move.from)) return std::nullopt;
  return Refusal{
      .rule = "not-due",
      .sentence = tr("Only a stack that holds a due container may be dug into, and stack {stack} holds none.",
                     stackName(move.from)),
      .move = move};
}

std::optional<Refusal> Retrieve::apply(Position& position, std::span<Move> step) const {
  auto refusal = BayPuzzle::apply(position, step);
  if (!refusal) retrieveDue(position);
  return refusal;
}

Texts Retrieve::rulesInWords() const {
  return {tr("Containers leave in the order of their numbers; one that is due and on top leaves at once, at no cost."),
          craneRule(), explainSetting(kRestricted), tr("Empty the bay with the fewest relocations.")};
}

Texts Retrieve::briefing() const {
  return {tr("Let the containers leave in number order, moving as few as you can out of the way."), craneRule(),
          explainSetting(kRestricted)};
}

Text Retrieve::explainSetting(const Setting& row) const {
  if (&row != &kRestricted) return {};
  return restricted_ ? tr("The crane may lift only from a stack that holds a due container.")
                     : tr("The crane may lift from any stack.");
}

Text Retrieve::badPlaceInWords() const {
  return tr("A container is badly placed if it lies above one that leaves sooner.");
}

std::vector<BoundTerm> Retrieve::extraMoves(const Position& position) const {
  const int due = dueRank(position);
  int latestAccepted = due;
  for (const Stack& stack : position) {
    if (hasRoom(stack)) latestAccepted = std::max(latestAccepted, earliest(stack));
  }
  for (int stack = 0; stack < stackCount(); ++stack) {
    if (position[stack].empty() || !mayDig(position, stack)) continue;
    const int top = rank(position[stack].back());
    if (earliest(position[stack]) < top && top <= latestAccepted) return {};
  }
  return {{.moves = 1,
           .reason =
               tr("No badly placed container that the crane may lift now has a stack where it would be out of the way: "
                  "1 extra relocation.")}};
}

}  // namespace stackyard::bay
