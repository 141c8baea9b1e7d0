#include "interface/next_task.hpp"

#include "core/common_settings.hpp"
#include "scenes/hanoi/board.hpp"

namespace stackyard {
namespace {

/// Past this, a taller tower is only more of the same.
constexpr int kTallestChallenge = 8;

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
  Control next{.id = "next challenge",
               .label = tr("Next: a random task"),
               .shortLabel = trc("challenge", "Next"),
               .emphasis = Emphasis::primary,
               .trailing = true,
               .reveals = true,
               .run = [&player](const auto&) { scramble(player); }};
  const hanoi::Hanoi* towers = hanoi::towersIn(player.task());
  if (towers == nullptr || towers->discs() >= kTallestChallenge || !hanoi::goalPeg(*towers)) return next;
  const auto isWhole = [towers](const Stack& peg) { return std::ssize(peg) == towers->discs(); };
  if (std::ranges::none_of(towers->start(), isWhole)) return next;
  const int discs = towers->discs() + 1;
  // TRANSLATORS: "Next: 4 discs"
  next.label = tr("Next: {things}", counted(discs, context.stage.scene().itemNoun()));
  next.run = [&player, discs](const auto&) { player.change(hanoi::kDiscs.name, concat(discs)); };
  return next;
}

}  // namespace stackyard
