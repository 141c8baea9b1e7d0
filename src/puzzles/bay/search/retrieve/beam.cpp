#include "puzzles/bay/search/retrieve/beam.hpp"

#include <algorithm>
#include <tuple>
#include <utility>

#include "puzzles/bay/search/retrieve/greedy.hpp"

namespace stackyard::bay::retrieval {
namespace {

/// The same in the page and natively, so that both make the same passes.
constexpr std::size_t kMostBytes = std::size_t{64} << 20U;

}  // namespace

Beam::Beam(const Retrieve& puzzle, WorkSlice& slice, std::size_t memory)
    : store_(puzzle),
      slice_(slice),
      memory_(std::min(kMostBytes, memory / 8)),
      layer_(store_.stacks(), 1),
      seen_(memory_ / 2),
      trial_(store_.stacks(), 1) {}

std::optional<Relocations> Beam::advance() {
  if (width_ == 0) {
    beginPass();
    return best_;
  }
  const std::size_t record = best_.size();
  while (!finished_ && !slice_.over() && best_.size() == record) {
    if (expanded_ < layerSize_) {
      expand(expanded_++);
    } else if (candidates_.empty()) {
      beginPass();
    } else {
      beginLayer();
    }
  }
  if (best_.size() == record) return std::nullopt;
  return best_;
}

void Beam::beginPass() {
  pass_.emplace(store_);
  if (width_ == 0) {
    const StackStore::Scratch scratch(store_);
    store_.loadStart(trial_[0]);
    emptyGreedily(store_, trial_[0], best_);
  }
  width_ = std::max(1, 2 * width_);

  // Each unit of width takes a cell and a link for each layer, and up to two candidates for each stack.
  constexpr std::size_t kBytesPerLayer = 128;
  static_assert(kMostBytes / kBytesPerLayer <= kMostCells);
  constexpr std::size_t kBytesPerStack = 192;
  const std::size_t bytes = best_.size() * kBytesPerLayer + store_.stacks() * kBytesPerStack;
  exhaustive_ = !droppedAny_ && (store_.restricted() || store_.stacks() == 2);
  finished_ = !droppedAny_ || std::cmp_greater(width_, memory_ / bytes);

  droppedAny_ = false;
  links_.assign(1, {});
  store_.loadStart(layer_[0]);
  layerSize_ = 1;
  expanded_ = 0;
  depth_ = 0;
  seen_.clear();
}

void Beam::beginLayer() {
  const int kept = std::min(width_, static_cast<int>(candidates_.size()));
  droppedAny_ = droppedAny_ || std::cmp_less(kept, candidates_.size());
  std::ranges::partial_sort(candidates_, candidates_.begin() + kept, {}, [](const Candidate& candidate) {
    return std::tuple(candidate.score, candidate.parent, candidate.move.from, candidate.move.to);
  });

  const int firstParent = static_cast<int>(links_.size()) - layerSize_;
  BayBuffer next(store_.stacks(), kept);
  for (int index = 0; index < kept; ++index) {
    const Candidate& candidate = candidates_[index];
    next[index].assign(layer_[candidate.parent]);
    store_.relocate(next[index], candidate.move);
    links_.push_back({.parent = firstParent + candidate.parent, .move = candidate.move});
  }
  layer_ = std::move(next);
  layerSize_ = kept;
  expanded_ = 0;
  ++depth_;
  candidates_.clear();
  seen_.clear();
}

/// Tries every destination for the top of a due stack, and only the best one for other stacks' tops.
void Beam::expand(int parent) {
  const BayView bay = layer_[parent];
  const int due = earliest(bay.due());
  for (const Top top : bay) {
    const int from = store_[top].stack;
    if (earliest(top) == kNever || (store_.restricted() && earliest(top) != due)) continue;
    const int best = bay.bestTarget(store_[top].rank, from);
    for (int to = 0; to < store_.stacks(); ++to) {
      const bool wanted = to == best || (earliest(top) == due && to != from && hasRoom(bay[to]));
      if (wanted) consider(parent, {from, to});
    }
  }
}

void Beam::consider(int parent, Relocation move) {
  if (!slice_.spend(1) && slice_.jobIsOver()) return;
  const StackStore::Scratch scratch(store_);
  const BayView bay = trial_[0];
  bay.assign(layer_[parent]);
  store_.relocate(bay, move);
  const int blockers = store_.blockers(bay);
  if (std::cmp_greater_equal(depth_ + 1 + blockers, best_.size())) return;
  const Fingerprint key = store_.fingerprint(bay);
  if (seen_.find(key) != 0) return;
  seen_.store(key, 1);

  const int due = earliest(bay.due());
  completion_.clear();
  emptyGreedily(store_, bay, completion_);
  slice_.spend(completion_.size() * (8 + store_.stacks()) / 32);
  const auto rest = static_cast<std::int64_t>(completion_.size());
  if (rest > 0)
    candidates_.push_back({.score = (rest * kNever + blockers) * kNever - due, .parent = parent, .move = move});

  if (depth_ + 1 + completion_.size() >= best_.size()) return;
  best_.assign(1, move);
  for (int link = static_cast<int>(links_.size()) - layerSize_ + parent; link > 0; link = links_[link].parent) {
    best_.push_back(links_[link].move);
  }
  std::ranges::reverse(best_);
  best_.insert(best_.end(), completion_.begin(), completion_.end());
}

}  // namespace stackyard::bay::retrieval
