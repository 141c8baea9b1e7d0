#include "puzzles/bay/search/premarshal/beam.hpp"

#include <algorithm>
#include <bit>
#include <cmath>
#include <cstdint>
#include <utility>
#include <vector>

#include "puzzles/bay/search/premarshal/assignment.hpp"
#include "puzzles/bay/search/premarshal/greedy.hpp"
#include "puzzles/bay/search/premarshal/layout_estimate.hpp"
#include "puzzles/bay/search/premarshal/sorting_estimate.hpp"
#include "search/job.hpp"
#include "search/transposition_table.hpp"

namespace stackyard::bay::marshal {
namespace {

/// More are shortlisted than kept, since many moves lead to the same state or niche.
constexpr int kProposalsPerState = 8;
constexpr int kMostStarts = 64;
/// For each state that the beam has ever held: its step, and its share of the table.
constexpr std::size_t kBytesPerStep = 64;
constexpr int kNoStep = -1;

/// States with the same number of fixed containers in each stack form a *niche*. Each niche has a quota, which keeps
/// the beam from filling with near-duplicates.
std::uint32_t nicheKey(int stack) {
  const std::uint32_t spread = (stack + 1) * 0x9e3779b9U;
  return (spread * spread) >> 8U;
}

std::uint32_t nicheOf(const State& state) {
  std::uint32_t niche = 0;
  for (int stack = 0; stack < state.task().stacks; ++stack) niche += nicheKey(stack) * state.fixed(stack);
  return niche;
}

template <class Estimate>
class Beam {
 public:
  Beam(const Task& task, const Weights& weights, int width, int most, Job& job, const Surcharge& surcharge)
      : task_(task),
        estimate_(task, weights),
        width_(width),
        most_(most),
        job_(job),
        surcharge_(surcharge),
        best_{.state = initialState(task)} {}

  std::optional<Relocations> run() {
    if (!chooseStarts()) return std::nullopt;
    best_ = layer_.front();
    // Uncovering a container and clearing its target stack can take this many moves without fixing anything.
    const int patience = 3 * task_.tiers;
    int stalls = 0;
    while (best_.state.unfixedCount() > 0) {
      if (!advance()) return std::nullopt;
      if (size_ == 0 && cutByLength_) return std::nullopt;
      if ((size_ == 0 || depth_ > bestDepth_ + patience) && !continueGreedily(++stalls)) return std::nullopt;
    }
    if (bestDepth_ > most_) return std::nullopt;
    Relocations relocations;
    for (int step = best_.step; step != kNoStep; step = steps_[step].previous)
      relocations.push_back(steps_[step].relocation);
    std::ranges::reverse(relocations);
    return relocations;
  }

 private:
  struct Step {
    int previous;
    Relocation relocation;
  };

  struct Entry {
    State state;
    int step = kNoStep;
    Fingerprint key;
    std::uint32_t niche = 0;
    float surcharges = 0;
  };

  [[nodiscard]] int nodesPerState() const { return 1 + (task_.stacks * task_.stacks / 48) + (task_.containers / 48); }

  /// Chooses, stack by stack, which well-placed containers to fix at the start, and keeps the best few choices.
  bool chooseStarts() {
    std::vector<State> starts{best_.state};
    if (task_.exact()) starts.front().fixWellPlaced();
    for (int stack = 0; stack < task_.stacks; ++stack) {
      for (std::size_t i = 0; i < starts.size(); ++i) {
        if (!starts[i].canFix(stack)) continue;
        State longer = starts[i];
        longer.fix(stack);
        if (canFinish(longer)) starts.push_back(std::move(longer));
      }
      if (!job_.spend(starts.size() * (1 + (task_.containers / 32)))) return false;
      shortlist_.reset(std::min(width_, kMostStarts));
      for (int i = 0; const State& start : starts) shortlist_.offer(estimate_.evaluate(start), i++, 0, 0, false);
      std::vector<State> kept;
      for (const Proposal proposal : shortlist_.sorted()) kept.push_back(std::move(starts[proposal.state()]));
      starts = std::move(kept);
    }
    for (const State& start : starts) {
      layer_.push_back({.state = start, .key = start.fingerprint(), .niche = nicheOf(start)});
    }
    size_ = static_cast<int>(layer_.size());
    return true;
  }

  bool advance() {
    shortlist_.reset(kProposalsPerState * width_);
    for (int i = 0; i < size_; ++i) {
      estimate_.propose(layer_[i].state, i, shortlist_);
      if (!job_.spend(nodesPerState())) return false;
    }
    ++depth_;
    size_ = 0;
    std::ranges::fill(nicheSizes_, 0);
    cutByLength_ = false;
    for (const Proposal proposal : surcharge_ ? withSurcharges(shortlist_.sorted()) : shortlist_.sorted()) {
      admit(proposal);
      if (size_ == width_) break;
    }
    std::swap(layer_, next_);
    return true;
  }

