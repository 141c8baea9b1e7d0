#include "player/experiment.hpp"

#include <set>

#include "core/random.hpp"

namespace stackyard {

Experiment::Experiment(std::uint64_t seed, std::string participant) : participant_(std::move(participant)) {
  Random(seed).shuffle(order_);
}

void Experiment::advance(const Puzzle& puzzle, const Attempt& attempt) {
  if (phase_ == Phase::briefing) {
    phase_ = Phase::playing;
  } else {
    record(puzzle, attempt);
    phase_ = Phase::briefing;
    if (round_ == std::ssize(order_)) {
      include(trialsOf(rows_));
    } else {
      ++round_;
    }
  }
}

void Experiment::include(const std::vector<Trial>& trials) {
  std::set<std::string_view> participants;
  for (const Trial& trial : trials) participants.insert(trial.participant);
  std::erase_if(trials_, [&](const Trial& old) { return participants.contains(old.participant); });
  trials_.insert(trials_.end(), trials.begin(), trials.end());
  phase_ = Phase::results;
}

void Experiment::record(const Puzzle& puzzle, const Attempt& attempt) {
  const bool solved = attempt.steps().reachesGoal();
  TrialRow row{.participant = participant_, .round = round_, .view = std::string(view())};
  for (const Try& tried : attempt.tries()) {
    ++row.attempt;
    row.seconds = tried.seconds;
    row.outcome = !tried.brokenRule.empty() ? tried.brokenRule
                                            : (solved && &tried == &attempt.tries().back() ? "solved" : "moved");
    for (const Move& move : tried.step) {
      TrialRow& added = rows_.emplace_back(row);
      added.item = move.item == kUnstated ? "" : puzzle.itemName(move.item);
      added.from = puzzle.stackName(move.from);
      added.to = puzzle.stackName(move.to);
    }
  }
  if (solved) return;
  ++row.attempt;
  row.seconds = attempt.seconds();
  row.outcome = "gave-up";
  rows_.push_back(row);
}

}  // namespace stackyard
