#include "search/crew.hpp"

namespace stackyard {

// NOLINTNEXTLINE(performance-unnecessary-value-param): the native one keeps it.
std::unique_ptr<Crew> crewOfThreads(std::function<Answerer(const std::atomic<bool>& cancelled)> /*follow*/) {
  return nullptr;
}

}  // namespace stackyard
