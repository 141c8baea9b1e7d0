#pragma once

#include <memory>
#include <string>

#include "command.hpp"
#include "core/stored_plan.hpp"
#include "formats/listing.hpp"
#include "search/job.hpp"

namespace stackyard::cli {

/// The settings of the request's file or link under those of its flags. A link's address becomes `base`.
/// What was assumed in reading a file goes to standard error.
Settings readSettings(const Request& request);
/// The same, with the task that `difficulty` or `learner` asks for drawn.
Settings gatherSettings(const Request& request);

/// The address that links point to, with a warning if they would work only on this computer.
std::string baseFor(const Settings& settings);

inline Exit exitFor(const Solution& solution) { return solution.plan ? Exit::success : Exit::noSolution; }

/// The puzzle that a request describes, and the steps that came with it.
class Task {
 public:
  /// Ignored settings, and what is wrong with the steps, go to standard error.
  explicit Task(const Request& request);

  [[nodiscard]] const Settings& settings() const { return settings_; }
  [[nodiscard]] const Puzzle& puzzle() const { return *puzzle_; }
  /// The legal steps of the `plan` setting, or null without one.
  [[nodiscard]] const std::shared_ptr<const StoredPlan>& received() const { return received_; }
  /// Steps were received, but aren't a whole legal way to the goal.
  [[nodiscard]] bool fallsShort() const { return fallsShort_; }

  /// The received steps, for a listing of those that fall short.
  [[nodiscard]] Excerpt excerpt() const { return {.attempt = received_, .illegal = illegal_}; }

  /// Keeps received steps as the plan, and then searches only for the proof of its standing.
  /// `onNews` hears of each improvement, and of the time in between.
  [[nodiscard]] Solution solve(const ProgressListener& onNews = {}) const;
  /// What a link to the received steps holds, or else to the solution.
  [[nodiscard]] Settings linkTo(const Solution& solution) const;
  /// For output that has no room to say so itself.
  void tellIfUnproven(const Solution& solution) const;

 private:
  Settings settings_;
  std::shared_ptr<const Puzzle> puzzle_;
  std::shared_ptr<const StoredPlan> received_;
  Step illegal_;
  bool fallsShort_ = false;
  /// From the `best` setting.
  Solution best_;
};

}  // namespace stackyard::cli
