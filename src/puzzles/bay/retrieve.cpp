#include "puzzles/bay/retrieve.hpp"

#include <algorithm>
#include <array>
#include <utility>

#include "core/common_settings.hpp"
#include "core/error.hpp"
#include "puzzles/bay/bay_settings.hpp"
#include "puzzles/bay/crane_settings.hpp"

namespace stackyard::bay {
namespace {

constexpr auto kRetrievalSettings =
    withCraneFigures(std::array{&kStacks, &kFill, &kAlike, &kTiers, &kRestricted, &kBays, &kAcross, &kCrane,
                                &kObjective, &kSizes, &kIds, &kLabels, &kTierCode, &kVessels, &kPorts, &kDue});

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
    Example{.title = phrase("More moves, less time"),
            .why = phrase("Four relocations are enough, but hoisting is slow, and the quickest plan takes five."),
            .link = "puzzle=retrieve&start=9,10,2/4,5,7,3//6,1,8&tiers=5&crane=rtg&objective=time&tab=crane"
                    "&compare=objective&pace=60"},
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
  setStart(givenStart(), {});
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
        departures.push_back({.item = items.back(), .stack = stack, .tier = static_cast<int>(items.size())});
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
  std::ranges::sort(gone, {}, [this](Item item) { return rank(item) * kMostBlockContainers + item; });
  return gone;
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

std::shared_ptr<const Puzzle> Retrieve::resumedAt(const Position& position, CraneState crane) const {
  auto puzzle = std::make_shared<Retrieve>(*this);
  puzzle->setStart(position, crane);
  return puzzle;
}

// A container can be uncovered exactly if the bay has a free slot for each tier above it. Free slots only grow in
// number, and a relocated container always lands within reach, so no legal move changes whether a plan exists.
// With containers of different lengths, the test only tells that there is none.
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

  // Without moves between bays, each has only its own.
  const auto poolOf = [this](int stack) { return across() ? 0 : bayOf(stack); };
  std::vector<int> freeSlots(bays());
  for (int stack = 0; stack < stackCount(); ++stack)
    freeSlots[poolOf(stack)] += tiers() - static_cast<int>(start()[stack].size());
  for (const Place& place : places) {
    if (place.tiersAbove > freeSlots[poolOf(place.container.stack)]++) {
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

Texts Retrieve::rulesInWords() const {
  Texts rules{
      crane() == nullptr
          ? tr("Containers leave in the order of their numbers; one that is due and on top leaves at once, at no cost.")
          : tr("Containers leave in the order of their numbers. One that is due and on top goes at once to the lane of "
               "its bay; several go in the order of their stacks."),
      craneRule(), explainSetting(kRestricted)};
  for (const Text& rule : blockRules()) rules.push_back(rule);
  if (!countsTime()) rules.push_back(tr("Empty the bay with the fewest relocations."));
  return rules;
}

Texts Retrieve::briefing() const {
  Texts all{countsTime() ? tr("Let the containers leave in number order, in as little crane time as you can.")
                         : tr("Let the containers leave in number order, moving as few as you can out of the way."),
            craneRule(), explainSetting(kRestricted)};
  for (const Text& rule : blockRules()) all.push_back(rule);
  return all;
}

Text Retrieve::explainSetting(const Setting& row) const {
  if (&row != &kRestricted) return BayPuzzle::explainSetting(row);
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
