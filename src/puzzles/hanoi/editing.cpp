#include "puzzles/hanoi/editing.hpp"

#include <algorithm>

#include "core/common_settings.hpp"
#include "core/error.hpp"
#include "core/ranges.hpp"

namespace stackyard::hanoi {
namespace {

/// Makes the stack legal: restacks it from the bottom, putting each disc at the highest position that the rule allows.
void settle(const Rules& rules, Stack& stack) {
  Stack settled;
  for (const Item disc : stack) {
    Stack lifted;
    for (; rules.obstacle(settled, disc) != kUnstated; settled.pop_back()) lifted.push_back(settled.back());
    settled.push_back(disc);
    settled.insert(settled.end(), lifted.rbegin(), lifted.rend());
  }
  stack = settled;
}

/// Adapts `position` to changed numbers of discs and pegs. The discs added or removed are the largest.
Position adapt(const Position& position, int discsBefore, const Task& changed) {
  Position adapted(changed.rules.pegs);
  const int lastPeg = changed.rules.pegs - 1;
  for (int peg = 0; peg < std::ssize(position); ++peg) {
    Stack& stack = adapted[std::min(peg, lastPeg)];
    if (contains(position[peg], discsBefore)) {
      for (Item disc = discsBefore + 1; disc <= changed.discs; ++disc) stack.insert(stack.begin(), disc);
    }
    for (const Item disc : position[peg]) {
      if (disc <= changed.discs) stack.push_back(disc);
    }
  }
  for (Stack& stack : adapted) settle(changed.rules, stack);
  return adapted;
}

/// Listed arcs lose those of a removed peg, and a new peg is joined both ways to the one before it.
std::string adaptGraph(const Task& task, int pegs) {
  if (contains(choicesOf(kGraph), task.graph)) return task.graph;
  Arcs arcs = arcsOf(task.graph, pegs);
  for (int peg = task.rules.pegs; peg < pegs; ++peg) {
    arcs[peg] |= only(peg - 1);
    arcs[peg - 1] |= only(peg);
  }
  return arcs == Arcs{} ? std::string(kGraph.fallback) : writeArcs(arcs);
}

/// A typed start or goal decides the numbers of discs and pegs, and keeps the other position only if that fits.
Settings changePosition(const Task& task, std::string_view name, std::string_view value) {
  const bool isStart = name == setting::kStart.name;
  Settings settings = allSettings(task);
  for (const Setting* row : {&setting::kStart, &setting::kGoal, &kDiscs, &kPegs, &kGraph}) settings.erase(row->name);
  settings.set(name, value);
  Task changed = readTask(settings);
  changed.graph = adaptGraph(task, changed.rules.pegs);
  if (changed.discs == task.discs && changed.rules.pegs == task.rules.pegs) {
    (isStart ? changed.goal : changed.start) = isStart ? task.goal : task.start;
  }
  return fewestSettings(changed);
}

}  // namespace

Settings changeSetting(const Task& task, std::string_view name, std::string_view value) {
  if (name == setting::kStart.name || name == setting::kGoal.name) return changePosition(task, name, value);

  Settings settings = allSettings(task);
  settings.erase(setting::kStart.name);
  settings.erase(setting::kGoal.name);
  if (task.seed) settings.set(setting::kSeed.name, concat(*task.seed));
  settings.set(name, value);
  if (name == kPegs.name) settings.set(kGraph.name, adaptGraph(task, settings.integer(kPegs)));

  Task changed = readTask(settings);
  if (!changed.seed) {
    const int pegs = task.rules.pegs;
    if (task.start != tower(task.discs, pegs, 0)) changed.start = adapt(task.start, task.discs, changed);
    if (task.goal != tower(task.discs, pegs, pegs - 1)) changed.goal = adapt(task.goal, task.discs, changed);
  }
  return fewestSettings(changed);
}

Settings dragDisc(const Task& task, const Edit& edit) {
  Task changed = task;
  changed.seed.reset();
  changed.method.clear();
  Position& position = edit.side == Side::start ? changed.start : changed.goal;
  const Move& move = edit.move;
  const auto isPeg = [&task](int peg) { return peg >= 0 && peg < task.rules.pegs; };
  const bool fromTop = move.item == kUnstated && isPeg(move.from) && !position[move.from].empty();
  const Item disc = fromTop ? position[move.from].back() : move.item;
  if (disc < 1 || disc > task.discs || !isPeg(move.to)) reject("Drag a disc to one of the pegs.");

  if (edit.onto != disc) {
    for (Stack& stack : position) std::erase(stack, disc);
    Stack& target = position[move.to];
    const auto below = std::ranges::find(target, edit.onto);
    target.insert(below == target.end() ? below : below + 1, disc);
    for (Stack& stack : position) settle(task.rules, stack);
  }
  return fewestSettings(changed);
}

}  // namespace stackyard::hanoi
