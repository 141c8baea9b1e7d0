#include "puzzles/hanoi/editing.hpp"

#include <algorithm>
#include <functional>

#include "core/common_settings.hpp"
#include "core/error.hpp"
#include "core/ranges.hpp"
#include "puzzles/hanoi/words.hpp"

namespace stackyard::hanoi {
namespace {

/// Makes the position legal: restacks each peg from the bottom, putting each disc at the highest place that the rule
/// allows. Returns whether that changed anything.
bool settle(const Rules& rules, Position& position) {
  const Position before = position;
  for (Stack& stack : position) {
    Stack settled;
    for (const Item disc : stack) {
      Stack lifted;
      for (; rules.obstacle(settled, disc) != kUnstated; settled.pop_back()) lifted.push_back(settled.back());
      settled.push_back(disc);
      settled.insert(settled.end(), lifted.rbegin(), lifted.rend());
    }
    stack = settled;
  }
  return position != before;
}

Text restackedRemark(Side side, const Rules& rules) {
  return side == Side::start ? tr("Discs of the start were restacked, since {rule}.", landingRuleInWords(rules))
                             : tr("Discs of the goal were restacked, since {rule}.", landingRuleInWords(rules));
}

/// Adapts `position` to changed numbers of discs and pegs. The discs added or removed are the largest.
Position resized(const Position& position, int discsBefore, const Task& changed) {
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

/// A construction is pinned for one task only.
Texts methodRemarks(const Task& task) {
  if (task.method.empty()) return {};
  return {tr("The setting method no longer pins the plan.")};
}

bool isWholeTower(const Position& position) {
  return std::ranges::count(position, false, &Stack::empty) <= 1 &&
         std::ranges::all_of(position, [](const Stack& stack) { return std::is_sorted(stack.rbegin(), stack.rend()); });
}

/// Gives `changed` the position that `task` has on a side that wasn't edited. `typed` tells that the other side was.
void carryOver(const Task& task, Side side, bool typed, Task& changed, Texts& remarks) {
  const bool isStart = side == Side::start;
  const Position& before = isStart ? task.start : task.goal;
  if (typed && changed.discs != task.discs) {
    if (!isWholeTower(before)) {
      reject("The start has {discs}, but the goal has {number}.",
             counted(isStart ? task.discs : changed.discs, kDiscNoun), readable(isStart ? changed.discs : task.discs));
    }
    if (isStart)
      remarks.push_back(
          tr("To match the goal, the start is now a tower of {discs}.", counted(changed.discs, kDiscNoun)));
  }
  // The standard task runs from the first peg to the last, however many there are. `changed` has those towers already.
  const int pegs = task.rules.pegs;
  if (task.start == tower(task.discs, pegs, 0) && task.goal == tower(task.discs, pegs, pegs - 1)) return;

  Position& position = isStart ? changed.start : changed.goal;
  position = resized(before, task.discs, changed);
  const int kept = changed.rules.pegs;
  if (kept < pegs && !std::all_of(before.begin() + kept, before.end(), std::mem_fn(&Stack::empty))) {
    remarks.push_back(isStart
                          ? tr("In the start, the discs of each removed peg went to peg {peg}.", letterName(kept - 1))
                          : tr("In the goal, the discs of each removed peg went to peg {peg}.", letterName(kept - 1)));
  }
  if (settle(changed.rules, position)) remarks.push_back(restackedRemark(side, changed.rules));
}

}  // namespace

Revision changeSettings(const Task& task, const Settings& changes) {
  using setting::kGoal, setting::kSeed, setting::kStart;
  const bool typed = changes.has(kStart.name) || changes.has(kGoal.name);
  Settings settings = allSettings(task);
  for (const Setting* row : {&kStart, &kGoal, &kGraph}) settings.erase(row->name);
  if (typed) {
    settings.erase(kDiscs.name);
    settings.erase(kPegs.name);
  }
  settings.merge(changes);

  Task changed = readTask(settings);
  Texts remarks = methodRemarks(task);
  if (!changes.has(kGraph.name)) {
    changed.graph = adaptGraph(task, changed.rules.pegs);
    if (changed.graph != task.graph)
      remarks.push_back(tr("To suit the pegs, the allowed moves are now {graph}.", changed.graph));
  }
  if (!changed.seed) {
    if (!changes.has(kStart.name)) carryOver(task, Side::start, typed, changed, remarks);
    if (!changes.has(kGoal.name)) carryOver(task, Side::goal, typed, changed, remarks);
  }
  if (task.seed && !changed.seed && !typed) {
    // The seed stays for as long as it draws these very positions.
    settings.set(kSeed.name, concat(*task.seed));
    const Task drawn = readTask(settings);
    if (drawn.start == changed.start && drawn.goal == changed.goal) changed.seed = task.seed;
  }
  return {.settings = fewestSettings(changed), .remarks = remarks};
}

Revision dragDisc(const Task& task, const Edit& edit) {
  Task changed = task;
  changed.seed.reset();
  changed.method.clear();
  Position& position = edit.side == Side::start ? changed.start : changed.goal;
  const Move& move = edit.move;
  const auto isPeg = [&task](int peg) { return peg >= 0 && peg < task.rules.pegs; };
  const bool fromTop = move.item == kUnstated && isPeg(move.from) && !position[move.from].empty();
  const Item disc = fromTop ? position[move.from].back() : move.item;
  if (disc < 1 || disc > task.discs || !isPeg(move.to)) reject("Drag a disc to one of the pegs.");

  if (edit.onto == disc) return {.settings = fewestSettings(task)};

  Texts remarks = methodRemarks(task);
  for (Stack& stack : position) std::erase(stack, disc);
  const Position others = position;
  Stack& target = position[move.to];
  const auto below = std::ranges::find(target, edit.onto);
  target.insert(below == target.end() ? below : below + 1, disc);
  settle(task.rules, position);
  Position settled = position;
  std::erase(settled[move.to], disc);
  if (settled != others) remarks.push_back(restackedRemark(edit.side, task.rules));
  return {.settings = fewestSettings(changed), .remarks = remarks};
}

}  // namespace stackyard::hanoi
