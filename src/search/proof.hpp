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
  Proof(Job& job, std::size_t bytes, SharedTable::Policy policy = {}) : job_(job), table_(bytes, job.lanes(), policy) {}

  SharedTable& table() { return table_; }
  /// All that its pieces have taken.
  [[nodiscard]] std::uint64_t nodes() const { return nodes_; }

  /// Fills a round, with at most about `nodes` for all lanes together.
  template <class Decide, class Learn>
  void fill(WorkRound& round, std::uint64_t nodes, const Decide& decide, const Learn& learn) {
    // Short pieces go mostly into finding the way back, and long ones into doing what another lane does too.
    const std::uint64_t each = std::clamp(nodes_ / kPiecesSoFar / round.lanes(), kLeastPiece, kLargestPiece);
    add(round, round.lanes(), round.isSplit() ? each : round.trimmed(nodes), decide, learn);
  }

  /// Adds up to `lanes` pieces, once in a round, and says how many. `decide(nodes)` gives a `Decision`, which `learn`
  /// gets unless it is undecided. Several lanes may bring the same answer.
  template <class Decide, class Learn>
  int add(WorkRound& round, int lanes, std::uint64_t nodes, const Decide& decide, const Learn& learn) {
    const bool split = round.isSplit();
    if (split) table_.renewClaims();
    // Two lanes that begin together would take the same way, so they join one at a time.
    const int count = busyLanes_ = split ? std::min(lanes, busyLanes_ + 1) : 1;
    for (int lane = 0; lane < count; ++lane) {
      const auto work = [=, this] {
        const std::uint64_t before = job_.nodes();
        if (split) table_.enterLane(lane);
        auto decision = decide(nodes);
        return Report<decltype(decision)>{std::move(decision), job_.nodes() - before, table_.leaveLane()};
      };
      round.add({.nodes = nodes}, work, [=, this](const auto& report) {
        nodes_ += report.nodes;
        table_.merge(lane, report.news);
        if (!split || report.decision.answer != Answer::undecided) busyLanes_ = 0;
        if (report.decision.answer != Answer::undecided) learn(report.decision);
      });
    }
    return count;
  }

 private:
  static constexpr std::uint64_t kPiecesSoFar = 32;
  static constexpr std::uint64_t kLeastPiece = 1U << 14U;
  static constexpr std::uint64_t kLargestPiece = 1U << 21U;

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
  int busyLanes_ = 0;
};

}  // namespace stackyard
