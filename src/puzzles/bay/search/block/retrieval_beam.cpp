#include "puzzles/bay/search/block/retrieval_beam.hpp"

#include <algorithm>
#include <utility>

#include "puzzles/bay/search/block/search.hpp"

namespace stackyard::bay::block {
namespace {

/// How many landings are tried for the container that the greedy rule would lift, and how many other moves.
constexpr int kLandings = 5;
constexpr int kOtherMoves = 5;

}  // namespace

RetrievalBeam::RetrievalBeam(const Task& task, Job& job)
    : task_(task), job_(job), greedy_(task), start_(task), scratch_(start_) {
  const std::uint64_t before = job.nodes();
  keep({});
  const std::size_t depth = 1 + (plan_ ? plan_->size() : task.containers);
  nodesPerWidth_ = (job.nodes() - before) * depth * kLandings / 2;
  const std::size_t bytes = (2 * start_.bytes()) + (64 * (depth + kLandings + kOtherMoves));
  widest_ = static_cast<int>(std::max<std::size_t>(memoryFor(job) / 2 / bytes, 1));
}

void RetrievalBeam::keep(Moves begun) {
  scratch_ = start_;
  for (const Move& move : begun) scratch_.move(move.from, move.to);
  job_.spend(greedy_.finish(scratch_, &begun));
  if (scratch_.containers() > 0 || scratch_.spent() >= cost_) return;
  plan_ = std::move(begun);
  cost_ = scratch_.spent();
}

bool RetrievalBeam::advance(std::uint64_t nodes) {
  const int width = static_cast<int>(std::min<std::uint64_t>(nodes / nodesPerWidth_, widest_));
  if (width <= width_) return false;
  width_ = width;
  const Amount costBefore = cost_;
  const std::uint64_t before = job_.nodes();
  search(width, false);
  if (!task_.restricted) search(width, true);
  nodesPerWidth_ = 1 + ((job_.nodes() - before) / width);
  return cost_ < costBefore;
}

void RetrievalBeam::listLandings(const State& state, bool tidies) {
  landings_.clear();
  const int source = greedy_.source(state);
  for (int from = 0; from < task_.stacks && (tidies || task_.hasTies); ++from) {
    if (from == source || state.height(from) == 0) continue;
    if (tidies || state.earliest(from) == state.earliest(source)) greedy_.listLandings(state, from, 1, landings_);
  }
  std::ranges::sort(landings_);
  landings_.resize(std::min<std::size_t>(landings_.size(), kOtherMoves));
  greedy_.listLandings(state, source, kLandings, landings_);
}

bool RetrievalBeam::judgeChildren(const Layer& layer, int index) {
  for (const auto& [penalty, from, to] : landings_) {
    scratch_ = layer[index];
    scratch_.move(from, to);
    const bool done = scratch_.containers() == 0;
    if (!job_.spend(greedy_.finish(scratch_))) return false;
    // Where the greedy rule gets stuck, getting further is better.
    const Amount value = scratch_.containers() == 0 ? scratch_.spent() : kEndless + scratch_.containers();
    const Layer::Child child{.value = value, .parent = index, .from = from, .to = to};
    if (!done) children_.push_back(child);
    if (value < cost_) keep(layer.movesTo(child));
  }
  return true;
}

void RetrievalBeam::search(int width, bool tidies) {
  if (start_.containers() == 0) return;
  Layer layer(start_, width, memoryFor(job_) / 8);
  for (int depth = 0; layer.size() > 0 && depth <= (plan_ ? std::ssize(*plan_) + 2 : 4 * task_.containers); ++depth) {
    children_.clear();
    for (int index = 0; index < layer.size(); ++index) {
      listLandings(layer[index], tidies);
      if (!judgeChildren(layer, index)) return;
    }
    // A position may be reached with a move more, and yet sooner.
    layer.forgetPositions();
    layer.descend(children_);
  }
}

}  // namespace stackyard::bay::block
