#include "core/puzzle.hpp"

#include <utility>

#include "core/error.hpp"
#include "core/notation.hpp"

namespace stackyard {

std::string Puzzle::stackName(int stack) const { return letterName(stack); }
std::string Puzzle::itemName(Item item) const { return concat(item); }

std::string Puzzle::itemIdOrName(Item item) const {
  const std::string id = itemId(item);
  return id.empty() ? itemName(item) : id;
}

Text Puzzle::describe(const Move& move) const {
  const Noun& noun = family().itemNoun;
  const Text item = move.item == kUnstated ? message(kTopItemInWords, {noun.word}) : named(noun, itemName(move.item));
  return message(kMoveInWords, {item, stackName(move.from), stackName(move.to)});
}

std::string Puzzle::writePair(const Move& move) const {
  const MoveCode code = encode(move);
  return concat(code[0], " ", code[1]);
}

std::optional<Move> Puzzle::readPair(std::string_view text) const {
  text = trim(text);
  const std::size_t gap = text.find_first_of(" \t");
  if (gap == std::string_view::npos) return std::nullopt;
  const auto first = Count::parse(text.substr(0, gap));
  const auto second = Count::parse(trim(text.substr(gap)));
  if (!first || !second) return std::nullopt;
  return decode({first->toInt(), second->toInt()});
}

Revision Puzzle::withSettings(const Settings& changes) const {
  Settings changed = settings();
  changed.merge(changes);
  return {.settings = changed};
}

Revision Puzzle::withEdit(const Edit& /*edit*/) const { reject("This puzzle can't be edited by dragging."); }

Text describeStep(const Puzzle& puzzle, std::span<const Move> step) {
  Texts moves;
  for (const Move& move : step) moves.push_back(puzzle.describe(move));
  return withSemicolons(std::move(moves));
}

Solution givenSolution(const Puzzle& puzzle, std::shared_ptr<const Plan> plan) {
  const std::optional<int> resource = puzzle.resourceFor(*plan);
  std::optional<Cost> timeBound = plan->timedCost();
  if (timeBound) timeBound = Cost{.resource = timeBound->resource ? std::optional(0) : std::nullopt};
  return {.plan = std::move(plan),
          .method = "given",
          .resource = resource,
          .leastResource = resource ? std::optional(0) : std::nullopt,
          .timeBound = timeBound};
}

std::shared_ptr<const Puzzle> puzzleAfter(const Puzzle& puzzle, const Plan& plan, const Count& steps) {
  return puzzle.resumedAt(plan.positionAfter(steps), plan.craneAfter(steps));
}

std::string writePosition(const Puzzle& puzzle, const Position& position) {
  return writeStacks(position, [&puzzle](Item item) { return puzzle.itemName(item); });
}

}  // namespace stackyard
