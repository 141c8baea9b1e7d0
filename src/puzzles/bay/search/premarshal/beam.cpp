#include "puzzles/bay/search/premarshal/beam.hpp"

#include <algorithm>
#include <bit>
#include <cmath>
#include <cstdint>
#include <utility>
#include <vector>

#include "puzzles/bay/search/premarshal/allotment.hpp"
#include "puzzles/bay/search/premarshal/builder.hpp"
#include "puzzles/bay/search/premarshal/layout_estimate.hpp"
#include "puzzles/bay/search/premarshal/sorting_estimate.hpp"
#include "search/fact_table.hpp"
#include "search/job.hpp"

namespace stackyard::bay::marshal {
namespace {

/// More are shortlisted than kept, since many moves lead to the same state or family.
constexpr int kProposalsPerState = 8;
constexpr int kMostStarts = 64;
/// For each state that the beam has ever held: its step, and its share of the table.
constexpr std::size_t kBytesPerStep = 64;
constexpr int kNoStep = -1;

/// States that have equally many containers settled in each stack are a *family*. Without a quota for each, the beam
/// would fill with one idea in many slight variants.
std::uint32_t familyKey(int stack) {
  const std::uint32_t spread = (stack + 1) * 0x9e3779b9U;
  return (spread * spread) >> 8U;
}

std::uint32_t familyOf(const State& state) {
  std::uint32_t family = 0;
  for (int stack = 0; stack < state.task().stacks; ++stack) family += familyKey(stack) * state.settled(stack);
  return family;
}

template <class Estimate>
class Beam {
 public:
  Beam(const Task& task, const Weights& weights, int width, int most, Job& job)
      : task_(task),
        estimate_(task, weights),
        width_(width),
        most_(most),
        job_(job),
        record_{.state = frozenStart(task)} {}

  std::optional<Shifts> run() {
    if (!chooseStarts()) return std::nullopt;
    record_ = layer_.front();
    // Digging out a container and clearing a stack for it can take this long without any settling.
    const int patience = 3 * task_.tiers;
    int stalls = 0;
    while (record_.state.looseCount() > 0) {
      if (!advance()) return std::nullopt;
      if (size_ == 0 && cutByLength_) return std::nullopt;
      if ((size_ == 0 || depth_ > recordDepth_ + patience) && !buildOn(++stalls)) return std::nullopt;
    }
    if (recordDepth_ > most_) return std::nullopt;
    Shifts shifts;
    for (int step = record_.step; step != kNoStep; step = steps_[step].previous) shifts.push_back(steps_[step].shift);
    std::ranges::reverse(shifts);
    return shifts;
  }

 private:
  struct Step {
    int previous;
    Shift shift;
  };

  struct Entry {
    State state;
    int step = kNoStep;
    Fingerprint key;
    std::uint32_t family = 0;
  };

  [[nodiscard]] int nodesPerState() const { return 1 + (task_.stacks * task_.stacks / 48) + (task_.containers / 48); }

