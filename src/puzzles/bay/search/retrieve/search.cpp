#include "puzzles/bay/search/block/search.hpp"

#include "puzzles/bay/retrieve.hpp"
#include "puzzles/bay/search/relocation.hpp"
#include "puzzles/bay/search/retrieve/beam.hpp"
#include "puzzles/bay/search/retrieve/exact.hpp"
#include "puzzles/bay/search/retrieve/reroute.hpp"
#include "search/job.hpp"

namespace stackyard::bay {
namespace retrieval {
namespace {

constexpr std::uint64_t kFirstSlice = 1000;
/// While plan and bound are this close, a proof is within reach and gets most of the work.
constexpr int kNarrowGap = 4;

/// Alternates between the heuristics that shorten the plan and the exact search, with growing slices of work.
class Solver {
 public:
  Solver(const Retrieve& puzzle, Job& job)
      : job_(job),
        slice_(job),
        beam_(puzzle, slice_, job.budget().memory),
        rerouter_(puzzle, slice_),
        exact_(puzzle, slice_, job.budget().memory) {}

  void run() {
    offer(job_, *beam_.advance(), "greedy");
    rerouter_.adopt(bestOf(job_));
    for (std::uint64_t nodes = kFirstSlice; !job_.stopped() && (canShorten() || exact_.canDeepen());
         nodes += nodes / 2) {
      const bool narrow = length() - exact_.bound() <= kNarrowGap;
      shorten(nodes);
      deepen(narrow ? 6 * nodes : nodes / 2);
    }
  }

 private:
  [[nodiscard]] int length() const { return job_.best().plan->length().toInt(); }
  [[nodiscard]] bool canShorten() const { return rerouter_.canImprove() || beam_.canAdvance(); }

  void shorten(std::uint64_t nodes) {
    slice_.begin(nodes);
    while (!slice_.over() && canShorten()) {
      if (rerouter_.canImprove()) {
        offer(job_, rerouter_.improve(), "local-search");
      } else if (const auto plan = beam_.advance()) {
        offer(job_, *plan, "beam-search");
        rerouter_.adopt(*plan);
      }
    }
    if (beam_.isExhaustive()) job_.raiseBound(length());
  }

  void deepen(std::uint64_t nodes) {
    slice_.begin(nodes);
    while (!slice_.over() && exact_.canDeepen() && exact_.bound() < length()) {
      if (const auto plan = exact_.deepen()) offer(job_, *plan, "branch-and-bound");
      job_.raiseBound(exact_.bound());
    }
  }

  Job& job_;
  WorkSlice slice_;
  Beam beam_;
  Rerouter rerouter_;
  ExactSearch exact_;
};

}  // namespace
}  // namespace retrieval

void Retrieve::search(Job& job) const {
  if (block::isNeededFor(*this)) return block::search(*this, job);
  // `construct`, which the job starts from, has already decided whether a plan exists.
  if (!job.best().settled()) retrieval::Solver(*this, job).run();
}

}  // namespace stackyard::bay
