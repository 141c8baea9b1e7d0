#pragma once

#include <chrono>
#include <cstdint>
#include <memory>
#include <optional>
#include <set>
#include <span>
#include <vector>

#include "core/stored_plan.hpp"
#include "player/coach.hpp"
#include "player/timeline.hpp"

namespace stackyard {

/// How many of a plan's steps an attempt can take for its own.
inline constexpr int kMostStepsToCopy = 20'000;
inline constexpr Phrase kTooFarToTakeOver = phrase("The solver has gone too far for you to take over here.");

/// A step that someone tried, legal or not.
struct Try {
  double seconds = 0;
  Step step;
  /// The name of the rule that it broke; empty if it was taken.
  std::string_view brokenRule;
};

/// What an attempt remembers besides its steps.
struct AttemptRecord {
  /// The illegal moves that were tried.
  int refusals = 0;
  /// Counted from 1.
  std::set<Count> wasted;
  /// A hint was given, or the solver finished the attempt.
  bool assisted = false;
};

/// A person's own steps, shown on the timeline: undo and redo are stepping back and forth, and a new step cuts off
/// what lay ahead.
class Attempt {
 public:
  /// Takes over the timeline, at the end of whatever is legal of `steps`. `budget` limits each search for a hint.
  Attempt(Engine& engine, const Puzzle& puzzle, const Settings& budget, Timeline& timeline,
          std::span<const Step> steps = {}, AttemptRecord record = {});

  /// Makes the move, or in a parallel puzzle adds it to the step being composed.
  /// `carried` is how much of its animation a drag has done already.
  void move(const Move& move, double carried = 0);
  /// Takes the step that has been composed.
  void commit(double carried = 0.5);
  /// Drops the last move being composed, or else steps back.
  void undo();
  /// A new attempt with its own clock, which takes over the timeline. A solved exercise stays solved.
  [[nodiscard]] std::shared_ptr<Attempt> restarted() const;
  /// Leaves the timeline to another plan.
  void setAside();
  /// Takes the timeline back.
  void resume() { timeline_.show(steps_, stepSetAside_); }
  /// For when the solver needs less of an open resource. The steps so far must keep to the new rules.
  void changeRules(const Puzzle& puzzle);
  /// Adds a finish by formula again, which was too long for a link.
  void restoreFinish();

  // Each takes effect once the coach knows a way, which may need a search.
  void askForHint();
  void askToFinish();

  /// Follows the timeline and the coach. Call it after anything may have changed.
  void update();

  /// The timeline's moment, with any moves being composed hanging in the air.
  [[nodiscard]] const Moment& moment() const { return composed_.moves.empty() ? timeline_.moment() : composed_; }
  [[nodiscard]] const Step& composing() const { return composed_.moves; }
  [[nodiscard]] const StoredPlan& steps() const { return *steps_; }
  [[nodiscard]] const std::vector<Try>& tries() const { return tries_; }
  [[nodiscard]] const AttemptRecord& record() const { return record_; }
  [[nodiscard]] int refusals() const { return record_.refusals; }
  /// Since it began.
  [[nodiscard]] double seconds() const;
  /// Of the last try, until the position changes.
  [[nodiscard]] const std::optional<Refusal>& refusal() const { return refusal_; }
  [[nodiscard]] const Step& hint() const { return hint_; }
  /// Whether a hint or the finish has been asked for, and waits for a search.
  [[nodiscard]] bool awaitsCoach() const { return wish_ != Wish::none; }
  /// `step` counts from 1.
  [[nodiscard]] bool wasWasted(const Count& step) const { return record_.wasted.contains(step); }
  [[nodiscard]] bool assisted() const { return record_.assisted; }
  /// The coach's, from the timeline's step; null if it hasn't seen that yet.
  [[nodiscard]] const Route* route() const {
    return coach_.routeFrom(timeline_.position(), timeline_.plan().craneAfter(timeline_.step()));
  }
  /// Whether the timeline is at the goal, or with limited time, where it is proven that nothing more can be gained.
  [[nodiscard]] bool finished() const;
  /// Whether the goal has been reached, now or before.
  [[nodiscard]] bool reachedGoal() const { return reachedGoal_; }

  [[nodiscard]] Coach& coach() { return coach_; }
  [[nodiscard]] const Coach& coach() const { return coach_; }

 private:
  enum class Wish : std::uint8_t { none, hint, finish };

  /// Makes the stored steps the first `length` of the timeline's, unless those are too many.
  bool storeUpTo(const Count& length);
  void grant(const Route& route);
  void forgetPosition();
  void forgetMarksAfter(const Count& step);

  Engine& engine_;
  std::shared_ptr<const Puzzle> puzzle_;
  Settings budget_;
  Timeline& timeline_;
  Coach coach_;
  std::shared_ptr<StoredPlan> steps_;
  Moment composed_;
  std::chrono::steady_clock::time_point began_ = std::chrono::steady_clock::now();
  std::vector<Try> tries_;
  AttemptRecord record_;
  bool reachedGoal_ = false;
  Count stepSetAside_;

  /// The timeline's step when the rest of these were set.
  Count seenStep_;
  std::optional<Refusal> refusal_;
  Step hint_;
  Wish wish_ = Wish::none;
};

}  // namespace stackyard