  /// Decides which rightly placed containers stay, stack by stack, keeping the best few answers.
  bool chooseStarts() {
    std::vector<State> starts{record_.state};
    if (task_.exact()) starts.front().settleAll();
    for (int stack = 0; stack < task_.stacks; ++stack) {
      for (std::size_t i = 0; i < starts.size(); ++i) {
        if (!starts[i].canSettle(stack)) continue;
        State longer = starts[i];
        longer.settle(stack);
        if (canFinish(longer)) starts.push_back(std::move(longer));
      }
      if (!job_.spend(starts.size() * (1 + (task_.containers / 32)))) return false;
      shortlist_.reset(std::min(width_, kMostStarts));
      for (int i = 0; const State& start : starts) shortlist_.offer(estimate_.survey(start), i++, 0, 0, false);
      std::vector<State> kept;
      for (const Proposal proposal : shortlist_.sorted()) kept.push_back(std::move(starts[proposal.state()]));
      starts = std::move(kept);
    }
    for (const State& start : starts) {
      layer_.push_back({.state = start, .key = start.fingerprint(), .family = familyOf(start)});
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
    std::ranges::fill(familySizes_, 0);
    cutByLength_ = false;
    for (const Proposal proposal : shortlist_.sorted()) {
      admit(proposal);
      if (size_ == width_) break;
    }
    std::swap(layer_, next_);
    return true;
  }

  void admit(Proposal proposal) {
    const Entry& parent = layer_[proposal.state()];
    const auto [from, to] = proposal.shift();
    const int loose =
        parent.state.looseCount() + (parent.state.loose(from) == 0 ? 1 : 0) - (proposal.settles() ? 1 : 0);
    if (depth_ + loose > most_) {
      cutByLength_ = true;
      return;
    }
    const std::uint32_t family = parent.family + (proposal.settles() ? familyKey(to) : 0) -
                                 (parent.state.loose(from) == 0 ? familyKey(from) : 0);
    int& members = familySizes_[family & (familySizes_.size() - 1)];
    if (members >= quota_) return;
    const Fingerprint key =
        parent.key + parent.state.liftingChange(from) + parent.state.landingChange(from, to, proposal.settles());
    if (seen_.find(key) != 0) return;
    ++members;
    seen_.store(key, depth_);

    // Assigning to an old entry reuses its memory.
    if (size_ == static_cast<int>(next_.size())) next_.push_back(parent);
    Entry& child = next_[size_];
    child = parent;
    child.key = key;
    child.family = family;
    child.state.move(from, to, proposal.settles());
    if (task_.floored && proposal.settles()) {
      job_.spend(1 + (task_.containers / 64));
      if (!canFinish(child.state)) return;
    }
    extend(child, proposal.shift());
    ++size_;
    if (loose < record_.state.looseCount()) {
      record_ = child;
      recordDepth_ = depth_;
    }
  }

  void extend(Entry& entry, Shift shift) {
    steps_.push_back({.previous = entry.step, .shift = shift});
    entry.step = static_cast<int>(steps_.size()) - 1;
  }

  /// Gets out of a stall: goes back to the record, and lets the builder settle some containers.
  bool buildOn(int containers) {
    Shifts shifts;
    for (; containers > 0 && record_.state.looseCount() > 0; --containers) {
      buildStep(record_.state, shifts);
      if (!job_.spend(nodesPerBuildStep(task_))) return false;
    }
    for (const Shift shift : shifts) extend(record_, shift);
    record_.key = record_.state.fingerprint();
    record_.family = familyOf(record_.state);
    depth_ = recordDepth_ += static_cast<int>(shifts.size());
    layer_.assign(1, record_);
    size_ = 1;
    seen_.clear();
    return true;
  }

  const Task& task_;
  Estimate estimate_;
  int width_;
  int most_;
  Job& job_;
  Shortlist shortlist_;
  FactTable seen_{static_cast<std::size_t>(width_) * most_ * kBytesPerStep / 2};
  std::vector<Step> steps_;
  /// The first `size_` entries are the beam.
  std::vector<Entry> layer_;
  std::vector<Entry> next_;
  int quota_ = 2 + static_cast<int>(std::sqrt(width_) / 8);
  std::vector<int> familySizes_ = std::vector<int>(std::bit_ceil(4U * width_));
  int size_ = 0;
  int depth_ = 0;
  bool cutByLength_ = false;
  /// The first state to have so few loose containers.
  Entry record_;
  int recordDepth_ = 0;
};

}  // namespace

std::optional<Shifts> beamSearch(const Task& task, const Weights& weights, int width, int most, Job& job) {
  if (task.exact()) return Beam<LayoutEstimate>(task, weights, width, most, job).run();
  return Beam<SortingEstimate>(task, weights, width, most, job).run();
}

int widestBeam(const Task& task, int most, std::size_t bytes) {
  const std::size_t perState =
      (2 * State(task).bytes()) + (8 * kProposalsPerState * sizeof(Proposal)) + (most * kBytesPerStep);
  return static_cast<int>(std::clamp<std::size_t>(bytes / perState, 1, Proposal::kMostStates));
}

}  // namespace stackyard::bay::marshal
