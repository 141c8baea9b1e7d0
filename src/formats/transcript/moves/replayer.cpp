#include "formats/transcript/moves/replayer.hpp"

#include <algorithm>
#include <array>
#include <bit>

#include "core/common_settings.hpp"
#include "core/notation.hpp"
#include "core/ranges.hpp"
#include "core/simulator.hpp"
#include "core/strings.hpp"
#include "puzzles/catalog.hpp"
#include "puzzles/hanoi/task.hpp"

namespace stackyard::transcript {
namespace {

int numberOf(std::string_view name) { return Count::parse(name).transform(&Count::toInt).value_or(kUnstated); }

/// What each peg has gained, and the most that any has been short of.
struct Flow {
  std::array<int, hanoi::kMostPegs> gained{};
  int drawn = 0;

  explicit Flow(std::span<const RawMove> moves) {
    for (const RawMove& move : moves) {
      if (std::min(move.from, move.to) < 0 || std::max(move.from, move.to) >= hanoi::kMostPegs) continue;
      ++gained[move.to];
      drawn = std::max(drawn, -(--gained[move.from]));
    }
  }
};

/// The n for which discs 1 to n are all named, so that one mistyped number doesn't set the size; 0 if some move names
/// none.
int discsNamed(std::span<const RawMove> moves) {
  if (contains(moves, kUnstated, &RawMove::item)) return 0;
  std::vector<bool> named(moves.size() + 3);
  for (const RawMove& move : moves) {
    if (std::cmp_less_equal(move.item, moves.size() + 1)) named[move.item] = true;
  }
  // A recursion that stops too soon never names the smallest disc.
  if (moves.size() > 2 && named[2] && named[3]) named[1] = true;
  return static_cast<int>(std::find(named.begin() + 1, named.end(), false) - named.begin()) - 1;
}

int inferDiscs(std::span<const RawMove> moves, bool classic) {
  const Flow flow(moves);
  const int named = discsNamed(moves);
  if (named > 1 || flow.drawn == 0) return std::max(named, 1);
  // A faulty recursion still prints 2^n − 1 moves.
  const bool movedWhole = std::ranges::max(flow.gained) == flow.drawn && std::ranges::min(flow.gained) == -flow.drawn;
  if (!movedWhole && classic && std::has_single_bit(moves.size() + 1)) return std::bit_width(moves.size());
  return flow.drawn;
}

}  // namespace

std::vector<RawMove> rawMovesOf(const MoveList& list) {
  std::vector<int> numbers(list.names.size());
  for (int name = 0; name < list.names.size(); ++name) numbers[name] = numberOf(list.names[name]);
  std::vector<RawMove> moves;
  moves.reserve(list.moves.size());
  for (const ListedMove& listed : list.moves) {
    moves.push_back({listed.move.from, listed.move.to, listed.name == kUnstated ? kUnstated : numbers[listed.name]});
  }
  return moves;
}

Replayer::Replayer(const Settings& settings) : settings_(settings), given_(openPuzzle(settings)) {
  const std::array sizing{hanoi::kDiscs.name, setting::kStart.name, setting::kGoal.name, setting::kSeed.name};
  infersSize_ = hasDiscs(*given_) && std::ranges::none_of(sizing, [&](auto name) { return settings.has(name); });
}

int Replayer::givenDiscs() const { return !infersSize_ && hasDiscs(*given_) ? itemsIn(given_->start()) : 0; }

Position Replayer::roomyStart() const {
  constexpr int kTall = 12;
  Position start = numberedStart(*given_);
  if (!infersSize_) return start;
  start.front().clear();
  for (int disc = kTall; disc > 0; --disc) start.front().push_back(disc);
  return start;
}

const Puzzle& Replayer::puzzleFor(std::span<const RawMove> moves) {
  if (!infersSize_) return *given_;
  const int discs = std::min(assumed_ ? *assumed_ : inferDiscs(moves, given_->settings().empty()), hanoi::kMostDiscs);
  auto& tower = towers_[discs];
  if (!tower) {
    settings_.set(hanoi::kDiscs.name, concat(discs));
    tower = openPuzzle(settings_);
  }
  return *tower;
}

TrialReplay Replayer::tryMoves(std::span<const RawMove> moves) {
  constexpr int kEnoughFaults = 1000;
  const Puzzle& puzzle = puzzleFor(moves);
  Position position = puzzle.start();
  std::map<int, Item> items;
  if (contains(moves, kUnstated, &RawMove::from)) {
    for (const Stack& stack : position) {
      for (const Item item : stack) items[numberOf(puzzle.itemName(item))] = item;
    }
  }

  TrialReplay result;
  for (const RawMove& raw : moves) {
    Move move{.from = raw.from, .to = raw.to};
    if (raw.from == kUnstated && items.contains(raw.item)) move.item = items[raw.item];
    const bool liftable = move.from >= 0 && move.from < stacks() && !position[move.from].empty();
    if (!takeStep(puzzle, position, {&move, 1})) {
      ++result.legal;
      continue;
    }
    if (result.illegal++ == 0) {
      result.opening = result.legal;
      result.reached = position;
    }
    if (result.illegal == kEnoughFaults) break;
    if (liftable && raw.to >= 0 && raw.to < stacks()) {
      const Item item = position[raw.from].back();
      position[raw.from].pop_back();
      position[raw.to].push_back(item);
    }
  }
  if (result.illegal > 0) return result;
  result.opening = result.legal;
  result.solves = puzzle.isGoal(position);
  result.reached = std::move(position);
  return result;
}

bool hasDiscs(const Puzzle& puzzle) { return puzzle.family().hasSetting(hanoi::kDiscs.name); }

int discsDrawn(std::span<const RawMove> moves) {
  const int drawn = Flow(moves).drawn;
  return drawn > 0 ? drawn : discsNamed(moves);
}

std::optional<std::pair<int, int>> towerPegs(const Puzzle& puzzle) {
  if (!hasDiscs(puzzle)) return std::nullopt;
  const Settings settings = puzzle.effectiveSettings();
  std::vector<int> pegs;
  for (const std::string_view side : {setting::kStart.name, setting::kGoal.name}) {
    const std::vector<NamedStack> stacks = readStacks(settings.raw(side), side);
    const auto isFilled = [](const NamedStack& stack) { return !stack.names.empty(); };
    if (std::ranges::count_if(stacks, isFilled) != 1) return std::nullopt;
    pegs.push_back(static_cast<int>(std::ranges::find_if(stacks, isFilled) - stacks.begin()));
  }
  return std::pair(pegs[0], pegs[1]);
}

Position numberedStart(const Puzzle& puzzle) {
  Position position = puzzle.start();
  for (Stack& stack : position) {
    for (Item& item : stack) item = numberOf(puzzle.itemName(item));
  }
  return position;
}

}  // namespace stackyard::transcript
