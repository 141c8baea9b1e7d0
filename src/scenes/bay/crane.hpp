#pragma once

#include <span>

#include "scenes/bay/bay_geometry.hpp"
#include "scenes/picture.hpp"

namespace stackyard::bay {

/// One container's journey.
struct Trip {
  Item item = kUnstated;
  Rect from;
  Rect to;
};

/// The crane at an instant of its trips.
struct CranePose {
  /// The trip under way; their number once all are made.
  int trip = 0;
  /// Where that trip's container is.
  Rect load;
  /// The box that the spreader holds or would hold.
  Rect grip;
};

/// Each trip takes an equal share of the step. The crane comes from above `cameFrom`, and ends above `endsAt`.
CranePose poseCrane(const BayGeometry& geometry, std::span<const Trip> trips, double cameFrom, double endsAt,
                    double fraction);

void drawGantry(Picture& picture, const BayGeometry& geometry);
/// The trolley, its cables and the spreader.
void drawHoist(Picture& picture, const BayGeometry& geometry, const Rect& grip);
void drawShip(Picture& picture, const BayGeometry& geometry);

}  // namespace stackyard::bay
