#pragma once

#include <cstdint>
#include <optional>
#include <vector>

#include "search/crew.hpp"
#include "search/dealer.hpp"
#include "search/follower.hpp"
#include "search/round.hpp"

namespace stackyard {

/// Runs a driver's rounds: it deals out the pieces, does its own share, and tells every follower all the results.
/// Any worker can do any piece, so followers may join late or be lost.
class Leader {
 public:
  enum class State : std::uint8_t { busy, waiting, done };
  /// For a host that can block: short enough for the job's reports of progress.
  static constexpr double kSecondsToWait = 0.05;

  /// The driver is null if nothing is left to search, and the crew if there are no other workers.
  Leader(Driver* driver, Job& job, Crew* crew) : driver_(driver), job_(job), crew_(crew) {}

  /// Takes one step, which may include waiting that long for a follower.
  State advance(double seconds);

 private:
  using Clock = std::chrono::steady_clock;

  struct Member {
    bool ready = false;
    bool lost = false;
    /// The pieces whose results it owes.
    std::vector<int> pieces;
    /// For how many more seconds its silence is no sign that it has died.
    double patience = 0;
  };

  void startCrew();
  void deal();
  void listen(double seconds);
  void lose(Member& member);
  [[nodiscard]] bool isOwedResults() const;
  void tell(int follower, const Order& order);
  void finishRound();

  Driver* driver_;
  Job& job_;
  Crew* crew_;
  std::vector<Member> members_;
  Dealer dealer_;

  std::optional<WorkRound> round_;
  std::vector<WorkRound::Result> results_;
  std::vector<int> ownPieces_;
  /// In the job's seconds.
  double roundBegan_ = 0;
  double roundEnds_ = 0;
  double ownPiecesEnded_ = 0;
  Clock::time_point listened_;
};

}  // namespace stackyard
