#include "puzzles/bay/search/block/search.hpp"

#include <algorithm>
#include <memory>
#include <vector>

#include "puzzles/bay/retrieve.hpp"
#include "puzzles/bay/search/relocation.hpp"
#include "puzzles/bay/search/retrieve/beam.hpp"
#include "puzzles/bay/search/retrieve/exact.hpp"
#include "puzzles/bay/search/retrieve/reroute.hpp"
#include "search/proof.hpp"

namespace stackyard::bay {
namespace retrieval {
namespace {

constexpr std::uint64_t kFirstSlice = 1000;
/// Plans are reported only after a slice.
constexpr std::uint64_t kLargestSlice = 1U << 20U;
/// While plan and bound are this close, a proof is within reach and gets most of the work.
constexpr int kNarrowGap = 4;

/// What the heuristics have found in a slice of work.
struct Shortening {
  Relocations fromBeam;
  Relocations rerouted;
  bool canGoOn = true;
  /// The best plan is proven shortest.
  bool exhaustive = false;

  static auto fields(auto& self) { return std::tie(self.fromBeam, self.rerouted, self.canGoOn, self.exhaustive); }
};

/// Alternates between the heuristics that shorten the plan and the exact search, with growing slices of work.
class Solver final : public Driver {
 public:
  Solver(const Retrieve& puzzle, Job& job)
      : puzzle_(puzzle),
        job_(job),
        slice_(job),
        beam_(puzzle, slice_, job.budget().memory),
        rerouter_(puzzle, slice_),
        // The page's limit holds everywhere, so that one `work` gives one plan.
        proof_(job, std::min(job.budget().memory, kSearchMemoryInPage) / 2, Memo::policy()),
        exact_(puzzle, slice_, proof_.table()) {
    offer(job_, *beam_.advance(), "greedy");
    rerouter_.adopt(bestOf(job_));
  }

  bool next(WorkRound& round) override {
    const bool canDeepen = bound() <= ExactSearch::kLongestPlan;
    if (job_.stopped() || (!canShorten_ && !canDeepen)) return false;
    if (canDeepen && (proof_.nodes() < shareOfProof_ || !canShorten_)) {
      const std::uint64_t nodes = canShorten_ ? shareOfProof_ - proof_.nodes() : kFirstSlice + proof_.nodes();
      proof_.fill(round, nodes, decider(round), learner());
      return true;
    }
    const bool narrow = job_.best().plan->length().toInt() - bound() <= kNarrowGap;
    const std::uint64_t nodes = std::clamp(shortened_ / (round.isSplit() ? 16 : 2), kFirstSlice, kLargestSlice);
    shortened_ += nodes;
    shareOfProof_ += narrow ? 6 * nodes : nodes / 2;
    round.add(
        {.nodes = nodes, .home = 0}, [this, nodes] { return shorten(nodes); },
        [this](const Shortening& found) { keep(found); });
    if (!round.isSplit() || !canDeepen) return true;
    // Other workers go on with the proof meanwhile, in advance on its share.
    const int lanes = std::max(round.freeLanes() - 1, narrow ? std::min(round.lanes() - 1, 6) : 1);
    proof_.add(round, lanes, narrow || round.freeLanes() > 1 ? nodes : nodes / 2, decider(round), learner());
    return true;
  }

 private:
  [[nodiscard]] int bound() const { return job_.best().lowerBound.toInt(); }

  Shortening shorten(std::uint64_t nodes) {
    Shortening found;
    slice_.begin(nodes);
    while (!slice_.over() && found.canGoOn) {
      if (rerouter_.canImprove()) {
        Relocations plan = rerouter_.improve();
        if (found.rerouted.empty() || plan.size() < found.rerouted.size()) found.rerouted = std::move(plan);
      } else if (const auto plan = beam_.advance()) {
        found.fromBeam = *plan;
        rerouter_.adopt(*plan);
      }
      found.canGoOn = rerouter_.canImprove() || beam_.canAdvance();
      // Nothing can be shorter, and the job would have stopped here.
      if (std::ssize(found.fromBeam) == bound() || std::ssize(found.rerouted) == bound()) break;
    }
    found.exhaustive = beam_.isExhaustive();
    return found;
  }

  void keep(const Shortening& found) {
    if (!found.fromBeam.empty()) offer(job_, found.fromBeam, "beam-search");
    if (!found.rerouted.empty()) offer(job_, found.rerouted, "local-search");
    if (found.exhaustive) job_.raiseBound(job_.best().plan->length());
    canShorten_ = found.canGoOn;
  }

  std::function<Decision<Relocation>(std::uint64_t)> decider(const WorkRound& round) {
    return [this, length = bound(), split = round.isSplit()](std::uint64_t nodes) {
      slice_.begin(nodes);
      return split ? ExactSearch(puzzle_, slice_, proof_.table()).decide(length) : exact_.decide(length);
    };
  }

  std::function<void(const Decision<Relocation>&)> learner() {
    return [this, length = bound()](const Decision<Relocation>& decision) {
      decision.answer == Answer::yes ? offer(job_, decision.plan, "branch-and-bound") : job_.raiseBound(length + 1);
    };
  }

  const Retrieve& puzzle_;
  Job& job_;
  WorkSlice slice_;
  Beam beam_;
  Rerouter rerouter_;
  Proof proof_;
  ExactSearch exact_;
  bool canShorten_ = true;
  /// The nodes that the heuristics have been given, and that the proof is due.
  std::uint64_t shortened_ = 0;
  std::uint64_t shareOfProof_ = 0;
};

}  // namespace
}  // namespace retrieval

std::unique_ptr<Driver> Retrieve::search(Job& job) const {
  if (block::isNeededFor(*this)) return block::search(*this, job);
  // `construct`, which the job starts from, has already decided whether a plan exists.
  if (job.best().settled()) return nullptr;
  return std::make_unique<retrieval::Solver>(*this, job);
}

}  // namespace stackyard::bay
