#include "formats/move_list.hpp"

#include <algorithm>
#include <climits>
#include <utility>

#include "core/text.hpp"
#include "formats/packed_plan.hpp"

namespace stackyard {
namespace {

/// Turns the names in a list into the items that they mean in a position.
class ItemFinder {
 public:
  ItemFinder(const Puzzle& puzzle, const NameTable& names) : puzzle_(puzzle), bearers_(names.size()) {
    std::vector<std::vector<Item>> byId(names.size());
    for (const Stack& stack : puzzle.start()) {
      for (const Item item : stack) {
        if (const int name = names.find(puzzle.itemName(item)); name != NameTable::kAbsent)
          bearers_[name].push_back(item);
        if (const int id = names.find(puzzle.itemId(item)); id != NameTable::kAbsent) byId[id].push_back(item);
      }
    }
    for (int name = 0; name < names.size(); ++name) {
      if (bearers_[name].empty()) bearers_[name] = std::move(byId[name]);
    }
  }

  /// Nothing if no item bears the move's name.
  [[nodiscard]] std::optional<Move> resolve(const ListedMove& listed, const Position& position) const {
    Move move = listed.move;
    if (listed.name == kUnstated) return move;
    const std::vector<Item>& bearers = bearers_[listed.name];
    if (bearers.empty()) return std::nullopt;
    move.item = bearers.front();
    if (bearers.size() > 1 && move.from >= 0 && std::cmp_less(move.from, position.size())) {
      const Stack& stack = position[move.from];
      const auto highest = std::find_first_of(stack.rbegin(), stack.rend(), bearers.begin(), bearers.end());
      if (highest != stack.rend()) move.item = *highest;
    }
    if (move.from == kUnstated) move.from = stackHolding(position, move.item);
    return move;
  }

  /// Keeps the step illegal for whoever replays it from a link, by an item that doesn't exist.
  [[nodiscard]] IllegalStep refuseName(std::string_view name, const ListedMove& listed, Step step) const {
    Move move = listed.move;
    const auto number = Count::parse(name);
    const bool free = number && stackHolding(puzzle_.start(), number->toInt()) == kUnstated;
    move.item = free ? number->toInt() : INT_MAX;
    step.push_back(move);
    const Text sentence =
        tr("The puzzle has no {item}.", named(puzzle_.family().itemNoun, number ? readable(*number) : inQuotes(name)));
    return {.step = std::move(step),
            .line = listed.line,
            .refusal = {.rule = "no-such-item", .sentence = sentence, .move = listed.move}};
  }

 private:
  const Puzzle& puzzle_;
  std::vector<std::vector<Item>> bearers_;
};

}  // namespace

MoveList listOf(std::span<const Step> steps, int line) {
  MoveList list;
  for (const Step& step : steps) {
    for (const Move& move : step) list.moves.push_back({.move = move, .line = line, .joined = &move != step.data()});
  }
  return list;
}

ListReplay replay(const Puzzle& puzzle, const MoveList& list) {
  ListReplay result{.plan = std::make_shared<StoredPlan>(puzzle)};
  const ItemFinder finder(puzzle, list.names);
  Step step;
  for (std::size_t index = 0; index < list.moves.size() && !result.illegal; ++index) {
    const ListedMove& listed = list.moves[index];
    if (list.objection && list.objection->first == index) {
      // A move that states nothing is illegal in every puzzle, and so for whoever opens a link to it.
      result.illegal = {.step = {Move()},
                        .line = listed.line,
                        .refusal = {.rule = "impossible", .sentence = list.objection->second, .move = listed.move}};
      break;
    }
    const auto move = finder.resolve(listed, result.plan->lastPosition());
    if (!move) {
      result.illegal = finder.refuseName(list.names[listed.name], listed, step);
      break;
    }
    step.push_back(*move);
    if (index + 1 < list.moves.size() && list.moves[index + 1].joined) continue;
    if (auto refusal = result.plan->append(step)) {
      result.illegal = {.step = step, .line = list.moves[index + 1 - step.size()].line, .refusal = *std::move(refusal)};
    }
    step.clear();
  }
  return result;
}

std::string packPlan(const Puzzle& puzzle, const ListReplay& replayed) {
  const StepBlock legal = replayed.plan->steps();
  if (!replayed.illegal) return packPlan(puzzle, legal);
  std::vector<Move> moves(legal.moves.begin(), legal.moves.end());
  std::vector<std::uint32_t> ends(legal.ends.begin(), legal.ends.end());
  moves.insert(moves.end(), replayed.illegal->step.begin(), replayed.illegal->step.end());
  ends.push_back(static_cast<std::uint32_t>(moves.size()));
  return packPlan(puzzle, StepBlock{.moves = moves, .ends = ends});
}

}  // namespace stackyard
