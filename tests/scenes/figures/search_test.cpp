// The recorded searches against plain ones, which know nothing of the state graph.
#include <deque>
#include <map>
#include <set>

#include "core/ranges.hpp"
#include "core/simulator.hpp"
#include "puzzles/catalog.hpp"
#include "puzzles/graph_search.hpp"
#include "scenes/figures/search_figure.hpp"
#include "support/fragment.hpp"
#include "support/testing.hpp"

namespace stackyard::figures {
namespace {

/// What a search's row shows over time.
struct Counts {
  std::vector<int> frontier;
  int path = -1;

  bool operator==(const Counts&) const = default;
};

class PlainSearches {
 public:
  explicit PlainSearches(const Puzzle& puzzle) : puzzle_(puzzle) {
    for (std::size_t index = 0; index < all_.size(); ++index) {
      const Position position = all_[index];
      std::vector<Position>& successors = next_[position];
      for (Step& step : puzzle.legalSteps(position, 1000)) {
        Position after = position;
        REQUIRE(!takeStep(puzzle, after, step));
        if (after == position) continue;
        successors.push_back(after);
        before_[after].push_back(position);
        if (next_.try_emplace(after).second) all_.push_back(after);
      }
      if (puzzle.isGoal(position)) goals_.push_back(position);
    }
  }

  [[nodiscard]] bool joins(const Position& from, const Position& to) const { return contains(next_.at(from), to); }

  /// The fewest steps to a goal, for the positions that have a way.
  std::map<Position, int> distances() {
    Side back(goals_);
    while (!back.queue.empty()) back.expand(before_);
    return back.steps;
  }

  Counts breadthFirst() {
    Side side({puzzle_.start()});
    Counts counts{{1}};
    while (!side.queue.empty() && counts.path < 0) {
      if (puzzle_.isGoal(side.queue.front())) {
        counts.path = side.steps[side.queue.front()];
        side.queue.pop_front();
      } else {
        side.expand(next_);
      }
      counts.frontier.push_back(static_cast<int>(side.queue.size()));
    }
    return counts;
  }

  Counts depthFirst() {
    Counts counts{{1}};
    std::set<Position> seen{puzzle_.start()};
    std::set<Position> expanded;
    const std::function<bool(const Position&, int)> visit = [&](const Position& position, int depth) {
      if (!expanded.insert(position).second) return false;
      if (puzzle_.isGoal(position)) counts.path = depth;
      if (counts.path < 0) seen.insert(next_[position].begin(), next_[position].end());
      counts.frontier.push_back(static_cast<int>(seen.size() - expanded.size()));
      return counts.path >= 0 ||
             std::ranges::any_of(next_[position], [&](auto& next) { return visit(next, depth + 1); });
    };
    visit(puzzle_.start(), 0);
    return counts;
  }

  /// For a start that is no goal.
  Counts twoWay() {
    std::array sides{Side({puzzle_.start()}), Side(goals_)};
    const auto waiting = [&] { return static_cast<int>(sides[0].queue.size() + sides[1].queue.size()); };
    Counts counts{{waiting()}};
    for (int turn = 0; waiting() > 0; turn = 1 - turn) {
      for (std::size_t layer = sides[turn].queue.size(); layer > 0; --layer) {
        int shared = 0;
        for (const Position& found : sides[turn].expand(turn == 0 ? next_ : before_)) {
          if (!sides[1 - turn].steps.contains(found)) continue;
          counts.path = sides[0].steps[found] + sides[1].steps[found];
          ++shared;
        }
        counts.frontier.push_back(waiting() - shared);
        if (counts.path >= 0) return counts;
      }
    }
    return counts;
  }

  /// Of equal sums it takes the one with the most steps so far, and then the oldest.
  Counts aStar(const std::function<int(const Position&)>& estimate) {
    std::vector<Position> open{puzzle_.start()};
    std::map<Position, int> steps{{puzzle_.start(), 0}};
    Counts counts{{1}};
    while (!open.empty() && counts.path < 0) {
      const auto best = std::ranges::min_element(
          open, {}, [&](const Position& each) { return std::pair(steps[each] + estimate(each), -steps[each]); });
      const Position position = std::exchange(*best, {});
      open.erase(best);
      if (puzzle_.isGoal(position)) counts.path = steps[position];
      for (const Position& next : next_[position]) {
        if (counts.path >= 0 || (steps.contains(next) && steps[next] <= steps[position] + 1)) continue;
        steps[next] = steps[position] + 1;
        std::erase(open, next);
        open.push_back(next);
      }
      counts.frontier.push_back(static_cast<int>(open.size()));
    }
    return counts;
  }

 private:
  using Arcs = std::map<Position, std::vector<Position>>;

  struct Side {
    explicit Side(const std::vector<Position>& sources) : queue(sources.begin(), sources.end()) {
      for (const Position& source : sources) steps[source] = 0;
    }

    /// Returns the new positions.
    std::vector<Position> expand(Arcs& arcs) {
      const Position position = queue.front();
      queue.pop_front();
      std::vector<Position> found;
      for (const Position& next : arcs[position]) {
        if (steps.try_emplace(next, steps[position] + 1).second) found.push_back(queue.emplace_back(next));
      }
      return found;
    }

