#include "puzzles/graph_search.hpp"

#include <algorithm>
#include <functional>

#include "puzzles/bay/bay_puzzle.hpp"
#include "puzzles/pile/pile.hpp"
#include "puzzles/shunt/bound.hpp"
#include "puzzles/shunt/shunt.hpp"

namespace stackyard {
namespace {

/// A count of items that is 0 at every goal, and what it counts.
struct Misplaced {
  int count = 0;
  Phrase words;
};

Misplaced misplacedIn(const Puzzle& puzzle, const Position& position) {
  if (const auto* bay = dynamic_cast<const bay::BayPuzzle*>(&puzzle)) {
    return {bay->badlyPlacedCount(position), phrase("the number of badly placed containers")};
  }
  if (const auto* yard = dynamic_cast<const shunt::Shunt*>(&puzzle)) {
    return {shunt::boundFrom(yard->yard(), position).joins,
            phrase("the number of wagons that don't yet stand against their neighbour in the goal")};
  }
  int count = itemsIn(position);
  if (dynamic_cast<const pile::Pile*>(&puzzle) != nullptr) {
    return {count - static_cast<int>(position[pile::kBuilt].size()), phrase("the number of elements still to build")};
  }
  const std::optional<Position> goal = puzzle.goal();
  for (std::size_t stack = 0; goal && stack < position.size(); ++stack) {
    count -= static_cast<int>(std::ranges::mismatch(position[stack], (*goal)[stack]).in1 - position[stack].begin());
  }
  return {goal ? count : 0, phrase("the number of discs that aren't yet in their final place")};
}

/// Appends the vertex, its parent and so on.
void traceBack(SearchRun& run, int vertex) {
  for (; vertex >= 0; vertex = run.visits[vertex].parent) run.path.push_back(vertex);
}

}  // namespace

bool GraphSearches::prepare() {
  if (graph_.explore()) return true;
  if (!graph_.limitPassed().empty() || done()) return false;
  if (std::ssize(misplaced_) < graph_.size()) {
    const Position& position = graph_.position(static_cast<int>(misplaced_.size()));
    misplaced_.push_back(misplacedIn(graph_.puzzle(), position).count);
    isGoal_.push_back(graph_.puzzle().isGoal(position) ? 1 : 0);
    predecessors_.emplace_back();
  } else if (reversed_ < graph_.size()) {
    for (const int next : graph_.successors(reversed_)) {
      predecessors_[next].push_back(reversed_);
      mostPlaced_ = std::max(mostPlaced_, misplaced_[reversed_] - misplaced_[next]);
    }
    ++reversed_;
  } else if (SearchRun& run = runs_[finished_]; run.visits.empty()) {
    begin(run);
  } else if (!expand(run)) {
    ++finished_;
  }
  return true;
}

void GraphSearches::begin(SearchRun& run) {
  queue_.clear();
  run.visits.resize(graph_.size());
  run.frontier.push_back(0);
  reach(run, 0, -1, false);
  for (int vertex = 1; vertex < graph_.size() && method() == SearchMethod::twoWay; ++vertex) {
    if (isGoal_[vertex] != 0) reach(run, vertex, -1, true);
  }
}

void GraphSearches::reach(SearchRun& run, int vertex, int parent, bool backward) {
  SearchRun::Visit& visit = run.visits[vertex];
  if (visit.reachedAt == SearchRun::kNever) {
    visit.reachedAt = run.expansions();
    ++run.frontier.back();
  }
  visit.parent = parent;
  visit.steps = parent < 0 ? 0 : run.visits[parent].steps + 1;
  visit.backward = backward;
  // This order makes the two ways take turns by whole layers, so that their first meeting is on a shortest way.
  Entry entry{visit.steps, backward ? 1 : 0, ++entries_, vertex};
  if (method() == SearchMethod::depthFirst) entry[0] = -run.expansions();
  if (method() == SearchMethod::aStar) entry = {visit.steps + estimate(vertex), -visit.steps, entries_, vertex};
  queue_.push_back(entry);
  std::ranges::push_heap(queue_, std::greater());
}

bool GraphSearches::expand(SearchRun& run) {
  if (queue_.empty()) return false;
  std::ranges::pop_heap(queue_, std::greater());
  const int vertex = queue_.back().back();
  queue_.pop_back();
  SearchRun::Visit& visit = run.visits[vertex];
  if (visit.expandedAt != SearchRun::kNever) return true;
  run.order.push_back(vertex);
  run.frontier.push_back(run.frontier.back() - 1);
  visit.expandedAt = run.expansions();

  const bool arrived = isGoal_[vertex] != 0 && !visit.backward;
  int met = -1;
  for (const int next : visit.backward ? predecessors_[vertex] : graph_.successors(vertex)) {
    if (arrived) break;
    const SearchRun::Visit& known = run.visits[next];
    const bool isNew = known.reachedAt == SearchRun::kNever;
    if (!isNew && known.backward != visit.backward) {
      if (met < 0) met = next;
    } else if (known.expandedAt == SearchRun::kNever &&
               (isNew || method() == SearchMethod::depthFirst || visit.steps + 1 < known.steps)) {
      reach(run, next, vertex, visit.backward);
    }
  }
  if (!arrived && met < 0) return true;
  traceBack(run, visit.backward ? met : vertex);
  std::ranges::reverse(run.path);
  traceBack(run, visit.backward ? vertex : met);
  return false;
}

Text GraphSearches::whyNot() const {
  if (graph_.limitPassed().empty()) return {};
  return tr("This state graph is too large to search here: it has more than {limit}.", graph_.limitPassed());
}

int GraphSearches::mostExpansions() const {
  int most = 0;
  for (const SearchRun& run : runs_) most = std::max(most, run.expansions());
  return most;
}

Text GraphSearches::explain(SearchMethod method) const {
  constexpr std::array kAccounts{
      phrase("Breadth-first search expands the positions nearest the start first, so its path is a shortest one."),
      phrase("Depth-first search goes on from the position that it found last, so its path may be far too long."),
      phrase("Two-way search spreads from the start and from the goal in turn. They meet on a shortest path.")};
  if (method != SearchMethod::aStar) return kAccounts[std::to_underlying(method)];
  Text heuristic = misplacedIn(graph_.puzzle(), graph_.position(0)).words;
  if (mostPlaced_ > 1) heuristic = tr("{number}, divided by {divisor} and rounded up", heuristic, mostPlaced_);
  return tr(
      "A* expands the position with the fewest steps so far plus estimated steps to go. Its estimate is {heuristic}. "
      "No step lowers that by more than 1, so it is never too high, and the path is a shortest one.",
      heuristic);
}

}  // namespace stackyard
