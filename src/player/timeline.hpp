#pragma once

#include <memory>
#include <optional>
#include <span>
#include <vector>

#include "core/plan.hpp"
#include "player/moment.hpp"
#include "puzzles/bay/lifts.hpp"

namespace stackyard {

/// A place in a plan, and the animation that trails it. The step changes at once; only `moment` takes time.
class Timeline {
 public:
  /// However long the plan, the speed `kWholePlan` plays it in this time.
  static constexpr double kWholePlanSeconds = 10;
  static constexpr double kWholePlan = 0;

  /// Goes to `step`, or as near as the plan allows, and stops there.
  void show(std::shared_ptr<const Plan> plan, const Count& step);

  [[nodiscard]] const Plan& plan() const { return *plan_; }
  [[nodiscard]] const std::shared_ptr<const Plan>& sharedPlan() const { return plan_; }
  [[nodiscard]] const Count& step() const { return step_; }
  [[nodiscard]] const Count& length() const { return length_; }
  /// How many events of a program's run have followed the step; see `CallTrace::eventAt`. Any other move resets it.
  [[nodiscard]] int event() const { return event_; }
  [[nodiscard]] bool atEnd() const { return step_ == length_; }
  [[nodiscard]] bool playing() const { return playing_; }
  /// Whether `moment` shows a step being undone.
  [[nodiscard]] bool rewinding() const { return backwards_; }
  /// Whether `tick` has anything to do.
  [[nodiscard]] bool running() const { return playing_ || fraction_ < 1; }

  /// The position after `step` steps, whatever the animation shows.
  [[nodiscard]] const Position& position() const;
  [[nodiscard]] const Moment& moment() const;
  /// The crane's time at the moment.
  [[nodiscard]] Nanoseconds craneTime() const;
  /// Those of the whole plan, which must be one of `puzzle`.
  [[nodiscard]] std::span<const bay::Lift> lifts(const bay::BayPuzzle& puzzle) const;

  void seek(const Count& step);
  void setEvent(int event) { event_ = event; }
  /// The animation starts at `fraction`, as when an item has been carried part of the way by hand.
  void stepForward(double fraction = 0);
  void stepBack();
  /// From the start again, if it is at the end.
  void play();
  void pause() { playing_ = false; }

  /// Steps a second, or `kWholePlan`.
  void setSpeed(double speed) { speed_ = speed; }
  /// Crane seconds a second. Unless it is 0, this replaces the speed for a plan that a crane has timed.
  void setPace(double pace) { pace_ = pace; }
  /// With reduced motion, steps jump instead of flying.
  void setReducedMotion(bool reduced) { reducedMotion_ = reduced; }
  void tick(double seconds);
  /// Plays as the other does from now on.
  void takeSpeedOf(const Timeline& other);
  /// Stands where the leader does, by steps or if that follows its crane by the time, as far as this plan goes.
  void follow(const Timeline& leader);

 private:
  [[nodiscard]] double stepsPerSecond() const;
  [[nodiscard]] bool followsCrane() const { return pace_ > 0 && craneTimeOf(*plan_) > 0; }
  void playOn(double seconds);
  void playOnWithCrane(double seconds);

  std::shared_ptr<const Plan> plan_;
  Count length_;
  Count step_;
  int event_ = 0;
  /// How much of the animation has run; 1 at rest.
  double fraction_ = 1;
  /// The animation undoes the step after `step_`, rather than making the one before it.
  bool backwards_ = false;
  bool playing_ = false;
  bool reducedMotion_ = false;
  double speed_ = 2;
  double pace_ = 0;

  mutable std::vector<bay::Lift> lifts_;
  mutable Moment moment_;
  /// The number of the step that `moment_` holds.
  mutable std::optional<Count> momentStep_;
};

}  // namespace stackyard
