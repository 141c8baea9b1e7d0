#include "puzzles/hanoi/task_analysis.hpp"

#include <algorithm>
#include <bit>

#include "puzzles/hanoi/graph.hpp"

namespace stackyard::hanoi {
namespace {

std::vector<Item> unsettledDiscs(const Task& task) {
  std::vector<Item> discs;
  for (int peg = 0; peg < task.rules.pegs; ++peg) {
    const Stack& stack = task.start[peg];
    discs.insert(discs.end(), std::ranges::mismatch(stack, task.goal[peg]).in1, stack.end());
  }
  std::ranges::sort(discs);
  return discs;
}

bool isSorted(const Position& position) {
  return std::ranges::all_of(position, [](const Stack& stack) { return std::is_sorted(stack.rbegin(), stack.rend()); });
}

}  // namespace

TaskAnalysis::TaskAnalysis(const Task& analysed)
    : task(analysed),
      startPeg(pegOfEachDisc(task.start, task.discs)),
      goalPeg(pegOfEachDisc(task.goal, task.discs)),
      unsettled(unsettledDiscs(task)),
      sorted(isSorted(task.start) && isSorted(task.goal)) {
  if (unsettled.empty()) return;
  // Discs that needn't move still matter under the relaxed rule, as bottom discs, and in unsorted positions, where they
  // may cover smaller ones.
  active = task.rules.rule != Rule::relaxed && sorted ? unsettled.back() : task.discs;
  if (task.rules.rule == Rule::bottleneck) {
    const auto isBase = [this](Item disc) {
      const Stack& stack = task.start[startPeg[disc]];
      return *std::ranges::find_if(stack, [disc](Item lower) { return lower <= disc; }) == disc;
    };
    while (active > unsettled.back() && isBase(active)) --active;
  }

  PegSet starts = 0;
  PegSet goals = 0;
  for (Item disc = 1; disc <= active; ++disc) {
    starts |= only(startPeg[disc]);
    goals |= only(goalPeg[disc]);
  }
  isTower = sorted && std::has_single_bit(starts) && std::has_single_bit(goals);
  const PegSet around = componentOf(task.rules, firstPegs(task.rules.pegs), from());
  if (((starts | goals) & ~around) == 0) component = around;
}

std::vector<int> pegOfEachDisc(const Position& position, int discs) {
  std::vector<int> pegs(discs + 1);
  for (int peg = 0; peg < std::ssize(position); ++peg) {
    for (const Item disc : position[peg]) pegs[disc] = peg;
  }
  return pegs;
}

int freePegsOf(const TaskAnalysis& analysis) {
  const int pegs = std::popcount(analysis.component);
  return pegs >= 3 && isClique(analysis.task.rules, analysis.component) ? pegs : 0;
}

Task restrictTo(const Task& task, Item smallest, Item largest) {
  Task part{.rules = task.rules, .discs = largest - smallest + 1, .start = task.start, .goal = task.goal};
  for (Position* position : {&part.start, &part.goal}) {
    for (Stack& stack : *position) {
      std::erase_if(stack, [=](Item disc) { return disc < smallest || disc > largest; });
      for (Item& disc : stack) disc -= smallest - 1;
    }
  }
  return part;
}

}  // namespace stackyard::hanoi
