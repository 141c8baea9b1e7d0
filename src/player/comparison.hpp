#pragma once

#include <array>
#include <cstdint>
#include <memory>
#include <optional>

#include "player/search.hpp"
#include "player/timeline.hpp"

namespace stackyard {

/// Two plans for one task on one timeline: the one that was on show, and the solver's or the other objective's.
class Comparison {
 public:
  /// In the order of the `compare` setting's choices.
  enum class With : std::uint8_t { none, solver, objective };

  /// Throws an InputError unless the task has another objective.
  static std::shared_ptr<const Puzzle> withOtherObjective(const Puzzle& task);

  /// `task` is the second plan's, and `linked` that plan as a link gave it, if one did. For the other objective it
  /// starts a search of its own.
  Comparison(Engine& engine, With with, const Puzzle& task, const Settings& budget, Solution linked, Count step);
  Comparison(const Comparison&) = delete;
  Comparison& operator=(const Comparison&) = delete;

  /// Takes up any new plan. `solved` is the player's own search. With `byClock`, the plans keep in step by crane time.
  void update(const std::shared_ptr<const Plan>& first, const Search& solved, bool byClock);
  /// Stops a search of its own until the next `update`.
  void suspend();

  [[nodiscard]] With with() const { return with_; }
  /// That of the plan which ends last.
  [[nodiscard]] Timeline& timeline() { return timelines_[leader_]; }
  /// 0 is the first plan's, and 1 the second's, which is empty until there is one.
  [[nodiscard]] const Timeline& timelineOf(int side);
  /// Remembers the step until there is a second plan.
  void seek(const Count& step);
  [[nodiscard]] Count step() const { return awaitedStep_.value_or(timelines_[leader_].step()); }

  /// How much the first plan needs of a resource that the task leaves open.
  [[nodiscard]] std::optional<int> firstResource() const { return firstResource_; }
  [[nodiscard]] const Solution& second() const { return second_; }
  [[nodiscard]] const Puzzle& secondTask() const { return *task_; }
  /// With any open resource fixed at what the second plan needs.
  [[nodiscard]] const Puzzle& secondRules() const { return *rules_; }
  [[nodiscard]] bool searching() const { return searching_; }
  /// How many steps the plans begin with alike; nothing if they are the same throughout, or there is only one.
  [[nodiscard]] const std::optional<Count>& parting() const { return parting_; }

 private:
  With with_;
  std::shared_ptr<const Puzzle> task_;
  std::shared_ptr<const Puzzle> rules_;
  std::optional<Search> search_;
  bool searching_ = false;
  std::optional<int> firstResource_;
  Solution second_;
  /// Those on the timelines; the second may be null.
  std::array<std::shared_ptr<const Plan>, 2> plans_;
  std::array<Timeline, 2> timelines_;
  int leader_ = 0;
  bool byClock_ = false;
  std::optional<Count> awaitedStep_;
  std::optional<Count> parting_;
};

}  // namespace stackyard
