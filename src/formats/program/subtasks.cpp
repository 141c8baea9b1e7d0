#include "formats/program/subtasks.hpp"

#include <algorithm>
#include <map>
#include <set>
#include <tuple>

#include "core/characters.hpp"
#include "core/common_settings.hpp"
#include "core/simulator.hpp"
#include "puzzles/catalog.hpp"
#include "puzzles/hanoi/hanoi.hpp"

namespace stackyard::program {
namespace {

/// A call that states a sub-task, and has returned.
struct TowerCall {
  std::size_t event = 0;
  std::string_view name;
  int discs = 0;
  std::string_view source;
  std::string_view target;
  /// Its moves in the list.
  int begin = 0;
  int end = 0;
};

/// A function that never moves anything, such as one that counts, has another job.
void keepFinishedMovers(std::vector<TowerCall>& calls) {
  std::set<std::string_view> movers;
  for (const TowerCall& call : calls) {
    if (call.end > call.begin) movers.insert(call.name);
  }
  std::erase_if(calls, [&](const TowerCall& call) { return call.end == kUnstated || !movers.contains(call.name); });
}

/// The first call that makes moves, and then those within it. Others belong to lists that weren't judged.
std::vector<TowerCall> towerCallsIn(const Trace& trace) {
  std::vector<TowerCall> calls;
  std::vector<std::size_t> open;
  int openTowers = 0;
  for (std::size_t index = 0; index < trace.events.size(); ++index) {
    const Event& event = trace.events[index];
    if (event.kind == Event::Kind::call) {
      const CallFields call = fieldsOfCall(event);
      const bool isTower = !call.source.empty() && call.discs >= 0;
      open.push_back(isTower ? calls.size() : kNotFound);
      if (isTower) calls.push_back({index, call.name, call.discs, call.source, call.target, event.steps, kUnstated});
      openTowers += isTower ? 1 : 0;
    } else if (event.leavesCall() && !open.empty()) {
      const std::size_t closed = open.back();
      open.pop_back();
      if (closed == kNotFound) continue;
      if (event.kind == Event::Kind::leave) calls[closed].end = event.steps;
      if (--openTowers > 0) continue;
      if (event.steps > calls.front().begin) break;
      calls.clear();
    }
  }
  keepFinishedMovers(calls);
  return calls;
}

using PegNumbers = std::map<std::string_view, int>;

/// For names that the checker has put in an order of its own, by the one move that the outermost call makes itself.
PegNumbers pegsByOwnMove(std::span<const TowerCall> calls, const MoveList& list, PegNumbers pegs) {
  const TowerCall& outermost = calls.front();
  int own = outermost.begin;
  for (const TowerCall& call : calls.subspan(1)) {
    if (call.begin == own) own = call.end;
  }
  if (own >= outermost.end) return {};
  const Move move = list.moves[own].move;
  if (std::min(move.from, move.to) < 0 || std::max(move.from, move.to) > 2 || move.from == move.to) return {};
  for (auto& [name, peg] : pegs) {
    peg = name == outermost.source ? move.from : name == outermost.target ? move.to : 3 - move.from - move.to;
  }
  return pegs;
}

/// Which peg each of the calls' values stands for; empty if that can't be told.
PegNumbers pegsOf(std::span<const TowerCall> calls, const MoveList& list, const hanoi::Hanoi& towers) {
  const auto count = static_cast<int>(towers.start().size());
  PegNumbers pegs;
  for (const TowerCall& call : calls) pegs.insert({{call.source, kUnstated}, {call.target, kUnstated}});
  const char first = pegs.begin()->first.empty() ? ' ' : pegs.begin()->first.front();
  for (auto& [name, peg] : pegs) peg = name.size() == 1 ? name.front() - first : count;
  const bool inOrder = std::string_view("Aa01").contains(first) &&
                       std::ranges::all_of(pegs, [count](const auto& each) { return each.second < count; });
  if (inOrder) return pegs;
  return count == 3 && pegs.size() <= 3 && towers.rules().isComplete() ? pegsByOwnMove(calls, list, pegs)
                                                                       : PegNumbers();
}

class SubtaskJudge {
 public:
  SubtaskJudge(const hanoi::Hanoi& towers, const MoveList& list) : towers_(towers), list_(list) {}

