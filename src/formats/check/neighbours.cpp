#include "formats/check/neighbours.hpp"

#include <algorithm>
#include <array>
#include <bit>
#include <vector>

#include "core/common_settings.hpp"
#include "core/error.hpp"
#include "formats/transcript/given_puzzle.hpp"
#include "puzzles/catalog.hpp"
#include "puzzles/hanoi/task.hpp"

namespace stackyard {
namespace {

struct Change {
  std::string_view setting;
  std::string value;
  Text words;
};

std::vector<Change> looserRules(const Puzzle& puzzle) {
  std::vector<Change> changes{{"rule", "relaxed", tr("under the relaxed rule")},
                              {"graph", "complete", tr("with moves between any two pegs")},
                              {"restricted", "false", tr("with unrestricted relocations")}};
  std::erase_if(changes, [present = puzzle.effectiveSettings()](const Change& change) {
    return !present.has(change.setting) || present.raw(change.setting) == change.value;
  });
  return changes;
}

/// The puzzle's settings without its start and goal, if those are whole towers.
std::optional<Settings> towerSettings(const Puzzle& puzzle) {
  const auto pegs = transcript::towerPegs(puzzle);
  if (!pegs) return std::nullopt;
  Settings settings = puzzle.effectiveSettings();
  settings.erase(setting::kStart.name);
  settings.erase(setting::kGoal.name);
  return settings;
}

/// The sizes that the list's own moves call for, where they differ from the puzzle's.
std::vector<Change> otherSizes(const Settings& tower, const MoveList& list) {
  std::vector<Change> changes;
  const int discs = transcript::discsDrawn(list);
  if (discs != tower.integer(hanoi::kDiscs)) {
    changes.push_back({hanoi::kDiscs.name, concat(discs), trn("with {count} disc", "with {count} discs", discs)});
  }
  const int pegs =
      std::ranges::max(list.moves, {}, [](const ListedMove& listed) { return listed.move.to; }).move.to + 1;
  if (pegs > tower.integer(hanoi::kPegs))
    changes.push_back({hanoi::kPegs.name, concat(pegs), trn("on {count} peg", "on {count} pegs", pegs)});
  return changes;
}

/// Moves the tower's start and goal to where the list's first and last moves have them, if those are two pegs.
bool followList(const Puzzle& puzzle, const MoveList& list, Settings& settings, Texts& words) {
  const auto [start, goal] = *transcript::towerPegs(puzzle);
  const int pegs = settings.integer(hanoi::kPegs);
  const int from = list.moves.front().move.from == kUnstated ? start : list.moves.front().move.from;
  const int to = list.moves.back().move.to;
  if (from == to || to < 0 || std::max(from, to) >= pegs) return false;
  const auto towerOn = [&](int peg) {
    return hanoi::writeDiscs(hanoi::tower(settings.integer(hanoi::kDiscs), pegs, peg));
  };
  settings.set(setting::kStart.name, towerOn(from));
  settings.set(setting::kGoal.name, towerOn(to));
  if (from != start) words.push_back(tr("from peg {peg}", letterName(from)));
  if (to != goal) words.push_back(tr("with peg {peg} as the goal", letterName(to)));
  return true;
}

}  // namespace

std::optional<Neighbour> findNeighbour(const Puzzle& puzzle, const MoveList& list) {
  if (list.moves.empty()) return std::nullopt;
  const std::optional<Settings> tower = towerSettings(puzzle);
  std::vector<Change> changes = tower ? otherSizes(*tower, list) : std::vector<Change>();
  for (Change& change : looserRules(puzzle)) changes.push_back(std::move(change));

  std::vector<unsigned> subsets(std::size_t{1} << changes.size());
  for (unsigned subset = 0; subset < subsets.size(); ++subset) subsets[subset] = subset;
  std::ranges::stable_sort(subsets, {}, [](unsigned subset) { return std::popcount(subset); });
  for (const unsigned subset : subsets) {
    Settings settings = tower.value_or(puzzle.settings());
    Texts words;
    for (std::size_t index = 0; index < changes.size(); ++index) {
      if ((subset >> index & 1U) == 0) continue;
      settings.set(changes[index].setting, changes[index].value);
      words.push_back(changes[index].words);
    }
    try {
      if ((tower && !followList(puzzle, list, settings, words)) || words.empty()) continue;
      const auto other = puzzle.family().open(settings);
      if (!replay(*other, list).solves()) continue;
      // TRANSLATORS: The changes are phrases such as "with 3 discs" and "from peg B".
      return Neighbour{.settings = settingsOf(*other),
                       .sentence = tr("The list does solve the puzzle {changes}.", allOf(words))};
    } catch (const InputError&) {
      continue;  // These changes make no puzzle.
    }
  }
  return std::nullopt;
}

}  // namespace stackyard
