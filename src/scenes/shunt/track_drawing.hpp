#pragma once

#include "scenes/picture.hpp"
#include "scenes/shunt/track_plan.hpp"

namespace stackyard::shunt {

/// Ballast, sleepers, rails, buffer stops, and points that are set for the siding `route`.
void drawTracks(Picture& picture, const TrackPlan& plan, int sidings, int route);

}  // namespace stackyard::shunt
