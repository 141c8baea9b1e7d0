#include "puzzles/bay/search/block/best_plan.hpp"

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
  std::vector<Step> steps;
  steps.reserve(moves.size());
  for (const Move& move : moves) steps.push_back({move});
  job_.offer(steps, method);
}

void BestPlan::raiseBound(Score bound) {
  timed_ ? job_.raiseTimeBound(task_.costOf(bound)) : job_.raiseBound(bound.amount);
}

}  // namespace stackyard::bay::block
