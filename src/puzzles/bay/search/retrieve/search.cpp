#include "puzzles/bay/retrieve.hpp"
#include "puzzles/bay/search/retrieve/beam.hpp"
#include "puzzles/bay/search/retrieve/exact.hpp"
#include "puzzles/bay/search/retrieve/reroute.hpp"
#include "puzzles/bay/search/shifts.hpp"
#include "search/job.hpp"

namespace stackyard::bay {
namespace retrieval {
namespace {

constexpr std::uint64_t kFirstTurn = 1000;
/// While plan and bound are this close, a proof is within reach and gets most of the work.
constexpr int kNarrowGap = 4;

/// Gives turns of growing length to the methods that shorten the plan and the one that raises the bound.
class Solver {
 public:
  Solver(const Retrieve& puzzle, Job& job)
      : job_(job),
        turn_(job),
        beam_(puzzle, turn_, job.budget().memory),
        rerouter_(puzzle, turn_),
        exact_(puzzle, turn_, job.budget().memory) {}

  void run() {
    const Shifts first = *beam_.advance();
    offer(job_, first, "greedy");
    rerouter_.adopt(first);
    for (std::uint64_t nodes = kFirstTurn; !job_.stopped() && (canShorten() || exact_.canDeepen());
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
    turn_.begin(nodes);
    while (!turn_.over() && canShorten()) {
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
    turn_.begin(nodes);
    while (!turn_.over() && exact_.canDeepen() && exact_.bound() < length()) {
      if (const auto plan = exact_.deepen()) offer(job_, *plan, "branch-and-bound");
      job_.raiseBound(exact_.bound());
    }
  }

  Job& job_;
  Turn turn_;
  Beam beam_;
  Rerouter rerouter_;
  ExactSearch exact_;
};

}  // namespace
}  // namespace retrieval

void Retrieve::search(Job& job) const {
  // Whether a plan exists was settled by `construct`, which the job starts from.
  if (!job.best().settled()) retrieval::Solver(*this, job).run();
}

}  // namespace stackyard::bay
