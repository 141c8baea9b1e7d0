// Shares a yard's budget between the searches for a good plan and the search for a proof.
#include "puzzles/shunt/search/beam.hpp"
#include "puzzles/shunt/search/exact.hpp"
#include "puzzles/shunt/search/wagon_by_wagon.hpp"
#include "puzzles/shunt/shunt.hpp"
#include "search/round.hpp"

namespace stackyard::shunt {

std::unique_ptr<Driver> Shunt::search(Job& job) const {
  // Enough for any classic Inglenook task.
  constexpr std::uint64_t kFirstQuota = 200'000;
  constexpr std::size_t kFirstWidth = 16;

  placeWagonByWagon(yard_, start_, job);
  if (job.stopped()) return nullptr;
  const auto exact = makeExactSearch(yard_, start_, job);
  exact->advance(kFirstQuota);
  for (std::size_t width = kFirstWidth; !job.stopped(); width *= 2) {
    const std::uint64_t before = job.nodes();
    if (!beamSearch(yard_, start_, width, job)) break;
    exact->advance(job.nodes() - before);
  }
  exact->advance(UINT64_MAX);
  if (!job.stopped()) job.noteMemoryLimit();
  return nullptr;
}

}  // namespace stackyard::shunt
