#include <algorithm>
#include <map>

#include "core/random.hpp"
#include "puzzles/shunt/shunt.hpp"
#include "support/puzzle_checks.hpp"

namespace stackyard::shunt {
namespace {

using testing::solveWithin;

/// A letter for each wagon; the last track is the headshunt.
using Tracks = std::vector<std::string>;

/// Breadth-first search straight from the rules. -1 if there is no plan.
int plainOptimum(const std::vector<std::size_t>& room, const Tracks& start, const Tracks& goal) {
  std::vector<Tracks> queue{start};
  std::map<Tracks, int> depths{{start, 0}};
  for (std::size_t head = 0; head < queue.size(); ++head) {
    const Tracks now = queue[head];
    const int depth = depths[now];
    if (std::ranges::equal(now, goal, [](auto& is, auto& wanted) { return wanted == "*" || is == wanted; }))
      return depth;
    for (std::size_t siding = 0; siding + 1 < now.size(); ++siding) {
      const std::string row = now[siding] + now.back();
      for (std::size_t left = 0; left <= row.size(); ++left) {
        if (left > room[siding] || row.size() - left > room.back()) continue;
        Tracks next = now;
        next[siding] = row.substr(0, left);
        next.back() = row.substr(left);
        if (depths.emplace(next, depth + 1).second) queue.push_back(next);
      }
    }
  }
  return -1;
}

Tracks scatter(const std::vector<std::size_t>& room, int wagons, int names, Random& random) {
  std::vector<int> spots;
  for (std::size_t siding = 0; siding + 1 < room.size(); ++siding)
    spots.insert(spots.end(), room[siding], static_cast<int>(siding));
  random.shuffle(spots);
  Tracks tracks(room.size());
  for (int wagon = 0; wagon < wagons && std::cmp_less(wagon, spots.size()); ++wagon) {
    std::string& track = tracks[spots[wagon]];
    track.insert(track.begin() + random.between(0, static_cast<int>(track.size())),
                 static_cast<char>('a' + wagon % names));
  }
  return tracks;
}

std::string notationOf(const Tracks& tracks) {
  std::string text;
  for (const std::string& track : tracks) {
    for (std::size_t i = 0; i < track.size(); ++i) text += concat(i > 0 ? "," : "", track[i]);
    text += '/';
  }
  return text.substr(0, text.size() - 2);
}

Tracks tracksOf(const Puzzle& yard, const Position& position) {
  Tracks tracks;
  for (const Stack& stack : position) {
    tracks.emplace_back();
    for (const Item wagon : stack) tracks.back() += yard.itemName(wagon);
  }
  return tracks;
}

int optimumOf(const Puzzle& yard, const Solution& solution) {
  REQUIRE(solution.settled());
  if (solution.unsolvable) return -1;
  testing::checkPlanSurvivesText(yard, *solution.plan);
  return solution.plan->length().toInt();
}

TEST_CASE("every row of the table of yards agrees") {
  auto rows = testing::readTable("tests/data/shunt.tsv");
  for (const testing::Row& row : testing::readTable("tests/data/shunt_alike.tsv")) rows.push_back(row);
  REQUIRE(rows.size() == 60);
  for (const testing::Row& row : rows) {
    CAPTURE(row.at("start"));
    Settings settings;
    for (const char* name : {"sidings", "headshunt", "start", "goal"}) settings.set(name, row.at(name));
    const auto yard = Shunt::kFamily.open(settings);
    CHECK(optimumOf(*yard, solveWithin(*yard)) == parseInteger(row.at("optimum")).value_or(-1));
  }
}

TEST_CASE("small yards, with and without alike wagons, agree with plain search, from the start and on the way") {
  Random random(11);
  int unsolvable = 0;
  constexpr int kRounds = 900;
  for (int round = 0; round < kRounds; ++round) {
    std::vector<std::size_t> room(random.between(2, 5));
    std::vector<std::string> capacities;
    capacities.reserve(room.size());
    for (std::size_t& capacity : room) capacities.push_back(concat(capacity = random.between(1, 3)));
    const bool alike = round % 2 == 0;
    const int wagons = random.between(1, alike ? 7 : 5);
    const int names = alike ? random.between(2, 3) : wagons;
    const Tracks start = scatter(room, wagons, names, random);
    Tracks goal = scatter(room, wagons, names, random);
    for (std::size_t siding = 0; siding + 1 < room.size(); ++siding) {
      if (random.below(3) == 0) goal[siding] = "*";
    }
    const Settings settings{{"sidings", join(std::span(capacities).first(room.size() - 1), ",")},
                            {"headshunt", capacities.back()},
                            {"start", notationOf(start)},
                            {"goal", notationOf(goal)}};
    CAPTURE(round);
    const auto opened = Shunt::kFamily.open(settings);
    Position position = opened->start();
    for (int moves = random.below(3); moves > 0; --moves) {
      auto steps = opened->legalSteps(position, SIZE_MAX);
      REQUIRE(!takeStep(*opened, position, steps.at(random.below(static_cast<int>(steps.size())))));
    }
    const auto yard = opened->startingAt(position);
    const int optimum = plainOptimum(room, tracksOf(*yard, position), goal);
    REQUIRE(optimumOf(*yard, solveWithin(*yard)) == optimum);
    if (optimum >= 0) REQUIRE(yard->construct().lowerBound <= optimum);
    unsolvable += optimum < 0 ? 1 : 0;
  }
  CHECK(unsolvable > 20);
  CHECK(unsolvable < kRounds / 2);
}

TEST_CASE("the gallery's yards are proven") {
  for (const Example& example : Shunt::kFamily.examples) {
    const auto yard = openPuzzle(testing::settingsIn(example.link));
    CHECK(optimumOf(*yard, solveWithin(*yard, 5'000'000)) > 10);
  }
}

TEST_CASE("the largest yards get a plan and a bound, and more work shortens the plan") {
  for (const std::string_view sidings :
       {"10,8,8,8,8,8", "5,5,5,5,5,4,4,4,4,4", "14,14,14,14", "6,30,30,30,30,30,30,30,30,30"}) {
    CAPTURE(sidings);
    const auto yard = Shunt::kFamily.open({{"sidings", sidings}, {"headshunt", "4"}, {"wagons", "40"}, {"seed", "1"}});
    std::vector<Count> lengths;
    const JobWatcher watcher{.onImprovement = [&lengths](const Solution& best, const Progress&) {
      if (best.plan) lengths.push_back(best.plan->length());
    }};
    const Solution solution = solve(*yard, {.work = 600'000}, watcher);
    REQUIRE(solution.plan);
    CHECK(solution.lowerBound > 5);
    CHECK(lengths.back() < lengths.front());
  }
}

TEST_CASE("a long train of a few destinations is sorted, and more work shortens the plan") {
  Random random(3);
  const Tracks start = scatter({30, 12, 12, 12, 6}, 30, 4, random);
  Tracks goal{start[0] + start[1] + start[2] + start[3], "", "", "", ""};
  std::ranges::sort(goal.front());
  const auto yard = Shunt::kFamily.open(
      {{"sidings", "30,12,12,12"}, {"headshunt", "6"}, {"start", notationOf(start)}, {"goal", notationOf(goal)}});
  std::vector<Count> lengths;
  const JobWatcher watcher{.onImprovement = [&lengths](const Solution& best, const Progress&) {
    if (best.plan) lengths.push_back(best.plan->length());
  }};
  const Solution solution = solve(*yard, {.work = 400'000}, watcher);
  REQUIRE(solution.plan);
  CHECK(lengths.back() < lengths.front());
}

TEST_CASE("a search that runs out of memory keeps its plan") {
  const auto yard = Shunt::kFamily.open({{"sidings", "8,6,6"}, {"seed", "2"}});
  const Solution cramped = solve(*yard, {.work = 1'000'000'000, .memory = 1'000'000});
  CHECK(cramped.status() == Status::feasible);
  CHECK(cramped.remark.english().contains("memory limit"));
}

TEST_CASE("a large yard is proven unsolvable where one wagon can't reach its spot") {
  const auto yard = Shunt::kFamily.open({{"sidings", "8,4,4"},
                                         {"headshunt", "1"},
                                         {"start", "1,2,3,4,5,6,7,8/9,10,11,12/13"},
                                         {"goal", "2,1,3,4,5,6,7,8/*/*"}});
  const Solution solution = yard->construct();
  CHECK(solution.unsolvable);
  CHECK(solution.remark.english().starts_with("Wagon \"1\" has to leave siding A"));
}

}  // namespace
}  // namespace stackyard::shunt
