#include <algorithm>
#include <map>
#include <set>

#include "core/simulator.hpp"
#include "puzzles/bay/premarshal/plain_bay.hpp"
#include "puzzles/bay/search/premarshal/branch_and_bound.hpp"
#include "puzzles/bay/search/premarshal/nested/nested_search.hpp"
#include "puzzles/bay/search/premarshal/sorting_bound.hpp"
#include "support/testing.hpp"

namespace stackyard::testing {
namespace {

using namespace bay::marshal;

constexpr std::uint64_t kNestedWork = 200'000'000;

/// The length that an exact search comes to with no plan to help it.
template <class Exact>
int deepened(const PlainBay& bay, std::size_t tableBytes, std::uint64_t nodesPerTurn) {
  const auto puzzle = bay.open();
  const Task task(*puzzle);
  Job job(*puzzle, {.work = kNestedWork});
  if (job.stopped()) return 0;
  SharedTable table(tableBytes, 1, Exact::policy());
  Exact exact(task, job, table);
  for (int moves = 0; !job.stopped();) {
    const auto [answer, plan] = exact.decide(moves, nodesPerTurn);
    if (answer == Answer::no) ++moves;
    if (answer == Answer::undecided) nodesPerTurn += 1 + (nodesPerTurn / 4);
    if (answer != Answer::yes) continue;
    std::vector<Step> steps;
    steps.reserve(plan.size());
    for (const bay::Relocation move : plan) steps.push_back({{.from = move.from, .to = move.to}});
    CHECK(replay(*puzzle, steps).solves());
    return moves;
  }
  return -1;
}

/// The relaxed rules, move by move and with no pruning.
class PlainBuffer {
 public:
  static constexpr int kHopeless = 1000;

  struct Stack {
    int cap;
    int room;
    std::vector<int> pile;

    [[nodiscard]] int free() const { return room - static_cast<int>(pile.size()); }
    auto operator<=>(const Stack&) const = default;
  };
  using Position = std::pair<std::vector<Stack>, std::multiset<int>>;

  explicit PlainBuffer(int freeSlots) : freeSlots_(freeSlots) {}

  int leastSlack(const Position& position) {
    if (const auto known = known_.find(position); known != known_.end()) return known->second;
    const auto& [stacks, buffer] = position;
    int least = buffer.empty() && std::ranges::all_of(stacks, [](const Stack& stack) { return stack.pile.empty(); })
                    ? 0
                    : kHopeless;
    for (const int level : buffer) {
      Position next = position;
      next.second.erase(next.second.find(level));
      least = std::min(least, afterFixing(next, level, -1, 0));
    }
    for (int from = 0; from < std::ssize(stacks); ++from) {
      if (stacks[from].pile.empty()) continue;
      Position next = position;
      next.first[from].pile.pop_back();
      least = std::min(least, afterFixing(next, stacks[from].pile.back(), from, stacks[from].free()));
      next.second.insert(stacks[from].pile.back());
      least = std::min(least, 1 + leastSlack(next));
    }
    return known_[position] = least;
  }

 private:
  int afterFixing(const Position& lifted, int level, int from, int freeInSource) {
    int least = kHopeless;
    for (int to = 0; to < std::ssize(lifted.first); ++to) {
      const Stack& target = lifted.first[to];
      if (to == from || !target.pile.empty() || target.room == 0 || target.cap < level) continue;
      if (from >= 0 && freeInSource + target.room > freeSlots_) continue;
      Position next = lifted;
      next.first[to] = {.cap = level, .room = target.room - 1, .pile = {}};
      least = std::min(least, leastSlack(next));
    }
    return least;
  }

  int freeSlots_;
  std::map<Position, int> known_;
};

TEST_CASE("the search with a buffer agrees with plain search under its rules") {
  Random random(11);
  int withSlack = 0;
  for (int trial = 0; trial < 120; ++trial) {
    const int stacks = random.between(3, 4);
    const int tiers = stacks == 3 ? random.between(4, 5) : 3;
    const int containers = random.between(7, stacks == 3 ? 9 : 8);
    const PlainBay bay = scrambledBay(random, {stacks, tiers, containers, trial % 3 == 0 ? 4 : containers}, 200);
    INFO(bay.text());
    const auto puzzle = bay.open();
    const Task task(*puzzle);
    Job job(*puzzle, {.work = kNestedWork});
    if (job.stopped()) continue;
    bay::WorkSlice slice(job);
    slice.begin(kNestedWork);
    SharedTable table(1 << 20, 1, {});
    bay::Memo memo(slice, table);
    Starts starts(task);
    starts.list(2 * containers);
    Piles piles;
    const PackedState start = starts.load(random.below(std::min(starts.size(), 4)), piles);

    PlainBuffer::Position position;
    for (int stack = 0; stack < stacks; ++stack) {
      position.first.push_back({.cap = start.caps[stack], .room = start.rooms[stack], .pile = {}});
      for (int tier = 0; tier < start.counts[stack]; ++tier)
        position.first[stack].pile.push_back(piles.at(stack, tier));
    }
    const int slack = PlainBuffer(task.freeSlots).leastSlack(position);
    BufferSearch search(task, starts, piles, slice, memo);
    CHECK(search.sorts(start, start.counts, slack));
    if (slack > 0) CHECK_FALSE(search.sorts(start, start.counts, slack - 1));
    withSlack += slack > 1 ? 1 : 0;
  }
  CHECK(withSlack > 15);
}

TEST_CASE("the nested search alone agrees with plain search, however often it pauses") {
  Random random(12);
  int suited = 0;
  for (int trial = 0; trial < 200; ++trial) {
    const int stacks = random.between(3, 4);
    const int tiers = stacks == 3 ? 4 : 3;
    const bool tied = trial % 2 == 0;
    const int containers = tied ? random.between(6, 10) : random.between(4, 6);
    PlainBay bay = scrambledBay(random, {stacks, tiers, containers, tied ? 3 : containers}, 100);
    // A zone with no lower end.
    if (tied && trial % 4 == 0) {
      bay.zones.assign(stacks, {0, 100});
      bay.zones[0].second = 2;
    }
    INFO(bay.text());
    const int optimum = bay.optimum();
    if (optimum < 0 || !Starts::suit(Task(*bay.open()))) continue;
    ++suited;
    CHECK(deepened<NestedSearch>(bay, 1 << 20, 1) == optimum);
  }
  CHECK(suited > 150);
}

TEST_CASE("beyond plain search, the two exact searches agree, and a forgetful table changes nothing") {
  Random random(13);
  for (int trial = 0; trial < 700; ++trial) {
    constexpr std::array<BayShape, 7> kShapes{
        {{3, 10, 12}, {3, 6, 11}, {4, 4, 12}, {4, 5, 14}, {5, 5, 17}, {8, 4, 23}, {12, 3, 27}}};
    BayShape shape = kShapes[trial % kShapes.size()];
    shape.priorities = trial % 3 == 0 ? 6 : shape.containers;
    const PlainBay bay = scrambledBay(random, shape, 2000);
    INFO(bay.text());
    if (!Starts::suit(Task(*bay.open()))) continue;
    const int optimum = deepened<BranchAndBound<SortingBound>>(bay, 1 << 24, kNestedWork);
    CHECK(deepened<NestedSearch>(bay, trial % 4 == 0 ? 1 << 14 : 1 << 24, 5000) == optimum);
  }
}

}  // namespace
}  // namespace stackyard::testing