  /// What is wrong with the call's moves, if anything.
  Text faultOf(const TowerCall& call, int discs, int from, int to) {
    const Puzzle& subtask = subtaskFor(discs, from, to);
    MoveList own{.moves = {list_.moves.begin() + call.begin, list_.moves.begin() + call.end}, .names = list_.names};
    // With more pegs, a call's discs needn't be the smallest, so their numbers tell nothing.
    for (ListedMove& move : own.moves) move.name = subtask.start().size() > 3 ? kUnstated : move.name;
    const ListReplay replayed = replay(subtask, own);
    if (replayed.solves()) return {};
    if (discs == 0) return tr("It has no disc to move, but makes a move.");
    const Text task =
        trn("It should move {count} disc from {from} to {to}.", "It should move {count} discs from {from} to {to}.",
            discs, subtask.stackName(from), subtask.stackName(to));
    if (own.moves.empty()) return sentences({task, tr("It makes no move.")});
    if (!replayed.illegal) return sentences({task, tr("Its moves don't get there.")});
    return sentences({task, tr("Its move {number} is illegal, even with no other discs.", replayed.plan->size() + 1)});
  }

 private:
  const Puzzle& subtaskFor(int discs, int from, int to) {
    auto& subtask = subtasks_[{discs, from, to}];
    if (subtask) return *subtask;
    Settings settings{{hanoi::kGraph.name, towers_.task().graph}, {hanoi::kPegs.name, concat(towers_.start().size())}};
    for (const auto& [row, peg] : {std::pair(&setting::kStart, from), std::pair(&setting::kGoal, to)}) {
      Position position(towers_.start().size());
      for (int disc = discs; disc > 0; --disc) position[peg].push_back(disc);
      settings.set(row->name, hanoi::writeDiscs(position));
    }
    subtask = openPuzzle(settings);
    return *subtask;
  }

  const hanoi::Hanoi& towers_;
  const MoveList& list_;
  std::map<std::tuple<int, int, int>, std::shared_ptr<const Puzzle>> subtasks_;
};

}  // namespace

std::optional<int> discsOfOutermostCall(const Trace& trace) {
  std::optional<int> discs;
  int depth = 0;
  for (const Event& event : trace.events) {
    if (depth > 0) {
      depth += event.kind == Event::Kind::call ? 1 : event.leavesCall() ? -1 : 0;
    } else if (event.kind == Event::Kind::call) {
      const CallFields call = fieldsOfCall(event);
      if (call.source.empty()) continue;
      if (discs || call.discs < 1 || call.discs > hanoi::kDiscs.mostInPage) return std::nullopt;
      discs = call.discs;
      depth = 1;
    }
  }
  return discs;
}

std::optional<FaultyCall> findFaultyCall(const Puzzle& puzzle, const MoveList& list, const Trace& trace,
                                         std::size_t events) {
  if (&puzzle.family() != &hanoi::Hanoi::kFamily || puzzle.isParallel() || puzzle.settings().has(hanoi::kRule.name)) {
    return std::nullopt;
  }
  const auto& towers = static_cast<const hanoi::Hanoi&>(puzzle);
  std::vector<TowerCall> calls = towerCallsIn(trace);
  // From any other start, a recursion's calls don't carry whole towers.
  if (calls.empty() || std::ranges::count(puzzle.start(), false, &Stack::empty) != 1) return std::nullopt;
  const PegNumbers pegs = pegsOf(calls, list, towers);
  if (pegs.empty()) return std::nullopt;
  // A function may take the number of its largest disc, counted from 0.
  const bool fromZero = calls.front().discs == towers.discs() - 1 && std::ranges::any_of(calls, [](const auto& call) {
                          return call.discs == 0 && call.end > call.begin;
                        });

  std::ranges::stable_sort(calls, {}, &TowerCall::discs);
  SubtaskJudge judge(towers, list);
  for (const TowerCall& call : calls) {
    const int discs = call.discs + (fromZero ? 1 : 0);
    const int from = pegs.at(call.source);
    const int to = pegs.at(call.target);
    // A call from a peg to itself is its caller's mistake.
    if (call.event >= events || discs > hanoi::kDiscs.mostInPage || from == to) continue;
    const Text fault = judge.faultOf(call, discs, from, to);
    if (fault.empty()) continue;
    const std::string text =
        withoutControls(concat(call.name, "(", fieldsOfCall(trace.events[call.event]).arguments, ")"));
    return FaultyCall{call.event, sentences({tr("The smallest call that fails its own task is {call}.", text), fault})};
  }
  return std::nullopt;
}

}  // namespace stackyard::program
