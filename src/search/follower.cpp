#include "search/follower.hpp"

#include <stdexcept>

namespace stackyard {

std::uint64_t stampOf(const Job& job) {
  const Solution& best = job.best();
  return job.nodes() + (best.lowerBound.toUint64() << 32U) + (best.plan ? best.plan->length().toUint64() << 48U : 0);
}

std::string Follower::answer(std::string_view message) {
  job_.endIn(bytes::read<double>(message));
  const auto order = bytes::read<Order>(message);
  bool goesOn = driver_ != nullptr;
  while (goesOn && (!round_ || round_->size() == 0)) goesOn = driver_->next(round_.emplace(job_));
  if (!goesOn || stampOf(job_) != order.stamp) throw std::runtime_error("A follower is out of step with its leader.");

  if (!order.results.empty()) {
    round_->merge(order.results);
    round_.reset();
    return {};
  }
  std::vector<WorkRound::Result> results;
  results.reserve(order.pieces.size());
  const double end = job_.progress().seconds + order.seconds;
  for (const int piece : order.pieces) results.push_back(round_->perform(piece, end));
  return bytes::of(results);
}

}  // namespace stackyard
