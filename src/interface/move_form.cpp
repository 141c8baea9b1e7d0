#include "interface/move_form.hpp"

#include <algorithm>
#include <utility>

#include "core/ranges.hpp"
#include "core/text.hpp"

namespace stackyard {
namespace {

Text withOwnName(const Text& name, std::string_view own) {
  return own.empty() ? name : tr("{ownName} ({name})", own, name);
}

Text nameOfStack(const Puzzle& puzzle, int stack) {
  return withOwnName(puzzle.stackInWords(stack), puzzle.stackLabel(stack));
}

/// What could be picked up: each top item, movable or not, and any other that the rules let go.
std::vector<Option> picksOf(const Context& context) {
  constexpr std::size_t kMostSteps = 2000;
  const Puzzle& puzzle = context.player.puzzle();
  const Position& position = context.player.timeline().position();
  const Step& composing = context.player.attempt()->composing();
  std::vector<Item> movable;
  for (const Step& step : puzzle.legalSteps(position, kMostSteps)) {
    for (const Move& move : step) movable.push_back(move.item);
  }
  std::vector<Option> picks;
  for (int from = 0; from < std::ssize(position); ++from) {
    bool top = true;
    for (auto item = position[from].rbegin(); item != position[from].rend(); ++item) {
      if (contains(composing, *item, &Move::item)) continue;
      if (!std::exchange(top, false) && !contains(movable, *item)) continue;
      Text what = named(context.stage.scene().itemNoun(), itemInWords(puzzle, *item));
      const auto isTwin = [&](Item other) {
        return other != *item && contains(movable, other) && itemInWords(puzzle, other) == itemInWords(puzzle, *item);
      };
      if (std::ranges::any_of(position[from], isTwin))
        what = tr("{item} (number {place} in the row)", what, position[from].rend() - item);
      picks.push_back({concat(from, ",", *item), tr("{item} from {stack}", what, nameOfStack(puzzle, from))});
    }
  }
  return picks;
}

/// A choice that is no longer on offer gives way to the first that is.
Control menuOf(std::string id, Text label, std::vector<Option> options, std::string& chosen) {
  std::string value = options.empty() || contains(options, chosen, &Option::value) ? chosen : options.front().value;
  return {.id = std::move(id),
          .kind = Control::Kind::menu,
          .label = std::move(label),
          .value = std::move(value),
          .options = std::move(options),
          .run = [&chosen](const std::string& picked) { chosen = picked; }};
}

void makeMove(Player& player, std::string_view pick, std::string_view target) {
  const auto number = [](std::string_view text) { return static_cast<int>(parseInteger(text).value_or(kUnstated)); };
  const auto parts = split(pick, ',');
  const Move move{.from = number(parts.front()), .to = number(target), .item = number(parts.back())};
  player.setDevice("menus");
  // What was said about the last move is no longer news.
  player.notify(Tone::plain,
                move.from == move.to ? tr("It is there already; choose somewhere else to put it.") : Text());
  if (move.from != move.to) player.attempt()->move(move);
}

}  // namespace

Text itemInWords(const Puzzle& puzzle, Item item) {
  return withOwnName(verbatim(puzzle.itemName(item)), puzzle.itemId(item));
}

Text stackInWords(const Puzzle& puzzle, int stack) {
  return puzzle.stackLabel(stack).empty() ? capitalized(puzzle.stackInWords(stack)) : nameOfStack(puzzle, stack);
}

Controls MoveForm::describe(const Context& context) {
  Player& player = context.player;
  const bool mayMove = context.stage.drag().active() && !player.timeline().playing();
  std::vector<Option> targets;
  targets.reserve(player.puzzle().start().size());
  for (int stack = 0; stack < std::ssize(player.puzzle().start()); ++stack) {
    targets.push_back({concat(stack), stackInWords(player.puzzle(), stack)});
  }
  const Control pick =
      menuOf("pick", trc("move form", "Take"), mayMove ? picksOf(context) : std::vector<Option>(), pick_);
  const Control target = menuOf("target", trc("move form", "To"), std::move(targets), target_);
  return {pick,
          target,
          {.id = "move",
           .label = player.puzzle().isParallel() ? trc("move form", "Add") : trc("move form", "Move"),
           .emphasis = Emphasis::primary,
           .enabled = !pick.options.empty(),
           .run = [&player, from = pick.value, to = target.value](const auto&) { makeMove(player, from, to); }}};
}

}  // namespace stackyard
