#include "puzzles/bay/premarshal.hpp"

#include <algorithm>
#include <array>
#include <utility>

#include "core/common_settings.hpp"
#include "core/error.hpp"
#include "puzzles/bay/bay_settings.hpp"
#include "puzzles/bay/crane_settings.hpp"

namespace stackyard::bay {
namespace {

constexpr auto kPremarshalSettings =
    withCraneFigures(std::array{&kStacks, &kFill, &kAlike, &kTiers, &kZones, &kBays, &kAcross, &kCrane, &kObjective,
                                &kMinutes, &kSizes, &kIds, &kLabels, &kTierCode, &kVessels, &kPorts, &kDue});

constexpr std::array kPremarshalExamples{
    Example{.title = phrase("A small bay"),
            .why = phrase("Sort nine containers so that none lies on one that leaves sooner."),
            .link = "puzzle=premarshal&start=4,9,2/7,1,6/3,8,5/&tiers=4"},
    Example{.title = phrase("A zone for each ship"),
            .why = phrase("Besides being sorted, each ship's containers must end in their own stacks."),
            .link = "puzzle=premarshal&start=3,1,4/2,4,1/1,3,2/4,2/3&tiers=4&zones=1-2/1-2/3-4/3-4/*"},
    Example{.title = phrase("Mirror the bay"),
            .why = phrase("An exact layout as the goal: even well-sorted containers have to travel."),
            .link = "puzzle=premarshal&start=3,2,1/5,4/6/&goal=/6/5,4/3,2,1&tiers=3"},
    Example{.title = phrase("A crowded night shift"),
            .why = phrase(
                "With little room, good containers must make way, and the plan far exceeds the count of bad ones."),
            .link = "puzzle=premarshal&start=5,12,3,16/9,1,14,7/2,11,6,18/13,4,17,8/10,15&tiers=5"},
    Example{.title = phrase("Closing in"),
            .why = phrase("Twenty-eight containers: see the best plan and the lower bound meet."),
            .link = "puzzle=premarshal&stacks=7&fill=4&seed=3&tab=bounds"},
    Example{
        .title = phrase("A night's half hour"),
        .why = phrase("The crane has thirty minutes for six bays: which blockers should it clear, and in which bays?"),
        .link = "puzzle=premarshal&stacks=36&fill=3&tiers=5&bays=6&across=false&crane=rtg&minutes=30&seed=1&tab=crane"},
};

/// The goal's layout, with a container of the right priority in every slot.
Position readGoal(std::string_view text, const Inventory& inventory) {
  const Layout layout = readLayout(text, setting::kGoal.name, inventory.bays);
  if (layout.size() != inventory.given.size()) {
    reject("The goal has {stacks}, but the start has {wanted}.", counted(layout.size(), kStackNoun),
           inventory.given.size());
  }
  requireFit(layout, inventory, setting::kGoal.name);

  constexpr Priority kPlaced = -1;
  std::vector<Priority> waiting = inventory.priorities;
  Position goal;
  for (const auto& priorities : layout) {
    Stack& stack = goal.emplace_back();
    for (const Priority priority : priorities) {
      const auto container = std::ranges::find(waiting, priority);
      if (container == waiting.end())
        reject("The goal has more containers of priority {priority} than the start.", priority);
      stack.push_back(static_cast<Item>(container - waiting.begin()));
      *container = kPlaced;
    }
  }
  for (const Priority priority : waiting) {
    if (priority != kPlaced) reject("The goal has fewer containers of priority {priority} than the start.", priority);
  }
  return goal;
}

}  // namespace

constinit const Family Premarshal::kFamily =
    bayFamily<Premarshal>("premarshal", phrase("Container pre-marshalling"), phrasec("short title", "Pre-marshalling"),
                          kPremarshalSettings, kPremarshalExamples);

Premarshal::Premarshal(const Settings& settings) : BayPuzzle(settings, trim(settings.raw(kMinutes.name))) {
  const std::string_view zones = trim(settings.raw(kZones.name));
  const std::string_view goal = trim(settings.raw(setting::kGoal.name));
  if (!zones.empty() && !goal.empty())
    reject("Give either zones or goal: an exact goal already places every container.");
  if (timeLimit() && !(zones.empty() && goal.empty())) {
    reject("The setting minutes doesn't go with zones or goal: it only counts the blockers that are left.");
  }
  if (!zones.empty()) zones_ = readZones(zones, stackCount());
  if (!goal.empty()) goal_ = readGoal(goal, inventory());
}

int Premarshal::wellPlacedHeight(const Position& position, int stack) const {
  const Stack& items = position[stack];
  const auto canStay = [&](std::size_t tier) {
    if (goal_) return tier < (*goal_)[stack].size() && rank(items[tier]) == rank((*goal_)[stack][tier]);
    return allows(stack, items[tier]) && (tier == 0 || rank(items[tier]) <= rank(items[tier - 1]));
  };
  std::size_t height = 0;
  while (height < items.size() && canStay(height)) ++height;
  return static_cast<int>(height);
}

std::vector<bool> Premarshal::badlyPlaced(const Position& position) const {
  if (timeLimit()) return blockers(position);
  std::vector<bool> marks(containerCount());
  for (int stack = 0; stack < stackCount(); ++stack) {
    for (const Item item : std::span(position[stack]).subspan(wellPlacedHeight(position, stack))) marks[item] = true;
  }
  return marks;
}

bool Premarshal::isGoal(const Position& position) const {
  for (int stack = 0; stack < stackCount(); ++stack) {
    if (std::cmp_less(wellPlacedHeight(position, stack), position[stack].size())) return false;
  }
  return true;
}

Settings Premarshal::settings() const {
  Settings settings = BayPuzzle::settings();
  if (!zones_.empty()) settings.set(kZones.name, writeZones(zones_));
  if (goal_) settings.set(setting::kGoal.name, writePriorities(inventory(), *goal_));
  return settings;
}

Settings Premarshal::effectiveSettings() const {
  Settings effective = BayPuzzle::effectiveSettings();
  // These apply even while empty, so that the page offers them.
  if (zones_.empty()) effective.set(kZones.name, "");
  if (!goal_) effective.set(setting::kGoal.name, "");
  if (crane() != nullptr && !timeLimit()) effective.set(kMinutes.name, "");
  return effective;
}

std::shared_ptr<const Puzzle> Premarshal::resumedAt(const Position& position, CraneState crane) const {
  auto puzzle = std::make_shared<Premarshal>(*this);
  puzzle->setStart(position, crane);
  return puzzle;
}

Solution Premarshal::construct() const {
  Solution solution = BayPuzzle::construct();
  for (Item item = 0; item < containerCount() && !zones_.empty(); ++item) {
    if (std::ranges::any_of(zones_, [&](const Zone& zone) { return zone.holds(priority(item)); })) continue;
    solution.unsolvable = true;
    solution.remark = tr("No zone takes priority {priority}.", priority(item));
    break;
  }
  return solution;
}

Texts Premarshal::rulesInWords() const {
  Texts rules{craneRule()};
  if (timeLimit()) {
    rules.push_back(briefing().front());
  } else if (goal_) {
    rules.push_back(tr("Reach exactly the goal layout; containers with equal numbers are interchangeable."));
  } else {
    rules.push_back(
        tr("A smaller number leaves sooner, so in the end no container may lie on one with a smaller number."));
  }
  if (!zones_.empty()) rules.push_back(explainSetting(kZones));
  for (const Text& rule : blockRules()) rules.push_back(rule);
  return rules;
}

Texts Premarshal::briefing() const {
  Texts all{tr("Restack the bay, one top container at a time, until none lies on a smaller number."), craneRule()};
  if (bays() > 1)
    all.front() = tr("Restack the block, one top container at a time, until none lies on a smaller number.");
  if (goal_) all.front() = tr("Restack the containers as in the goal, moving one top container at a time.");
  if (timeLimit()) {
    all.front() =
        tr("Within {time}, leave as few containers as you can above a smaller number.", timeInWords(*timeLimit()));
  }
  if (!zones_.empty()) all.push_back(explainSetting(kZones));
  for (const Text& rule : blockRules()) all.push_back(rule);
  return all;
}

Text Premarshal::explainSetting(const Setting& row) const {
  if (&row != &kZones) return BayPuzzle::explainSetting(row);
  return zones_.empty() ? tr("Without zones, any container may end in any stack.")
                        : tr("Each stack must end with only the numbers of its zone.");
}

Text Premarshal::badPlaceInWords() const {
  if (timeLimit()) return tr("A container is badly placed if it lies above one that leaves sooner.");
  if (goal_) return tr("A container is badly placed if it, or one below it, isn't where the goal wants it.");
  if (zones_.empty()) return tr("A container is badly placed if it, or one below it, lies on a smaller number.");
  return tr("A container is badly placed if it, or one below it, is outside its zone or lies on a smaller number.");
}

}  // namespace stackyard::bay
