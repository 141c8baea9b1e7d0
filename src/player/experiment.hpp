#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

#include "player/attempt.hpp"
#include "player/trial.hpp"

namespace stackyard {

/// One task in three representations, in a seeded order, and then the results of whoever has done it.
class Experiment {
 public:
  enum class Phase : std::uint8_t { briefing, playing, results };

  /// `seed` draws the order; `participant` tells this person's rows from a classmate's.
  Experiment(std::uint64_t seed, std::string participant);

  [[nodiscard]] Phase phase() const { return phase_; }
  /// From 1 to 3.
  [[nodiscard]] int round() const { return round_; }
  [[nodiscard]] std::string_view view() const { return order_[round_ - 1]; }
  [[nodiscard]] const std::string& participant() const { return participant_; }
  [[nodiscard]] std::string fileName() const { return "experiment-" + participant_ + ".csv"; }
  [[nodiscard]] const std::vector<TrialRow>& rows() const { return rows_; }
  /// This participant's, and those from files.
  [[nodiscard]] const std::vector<Trial>& trials() const { return trials_; }

  /// Starts the task, or ends it and records the attempt, solved or not.
  void advance(const Puzzle& puzzle, const Attempt& attempt);
  /// Shows the results, these among them. They replace any earlier ones of the same participant.
  void include(const std::vector<Trial>& trials);

 private:
  void record(const Puzzle& puzzle, const Attempt& attempt);

  std::vector<std::string_view> order_{kRepresentations.begin(), kRepresentations.end()};
  std::string participant_;
  Phase phase_ = Phase::briefing;
  int round_ = 1;
  std::vector<TrialRow> rows_;
  std::vector<Trial> trials_;
};

}  // namespace stackyard
