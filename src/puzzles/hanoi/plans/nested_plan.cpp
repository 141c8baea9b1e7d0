#include "puzzles/hanoi/plans/nested_plan.hpp"

#include <algorithm>
#include <array>
#include <utility>

#include "puzzles/hanoi/plans/block_writer.hpp"
#include "puzzles/hanoi/words.hpp"

namespace stackyard::hanoi {
namespace {

/// How many of a peg's discs lie beneath those that the part moves.
std::ptrdiff_t restingOn(std::size_t peg, const Part& part, const Position& position) {
  const Effect& effect = part.transfer->effect;
  const Stack& stack = position[peg];
  if (effect.end == nullptr) return std::ssize(stack) - (peg == part.pegs[effect.from] ? effect.discs : 0);
  // Any smaller discs are parked on pegs that the part doesn't use.
  if (!stack.empty() && stack.back() <= part.offset) return std::ssize(stack);
  return std::ranges::partition_point(stack, [&](Item disc) { return disc > part.offset + effect.discs; }) -
         stack.begin();
}

void applyWhole(const Part& part, Position& position) {
  const Effect& effect = part.transfer->effect;
  if (effect.end != nullptr) {
    for (std::size_t peg = 0; peg < position.size(); ++peg) position[peg].resize(restingOn(peg, part, position));
    Item disc = part.offset + effect.discs;
    for (const Layout* layout = effect.end; layout != nullptr; layout = layout->rest)
      position[part.pegs[layout->peg]].push_back(disc--);
    return;
  }
  Stack& source = position[part.pegs[effect.from]];
  Stack& target = position[part.pegs[effect.to]];
  const auto lowest = source.end() - effect.discs;
  std::reverse(lowest, lowest + effect.flipped);
  target.insert(target.end(), lowest, source.end());
  source.erase(lowest, source.end());
}

/// Applies one step of a part that is written out. A disc may land where another is yet to leave, as in a swap.
void applyStep(const Part& part, std::size_t index, Position& position) {
  const auto step = part.transfer->steps()[index];
  // No step of a transfer has more moves than there are pairs of pegs.
  std::array<Item, kMostPegs*(kMostPegs - 1) / 2> lifted;
  for (std::size_t i = 0; i < step.size(); ++i) {
    Stack& source = position[part.pegs[step[i].from]];
    lifted[i] = source.back();
    source.pop_back();
  }
  for (std::size_t i = 0; i < step.size(); ++i) position[part.pegs[step[i].to]].push_back(lifted[i]);
}

/// Whether `target` differs from `position` only in the discs that `part` moves.
bool liesWithin(const Part& part, const Position& position, const Position& target) {
  for (std::size_t peg = 0; peg < position.size(); ++peg) {
    const Stack& stack = position[peg];
    const auto resting = restingOn(peg, part, position);
    if (resting > std::ssize(target[peg])) return false;
    if (!std::equal(stack.begin(), stack.begin() + resting, target[peg].begin())) return false;
  }
  return true;
}

/// Iterates over the written-out transfers of a recursion, in order.
class Cursor {
 public:
  /// Starts at the first transfer that contributes to step `index`, and calls `onPassed` for each part before it.
  Cursor(const Transfer& root, Count index, const std::function<void(const Part&)>& onPassed = {}) {
    frames_.push_back({.whole = {.transfer = &root}});
    while (!atEnd()) {
      const Part part = takePart();
      if (part.joined) index += 1;
      if (index >= part.transfer->size.steps) {
        index -= part.transfer->size.steps;
        if (onPassed) onPassed(part);
      } else if (part.transfer->isWrittenOut()) {
        leaf_ = part;
        leaf_.joined = false;
        step_ = index.toInt();
        return;
      } else {
        frames_.push_back({.whole = part});
      }
    }
  }

  /// Its transfer is null at the plan's end.
  [[nodiscard]] const Part& leaf() const { return leaf_; }
  /// The leaf's first step that is wanted.
  [[nodiscard]] std::size_t step() const { return step_; }

  void advance() {
    leaf_ = {};
    step_ = 0;
    for (bool joined = false; !atEnd();) {
      const Part part = takePart();
      joined = joined || part.joined;
      if (part.transfer->isWrittenOut()) {
        leaf_ = part;
        leaf_.joined = joined;
        return;
      }
      frames_.push_back({.whole = part});
    }
  }

 private:
  struct Frame {
    Part whole;
    std::size_t next = 0;
  };

  bool atEnd() {
    while (!frames_.empty() && frames_.back().next == frames_.back().whole.transfer->parts.size()) frames_.pop_back();
    return frames_.empty();
  }

  Part takePart() {
    Frame& frame = frames_.back();
    return frame.whole.place(frame.whole.transfer->parts[frame.next++]);
  }

  std::vector<Frame> frames_;
  Part leaf_;
  std::size_t step_ = 0;
};

/// Remembers the moves of recent parts. A recursion repeats a few of them, and copying is faster than renumbering.
class PlacedMoves {
 public:
  std::span<const Move> of(const Part& part) {
    const std::vector<Move>& moves = part.transfer->moves;
    const Move first = part.place(moves.front());
    const std::size_t hash = moves.size() + first.item + 3 * first.from + first.to;
    Entry& entry = entries_[moves.size() < kFewMoves ? 0 : 1 + hash % (entries_.size() - 1)];
    if (entry.part.transfer != part.transfer || entry.part.pegs != part.pegs || entry.part.offset != part.offset) {
      entry.part = part;
      entry.moves.resize(moves.size());
      std::ranges::transform(moves, entry.moves.begin(), [part](const Move& move) { return part.place(move); });
    }
    return entry.moves;
  }

