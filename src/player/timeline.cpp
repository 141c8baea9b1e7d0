#include "player/timeline.hpp"

#include <algorithm>
#include <cmath>

namespace stackyard {
namespace {

/// A step taken by hand needs no longer than this, unless slow motion is chosen.
constexpr double kSingleStepSeconds = 0.45;
/// Any faster and a flight would last a frame or two, which only flickers.
constexpr double kFastestFlights = 24;

}  // namespace

void Timeline::show(std::shared_ptr<const Plan> plan, const Count& step) {
  // A search that improves only its bound shows the same plan again.
  const int event = plan == plan_ && step == step_ ? event_ : 0;
  plan_ = std::move(plan);
  length_ = plan_->length();
  momentStep_.reset();
  lifts_.clear();
  seek(step);
  event_ = event;
}

const Position& Timeline::position() const { return backwards_ ? moment().before : moment().after; }

const Moment& Timeline::moment() const {
  const Count shown = backwards_ ? step_ + 1 : step_;
  if (momentStep_ != shown) {
    moment_ = Moment::at(plan_->positionAfter(shown));
    if (shown > 0) {
      moment_.before = plan_->positionAfter(shown - 1);
      moment_.moves = plan_->step(shown - 1);
    }
    if (shown > 1) moment_.previous = plan_->step(shown - 2);
    moment_.crane = plan_->craneAfter(shown > 0 ? shown - 1 : 0);
    moment_.craneAfter = plan_->craneAfter(shown);
    momentStep_ = shown;
  }
  const bool jumps = reducedMotion_ || (playing_ && stepsPerSecond() > kFastestFlights);
  moment_.fraction = backwards_ ? 1 - fraction_ : (jumps ? 1 : fraction_);
  moment_.trueTime = followsCrane();
  return moment_;
}

Nanoseconds Timeline::craneTime() const {
  const Nanoseconds end = plan_->craneAfter(step_).elapsed;
  if (step_ == 0 || backwards_) return end;
  return end - std::llround((1 - fraction_) * static_cast<double>(end - plan_->craneAfter(step_ - 1).elapsed));
}

std::span<const bay::Lift> Timeline::lifts(const bay::BayPuzzle& puzzle) const {
  if (lifts_.empty()) lifts_ = bay::liftsOf(puzzle, *plan_);
  return lifts_;
}

void Timeline::seek(const Count& step) {
  step_ = std::clamp(step, Count(0), length_);
  event_ = 0;
  fraction_ = 1;
  backwards_ = false;
  playing_ = false;
}

void Timeline::stepForward(double fraction) {
  const bool moves = !atEnd();
  seek(step_ + 1);
  if (moves && !reducedMotion_) fraction_ = fraction;
}

void Timeline::stepBack() {
  const bool moves = step_ > 0;
  seek(step_ - 1);
  if (!moves || reducedMotion_) return;
  backwards_ = true;
  fraction_ = 0;
}

void Timeline::play() {
  if (atEnd() && !playing_) seek(0);
  if (backwards_) seek(step_);
  event_ = 0;
  playing_ = length_ > 0;
}

void Timeline::tick(double seconds) {
  if (playing_) {
    followsCrane() ? playOnWithCrane(seconds) : playOn(seconds);
  } else if (fraction_ < 1) {
    const double speed = stepsPerSecond();
    fraction_ += seconds * (speed_ != kWholePlan && speed < 1 ? speed : 1 / kSingleStepSeconds);
    fraction_ = std::min(fraction_, 1.0);
    backwards_ = backwards_ && fraction_ < 1;
  }
}

void Timeline::takeSpeedOf(const Timeline& other) {
  speed_ = other.speed_;
  pace_ = other.pace_;
  reducedMotion_ = other.reducedMotion_;
}

void Timeline::follow(const Timeline& leader) {
  takeSpeedOf(leader);
  if (!leader.followsCrane()) {
    seek(leader.step_);
    if (leader.step_ + (leader.backwards_ ? 1 : 0) > length_) return;
    backwards_ = leader.backwards_;
    fraction_ = backwards_ ? leader.fraction_ : leader.moment().fraction;
    return;
  }
  const Nanoseconds now = leader.craneTime();
  seek(0);
  while (!atEnd() && plan_->craneAfter(step_).elapsed < now) step_ += 1;
  if (const Nanoseconds ends = plan_->craneAfter(step_).elapsed; ends > now && step_ > 0)
    fraction_ = 1 - toSeconds(ends - now) / toSeconds(ends - plan_->craneAfter(step_ - 1).elapsed);
}

double Timeline::stepsPerSecond() const {
  if (followsCrane()) return pace_ * length_.toDouble() / toSeconds(craneTimeOf(*plan_));
  return speed_ == kWholePlan ? length_.toDouble() / kWholePlanSeconds : speed_;
}

void Timeline::playOn(double seconds) {
  // Beyond this a double no longer counts single steps, and it may be infinite.
  constexpr double kCountable = 1e12;
  const double speed = stepsPerSecond();
  Count steps;
  if (speed < kCountable) {
    const double progress = fraction_ + seconds * speed;
    steps = Count::fromDouble(progress);
    fraction_ = progress - std::floor(progress);
  } else {
    steps =
        speed_ == kWholePlan ? length_.scaled(seconds / kWholePlanSeconds) : Count::fromDouble(speed).scaled(seconds);
  }
  step_ += steps;
  if (step_ > length_) seek(length_);
}

void Timeline::playOnWithCrane(double seconds) {
  const Nanoseconds now = craneTime() + std::llround(std::min(seconds * pace_, 1e9) * kSecond);
  if (now >= craneTimeOf(*plan_)) return seek(length_);
  while (plan_->craneAfter(step_).elapsed <= now) step_ += 1;
  const Nanoseconds begins = plan_->craneAfter(step_ - 1).elapsed;
  fraction_ = toSeconds(now - begins) / toSeconds(plan_->craneAfter(step_).elapsed - begins);
}

}  // namespace stackyard
