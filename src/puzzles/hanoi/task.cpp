#include "puzzles/hanoi/task.hpp"

#include <algorithm>
#include <utility>

#include "core/characters.hpp"
#include "core/common_settings.hpp"
#include "core/error.hpp"
#include "core/notation.hpp"
#include "core/random.hpp"
#include "core/ranges.hpp"
#include "puzzles/hanoi/words.hpp"

namespace stackyard::hanoi {
namespace {

using setting::kGoal;
using setting::kMethod;
using setting::kSeed;
using setting::kStart;

std::optional<Position> readPosition(const Settings& settings, std::string_view name) {
  if (!settings.has(name)) return std::nullopt;
  const auto stacks = readStacks(settings.raw(name), name);
  if (std::cmp_less(stacks.size(), kPegs.least) || stacks.size() > kMostPegs) {
    reject(trn("The setting {name} lists {count} peg, but there must be from 3 to {most}, as in 3,2,1//.",
               "The setting {name} lists {count} pegs, but there must be from 3 to {most}, as in 3,2,1//.",
               stacks.size(), name, kMostPegs));
  }
  std::int64_t discs = 0;
  for (const NamedStack& stack : stacks) discs += std::ssize(stack.names);
  if (discs > kMostDiscs)
    reject("The setting {name} lists more than the limit of {discs}.", name, counted(kMostDiscs, kDiscNoun));

  Position position;
  std::vector<bool> seen(static_cast<std::size_t>(discs) + 1);
  for (const NamedStack& stack : stacks) {
    const std::string peg = letterName(static_cast<int>(position.size()));
    position.emplace_back();
    for (const std::string& text : stack.names) {
      const std::int64_t number = parseInteger(text).value_or(0);
      if (number < 1 || number > discs) {
        rejectIfCommasAreMissing(text, name);
        reject(
            "In {setting}, peg {peg} holds {name}, but the discs must be numbered from 1 to {last}, which is how many "
            "there are.",
            name, peg, inQuotes(text), discs);
      }
      const auto disc = static_cast<Item>(number);
      if (seen[disc]) reject("In {setting}, disc {disc} appears a second time on peg {peg}.", name, disc, peg);
      seen[disc] = true;
      position.back().push_back(disc);
    }
  }
  return position;
}

void checkPosition(const Task& task, const Position& position, std::string_view name) {
  const auto checkSize = [name](int found, int wanted, const Noun& noun) {
    if (found == wanted) return;
    reject("The setting {name} has {things}, but the other settings call for {wanted}.", name, counted(found, noun),
           wanted);
  };
  checkSize(static_cast<int>(position.size()), task.rules.pegs, kPegNoun);
  checkSize(itemsIn(position), task.discs, kDiscNoun);
  for (int peg = 0; peg < task.rules.pegs; ++peg) {
    Stack below;
    for (const Item disc : position[peg]) {
      if (const Item obstacle = task.rules.obstacle(below, disc); obstacle != kUnstated) {
        reject("In {setting}, disc {upper} lies above disc {lower} on peg {peg}, but {rule}.", name, disc, obstacle,
               letterName(peg), landingRuleInWords(task.rules));
      }
      below.push_back(disc);
    }
  }
}

std::string readGraph(const Settings& settings, int pegs) {
  std::string text = settings.text(kGraph);
  if (contains(choicesOf(kGraph), text)) return text;
  Arcs arcs{};
  const std::string lower = lowercase(text);
  for (const std::string_view field : split(lower, ',')) {
    const std::string_view arc = trim(field);
    if (arc.size() != 2 || !std::ranges::all_of(arc, isSmallLetter)) rejectValue(kGraph, text);
    const int from = arc[0] - 'a';
    const int to = arc[1] - 'a';
    const std::string name = letterName(from) + letterName(to);
    if (std::max(from, to) >= pegs) {
      reject("In graph, the arc {arc} names a missing peg: the pegs are A to {last}.", name, letterName(pegs - 1));
    }
    if (from == to) reject("In graph, the arc {arc} must join two different pegs.", name);
    arcs[from] |= only(to);
  }
  return writeArcs(arcs);
}

/// Each disc, largest first, gets a random peg and there a random legal height.
Position drawPosition(const Task& task, Random& random) {
  const Rules& rules = task.rules;
  Position position(rules.pegs);
  for (Item disc = task.discs; disc > 0; --disc) {
    Stack& stack = position[random.below(rules.pegs)];
    const int height = static_cast<int>(stack.size());
    int depth = rules.rule == Rule::relaxed ? std::max(0, height - 1) : 0;
    while (depth < height && stack[height - 1 - depth] - disc < rules.tolerance) ++depth;
    stack.insert(stack.end() - (depth == 0 ? 0 : random.below(depth + 1)), disc);
  }
  return position;
}

void addRules(const Task& task, Settings& settings) {
  const Rules& rules = task.rules;
  settings.set(kRule.name, choicesOf(kRule)[std::to_underlying(rules.rule)]);
  if (rules.rule == Rule::bottleneck) settings.set(kTolerance.name, concat(rules.tolerance));
  settings.set(kGraph.name, task.graph);
  settings.set(kParallel.name, choicesOf(kParallel)[std::to_underlying(rules.parallel)]);
  settings.set(kPegs.name, concat(rules.pegs));
  settings.set(kDiscs.name, concat(task.discs));
}

}  // namespace

Task readTask(const Settings& settings) {
  const auto start = readPosition(settings, kStart.name);
  const auto goal = readPosition(settings, kGoal.name);
  const auto& given = start ? start : goal;

  Task task;
  Rules& rules = task.rules;
  task.discs = given && !settings.has(kDiscs.name) ? itemsIn(*given) : settings.integer(kDiscs);
  rules.pegs = given && !settings.has(kPegs.name) ? static_cast<int>(given->size()) : settings.integer(kPegs);
  rules.rule = static_cast<Rule>(settings.choice(kRule));
  if (rules.rule == Rule::bottleneck) rules.tolerance = settings.integer(kTolerance);
  rules.parallel = static_cast<Parallel>(settings.choice(kParallel));
  task.graph = readGraph(settings, rules.pegs);
  rules.arcs = arcsOf(task.graph, rules.pegs);
  task.method = lowercase(trim(settings.raw(kMethod.name)));

  task.start = tower(task.discs, rules.pegs, 0);
  task.goal = tower(task.discs, rules.pegs, rules.pegs - 1);
  if (settings.has(kSeed.name)) {
    const std::int64_t seed = settings.wideInteger(kSeed);
    Random random(seed);
    task.start = drawPosition(task, random);
    do {
      task.goal = drawPosition(task, random);
    } while (task.discs > 0 && task.goal == task.start);
    if (!given) task.seed = seed;
  }
  if (start) checkPosition(task, task.start = *start, kStart.name);
  if (goal) checkPosition(task, task.goal = *goal, kGoal.name);
  return task;
}

Settings fewestSettings(const Task& task) {
  const int pegs = task.rules.pegs;
  const bool ownStart = !task.seed && task.start != tower(task.discs, pegs, 0);
  const bool ownGoal = !task.seed && task.goal != tower(task.discs, pegs, pegs - 1);
  Settings settings;
  addRules(task, settings);
  for (const Setting* row : kSettings) {
    const bool implied = (ownStart || ownGoal) && (row == &kDiscs || row == &kPegs);
    if (implied || settings.raw(row->name) == row->fallback) settings.erase(row->name);
  }
  if (task.seed) settings.set(kSeed.name, concat(*task.seed));
  if (ownStart) settings.set(kStart.name, writeDiscs(task.start));
  if (ownGoal) settings.set(kGoal.name, writeDiscs(task.goal));
  if (!task.method.empty()) settings.set(kMethod.name, task.method);
  return settings;
}

Settings allSettings(const Task& task) {
  Settings settings;
  addRules(task, settings);
  settings.set(kStart.name, writeDiscs(task.start));
  settings.set(kGoal.name, writeDiscs(task.goal));
  return settings;
}

Arcs arcsOf(std::string_view graph, int pegs) {
  const auto joins = [graph, pegs](int from, int to) {
    if (graph == "complete") return true;
    if (graph == "cyclic") return to == (from + 1) % pegs;
    if (graph == "linear") return to == from + 1 || from == to + 1;
    if (graph == "star") return from == 0 || to == 0;
    return graph.contains(letterName(from) + letterName(to));
  };
  Arcs arcs{};
  for (int from = 0; from < pegs; ++from) {
    for (int to = 0; to < pegs; ++to) {
      if (from != to && joins(from, to)) arcs[from] |= only(to);
    }
  }
  return arcs;
}

std::string writeArcs(const Arcs& arcs) {
  std::vector<std::string> names;
  for (int from = 0; from < kMostPegs; ++from) {
    for (int to = 0; to < kMostPegs; ++to) {
      if (holds(arcs[from], to)) names.push_back(letterName(from) + letterName(to));
    }
  }
  return join(names, ",");
}

std::string writeDiscs(const Position& position) {
  return writeStacks(position, [](Item disc) { return concat(disc); });
}

}  // namespace stackyard::hanoi
