#pragma once

#include "player/search.hpp"
#include "scenes/picture.hpp"

namespace stackyard {

/// "40 ms", "2.5 s"
Text durationInWords(double seconds);

/// The best plan and the lower bound closing in on each other, against the time searched.
void drawBoundsChart(Picture& picture, const Rect& area, std::span<const Search::Sample> history, double seconds);

}  // namespace stackyard
