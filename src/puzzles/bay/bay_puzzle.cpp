#include "puzzles/bay/bay_puzzle.hpp"

#include <algorithm>
#include <cmath>
#include <utility>

#include "core/common_settings.hpp"
#include "core/error.hpp"
#include "core/stored_plan.hpp"
#include "puzzles/bay/bay_settings.hpp"
#include "puzzles/bay/crane_settings.hpp"
#include "puzzles/bay/lifts.hpp"
#include "puzzles/bay/slots.hpp"

namespace stackyard::bay {
namespace {

Note assumedHeightNote(int tiers) {
  return {
      .title = tr("Height limit"),
      .text = tiers == kMostTiers
                  ? trn("No height limit was given, so {count} tier is assumed: the tallest stack plus two, as far as "
                        "the limit allows.",
                        "No height limit was given, so {count} tiers are assumed: the tallest stack plus two, as far "
                        "as the limit allows.",
                        tiers)
                  : trn("No height limit was given, so {count} tier is assumed: the tallest stack plus two.",
                        "No height limit was given, so {count} tiers are assumed: the tallest stack plus two.", tiers)};
}

}  // namespace

BayPuzzle::BayPuzzle(const Settings& settings, std::string_view minutes)
    : inventory_(readInventory(settings)),
      crane_(CraneModel::read(settings, rows(), tiers())),
      countsTime_(settings.text(kObjective) == "time" || !minutes.empty()),
      start_(inventory_.given) {
  if (countsTime_ && !crane_) {
    reject("The setting {setting} needs a crane: set crane to rmg or rtg.",
           minutes.empty() ? std::string_view("objective=time") : kMinutes.name);
  }
  if (crane_) craneSettings_ = crane_->settings();
  craneSettings_.setUnlessDefault(kObjective, settings.text(kObjective));
  if (minutes.empty()) return;
  craneSettings_.set(kMinutes.name, normalize(kMinutes, minutes));
  timeLimit_ = std::llround(craneSettings_.number(kMinutes) * 60 * kSecond);
}

void BayPuzzle::setStart(Position position, CraneState crane) {
  LiftLog log(*this, crane);
  log.retrieveDue(position);
  start_ = std::move(position);
  craneAtStart_ = log.crane();
}

std::shared_ptr<const Puzzle> BayPuzzle::startingAt(const Position& position) const { return resumedAt(position, {}); }

std::optional<CraneState> BayPuzzle::craneAtStart() const {
  return crane_ ? std::optional(craneAtStart_) : std::nullopt;
}

std::vector<bool> BayPuzzle::blockers(const Position& position) const {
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

std::optional<int> BayPuzzle::leftUndone(const Position& position) const {
  return timeLimit_ ? std::optional(badlyPlacedCount(position)) : std::nullopt;
}

int BayPuzzle::badlyPlacedCount(const Position& position) const {
  int count = 0;
  for (const bool bad : badlyPlaced(position)) count += bad ? 1 : 0;
  return count;
}

int BayPuzzle::lowerBound(const Position& position) const {
  if (timeLimit_ || isGoal(position)) return 0;
  int bound = badlyPlacedCount(position);
  for (const BoundTerm& term : extraMoves(position)) bound += term.moves;
  return bound;
}

bool BayPuzzle::isDrawn() const { return !inventory_.settings.has(setting::kStart.name); }

/// The settings of a random bay of about this one's size.
Settings BayPuzzle::sizeSettings() const {
  const int fill = std::max(1, containerCount() / stackCount());
  const int alike = std::max(1, containerCount() / std::max(1, rankCount()));
  return {{kStacks.name, concat(stackCount())},
          {kFill.name, concat(fill)},
          {kAlike.name, isDrawn() ? inventory_.settings.text(kAlike) : concat(alike)}};
}

Settings BayPuzzle::settings() const {
  Settings settings = inventory_.settings;
  settings.merge(craneSettings_);
  return settings;
}

Settings BayPuzzle::effectiveSettings() const {
  Settings effective = settings();
  effective.merge(isDrawn() ? sizeSettings() : Settings{{kStacks.name, concat(stackCount())}});
  effective.set(setting::kStart.name, writePriorities(inventory_, givenStart()));
  effective.set(kTiers.name, concat(tiers()));
  const auto imply = [&effective](const Setting& row) { effective.set(row.name, effective.text(row)); };
  imply(kBays);
  imply(kCrane);
  if (bays() > 1) imply(kAcross);
  if (crane_ && !timeLimit_) imply(kObjective);
  return effective;
}

Solution BayPuzzle::construct() const {
  Solution solution{.lowerBound = lowerBound(start_), .method = "inspection"};
  if (tiersAssumed()) solution.notes.push_back(assumedHeightNote(tiers()));
  const bool stuck = legalSteps(start_, 1).empty();
  if (countsTime_) {
    solution.timeBound = Cost{stuck || !timeLimit_ ? leftUndone(start_) : 0, toMilliseconds(craneAtStart_.elapsed)};
  }
  if (timeLimit_ || isGoal(start_)) {
    solution.plan = std::make_shared<StoredPlan>(*this);
  } else if (stuck) {
    solution.unsolvable = true;
    solution.remark = tr("No container can be moved: no other stack has room for it.");
  }
  return solution;
}

std::vector<Step> BayPuzzle::legalSteps(const Position& position, std::size_t most) const {
  std::vector<Step> steps;
  for (int from = 0; from < stackCount(); ++from) {
    if (position[from].empty()) continue;
    Move move{.from = from, .item = position[from].back()};
    if (refuseLift(position, move)) continue;
    for (move.to = 0; move.to < stackCount(); ++move.to) {
      if (steps.size() == most) return steps;
      const Stack& target = position[move.to];
      if (move.to != from && hasRoom(target) && mayReach(from, move.to) && suits(target, move.item))
        steps.push_back({move});
    }
  }
  return steps;
}

std::optional<Refusal> BayPuzzle::identifyLoad(const Position& position, Move& move) const {
  const auto refuse = [&move](std::string_view rule, Text sentence, Item obstacle = kUnstated) {
    return Refusal{.rule = rule, .sentence = std::move(sentence), .move = move, .obstacle = obstacle};
  };
  if (move.item < kUnstated || move.item >= containerCount()) {
    move.item = kUnstated;
    return refuse("no-such-item", tr("There is no such container."));
  }
  const int holder = move.item == kUnstated ? move.from : stackHolding(position, move.item);
  if (move.from == kUnstated) move.from = holder;
  if (move.from == kUnstated && move.item != kUnstated) {
    return refuse("not-there", tr("Container {container} has left the bay.", itemName(move.item)));
  }
  if (move.from == kUnstated || move.to == kUnstated) {
    return refuse("incomplete", tr("A move must say what to lift and where to put it."));
  }
  const Stack& source = position[move.from];
  if (source.empty()) return refuse("empty", tr("Stack {stack} is empty.", stackName(move.from)));

  // Containers of equal priority and id have the same name, so the top one may stand in for the one named.
  const Item top = source.back();
  if (move.item == kUnstated || (rank(move.item) == rank(top) && itemId(move.item) == itemId(top))) {
    move.item = top;
    return std::nullopt;
  }
  if (holder != move.from) {
    return refuse("not-there",
                  tr("Container {container} isn't in stack {stack}.", itemName(move.item), stackName(move.from)));
  }
  return refuse(
      "not-on-top",
      tr("Only a top container can be lifted: {container} lies under {top}.", itemName(move.item), itemName(top)), top);
}

std::optional<Refusal> BayPuzzle::carry(Position& position, Move& move) const {
  if (auto refusal = identifyLoad(position, move)) return refusal;
  if (move.to == move.from) {
    return Refusal{.rule = "same-stack", .sentence = tr("A container must go to another stack."), .move = move};
  }
  if (auto refusal = refuseLift(position, move)) return refusal;
  if (!mayReach(move.from, move.to)) {
    return Refusal{
        .rule = "other-bay",
        .sentence = tr("Stack {stack} is in another bay, and a container must stay in its own.", stackName(move.to)),
        .move = move};
  }
  if (!suits(position[move.to], move.item)) {
    return Refusal{.rule = "other-size",
                   .sentence = tr("Stack {stack} holds {first}-foot containers, so a {second}-foot one can't go there.",
                                  stackName(move.to), size(position[move.to].back()), size(move.item)),
                   .move = move,
                   .obstacle = position[move.to].back()};
  }
  if (!hasRoom(position[move.to])) {
    return Refusal{
        .rule = "full",
        .sentence = trn("Stack {stack} is full: the bay is {count} tier high.",
                        "Stack {stack} is full: the bay is {count} tiers high.", tiers(), stackName(move.to)),
        .move = move,
        .obstacle = position[move.to].back()};
  }
  position[move.from].pop_back();
  position[move.to].push_back(move.item);
  return std::nullopt;
}

std::optional<Refusal> BayPuzzle::apply(Position& position, std::span<Move> step) const {
  auto refusal = carry(position, step.front());
  if (!refusal) retrieveDue(position);
  return refusal;
}

std::optional<Refusal> BayPuzzle::applyTimed(Position& position, std::span<Move> step, CraneState& crane) const {
  Move& move = step.front();
  if (auto refusal = carry(position, move)) return refusal;
  LiftLog log(*this, crane);
  log.noteMove(position, move);
  if (timeLimit_ && log.crane().elapsed > *timeLimit_) {
    position[move.to].pop_back();
    position[move.from].push_back(move.item);
    return Refusal{
        .rule = "out-of-time",
        .sentence = tr("That lift would take {time}, but only {left} of the time is left.",
                       timeInWords(log.lifts().back().time.total()), timeInWords(*timeLimit_ - crane.elapsed)),
        .move = move};
  }
  log.retrieveDue(position);
  crane = log.crane();
  return std::nullopt;
}

Text BayPuzzle::stackInWords(int stack) const {
  if (bays() == 1 || !stackLabel(stack).empty()) return Puzzle::stackInWords(stack);
  return tr("{ownName} ({name})", stackTitle(*this, stack), stackName(stack));
}

std::string BayPuzzle::stackLabel(int stack) const { return inventory_.labels.empty() ? "" : inventory_.labels[stack]; }

std::string BayPuzzle::itemName(Item item) const { return concat(priority(item)); }
std::string BayPuzzle::itemId(Item item) const { return inventory_.ids.empty() ? "" : inventory_.ids[item]; }

Text BayPuzzle::describe(const Move& move) const {
  if (move.item == kUnstated || inventory_.ids.empty()) return Puzzle::describe(move);
  return tr("container {container} ({id}) from {from} to {to}", itemName(move.item), itemId(move.item),
            stackName(move.from), stackName(move.to));
}

Text BayPuzzle::craneRule() const {
  return tr("The crane carries a top container to another stack, and no stack may hold more than {tiers}.", tiers());
}

Texts BayPuzzle::blockRules() const {
  Texts rules;
  if (bays() > 1) {
    rules.push_back(trn("Each bay has {count} stack, in order.", "Each bay has {count} stacks, in order.", rows()));
    rules.push_back(explainSetting(kAcross));
  }
  if (!inventory_.sizes.empty()) rules.push_back(tr("Containers of different lengths never share a stack."));
  if (countsTime_ && !timeLimit_) rules.push_back(tr("The best plan is the one that takes the crane least time."));
  return rules;
}

Text BayPuzzle::explainSetting(const Setting& row) const {
  if (&row != &kAcross) return {};
  return across() ? tr("A container may be moved to any bay.")
                  : tr("A container must stay in its bay until it leaves.");
}

std::vector<Note> BayPuzzle::explain(const Position& position) const {
  const int bad = badlyPlacedCount(position);
  std::vector<Note> notes{{.title = position == start_ ? tr("Badly placed at the start: {number}", readable(bad))
                                                       : tr("Badly placed: {number}", readable(bad)),
                           .text = badPlaceInWords()}};
  const std::vector<bool> marks = badlyPlaced(position);
  for (Item item = 0; item < containerCount(); ++item) {
    if (marks[item]) notes.front().items.push_back(item);
  }
  if (!timeLimit_ && !isGoal(position)) {
    Texts account{trn("The badly placed container must move at least once.",
                      "Each of the {count} badly placed containers must move at least once.", bad)};
    for (const BoundTerm& term : extraMoves(position)) account.push_back(term.reason);
    notes.push_back({.title = tr("Why it takes at least {steps}", counted(lowerBound(position), stepNoun())),
                     .text = sentences(account)});
  }
  if (tiersAssumed()) notes.push_back(assumedHeightNote(tiers()));
  return notes;
}

}  // namespace stackyard::bay
