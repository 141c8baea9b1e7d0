#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "search/round.hpp"

namespace stackyard {

/// A leader's message, after the seconds that are left: either a round's results to merge, or pieces to do.
struct Order {
  /// Of the leader's job as the round began.
  std::uint64_t stamp = 0;
  std::vector<WorkRound::Result> results;
  std::vector<int> pieces;
  /// For which the round should last.
  double seconds = 0;

  static auto fields(auto& self) { return std::tie(self.stamp, self.results, self.pieces, self.seconds); }
};

/// Differs, most likely, between two copies of a job that have come apart.
std::uint64_t stampOf(const Job& job);

/// Keeps a copy of a search in step with its `Leader`, and does the pieces that it is given.
class Follower {
 public:
  /// The driver and the job must have begun as the leader's did.
  Follower(Driver* driver, Job& job) : driver_(driver), job_(job) {}

  /// Empty if no answer is due. Throws if the copies have come apart.
  std::string answer(std::string_view message);

 private:
  Driver* driver_;
  Job& job_;
  std::optional<WorkRound> round_;
};

}  // namespace stackyard
