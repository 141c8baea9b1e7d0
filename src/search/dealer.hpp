#pragma once

#include <map>
#include <vector>

#include "search/round.hpp"

namespace stackyard {

/// Decides which worker does which piece, from how long earlier pieces of each kind took. Worker 0 is the leader.
class Dealer {
 public:
  enum class Presence : std::uint8_t { starting, ready, lost };

  struct Deal {
    /// For each worker, in the order in which to do them.
    std::vector<std::vector<int>> pieces;
    /// How long the round should last.
    double seconds = 0;
  };

  Deal deal(const WorkRound& round, const std::vector<Presence>& workers);
  void learn(const WorkRound& round, const std::vector<WorkRound::Result>& results);
  /// How much longer than its pieces a follower took to answer.
  void learnDelay(double seconds);

 private:
  [[nodiscard]] double secondsFor(const Load& load) const;
  int workerFor(const Load& load, const std::vector<Presence>& workers, const std::vector<double>& busy);

  /// The worker of each home.
  std::map<int, int> homes_{{0, 0}};
  /// For each kind of piece.
  std::map<int, double> secondsPerNode_;
  double delay_ = 0;
};

}  // namespace stackyard
