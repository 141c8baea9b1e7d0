#include "puzzles/bay/search/shifts.hpp"

#include "search/job.hpp"

namespace stackyard::bay {

void offer(Job& job, const Shifts& plan, std::string_view method) {
  if (job.best().plan && job.best().plan->length() <= plan.size()) return;
  std::vector<Step> steps;
  steps.reserve(plan.size());
  for (const Shift shift : plan) steps.push_back({{.from = shift.from, .to = shift.to}});
  job.offer(steps, method);
}

}  // namespace stackyard::bay
