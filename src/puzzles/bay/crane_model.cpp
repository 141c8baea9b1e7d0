#include "puzzles/bay/crane_model.hpp"

#include <cmath>

#include "core/error.hpp"
#include "core/ranges.hpp"
#include "puzzles/bay/crane_settings.hpp"

namespace stackyard::bay {
namespace {

Nanoseconds fromSeconds(double seconds) {
  // The limit keeps the sum over any plan far from overflowing.
  if (seconds > 3600) reject("With these figures, one motion of the crane would take more than an hour.");
  return std::llround(seconds * kSecond);
}

/// Seconds from rest to rest, for a drive that reaches its top speed within its run-up.
double secondsToCover(double metres, double metresAMinute, double runUp) {
  return (metres < 2 * runUp ? 2 * std::sqrt(2 * runUp * metres) : metres + (2 * runUp)) * 60 / metresAMinute;
}

}  // namespace

std::span<const Setting* const> figuresOf(const Settings& settings) {
  const std::span<const Setting* const> all = kCraneFigures;
  const std::string model = settings.text(kCrane);
  if (model == "rmg") return all.first(4);
  return model == "rtg" ? all.subspan(2) : all.first(0);
}

std::optional<CraneModel> CraneModel::read(const Settings& settings, int rows, int tiers) {
  const std::string name = settings.text(kCrane);
  CraneModel model;
  model.settings_.set(kCrane.name, name);
  for (const Setting* figure : kCraneFigures) {
    if (contains(figuresOf(settings), figure)) {
      model.settings_.setUnlessDefault(*figure, settings.text(*figure));
    } else if (settings.has(figure->name)) {
      reject("The setting {name} is no figure of crane={crane}.", figure->name, name);
    }
  }
  if (name == kCrane.fallback) return std::nullopt;

  model.bayChange_ = fromSeconds(settings.number(kBayChange));
  model.bayTime_ = fromSeconds(settings.number(kBayTime));
  name == "rmg" ? model.readRailMounted(settings, rows, tiers) : model.readRubberTyred(settings, rows, tiers);
  return model;
}

void CraneModel::readRailMounted(const Settings& settings, int rows, int tiers) {
  const Nanoseconds rowTime = fromSeconds(settings.number(kRowTime));
  for (int row = 0; row <= rows; ++row) rowTrips_[0].push_back(row * rowTime);
  rowTrips_[1] = rowTrips_[0];
  laneTrips_ = rowTrips_;
  pickUps_.assign(tiers + 1, fromSeconds(settings.number(kHandling) / 2));
  setDowns_ = pickUps_;
}

void CraneModel::readRubberTyred(const Settings& settings, int rows, int tiers) {
  startsInLane_ = true;
  const double pitch = settings.number(kRowPitch);
  const double gap = settings.number(kLaneGap);
  const double runUp = settings.number(kTrolleyRunUp);
  for (const int loaded : {0, 1}) {
    const double speed = settings.number(loaded == 1 ? kTrolleyLoaded : kTrolleyEmpty);
    for (int row = 0; row <= rows; ++row) {
      rowTrips_[loaded].push_back(fromSeconds(secondsToCover(row * pitch, speed, runUp)));
      laneTrips_[loaded].push_back(row == 0 ? 0 : fromSeconds(secondsToCover(gap + ((row - 1) * pitch), speed, runUp)));
    }
  }
  for (int tier = 0; tier <= tiers; ++tier) {
    const int depth = tiers - tier + 1;
    const double metres = settings.number(kClearance) + (depth * settings.number(kTierHeight));
    // The hoist goes one way empty and the other way loaded, at either end of a lift.
    double hoisting = 0;
    for (const Setting* speed : {&kHoistEmpty, &kHoistLoaded}) {
      hoisting += secondsToCover(metres, settings.number(*speed), settings.number(kHoistRunUp));
    }
    pickUps_.push_back(fromSeconds(hoisting + (depth * settings.number(kTwistlock))));
    setDowns_.push_back(fromSeconds(hoisting));
  }
}

}  // namespace stackyard::bay
