#include "interface/next_task.hpp"

#include "core/common_settings.hpp"
#include "scenes/hanoi/board.hpp"

namespace stackyard {
namespace {

/// Nothing unless the task is to move a whole tower, and a small one: a taller one is only more of the same.
std::optional<int> nextTowerHeight(const Puzzle& task) {
  constexpr int kTallest = 8;
  const hanoi::Hanoi* towers = hanoi::towersIn(task);
  if (towers == nullptr || towers->discs() >= kTallest || !hanoi::goalPeg(*towers)) return std::nullopt;
  const auto isWhole = [towers](const Stack& peg) { return std::ssize(peg) == towers->discs(); };
  return std::ranges::any_of(towers->start(), isWhole) ? std::optional(towers->discs() + 1) : std::nullopt;
}

}  // namespace

void scramble(Player& player) {
  const auto sidesOf = [](const Puzzle& puzzle) {
    return concat(writePosition(puzzle, puzzle.givenStart()), ' ',
                  writePosition(puzzle, puzzle.goal().value_or(Position())));
  };
  const Puzzle& task = player.task();
  const auto after = [](std::int64_t seed) { return seed % setting::kSeed.most + 1; };
  std::int64_t seed = after(task.settings().wideInteger(setting::kSeed));
  // A task that an edit has parted from its seed may be the very one that the first seed draws.
  const Settings drawn = task.withSettings({{setting::kSeed.name, concat(seed)}}).settings;
  if (sidesOf(*task.family().open(drawn)) == sidesOf(task)) seed = after(seed);
  player.change(setting::kSeed.name, concat(seed));
}

Control nextChallenge(const Context& context) {
  Player& player = context.player;
  const std::optional<int> discs = nextTowerHeight(player.task());
  const auto goOn = [&player, discs](const auto&) {
    if (discs) {
      player.change(hanoi::kDiscs.name, concat(*discs));
    } else {
      scramble(player);
    }
    // A second exercise would hide Undo change, which is the way back to the solved one.
    player.change(setting::kMode.name, "play");
  };
  return {.id = "next challenge",
          // TRANSLATORS: "Next: 4 discs"
          .label = discs ? tr("Next: {things}", counted(*discs, context.stage.scene().itemNoun()))
                         : tr("Next: a random task"),
          .shortLabel = trc("challenge", "Next"),
          .emphasis = Emphasis::primary,
          .trailing = true,
          .reveals = true,
          .run = goOn};
}

}  // namespace stackyard