    std::deque<Position> queue;
    std::map<Position, int> steps;
  };

  const Puzzle& puzzle_;
  std::vector<Position> all_{puzzle_.start()};
  std::vector<Position> goals_;
  Arcs next_;
  Arcs before_;
};

GraphSearches searchesOf(std::string_view link) {
  GraphSearches searches(*openPuzzle(testing::settingsIn(link)));
  while (searches.prepare()) {
  }
  return searches;
}

Counts countsOf(const SearchRun& run) { return {run.frontier, static_cast<int>(run.path.size()) - 1}; }

void checkSearches(const std::string& link) {
  CAPTURE(link);
  const GraphSearches searches = searchesOf(link);
  REQUIRE(searches.done());
  const StateGraph& graph = searches.graph();
  const Puzzle& puzzle = graph.puzzle();
  PlainSearches plain(puzzle);
  const auto estimate = [&](const Position& position) { return searches.estimate(graph.find(position).value()); };
  for (const auto& [position, distance] : plain.distances()) CHECK(estimate(position) <= distance);

  const Counts shortest = plain.breadthFirst();
  const std::array expected{shortest, plain.depthFirst(), plain.twoWay(), plain.aStar(estimate)};
  for (int method = 0; method < std::ssize(expected); ++method) {
    CAPTURE(method);
    const SearchRun& run = searches.run(static_cast<SearchMethod>(method));
    if (shortest.path != 0) CHECK(countsOf(run) == expected[method]);
    if (method != 1) CHECK(countsOf(run).path == shortest.path);
    if (run.path.empty()) continue;
    CHECK((run.path.front() == 0 && puzzle.isGoal(graph.position(run.path.back()))));
    for (std::size_t step = 1; step < run.path.size(); ++step) {
      CHECK(plain.joins(graph.position(run.path[step - 1]), graph.position(run.path[step])));
    }
  }
}

TEST_CASE("each search has the frontiers, expansions and path of a plain one, and A* never estimates too much") {
  for (const char* link : {"discs=0", "discs=1", "discs=5", "discs=3&graph=cyclic", "discs=2&graph=AB,BC",
                           "start=2,1//&goal=2,1//", "puzzle=premarshal&start=1,2/3,4&tiers=2"}) {
    checkSearches(link);
  }
  for (const char* task : {"discs=4", "discs=3&pegs=4", "discs=4&rule=relaxed", "discs=3&graph=cyclic",
                           "discs=4&parallel=batch", "discs=3&pegs=4&parallel=simultaneous",
                           "puzzle=premarshal&stacks=3&fill=2&tiers=3", "puzzle=retrieve&stacks=3&fill=3",
                           "puzzle=pile&elements=5&places=3", "puzzle=shunt&sidings=3,2&headshunt=2&wagons=3"}) {
    for (int seed = 1; seed <= 4; ++seed) checkSearches(concat(task, "&seed=", seed));
  }
}

TEST_CASE("A* estimates what it says") {
  const GraphSearches towers = searchesOf("start=3/2/1&goal=//3,2,1");
  CHECK(towers.estimate(0) == 3);
  CHECK(towers.estimate(towers.graph().find({{}, {2}, {3, 1}}).value()) == 2);
  CHECK(towers.explain(SearchMethod::aStar).english().contains("aren't yet in their final place. No step"));
  const GraphSearches parallel = searchesOf("start=2/1//&goal=//2/1&parallel=disjoint");
  CHECK(parallel.estimate(0) == 1);
  CHECK(parallel.explain(SearchMethod::aStar).english().contains("divided by 2"));
  CHECK(searchesOf("puzzle=retrieve&start=1,3,2/4/").estimate(0) == 2);
}

TEST_CASE("eight discs are searched, and nine are refused with the limit") {
  CHECK(searchesOf("discs=8").run(SearchMethod::twoWay).path.size() == 256);
  for (const char* link : {"discs=9", "discs=64"}) {
    const GraphSearches searches = searchesOf(link);
    CHECK_FALSE(searches.done());
    CHECK(searches.whyNot().english().ends_with("more than 10,000 positions."));
  }
}

TEST_CASE("the graph has a mark for each position that the table counts") {
  const GraphSearches searches = searchesOf("discs=4");
  const std::vector<Point> places(searches.graph().size());
  for (int method = 0; method < 4; ++method) {
    for (const int time : {0, 1, 7, 30, 10'000}) {
      const SearchView view{&searches, static_cast<SearchMethod>(method), time};
      Picture picture(palette(false));
      drawSearch(picture, {.view = {0, 0, 100, 100}}, places, view, {8, 8}, 30);
      const auto marks = [&](double size) {
        return concat(
            std::ranges::count(picture.layers()[0].shapes, size, [](const Shape& shape) { return shape.box.height; }));
      };
      const Texts row = searchCounts(view)[method + 1];
      CHECK(marks(8) == row[1].english());
      CHECK(marks(10) == row[2].english());
    }
  }
}

}  // namespace
}  // namespace stackyard::figures
