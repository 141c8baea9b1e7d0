#include "scenes/figures/notes.hpp"

#include <algorithm>

#include "core/simulator.hpp"
#include "core/text.hpp"
#include "scenes/figures/graph_map.hpp"
#include "scenes/figures/growth.hpp"
#include "scenes/hanoi/board.hpp"

namespace stackyard::figures {
namespace {

/// Nobody listens to a longer table.
constexpr std::size_t kMostRows = 12;

template <class Row>
std::span<const Row> lastRows(const std::vector<Row>& rows) {
  return std::span(rows).last(std::min(rows.size(), kMostRows));
}

}  // namespace

std::vector<Note> graphInWords(const Player& player, const Scene& scene) {
  const Puzzle& puzzle = player.puzzle();
  const Position& here = player.timeline().position();
  // A graph that has to be explored first would hold up the page, so its size goes untold.
  const std::unique_ptr<GraphMap> map = makeGraphMap(puzzle);
  const Text size = map->prepare() ? Text() : tr("It has {size}.", map->summary());
  const Note graph{.title = tr("State graph"),
                   .text = sentences(
                       {tr("Each position is a point, and each legal {move} an edge.", puzzle.stepNoun().word), size})};

  std::vector<Step> steps = puzzle.legalSteps(here, kMostRows + 1);
  const std::size_t listed = std::min(steps.size(), kMostRows);
  Note edges{.title = listed < steps.size()
                          ? trn("The first {count} edge from here", "The first {count} edges from here", listed)
                          : trn("{count} edge from here", "{count} edges from here", listed),
             .table = {{capitalized(puzzle.stepNoun().word), tr("Leads to")}}};
  for (Step& step : std::span(steps).first(listed)) {
    Position next = here;
    if (takeStep(puzzle, next, step)) continue;
    const Text position = verbatim(writePosition(puzzle, next));
    edges.table.push_back(
        {capitalized(scene.describe(step)), puzzle.isGoal(next) ? tr("{position} (the goal)", position) : position});
  }
  return {graph, edges};
}

std::vector<Note> growthInWords(const Player& player) {
  const hanoi::Hanoi* towers = hanoi::towersIn(player.puzzle());
  const int discs = towers != nullptr ? towers->discs() : Settings().integer(hanoi::kDiscs);
  Note lengths{.title = trn("Steps to move a tower of {count} disc", "Steps to move a tower of {count} discs", discs),
               .table = {{tr("Rules"), tr("Steps"), tr("At one a second")}}};
  Note recurrences{.title = tr("How they grow"), .table = {{tr("Rules"), tr("Steps for n discs")}}};
  for (const RuleSet& set : kRuleSets) {
    const Count steps = set.shortest != nullptr ? set.shortest(discs) : set.puzzle(discs)->construct().plan->length();
    lengths.table.push_back({set.title, readable(steps), durationInWords(steps)});
    recurrences.table.push_back({set.title, set.recurrence()});
  }
  return {lengths, recurrences};
}

std::vector<Note> boundsChartInWords(const Search& search) {
  if (!search.wasNeeded()) return {};
  Note note{.title = tr("The search so far"), .table = {{tr("Seconds"), tr("Best plan"), tr("Lower bound")}}};
  std::vector<Search::Sample> changes = search.history();
  const auto repeats = std::ranges::unique(changes, [](const Search::Sample& before, const Search::Sample& after) {
    return before.length == after.length && before.bound == after.bound;
  });
  changes.erase(repeats.begin(), repeats.end());
  for (const auto& [seconds, length, bound] : lastRows(changes)) {
    note.table.push_back({readable(seconds, 3), length < 0 ? trc("plan", "none") : readable(Count::fromDouble(length)),
                          readable(Count::fromDouble(bound))});
  }
  return {note};
}

}  // namespace stackyard::figures
