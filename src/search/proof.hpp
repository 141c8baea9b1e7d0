#pragma once

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <tuple>
#include <vector>

#include "search/round.hpp"
#include "search/shared_table.hpp"

namespace stackyard {

enum class Answer : std::uint8_t { undecided, yes, no };

/// How far a search for a plan within some limit has come.
template <class Step>
struct Decision {
  Answer answer = Answer::undecided;
  /// With the answer yes.
  std::vector<Step> plan;

  static auto fields(auto& self) { return std::tie(self.answer, self.plan); }
};

/// Runs a depth-first search in the lanes of a series of rounds. The search must find its way back to where it paused
/// by its `table` alone.
class Proof {
 public:
  Proof(Job& job, std::size_t bytes, SharedTable::Policy policy = {})
      : job_(job), table_(bytes, job.lanes(), policy, job.budget().work.has_value()) {}

  SharedTable& table() { return table_; }
  /// All that its pieces have taken.
  [[nodiscard]] std::uint64_t nodes() const { return nodes_; }

  /// Fills a round, with about `nodes` unless it is split. `decide(nodes)` gives a `Decision`, which
  /// `learn` gets unless it is undecided. Several lanes may bring the same answer.
  template <class Decide, class Learn>
  void fill(WorkRound& round, std::uint64_t nodes, const Decide& decide, const Learn& learn) {
    // Short pieces go mostly into finding the way back, and long ones into doing what another lane does too.
    const std::uint64_t least = kLeastPiece / (round.isTimed() ? 2 : 1);
    const std::uint64_t each =
        std::clamp((nodes_ - answeredAt_) / kPiecesSoFar / std::max(busyLanes_, 1), least, kLargestPiece);
    add(round, round.lanes(), round.isSplit() ? each : round.trimmed(nodes), decide, learn);
  }

  /// Goes on beside the other pieces of a split round: in up to `lanes` of `nodes` each, or if the round is timed, in
  /// whatever time they leave.
  template <class Decide, class Learn>
  void accompany(WorkRound& round, int lanes, std::uint64_t nodes, const Decide& decide, const Learn& learn) {
    add(round, lanes, round.isTimed() ? 0 : nodes, decide, learn);
  }

 private:
  static constexpr std::uint64_t kPiecesSoFar = 32;
  static constexpr std::uint64_t kLeastPiece = 1U << 14U;
  static constexpr std::uint64_t kLargestPiece = 1U << 21U;
  /// For a piece that the clock ends.
  static constexpr std::uint64_t kEndless = std::uint64_t{1} << 48U;

  template <class Decide, class Learn>
  void add(WorkRound& round, int lanes, std::uint64_t nodes, const Decide& decide, const Learn& learn) {
    const bool split = round.isSplit();
    if (split) table_.renewClaims();
    // Lanes repeat some of each other's work, most of all if they begin together. Where that would waste `work`, they
    // join one at a time, and only as the question proves hard.
    const auto worthwhile = static_cast<int>(std::min<std::uint64_t>(2 + ((nodes_ - answeredAt_) >> 20U), lanes));
    busyLanes_ = round.isTimed() ? round.lanes() : (split ? std::min(worthwhile, busyLanes_ + 1) : 1);
    for (int lane = 0, count = busyLanes_; lane < count; ++lane) {
      const auto work = [=, this, most = round.isTimed() ? kEndless : nodes] {
        const std::uint64_t before = job_.nodes();
        if (split) table_.enterLane(lane);
        auto decision = decide(most);
        return Report<decltype(decision)>{std::move(decision), job_.nodes() - before, table_.leaveLane()};
      };
      round.add({.nodes = nodes, .lane = lane}, work, [=, this](const auto& report) {
        nodes_ += report.nodes;
        table_.merge(lane, report.news);
        if (!split || report.decision.answer != Answer::undecided) busyLanes_ = 0;
        if (report.decision.answer == Answer::undecided) return;
        answeredAt_ = nodes_;
        learn(report.decision);
      });
    }
  }

  template <class Outcome>
  struct Report {
    Outcome decision;
    std::uint64_t nodes = 0;
    SharedTable::News news;

    static auto fields(auto& self) { return std::tie(self.decision, self.nodes, self.news); }
  };

  Job& job_;
  SharedTable table_;
  std::uint64_t nodes_ = 0;
  /// `nodes_` at the last answer. The next question may be a short one.
  std::uint64_t answeredAt_ = 0;
  int busyLanes_ = 0;
};

}  // namespace stackyard
