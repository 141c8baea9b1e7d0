#pragma once

#include <optional>
#include <string_view>

#include "puzzles/bay/search/block/state.hpp"
#include "search/job.hpp"

namespace stackyard::bay::block {

Moves movesOf(const Plan& plan);

/// The job's best plan and bound, in the solver's terms.
class BestPlan {
 public:
  BestPlan(const Task& task, Job& job);

  [[nodiscard]] const std::optional<Score>& score() const { return score_; }
  [[nodiscard]] const Moves& moves() const { return moves_; }
  /// Whether a plan of this score would count as better, which takes a millisecond.
  [[nodiscard]] bool isBeatenBy(Score score) const { return !score_ || rounded(score) < rounded(*score_); }

  /// Ignores a plan that is no better, or that breaks a rule, as one from a relaxation may.
  void offer(const Moves& moves, std::string_view method);
  void raiseBound(Score bound);

 private:
  [[nodiscard]] Score rounded(Score score) const {
    return {.blockersLeft = score.blockersLeft, .amount = timed_ ? toMilliseconds(score.amount) : score.amount};
  }

  const Task& task_;
  Job& job_;
  bool timed_;
  std::optional<Score> score_;
  Moves moves_;
};

}  // namespace stackyard::bay::block
