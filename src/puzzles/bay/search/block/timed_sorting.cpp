#include "puzzles/bay/search/block/timed_sorting.hpp"

#include <algorithm>

#include "puzzles/bay/premarshal.hpp"
#include "puzzles/bay/search/block/local_search.hpp"
#include "puzzles/bay/search/block/search.hpp"
#include "puzzles/bay/search/premarshal/beam.hpp"
#include "puzzles/bay/search/premarshal/reroute.hpp"

namespace stackyard::bay::block {
namespace {

/// The estimate doesn't know of travel and hoisting that a move only puts off, so their time counts for less.
constexpr float kWeightOfTime = 0.7F;
constexpr float kWeightOfLastLanding = 0.5F;

/// A container that isn't fixed will be picked up for certain, so that is charged when it lands.
marshal::Surcharge surchargeFor(const Task& task) {
  return [&task, start = State(task).crane()](const marshal::State& state, int last, Proposal proposal) {
    const auto [from, to] = proposal.relocation();
    const int middle = (task.tiers + 2) / 2;
    const int tier = state.height(to) + 1;
    Amount time = task.emptyTrip(last == kUnstated ? start : task.places[last], task.places[from]) +
                  task.loadedTrip(task.places[from], task.places[to]);
    if (state.unfixed(from) == 0) time += task.pickUp[state.height(from)] - task.pickUp[middle];
    if (!proposal.fixes()) time += task.rehandling(tier) - task.rehandling(middle);
    const Amount landing = proposal.fixes() ? task.setDown[tier] - task.setDown[middle] : 0;
    return kWeightOfTime * (static_cast<float>(time) + (kWeightOfLastLanding * static_cast<float>(landing))) /
           static_cast<float>(task.typicalMove);
  };
}

}  // namespace

TimedSorting::TimedSorting(const Task& task, Job& job, BestPlan& best)
    : task_(task),
      job_(job),
      best_(best),
      bay_(*task.sorting),
      nodesPerWidth_(1 + (task.containers * task.stacks / 2)) {}

void TimedSorting::offer(const Relocations& plan, std::string_view method) {
  Moves moves;
  for (const Relocation relocation : plan) moves.push_back({.from = relocation.from, .to = relocation.to});
  reorder(task_, moves, job_);
  best_.offer(moves, method);
}

void TimedSorting::advance(std::uint64_t nodes) {
  if (!best_.score() || nodes < nodesPerWidth_) return;
  const int most = 4 + (static_cast<int>(best_.moves().size()) * 4 / 3);
  const int widest = marshal::widestBeam(bay_, most, memoryFor(job_) / 2);
  const int width = static_cast<int>(std::min<std::uint64_t>(nodes / nodesPerWidth_, widest));
  widens_ = width < widest;
  const std::uint64_t before = job_.nodes();
  auto plan = marshal::beamSearch(bay_, marshal::weightsFor(bay_), width, most, job_, surchargeFor(task_));
  nodesPerWidth_ = 1 + ((job_.nodes() - before) / width);
  if (!plan) return;
  offer(*plan, "beam-search");
  marshal::reroute(bay_, *plan, nodes / 8, random_, job_);
  offer(*plan, "local-search");
}

}  // namespace stackyard::bay::block
