#include "formats/transcript/given_puzzle.hpp"

#include <algorithm>
#include <array>
#include <bit>

#include "core/common_settings.hpp"
#include "core/ranges.hpp"
#include "puzzles/catalog.hpp"
#include "puzzles/hanoi/task.hpp"

namespace stackyard::transcript {
namespace {

/// What each peg has gained, and the most that any has been short of.
struct Flow {
  std::array<int, hanoi::kMostPegs> gained{};
  int drawn = 0;

  explicit Flow(const MoveList& list) {
    for (const auto& [move, name, line, joined] : list.moves) {
      if (std::min(move.from, move.to) < 0 || std::max(move.from, move.to) >= hanoi::kMostPegs) continue;
      ++gained[move.to];
      drawn = std::max(drawn, -(--gained[move.from]));
    }
  }
};

/// The n for which discs 1 to n are all named, so that one mistyped number doesn't set the size; 0 if some move names
/// none.
int discsNamed(const MoveList& list) {
  if (contains(list.moves, kUnstated, &ListedMove::name)) return 0;
  const auto isNamed = [&list](int disc) { return list.names.find(concat(disc)) != NameTable::kAbsent; };
  // A recursion that stops too soon never names the smallest disc.
  int discs = list.moves.size() > 2 && isNamed(2) && isNamed(3) ? 3 : 0;
  while (isNamed(discs + 1)) ++discs;
  return discs;
}

int inferDiscs(const MoveList& list, const Puzzle& puzzle) {
  const Flow flow(list);
  const int named = discsNamed(list);
  if (named > 1 || flow.drawn == 0) return std::max(named, 1);
  // A faulty recursion for the classic puzzle still prints 2^n − 1 moves.
  const bool movedWhole = std::ranges::max(flow.gained) == flow.drawn && std::ranges::min(flow.gained) == -flow.drawn;
  const bool recursive = !movedWhole && std::has_single_bit(list.moves.size() + 1) && puzzle.settings().empty();
  return recursive ? static_cast<int>(std::bit_width(list.moves.size())) : flow.drawn;
}

}  // namespace

GivenPuzzle::GivenPuzzle(const Settings& settings) : settings_(settings), given_(openPuzzle(settings)) {
  hasDiscs_ = given_->family().hasSetting(hanoi::kDiscs.name);
  const std::array sizing{hanoi::kDiscs.name, setting::kStart.name, setting::kGoal.name, setting::kSeed.name};
  infersSize_ = hasDiscs_ && std::ranges::none_of(sizing, [&](auto name) { return settings.has(name); });
}

const Puzzle& GivenPuzzle::withDiscs(int discs) {
  auto& tower = towers_[discs];
  settings_.set(hanoi::kDiscs.name, concat(std::min(discs, hanoi::kMostDiscs)));
  if (!tower) tower = openPuzzle(settings_);
  return *tower;
}

const Puzzle& GivenPuzzle::puzzleFor(const MoveList& list) {
  return infersSize_ ? withDiscs(assumed_ ? *assumed_ : inferDiscs(list, *given_)) : *given_;
}

int discsDrawn(const MoveList& list) {
  const int drawn = Flow(list).drawn;
  return drawn > 0 ? drawn : discsNamed(list);
}

std::optional<std::pair<int, int>> towerPegs(const Puzzle& puzzle) {
  if (!puzzle.family().hasSetting(hanoi::kDiscs.name)) return std::nullopt;
  const auto pegOf = [](const Position& position) {
    return std::ranges::count(position, false, &Stack::empty) == 1 ? stackHolding(position, 1) : kUnstated;
  };
  const std::pair pegs(pegOf(puzzle.start()), pegOf(*puzzle.goal()));
  return std::min(pegs.first, pegs.second) == kUnstated ? std::nullopt : std::optional(pegs);
}

int numberOf(std::string_view name) { return Count::parse(name).transform(&Count::toInt).value_or(kUnstated); }

Position numberedStart(const Puzzle& puzzle) {
  Position position = puzzle.start();
  for (Stack& stack : position) {
    for (Item& item : stack) item = numberOf(puzzle.itemName(item));
  }
  return position;
}

Item carry(Position& position, int from, int to) {
  if (std::min(from, to) < 0 || std::max(from, to) >= std::ssize(position) || position[from].empty()) return kUnstated;
  const Item item = position[from].back();
  position[from].pop_back();
  return position[to].emplace_back(item);
}

}  // namespace stackyard::transcript
