#include "search/round.hpp"

#include <algorithm>

#include "search/leader.hpp"

namespace stackyard {

WorkRound::WorkRound(Job& job)
    : job_(job),
      lanes_(job.nodes() < opening(job.budget()) ? 1 : job.lanes()),
      unreserved_(std::max(job.budget().work.value_or(UINT64_MAX), job.nodes()) - job.nodes()) {}

std::uint64_t WorkRound::trimmed(std::uint64_t nodes) const {
  const std::uint64_t end = opening(job_.budget());
  return job_.nodes() < end ? std::min(nodes, end - job_.nodes()) : nodes;
}

bool WorkRound::admits(Load& load) {
  if (unreserved_ == 0) return false;
  load.nodes = std::clamp<std::uint64_t>(load.nodes, 1, unreserved_);
  unreserved_ -= load.nodes;
  return true;
}

WorkRound::Result WorkRound::perform(int piece, double end) const {
  const double began = job_.progress().seconds;
  const double pause = runsToTheEnd(piece) ? end : job_.budget().seconds;
  Result result{.done = !job_.stopped() && (!runsToTheEnd(piece) || began < end)};
  if (!result.done) return result;
  result.nodes = job_.runAside(load(piece).nodes + unreserved_, pause, [&] { result.value = pieces_[piece].work(); });
  result.seconds = job_.progress().seconds - began;
  return result;
}

void WorkRound::merge(const std::vector<Result>& results) const {
  std::uint64_t nodes = 0;
  for (const Result& result : results) nodes += result.nodes;
  job_.settleAside(nodes);
  for (int piece = 0; piece < size(); ++piece) {
    if (results[piece].done) pieces_[piece].merge(results[piece].value);
  }
}

void runAlone(Driver* driver, Job& job) {
  for (Leader leader(driver, job, nullptr); leader.advance(0) != Leader::State::done;) {
  }
}

}  // namespace stackyard
