#include "puzzles/bay/search/relocation.hpp"

#include "search/job.hpp"

namespace stackyard::bay {

void offer(Job& job, const Relocations& plan, std::string_view method) {
  if (job.best().plan && job.best().plan->length() <= plan.size()) return;
  std::vector<Step> steps;
  steps.reserve(plan.size());
  for (const Relocation relocation : plan) steps.push_back({{.from = relocation.from, .to = relocation.to}});
  job.offer(steps, method);
}

Relocations bestOf(const Job& job) {
  const Plan& best = *job.best().plan;
  Relocations plan;
  best.list(0, best.length().toUint64(), [&plan](const StepBlock& block) {
    for (const Move& move : block.moves) plan.emplace_back(move.from, move.to);
  });
  return plan;
}

}  // namespace stackyard::bay
