#include "puzzles/bay/search/block/best_plan.hpp"

#include <algorithm>
#include <utility>

namespace stackyard::bay::block {

Moves movesOf(const Plan& plan) {
  Moves moves;
  plan.list(0, plan.length().toUint64(), [&moves](const StepBlock& steps) {
    for (const Move& move : steps.moves) moves.push_back({.from = move.from, .to = move.to});
  });
  return moves;
}

BestPlan::BestPlan(const Task& task, Job& job) : task_(task), job_(job), timed_(task.puzzle.countsTime()) {
  if (!job.best().plan) return;
  moves_ = movesOf(*job.best().plan);
  score_ = scoreOf(task, moves_);
}

void BestPlan::offer(const Moves& moves, std::string_view method) {
  const std::optional<Score> score = scoreOf(task_, moves);
  if (!score || !isBeatenBy(*score)) return;
  score_ = score;
  moves_ = moves;
  if (findings_) {
    findings_->plan = moves;
    findings_->method = method;
    return;
  }
  std::vector<Step> steps;
  steps.reserve(moves.size());
  for (const Move& move : moves) steps.push_back({move});
  job_.offer(steps, method);
}

void BestPlan::raiseBound(Score bound) {
  if (findings_) {
    findings_->bound = std::max(findings_->bound.value_or(bound), bound);
    return;
  }
  timed_ ? job_.raiseTimeBound(task_.costOf(bound)) : job_.raiseBound(bound.amount);
}

void BestPlan::proveUnsolvable() {
  if (findings_) {
    findings_->noPlanExists = true;
    return;
  }
  job_.proveUnsolvable(tr("Every position that can be reached was tried, and none is the goal."));
}

BestPlan::Findings BestPlan::collect(const std::function<void()>& search) {
  auto before = std::pair(score_, moves_);
  findings_ = Findings();
  search();
  std::tie(score_, moves_) = std::move(before);
  return *std::exchange(findings_, std::nullopt);
}

void BestPlan::adopt(const Findings& findings) {
  if (findings.plan) offer(*findings.plan, findings.method);
  if (findings.bound) raiseBound(*findings.bound);
  if (findings.noPlanExists) proveUnsolvable();
}

}  // namespace stackyard::bay::block
