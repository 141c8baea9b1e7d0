#pragma once

#include <vector>

#include "puzzles/shunt/yard.hpp"
#include "scenes/geometry.hpp"

namespace stackyard::shunt {

inline constexpr double kEngineLength = 1.25;

/// A yard from above: the headshunt runs straight on into the first siding, and a ladder of points leads to the others.
/// Lengths are in wagons. A place on the rails is a siding's route and a distance from the first points, positive in
/// the headshunt.
class TrackPlan {
 public:
  static constexpr double kLargestScale = 160;

  /// Fills the area as far as it can. Where width is short, the ladder is steeper and the headshunt curves upwards;
  /// where height is to spare, the sidings lie further apart.
  TrackPlan(const Yard& yard, const Rect& area);

  /// Pixels to a wagon's length.
  [[nodiscard]] double scale() const { return scale_; }
  [[nodiscard]] const Rect& extent() const { return extent_; }
  [[nodiscard]] bool isCompact() const { return compact_; }

  /// The wagons that a track is drawn with room for.
  [[nodiscard]] int roomOf(int track) const { return rooms_[track]; }
  /// The distance of a track's buffer stop.
  [[nodiscard]] double buffer(int track) const;
  /// The distance at which a siding's own rails begin; the last siding's include the ladder.
  [[nodiscard]] double branch(int siding) const;
  /// The distance at which the points divide a siding from those after it.
  [[nodiscard]] double points(int siding) const;

  /// In pixels. `aside` is towards the later sidings.
  [[nodiscard]] Point at(int siding, double distance, double aside = 0) const;
  /// The direction of a vehicle there, in radians.
  [[nodiscard]] double angleAt(int siding, double distance) const;
  /// The box round the two ends of a stretch, with a margin.
  [[nodiscard]] Rect span(int siding, double from, double to, double margin) const;

 private:
  /// From one siding's points to the next, along the sidings and along the ladder.
  [[nodiscard]] double run() const { return compact_ ? 0.9 : 1.35; }
  [[nodiscard]] double rung() const;
  /// In wagons, with the sidings to the left and below.
  [[nodiscard]] Point placeOn(int siding, double distance) const;
  void fit(const Rect& area);

  std::vector<int> rooms_;
  double scale_ = 1;
  bool compact_ = false;
  /// From one siding across to the next.
  double pitch_ = 1.2;
  Point origin_;
  Rect extent_;
};

}  // namespace stackyard::shunt
