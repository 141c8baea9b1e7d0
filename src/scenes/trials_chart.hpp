#pragma once

#include "jobs/message.hpp"
#include "scenes/picture.hpp"

namespace stackyard {

/// Time, steps and errors in each representation: a bar for the mean and, for a class, its interval and a dot for each
/// participant. `measures` are those of a chart from `performResults`.
void drawTrialsChart(Picture& picture, const Rect& area, const Message& measures);

}  // namespace stackyard
