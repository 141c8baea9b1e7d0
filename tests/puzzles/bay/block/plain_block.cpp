#include "plain_block.hpp"

#include <algorithm>
#include <cmath>
#include <set>
#include <tuple>

namespace stackyard::testing {
namespace {

template <class Stacks, class Name>
std::string spelt(const Stacks& stacks, const Name& nameOf) {
  std::vector<std::string> fields;
  for (const auto& stack : stacks) {
    std::vector<std::string> names;
    names.reserve(stack.size());
    for (const auto& container : stack) names.push_back(concat(nameOf(container)));
    fields.push_back(join(names, ","));
  }
  return join(fields, "/");
}

struct PlainState {
  double spent = 0;
  SmallBlock::Stacks stacks;
  int bay = -1;
  int row = 0;

  auto operator<=>(const PlainState&) const = default;
};

double drive(double metres, double perMinute, double runUp) {
  const double speed = perMinute / 60;
  return metres < 2 * runUp ? 2 * std::sqrt(2 * runUp * metres) / speed : (metres + 2 * runUp) / speed;
}

double tripTime(const SmallBlock& block, const PlainState& state, int bay, int row, bool loaded) {
  const double gantry = bay == state.bay ? 0 : block.bayChange + 3.5 * std::abs(bay - state.bay);
  if (block.crane == "rmg") return gantry + 1.2 * std::abs(row - state.row);
  const auto metres = [](int at) { return at == 0 ? 0 : 3.438 + 2.738 * (at - 1); };
  return gantry + drive(std::abs(metres(row) - metres(state.row)), loaded ? 70 : 130, 2.5);
}

/// `to` is −1 for a departure.
void lift(const SmallBlock& block, PlainState& state, int from, int to) {
  const int rows = static_cast<int>(block.stacks.size()) / block.bays;
  const auto depthOf = [&](std::size_t tier) { return block.tiers - static_cast<double>(tier) + 1; };
  const double source = depthOf(state.stacks[from].size());
  const double target = depthOf(to < 0 ? 1 : state.stacks[to].size() + 1);
  if (to >= 0) state.stacks[to].push_back(state.stacks[from].back());
  state.stacks[from].pop_back();
  if (block.crane == "none") {
    state.spent += to < 0 ? 0 : 1;
    return;
  }
  if (state.bay < 0)
    std::tie(state.bay, state.row) = std::pair(from / rows, block.crane == "rmg" ? from % rows + 1 : 0);
  const auto travel = [&](int bay, int row, bool loaded) {
    state.spent += tripTime(block, state, bay, row, loaded);
    std::tie(state.bay, state.row) = std::pair(bay, row);
  };
  travel(from / rows, from % rows + 1, false);
  to < 0 ? travel(from / rows, 0, true) : travel(to / rows, to % rows + 1, true);
  const auto hoist = [](double depth) {
    return drive(2 + 2.591 * depth, 60, 2.65) + drive(2 + 2.591 * depth, 30, 2.65);
  };
  state.spent += block.crane == "rmg" ? block.handling : hoist(source) + 5 * source + hoist(target);
}

int soonestIn(const std::vector<SmallBlock::Container>& stack) {
  return stack.empty() ? 1000 : std::ranges::min(stack).priority;
}

int soonestOf(const PlainState& state) { return soonestIn(std::ranges::min(state.stacks, {}, soonestIn)); }

void letDueLeave(const SmallBlock& block, PlainState& state) {
  while (block.retrieves) {
    const auto isReady = [due = soonestOf(state)](const auto& stack) {
      return !stack.empty() && stack.back().priority == due;
    };
    const auto ready = std::ranges::find_if(state.stacks, isReady);
    if (ready == state.stacks.end()) return;
    lift(block, state, static_cast<int>(ready - state.stacks.begin()), -1);
  }
}

int blockersIn(const PlainState& state) {
  int blockers = 0;
  for (auto stack : state.stacks) {
    for (; !stack.empty(); stack.pop_back()) blockers += stack.back().priority > soonestIn(stack) ? 1 : 0;
  }
  return blockers;
}

bool isDone(const SmallBlock& block, const PlainState& state) {
  if (block.retrieves) return soonestOf(state) == 1000;
  if (block.goal.empty()) return blockersIn(state) == 0;
  return spelt(state.stacks, [](auto container) { return container.priority; }) == spelt(block.goal, std::identity());
}

bool isLegal(const SmallBlock& block, const PlainState& state, int from, int to) {
  const int rows = static_cast<int>(block.stacks.size()) / block.bays;
  const auto& source = state.stacks[from];
  const auto& target = state.stacks[to];
  return from != to && !source.empty() && std::ssize(target) < block.tiers &&
         (block.across || from / rows == to / rows) && (target.empty() || target.back().feet == source.back().feet) &&
         (!block.retrieves || !block.restricted || soonestIn(source) == soonestOf(state));
}

}  // namespace

Settings SmallBlock::settings() const {
  Settings settings{{"puzzle", retrieves ? "retrieve" : "premarshal"},
                    {"start", spelt(stacks, [](Container container) { return container.priority; })},
                    {"sizes", spelt(stacks, [](Container container) { return container.feet; })},
                    {"tiers", concat(tiers)},
                    {"bays", concat(bays)},
                    {"across", across ? "true" : "false"},
                    {"restricted", restricted ? "true" : "false"}};
  if (crane != "none") settings.merge({{"crane", crane}, {"objective", "time"}, {"bay-change", decimal(bayChange, 1)}});
  if (crane == "rmg") settings.set("handling", decimal(handling, 1));
  if (minutes > 0) settings.set("minutes", decimal(minutes / 100.0, 2));
  if (!goal.empty()) settings.set("goal", spelt(goal, std::identity()));
  return settings;
}

SmallBlock drawSmallBlock(Random& random, bool retrieves, const std::string& crane) {
  SmallBlock block{.tiers = random.between(3, 4), .bays = random.between(1, 3), .retrieves = retrieves, .crane = crane};
  block.stacks.resize(block.bays == 1 ? random.between(3, 4)
                                      : block.bays * (block.bays == 2 ? random.between(2, 3) : 2));
  block.across = random.below(3) > 0;
  block.restricted = random.below(2) > 0;
  if (random.below(4) == 0) block.bayChange = random.below(3);
  if (random.below(4) == 0) block.handling = random.below(4);
  const bool twoSizes = random.below(3) == 0;
  const int alike = random.between(1, 2);
  const bool wide = block.stacks.size() > 4;
  std::vector<int> priorities(retrieves && block.restricted ? random.between(6, 8) : (wide ? 5 : 6));
  for (int index = 0; int& priority : priorities) priority = 1 + index++ / alike;
  random.shuffle(priorities);
  for (std::size_t placed = 0; placed < priorities.size();) {
    const int stack = random.below(static_cast<int>(block.stacks.size()));
    if (std::ssize(block.stacks[stack]) == block.tiers || (block.stacks[stack].empty() && random.below(3) > 0))
      continue;
    block.stacks[stack].push_back({.priority = priorities[placed++], .feet = twoSizes && stack % 2 == 0 ? 20 : 40});
  }
  return block;
}

std::optional<PlainOptimum> plainOptimum(const SmallBlock& block) {
  PlainState start{.stacks = block.stacks};
  letDueLeave(block, start);
  std::set<PlainState> open{start};
  std::set<PlainState> seen;
  std::optional<PlainOptimum> best;
  while (!open.empty()) {
    const PlainState state = open.extract(open.begin()).value();
    if (!seen.insert({.stacks = state.stacks, .bay = state.bay, .row = state.row}).second) continue;
    if (isDone(block, state)) return PlainOptimum{.amount = state.spent};
    if (block.minutes > 0 && (!best || blockersIn(state) < best->blockersLeft)) best = {blockersIn(state), state.spent};
    for (int from = 0; from < std::ssize(state.stacks); ++from) {
      for (int to = 0; to < std::ssize(state.stacks); ++to) {
        if (!isLegal(block, state, from, to)) continue;
        PlainState next = state;
        lift(block, next, from, to);
        letDueLeave(block, next);
        if (block.minutes == 0 || next.spent <= block.minutes * 0.6 + 1e-7) open.insert(next);
      }
    }
  }
  return best;
}

}  // namespace stackyard::testing
