#pragma once

#include <vector>

#include "scenes/geometry.hpp"

/// The lines that arrows follow, as points.
namespace stackyard {

/// `bend` pushes the middle that far to the left of its direction.
std::vector<Point> bentPath(Point from, Point to, double bend);

/// Up to the height `top`, across and down, round corners whose radii are at most `corner`.
std::vector<Point> archPath(Point from, Point to, double top, Point corner);

}  // namespace stackyard
