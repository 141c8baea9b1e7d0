#include "search/budget.hpp"

#include "core/common_settings.hpp"

namespace stackyard {

Budget readBudget(const Settings& settings) {
  Budget budget{.seconds = settings.number(setting::kTime)};
  if (settings.has(setting::kWork.name)) budget.work = settings.wideInteger(setting::kWork);
  return budget;
}

int readThreads(const Settings& settings, int cores) {
  return settings.has(setting::kThreads.name) ? settings.integer(setting::kThreads) : cores;
}

}  // namespace stackyard
