#include "scenes/figures/notes.hpp"

#include <algorithm>

#include "core/common_settings.hpp"
#include "core/ranges.hpp"
#include "core/simulator.hpp"
#include "core/text.hpp"
#include "scenes/figures/graph_map.hpp"
#include "scenes/figures/growth.hpp"
#include "scenes/figures/recursion.hpp"
#include "scenes/hanoi/board.hpp"

namespace stackyard::figures {
namespace {

/// Nobody listens to a longer table.
constexpr std::size_t kMostRows = 12;

template <class Row>
std::span<const Row> lastRows(const std::vector<Row>& rows) {
  return std::span(rows).last(std::min(rows.size(), kMostRows));
}

Note stackInWords(const std::vector<Call>& stack, const Count& move) {
  Note note{.title = move == 0 ? "Call stack before the first move" : concat("Call stack at move ", readable(move)),
            .text = concat(counted(stack.size(), "call"), " under way, the innermost last."),
            .table = {{"Call", "Its moves"}}};
  for (const Call& call : lastRows(stack)) {
    const std::string last = call.length == 1 ? "" : concat(" to ", readable(call.before + call.length));
    note.table.push_back({call.text(), readable(call.before + 1) + last});
  }
  return note;
}

Note listingInWords(const Listing& listing) {
  Note note{.title = "The program", .text = join(listing.variables, ", "), .table = {{"Line", "State"}}};
  for (int line = 0; line < std::ssize(listing.lines); ++line) {
    const char* otherwise = contains(listing.waiting, line) ? "waiting" : "";
    note.table.push_back({std::string(listing.lines[line]), line == listing.current ? "running" : otherwise});
  }
  return note;
}

}  // namespace

std::vector<Note> graphInWords(const Player& player, const Scene& scene) {
  const Puzzle& puzzle = player.puzzle();
  const Position& here = player.timeline().position();
  // A graph that has to be explored first would hold up the page, so its size goes untold.
  const std::unique_ptr<GraphMap> map = makeGraphMap(puzzle);
  const std::string size = map->prepare() ? "" : concat(" It has ", map->summary(), ".");
  const Note graph{.title = "State graph",
                   .text = concat("Each position is a point, and each legal ", puzzle.stepNoun(), " an edge.", size)};

  std::vector<Step> steps = puzzle.legalSteps(here, kMostRows + 1);
  const std::size_t listed = std::min(steps.size(), kMostRows);
  Note edges{.title = concat(listed < steps.size() ? "The first " : "", counted(listed, "edge"), " from here"),
             .table = {{capitalized(puzzle.stepNoun()), "Leads to"}}};
  for (Step& step : std::span(steps).first(listed)) {
    Position next = here;
    if (takeStep(puzzle, next, step)) continue;
    edges.table.push_back({capitalized(scene.describe(step)),
                           concat(writePosition(puzzle, next), puzzle.isGoal(next) ? " (the goal)" : "")});
  }
  return {graph, edges};
}

std::vector<Note> recursionInWords(const Player& player) {
  const Solution& solution = player.search().solution();
  const hanoi::Hanoi* towers = hanoi::towersIn(player.puzzle());
  const auto outermost = towers != nullptr ? outermostCall(towers->task(), solution) : std::nullopt;
  if (!outermost) {
    return {{.title = "No recursion to show",
             .text = "A whole tower has one under the classic rule, the relaxed rule, or on four pegs or more."}};
  }
  const std::optional<Count> move = moveOn(*solution.plan, player.timeline());
  if (!move) return {{.title = outermost->text(), .text = "This position isn't on the recursive plan."}};
  const std::vector<Call> stack = stackAt(*outermost, *move);
  const bool loop = outermost->procedure != Procedure::stewart && player.page().boolean(setting::kLoop);
  return {stackInWords(stack, *move), listingInWords((loop ? loopListing : recursiveListing)(stack, *move))};
}

std::vector<Note> growthInWords(const Player& player) {
  const hanoi::Hanoi* towers = hanoi::towersIn(player.puzzle());
  const int discs = towers != nullptr ? towers->discs() : Settings().integer(hanoi::kDiscs);
  Note lengths{.title = concat("Steps to move a tower of ", counted(discs, "disc")),
               .table = {{"Rules", "Steps", "At one a second"}}};
  Note recurrences{.title = "How they grow", .table = {{"Rules", "Steps for n discs"}}};
  for (const RuleSet& set : kRuleSets) {
    const Count steps = set.shortest != nullptr ? set.shortest(discs) : set.puzzle(discs)->construct().plan->length();
    lengths.table.push_back({std::string(set.title), readable(steps), durationInWords(steps)});
    recurrences.table.push_back({std::string(set.title), std::string(set.recurrence)});
  }
  return {lengths, recurrences};
}

std::vector<Note> boundsChartInWords(const Search& search) {
  if (!search.wasNeeded()) return {};
  Note note{.title = "The search so far", .table = {{"Seconds", "Best plan", "Lower bound"}}};
  std::vector<Search::Sample> changes = search.history();
  const auto repeats = std::ranges::unique(changes, [](const Search::Sample& before, const Search::Sample& after) {
    return before.length == after.length && before.bound == after.bound;
  });
  changes.erase(repeats.begin(), repeats.end());
  for (const auto& [seconds, length, bound] : lastRows(changes)) {
    note.table.push_back({decimal(seconds, 3), length < 0 ? "none" : readable(Count::fromDouble(length)),
                          readable(Count::fromDouble(bound))});
  }
  return {note};
}

}  // namespace stackyard::figures
