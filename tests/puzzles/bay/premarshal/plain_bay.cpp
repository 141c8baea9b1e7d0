#include "puzzles/bay/premarshal/plain_bay.hpp"

#include <algorithm>
#include <deque>
#include <functional>
#include <string>

namespace stackyard::testing {
namespace {

using Stacks = PlainBay::Stacks;

bool tryMove(Stacks& stacks, int tiers, int from, int to) {
  if (from == to || stacks[from].empty() || std::ssize(stacks[to]) == tiers) return false;
  stacks[to].push_back(stacks[from].back());
  stacks[from].pop_back();
  return true;
}

/// Spreads out from `sources`, until `stop` says so or nothing is left.
std::map<Stacks, int> spread(const std::vector<Stacks>& sources, int tiers,
                             const std::function<bool(const Stacks&)>& stop) {
  std::map<Stacks, int> distances;
  std::deque<Stacks> queue(sources.begin(), sources.end());
  for (const Stacks& source : sources) distances[source] = 0;
  for (; !queue.empty() && !stop(queue.front()); queue.pop_front()) {
    Stacks stacks = queue.front();
    const int distance = distances[stacks];
    for (int from = 0; from < std::ssize(stacks); ++from) {
      for (int to = 0; to < std::ssize(stacks); ++to) {
        if (!tryMove(stacks, tiers, from, to)) continue;
        if (distances.try_emplace(stacks, distance + 1).second) queue.push_back(stacks);
        tryMove(stacks, tiers, to, from);
      }
    }
  }
  return distances;
}

std::string write(const Stacks& stacks) {
  std::string text;
  for (const auto& stack : stacks) {
    if (&stack != &stacks.front()) text += '/';
    for (const int& priority : stack) text += (&priority == &stack.front() ? "" : ",") + std::to_string(priority);
  }
  return text;
}

/// With as many priorities as containers, all differ.
std::vector<int> drawPriorities(Random& random, const BayShape& shape) {
  std::vector<int> priorities(shape.containers);
  for (int i = 0; i < shape.containers; ++i) {
    priorities[i] = shape.priorities >= shape.containers ? i + 1 : random.between(1, shape.priorities);
  }
  return priorities;
}

Stacks deal(Random& random, const BayShape& shape, std::vector<int> priorities) {
  random.shuffle(priorities);
  Stacks stacks(shape.stacks);
  while (!priorities.empty()) {
    auto& stack = stacks[random.below(shape.stacks)];
    if (std::ssize(stack) == shape.tiers) continue;
    stack.push_back(priorities.back());
    priorities.pop_back();
  }
  return stacks;
}

}  // namespace

bool PlainBay::isGoal(const Stacks& stacks) const {
  if (!goal.empty()) return stacks == goal;
  for (std::size_t i = 0; i < stacks.size(); ++i) {
    if (!std::ranges::is_sorted(stacks[i], std::greater{})) return false;
    if (zones.empty() || stacks[i].empty()) continue;
    if (stacks[i].back() < zones[i].first || stacks[i].front() > zones[i].second) return false;
  }
  return true;
}

std::map<Stacks, int> PlainBay::distances() const {
  const auto never = [](const Stacks&) { return false; };
  std::map<Stacks, int> all = spread({start}, tiers, never);
  std::vector<Stacks> goals;
  for (auto& [stacks, distance] : all) {
    distance = -1;
    if (isGoal(stacks)) goals.push_back(stacks);
  }
  // Every move can be undone, so the way from the goals is as long as the way to them.
  return goals.empty() ? all : spread(goals, tiers, never);
}

int PlainBay::optimum() const {
  Stacks last;
  const auto distances = spread({start}, tiers, [&](const Stacks& stacks) { return isGoal(last = stacks); });
  return isGoal(last) ? distances.at(last) : -1;
}

Settings PlainBay::settings() const {
  Settings settings{{"tiers", std::to_string(tiers)}, {"start", write(start)}};
  if (!goal.empty()) settings.set("goal", write(goal));
  std::string ranges;
  for (const auto& [least, most] : zones) {
    ranges += (ranges.empty() ? "" : "/") + std::to_string(least) + "-" + std::to_string(most);
  }
  if (!zones.empty()) settings.set("zones", ranges);
  return settings;
}

std::shared_ptr<const bay::Premarshal> PlainBay::open() const { return std::make_shared<bay::Premarshal>(settings()); }

std::string PlainBay::text() const {
  std::string text;
  for (const auto& [name, value] : settings()) text.append(" --").append(name).append(" ").append(value);
  return text;
}

PlainBay randomBay(Random& random, const BayShape& shape) {
  const std::vector<int> priorities = drawPriorities(random, shape);
  PlainBay bay{.tiers = shape.tiers, .start = deal(random, shape, priorities)};
  if (shape.goal == Goal::exact) bay.goal = deal(random, shape, priorities);
  for (int stack = 0; stack < shape.stacks && shape.goal == Goal::zones; ++stack) {
    const int least = random.below(2) == 0 ? 1 : random.between(1, shape.priorities);
    bay.zones.emplace_back(least, random.below(2) == 0 ? shape.priorities : random.between(least, shape.priorities));
  }
  return bay;
}

PlainBay scrambledBay(Random& random, const BayShape& shape, int moves) {
  std::vector<int> priorities = drawPriorities(random, shape);
  PlainBay bay{.tiers = shape.tiers, .start = deal(random, shape, priorities)};
  if (shape.goal == Goal::exact) bay.goal = bay.start;
  if (shape.goal == Goal::zones) {
    // Each stack takes a stretch of the priorities, and its zone is that stretch or somewhat wider.
    std::ranges::sort(priorities);
    const int margin = 1 + (shape.priorities / 4);
    for (auto next = priorities.begin(); auto& stack : bay.start) {
      for (int& priority : stack) priority = *next++;
      const int least = stack.empty() ? 1 : std::max(1, stack.front() - random.below(margin));
      bay.zones.emplace_back(least, (stack.empty() ? 1 : stack.back()) + random.below(margin));
    }
  }
  if (shape.goal != Goal::exact) {
    for (auto& stack : bay.start) std::ranges::sort(stack, std::greater{});
  }
  // Runs of moves from one stack dig deeper than single ones would.
  while (moves > 0) {
    const int from = random.below(shape.stacks);
    for (int run = random.between(1, 2 * shape.tiers); run > 0; --run, --moves) {
      tryMove(bay.start, shape.tiers, from, random.below(shape.stacks));
    }
  }
  return bay;
}

}  // namespace stackyard::testing
