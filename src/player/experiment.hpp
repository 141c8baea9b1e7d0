#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

#include "player/attempt.hpp"
#include "player/experiment_design.hpp"
#include "player/experiment_results.hpp"

namespace stackyard {

/// One participant's run through the classroom experiment. Each change goes into the storage at once, so another
/// Experiment on the same settings goes on where this one stopped.
class Experiment {
 public:
  enum class Phase : std::uint8_t { setup, briefing, playing, results };

  Experiment(Engine& engine, Storage& storage, const Puzzle& task, const Settings& page);

  [[nodiscard]] Phase phase() const;
  [[nodiscard]] const std::vector<Round>& rounds() const { return rounds_; }
  /// The present one, or in the end the last.
  [[nodiscard]] const Round& round() const { return rounds_[isFinished() ? roundsDone_ - 1 : roundsDone_]; }
  [[nodiscard]] bool hasBegun() const { return playing_ || roundsDone_ > 0; }
  [[nodiscard]] bool isFinished() const { return roundsDone_ == rounds_.size(); }
  /// Empty until a participant who is asked for an id has given one.
  [[nodiscard]] const std::string& participant() const { return participant_; }
  [[nodiscard]] ExperimentResults& results() { return results_; }
  /// False if the run or the results won't outlast the player.
  [[nodiscard]] bool isKept() const { return kept_ && results_.isKept(); }
  /// Whether another player, as in a second tab, has changed the run since this one did.
  [[nodiscard]] bool isStale() const;

  /// For a new attempt at this round: gives the steps so far, and counts the refused ones.
  std::vector<Step> resume(AttemptRecord& record);
  [[nodiscard]] bool hasRecorded(const Attempt& attempt) const { return recorded_ == attempt.tries().size(); }
  /// Adds the attempt's new tries.
  void record(const Attempt& attempt, std::string_view device);
  /// Starts the round, or ends it, solved or not.
  void advance(const Attempt& attempt);
  /// Before the run has begun.
  void identify(std::string_view participant);
  /// Makes room for another run. The results keep the finished rounds.
  void forgetRun() { storage_.keep(key_, Message(Message::Kind::text)); }

 private:
  void addTry(double seconds, const Step& step, std::string_view device);
  void drawRounds();
  void save();
  void updateResults();

  Storage& storage_;
  std::shared_ptr<const Puzzle> task_;
  Settings page_;
  std::string key_;
  ExperimentResults results_;
  std::vector<Round> rounds_;

  // What is stored.
  int run_ = 0;
  int revision_ = 0;
  std::string participant_;
  std::size_t roundsDone_ = 0;
  bool playing_ = false;
  /// Each has its `round`, `seconds`, `device` and `moves`. Giving up is a try without moves.
  Message tries_{Message::Kind::list};

  // About the present attempt. Its clock starts at the last try of an interrupted one.
  std::size_t recorded_ = 0;
  double earlierSeconds_ = 0;
  bool resumed_ = false;

  bool kept_ = true;
};

}  // namespace stackyard
