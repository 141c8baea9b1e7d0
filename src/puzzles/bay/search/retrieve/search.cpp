#include "puzzles/bay/search/block/search.hpp"

#include <algorithm>
#include <memory>
#include <optional>
#include <vector>

#include "puzzles/bay/retrieve.hpp"
#include "puzzles/bay/search/relocation.hpp"
#include "puzzles/bay/search/retrieve/annealer.hpp"
#include "puzzles/bay/search/retrieve/beam.hpp"
#include "puzzles/bay/search/retrieve/exact.hpp"
#include "puzzles/bay/search/retrieve/priced_beam.hpp"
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
/// Small bays are proven before the heuristics have had this much.
constexpr std::uint64_t kBeforeSpecialists = 4000;

/// What the heuristics have found in a slice of work.
struct Shortening {
  Relocations fromBeam;
  Relocations rerouted;
  bool canGoOn = true;
  /// The prices are still at work, which prove more than the exact search does.
  bool pricing = false;
  /// Proven: no plan is shorter.
  int bound = 0;

  static auto fields(auto& self) {
    return std::tie(self.fromBeam, self.rerouted, self.canGoOn, self.pricing, self.bound);
  }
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
    const std::uint64_t nodes = std::clamp(shortened_ / (round.isSplit() ? 8 : 2), kFirstSlice, kLargestSlice);
    shortened_ += nodes;
    shareOfProof_ += (narrow ? 6 * nodes : nodes / 2) / (pricing_ ? 8 : 1);
    round.add(
        {.nodes = nodes, .home = 0}, [this, nodes] { return shorten(nodes); },
        [this](const Shortening& found) { keep(found); });
    if (!round.isSplit() || !canDeepen) return true;
    // Other workers go on with the proof meanwhile, in advance on its share.
    proof_.accompany(round, narrow ? 6 : 1, narrow ? nodes : nodes / 2, decider(round), learner());
    return true;
  }

 private:
  [[nodiscard]] int bound() const { return job_.best().lowerBound.toInt(); }

  /// Where prices or annealing suit the bay, they take over most of the work once a proof hasn't come quickly.
  Shortening shorten(std::uint64_t nodes) {
    Shortening found{.bound = bound()};
    Relocations best = bestOf(job_);
    if (shortened_ > kBeforeSpecialists && !priced_ && Prices::suit(puzzle_)) {
      priced_.emplace(puzzle_, slice_, job_.budget().memory);
    }
    const bool prices = priced_ && priced_->canAdvance();
    const bool anneals = shortened_ > kBeforeSpecialists && Annealer::suits(puzzle_);
    const std::uint64_t end = job_.nodes() + nodes;
    // On a large bay, the beam's first pass gains more than annealing.
    const int eighths = anneals ? (beam_.isInFirstPass() ? 7 : 3) : 8;
    // Prices that are far below the plan are a poor guide to a shorter one.
    const bool guide = prices && 4 * found.bound >= 3 * std::ssize(best);
    slice_.begin(nodes * (prices ? (guide ? 1 : 7) : eighths) / 8);
    shortenByRollouts(best, found);

    slice_.begin(end - std::min(end, job_.nodes()));
    while ((anneals || (prices && priced_->canAdvance())) && !slice_.over() && std::ssize(best) > found.bound) {
      if (anneals && !annealer_) annealer_.emplace(puzzle_, slice_, 1);
      const auto plan = anneals ? annealer_->advance(best) : priced_->advance(static_cast<int>(best.size()));
      if (plan) best = (anneals ? found.rerouted : found.fromBeam) = *plan;
      if (prices) found.bound = std::max(found.bound, priced_->bound());
    }
    found.pricing = prices;
    found.canGoOn = found.canGoOn || anneals || prices || shortened_ <= kBeforeSpecialists;
    return found;
  }

  void shortenByRollouts(Relocations& best, Shortening& found) {
    found.canGoOn = rerouter_.canImprove() || beam_.canAdvance();
    while (!slice_.over() && found.canGoOn && std::ssize(best) > found.bound) {
      if (rerouter_.canImprove()) {
        const Relocations plan = rerouter_.improve();
        if (plan.size() < best.size()) best = found.rerouted = plan;
      } else if (const auto plan = beam_.advance()) {
        if (plan->size() < best.size()) best = found.fromBeam = *plan;
        rerouter_.adopt(*plan);
      }
      found.canGoOn = rerouter_.canImprove() || beam_.canAdvance();
    }
    if (beam_.isExhaustive()) found.bound = static_cast<int>(best.size());
  }

  void keep(const Shortening& found) {
    if (!found.fromBeam.empty()) offer(job_, found.fromBeam, "beam-search");
    if (!found.rerouted.empty()) offer(job_, found.rerouted, "local-search");
    job_.raiseBound(found.bound);
    canShorten_ = found.canGoOn;
    pricing_ = found.pricing;
  }

  std::function<Decision<Relocation>(std::uint64_t)> decider(const WorkRound& round) {
    return [this, length = bound(), afresh = round.isSplit() && !round.isTimed()](std::uint64_t nodes) {
      slice_.begin(nodes);
      return afresh ? ExactSearch(puzzle_, slice_, proof_.table()).decide(length) : exact_.decide(length);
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
  std::optional<PricedBeam> priced_;
  std::optional<Annealer> annealer_;
  Proof proof_;
  ExactSearch exact_;
  bool canShorten_ = true;
  bool pricing_ = false;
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