 private:
  /// Short parts share an entry, so that they don't displace the long ones.
  static constexpr std::size_t kFewMoves = 16;

  struct Entry {
    Part part;
    std::vector<Move> moves;
  };
  std::array<Entry, 18> entries_;
};

void listMoves(Cursor& cursor, BlockWriter& writer) {
  for (PlacedMoves placed;; cursor.advance()) {
    for (auto moves = placed.of(cursor.leaf()).subspan(cursor.step()); !moves.empty();) {
      const std::span<Move> room = writer.room();
      const std::size_t count = std::min(room.size(), moves.size());
      std::copy_n(moves.begin(), count, room.begin());
      writer.advance(count);
      if (writer.done()) return;
      moves = moves.subspan(count);
    }
  }
}

void listSteps(Cursor& cursor, BlockWriter& writer) {
  // A step is held back until the next begins, since a later transfer may join it.
  Step held;
  for (; cursor.leaf().transfer != nullptr; cursor.advance()) {
    const Part& leaf = cursor.leaf();
    const StepBlock steps = leaf.transfer->steps();
    for (std::size_t index = cursor.step(); index < steps.size(); ++index) {
      if (!held.empty() && (index > 0 || !leaf.joined)) {
        writer.add(held);
        if (writer.done()) return;
        held.clear();
      }
      for (const Move& move : steps[index]) held.push_back(leaf.place(move));
    }
  }
  writer.add(held);
}

class NestedPlan final : public FormulaPlan {
 public:
  NestedPlan(Position start, TransferStore store, std::vector<Part> parts)
      : start_(std::move(start)), store_(std::move(store)), root_{.size = sizeOf(parts), .parts = std::move(parts)} {}

  [[nodiscard]] Count length() const override { return root_.size.steps; }
  [[nodiscard]] Count moveCount() const override { return root_.size.steps + root_.size.extraMoves; }

  [[nodiscard]] Position positionAfter(const Count& steps) const override {
    Position position = start_;
    const Cursor cursor(root_, steps, [&position](const Part& part) { applyWhole(part, position); });
    for (std::size_t index = 0; index < cursor.step(); ++index) applyStep(cursor.leaf(), index, position);
    return position;
  }

  [[nodiscard]] Count movesIn(const Count& steps) const override {
    Count moves;
    const Cursor cursor(root_, steps, [&moves](const Part& part) {
      moves += part.transfer->size.steps + part.transfer->size.extraMoves;
    });
    return cursor.step() == 0 ? moves : moves + cursor.leaf().transfer->ends[cursor.step() - 1];
  }

  [[nodiscard]] Text phase(const Count& index) const override {
    Count end;
    for (const Part& part : root_.parts) {
      end += part.transfer->size.steps;
      if (part.joined) end -= 1;
      if (index >= end) continue;
      const Effect& effect = part.transfer->effect;
      const Item largest = part.offset + effect.discs;
      const std::string from = letterName(part.pegs[effect.from]);
      const std::string to = letterName(part.pegs[effect.to]);
      if (effect.discs == 1) return tr("Move {disc} from {from} to {to}", named(kDiscNoun, largest), from, to);
      if (effect.end != nullptr) return tr("Rearrange everything up to {disc}", named(kDiscNoun, largest));
      return message(kMoveDiscsPhase, {part.offset + 1, largest, from, to});
    }
    return {};
  }

  void list(const Count& first, std::uint64_t count, const StepSink& sink) const override {
    if (count == 0) return;
    BlockWriter writer(sink, count);
    Cursor cursor(root_, first);
    if (root_.size.extraMoves == 0) {
      listMoves(cursor, writer);
    } else {
      listSteps(cursor, writer);
    }
  }

 private:
  [[nodiscard]] Count candidateIndex(const Position& target) const override {
    Position position = start_;
    Count steps;
    Part whole{.transfer = &root_};
    for (std::size_t next = 0; !whole.transfer->isWrittenOut();) {
      if (next == whole.transfer->parts.size()) return steps;
      const Part part = whole.place(whole.transfer->parts[next++]);
      if (part.joined) steps -= 1;
      if (liesWithin(part, position, target)) {
        whole = part;
        next = 0;
      } else {
        applyWhole(part, position);
        steps += part.transfer->size.steps;
      }
    }
    std::size_t index = 0;
    while (index < whole.transfer->ends.size() && position != target) applyStep(whole, index++, position);
    return steps + index;
  }

  Position start_;
  TransferStore store_;
  Transfer root_;
};

}  // namespace

PlanPointer nestedPlan(Position start, TransferStore store, std::vector<Part> parts) {
  return std::make_shared<NestedPlan>(std::move(start), std::move(store), std::move(parts));
}

std::vector<Part> partsOf(const Part& whole) {
  std::vector<Part> parts = whole.transfer->parts;
  for (Part& part : parts) part = whole.place(part);
  if (parts.empty()) parts.push_back(whole);
  return parts;
}

}  // namespace stackyard::hanoi
