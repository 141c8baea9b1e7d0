#pragma once

#include <span>
#include <vector>

#include "puzzles/bay/bay_puzzle.hpp"

namespace stackyard::bay {

/// One container carried by the crane: a move, or a departure by the lane of its bay.
struct Lift {
  Item item = kUnstated;
  int from = kUnstated;
  /// kUnstated for a departure.
  int to = kUnstated;
  /// From 1.
  int fromTier = 1;
  int toTier = 1;
  /// The step that it is, or that it follows; from 1.
  int step = 0;
  /// All times are 0 without a crane.
  Nanoseconds begins = 0;
  LiftTime time;

  [[nodiscard]] Nanoseconds ends() const { return begins + time.total(); }
};

/// Carries out lifts on a position, and keeps a list of them with their times.
class LiftLog {
 public:
  LiftLog(const BayPuzzle& puzzle, CraneState crane) : puzzle_(puzzle), crane_(crane) {}

  /// Notes a move that has just been made, and led to the position.
  void noteMove(const Position& position, const Move& move);
  /// Lets the due containers leave.
  void retrieveDue(Position& position);
  /// Makes a legal move, with the departures that follow it.
  void carryOut(Position& position, const Move& move);

  [[nodiscard]] const std::vector<Lift>& lifts() const { return lifts_; }
  [[nodiscard]] CraneState crane() const { return crane_; }

 private:
  void add(Lift lift);

  const BayPuzzle& puzzle_;
  CraneState crane_;
  int steps_ = 0;
  std::vector<Lift> lifts_;
};

/// All that the crane does, from the bay as it was given.
std::vector<Lift> liftsOf(const BayPuzzle& puzzle, const Plan& plan);
/// A legal move, and the departures that follow it.
std::vector<Lift> liftsOfStep(const BayPuzzle& puzzle, Position before, const Move& move, CraneState crane);

struct CurvePoint {
  Nanoseconds time = 0;
  int removed = 0;
};
/// By how many the blockers have fallen: at the start, and after each of a pre-marshalling plan's lifts.
std::vector<CurvePoint> blockersRemoved(const BayPuzzle& puzzle, std::span<const Lift> lifts);

}  // namespace stackyard::bay
