#pragma once

#include <functional>
#include <optional>
#include <string>
#include <string_view>
#include <tuple>

#include "puzzles/bay/search/block/state.hpp"
#include "search/job.hpp"

namespace stackyard::bay::block {

Moves movesOf(const Plan& plan);

/// The job's best plan and bound, in the solver's terms.
class BestPlan {
 public:
  /// What a search has told while the job was kept out of it.
  struct Findings {
    std::optional<Moves> plan;
    std::string method;
    std::optional<Score> bound;
    bool noPlanExists = false;

    static auto fields(auto& self) { return std::tie(self.plan, self.method, self.bound, self.noPlanExists); }
  };

  BestPlan(const Task& task, Job& job);

  [[nodiscard]] const std::optional<Score>& score() const { return score_; }
  [[nodiscard]] const Moves& moves() const { return moves_; }
  /// Whether a plan of this score would count as better, which takes a millisecond.
  [[nodiscard]] bool isBeatenBy(Score score) const { return !score_ || rounded(score) < rounded(*score_); }

  /// Ignores a plan that is no better, or that breaks a rule, as one from a relaxation may.
  void offer(const Moves& moves, std::string_view method);
  void raiseBound(Score bound);
  /// For a search that has tried every position.
  void proveUnsolvable();

  /// Runs a piece of a split round, which must leave all as it was.
  Findings collect(const std::function<void()>& search);
  void adopt(const Findings& findings);

 private:
  [[nodiscard]] Score rounded(Score score) const {
    return {.blockersLeft = score.blockersLeft, .amount = timed_ ? toMilliseconds(score.amount) : score.amount};
  }

  const Task& task_;
  Job& job_;
  bool timed_;
  std::optional<Score> score_;
  Moves moves_;
  std::optional<Findings> findings_;
};

}  // namespace stackyard::bay::block