  [[nodiscard]] float surchargesAfter(Proposal proposal) const {
    const Entry& parent = layer_[proposal.state()];
    const int last = parent.step == kNoStep ? kUnstated : steps_[parent.step].relocation.to;
    return parent.surcharges + surcharge_(parent.state, last, proposal);
  }

  std::span<const Proposal> withSurcharges(std::span<const Proposal> proposals) {
    surcharged_.clear();
    for (const Proposal proposal : proposals) {
      const auto [from, to] = proposal.relocation();
      surcharged_.emplace_back(proposal.estimate() + surchargesAfter(proposal), proposal.state(), from, to,
                               proposal.fixes());
    }
    std::ranges::sort(surcharged_);
    job_.spend(proposals.size() / 8);
    return surcharged_;
  }

  void admit(Proposal proposal) {
    const Entry& parent = layer_[proposal.state()];
    const auto [from, to] = proposal.relocation();
    const int unfixed =
        parent.state.unfixedCount() + (parent.state.unfixed(from) == 0 ? 1 : 0) - (proposal.fixes() ? 1 : 0);
    if (depth_ + unfixed > most_) {
      cutByLength_ = true;
      return;
    }
    const std::uint32_t niche =
        parent.niche + (proposal.fixes() ? nicheKey(to) : 0) - (parent.state.unfixed(from) == 0 ? nicheKey(from) : 0);
    int& members = nicheSizes_[niche & (nicheSizes_.size() - 1)];
    if (members >= quota_) return;
    const Fingerprint key =
        parent.key + parent.state.liftingChange(from) + parent.state.landingChange(from, to, proposal.fixes());
    if (seen_.find(key) != 0) return;
    ++members;
    seen_.store(key, depth_);

    // Assigning to an old entry reuses its memory.
    if (size_ == static_cast<int>(next_.size())) next_.push_back(parent);
    Entry& child = next_[size_];
    child = parent;
    child.key = key;
    child.niche = niche;
    if (surcharge_) child.surcharges = surchargesAfter(proposal);
    child.state.move(from, to, proposal.fixes());
    if (task_.hasZoneMinimum && proposal.fixes()) {
      job_.spend(1 + (task_.containers / 64));
      if (!canFinish(child.state)) return;
    }
    extend(child, proposal.relocation());
    ++size_;
    if (unfixed < best_.state.unfixedCount()) {
      best_ = child;
      bestDepth_ = depth_;
    }
  }

  void extend(Entry& entry, Relocation relocation) {
    steps_.push_back({.previous = entry.step, .relocation = relocation});
    entry.step = static_cast<int>(steps_.size()) - 1;
  }

  /// Ends a stall: restarts the beam from the best state, after fixing some more containers greedily.
  bool continueGreedily(int containers) {
    Relocations relocations;
    for (; containers > 0 && best_.state.unfixedCount() > 0; --containers) {
      greedyStep(best_.state, relocations);
      if (!job_.spend(nodesPerGreedyStep(task_))) return false;
    }
    for (const Relocation relocation : relocations) extend(best_, relocation);
    best_.key = best_.state.fingerprint();
    best_.niche = nicheOf(best_.state);
    depth_ = bestDepth_ += static_cast<int>(relocations.size());
    layer_.assign(1, best_);
    size_ = 1;
    seen_.clear();
    return true;
  }

  const Task& task_;
  Estimate estimate_;
  int width_;
  int most_;
  Job& job_;
  const Surcharge& surcharge_;
  Shortlist shortlist_;
  std::vector<Proposal> surcharged_;
  TranspositionTable seen_{static_cast<std::size_t>(width_) * most_ * kBytesPerStep / 2};
  std::vector<Step> steps_;
  /// The first `size_` entries are the beam.
  std::vector<Entry> layer_;
  std::vector<Entry> next_;
  int quota_ = 2 + static_cast<int>(std::sqrt(width_) / 8);
  std::vector<int> nicheSizes_ = std::vector<int>(std::bit_ceil(4U * width_));
  int size_ = 0;
  int depth_ = 0;
  bool cutByLength_ = false;
  /// The first state found with the fewest unfixed containers.
  Entry best_;
  int bestDepth_ = 0;
};

}  // namespace

std::optional<Relocations> beamSearch(const Task& task, const Weights& weights, int width, int most, Job& job,
                                      const Surcharge& surcharge) {
  if (task.exact()) return Beam<LayoutEstimate>(task, weights, width, most, job, surcharge).run();
  return Beam<SortingEstimate>(task, weights, width, most, job, surcharge).run();
}

int widestBeam(const Task& task, int most, std::size_t bytes) {
  const std::size_t perState =
      (2 * State(task).bytes()) + (8 * kProposalsPerState * sizeof(Proposal)) + (most * kBytesPerStep);
  return static_cast<int>(std::clamp<std::size_t>(bytes / perState, 1, Proposal::kMostStates));
}

}  // namespace stackyard::bay::marshal
