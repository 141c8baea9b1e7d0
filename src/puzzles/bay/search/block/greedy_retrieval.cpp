#include "puzzles/bay/search/block/greedy_retrieval.hpp"

#include <algorithm>
#include <limits>
#include <tuple>

namespace stackyard::bay::block {
namespace {

// In typical moves, tuned on random bays of 16 rows.
/// For covering a stack that would have welcomed later containers, across the whole range of ranks.
constexpr float kLooseFit = 2.1F;
/// For blocking again, and for having to move the sooner, across the whole range of ranks.
constexpr float kBlocking = 1.2F;
constexpr float kMovingSoon = 1.0F;
/// For using a stack nearer the lane than need be, across the whole bay. Those suit blockers from any row.
constexpr float kNearerLane = 0.5F;
/// For taking the top tier rather than the lowest.
constexpr float kFilling = 0.2F;

}  // namespace

GreedyRetrieval::GreedyRetrieval(const Task& task)
    : task_(task), homeBays_(task.ranks + 2, kUnstated), perRank_(1.0F / static_cast<float>(task.ranks + 1)) {
  const auto inMoves = [&task](Amount amount) {
    return static_cast<float>(amount) / static_cast<float>(task.typicalMove);
  };
  const float nearer = task.puzzle.countsTime() ? kNearerLane / static_cast<float>(task.rows) : 0;
  for (int from = 1; from <= task.rows; ++from) {
    for (int to = 1; to <= task.rows; ++to) {
      rowPenalties_.push_back(inMoves(task.detour(from, to)) + (nearer * static_cast<float>(std::max(from - to, 0))));
    }
  }
  for (int tier = 1; tier <= task.tiers; ++tier) {
    heightPenalties_.push_back(inMoves(task.rehandling(tier) - task.rehandling(task.tiers)) +
                               (kFilling * static_cast<float>(tier) / static_cast<float>(task.tiers)));
  }
  for (int stack = 0; stack < task.stacks && !task.hasTies; ++stack) {
    for (const Item item : task.puzzle.start()[stack]) homeBays_[task.puzzle.rank(item) + 1] = task.places[stack].bay;
  }
}

int GreedyRetrieval::source(const State& state) const {
  int best = state.firstDue();
  if (!task_.hasTies) return best;
  // In a crowded block, only the highest of the due containers may be within reach.
  const bool crowded = (task_.stacks * task_.tiers) - state.containers() < task_.tiers;
  const int due = state.earliest(best);
  std::tuple least{kEndless, 0};
  for (int stack = best; stack < task_.stacks; ++stack) {
    if (state.earliest(stack) != due) continue;
    int tier = state.height(stack);
    while (state.at(stack, tier) != due) --tier;
    const bool free = state.crane().bay == kUnstated || (crowded && task_.across);
    const std::tuple key{free ? 0 : task_.gantry(state.crane().bay, task_.places[stack].bay), -tier};
    if (key < least) std::tie(least, best) = std::pair(key, stack);
  }
  return best;
}

template <class Visit>
void GreedyRetrieval::forEachLanding(const State& state, int from, const Visit& visit) const {
  const int rank = state.top(from);
  const int due = state.earliest(state.firstDue());
  const Place source = task_.places[from];
  const float* rowPenalties = &rowPenalties_[(source.row - 1) * task_.rows];
  float worst = std::numeric_limits<float>::max();
  for (int turn = 0; turn < (task_.across ? task_.bays : 1); ++turn) {
    const int bay = turn == 0 ? source.bay : (source.bay + turn) % task_.bays;
    float travel = 0;
    if (turn > 0) {
      // The gantry goes there and back, and comes to this container from the bay of the one before it.
      Amount gantry = 2 * task_.gantry(source.bay, bay);
      for (const int other : {homeBays_[rank], homeBays_[rank + 2]}) {
        if (other != kUnstated) gantry += task_.gantry(other, bay) - task_.gantry(other, source.bay);
      }
      travel = static_cast<float>(gantry) / static_cast<float>(task_.typicalMove);
      if (travel >= worst) continue;
    }
    for (int row = 0, to = bay * task_.rows; row < task_.rows; ++row, ++to) {
      if (!state.mayLand(from, to)) continue;
      const int earliest = state.earliest(to);
      const float fit = earliest >= rank
                            ? kLooseFit * perRank_ * static_cast<float>(earliest - rank)
                            : kBlocking + (kMovingSoon * (1 - (perRank_ * static_cast<float>(earliest - due))));
      const float penalty = travel + rowPenalties[row] + heightPenalties_[state.height(to)] + fit;
      if (penalty < worst) worst = visit(Landing{.penalty = penalty, .from = from, .to = to});
    }
  }
}

void GreedyRetrieval::listLandings(const State& state, int from, std::size_t most,
                                   std::vector<Landing>& landings) const {
  const std::size_t first = landings.size();
  forEachLanding(state, from, [&](const Landing& landing) {
    if (landings.size() == first + most) landings.pop_back();
    landings.insert(std::upper_bound(landings.begin() + static_cast<int>(first), landings.end(), landing), landing);
    return landings.size() == first + most ? landings.back().penalty : std::numeric_limits<float>::max();
  });
}

int GreedyRetrieval::finish(State& state, Moves* moves) const {
  int lifts = state.containers();
  while (state.containers() > 0) {
    const int from = source(state);
    for (const int before = state.containers(); state.containers() == before; ++lifts) {
      int to = kUnstated;
      forEachLanding(state, from, [&to](const Landing& landing) {
        to = landing.to;
        return landing.penalty;
      });
      if (to == kUnstated) return 1 + (lifts * (8 + task_.stacks) / 512);
      state.move(from, to);
      if (moves != nullptr) moves->push_back({.from = from, .to = to});
    }
  }
  return 1 + (lifts * (8 + task_.stacks) / 512);
}

}  // namespace stackyard::bay::block
