#pragma once

#include <span>

#include "scenes/bay/bay_geometry.hpp"
#include "scenes/bay/crane_work.hpp"
#include "scenes/picture.hpp"

namespace stackyard::bay {

inline constexpr Colour kCranePaint = rgb(0xE8A317);

/// The box that the spreader holds or would hold. `aboard` lists a ship's containers by berth, once the step is over.
Rect gripAt(const BayGeometry& geometry, const CraneWork& work, std::span<const Item> aboard);

void drawGantry(Picture& picture, const BayGeometry& geometry);
/// The trolley, its cables and the spreader.
void drawHoist(Picture& picture, const BayGeometry& geometry, const Rect& grip);
void drawLorry(Picture& picture, const BayGeometry& geometry);
void drawShip(Picture& picture, const BayGeometry& geometry);

}  // namespace stackyard::bay
