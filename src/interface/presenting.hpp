#pragma once

#include "interface/context.hpp"
#include "interface/page.hpp"

/// The view for a projector, and the size of everything in a large window.
namespace stackyard {

bool isPresenting(const Player& player);

/// How many CSS pixels each of the interface's units takes in a window of this size.
double interfaceScale(const Player& player, Point window);

/// The header's buttons that begin and end presenting.
void describePresenting(const Context& context, Controls& header);
/// PageUp and PageDown. They come last, so that the open tab may take them for itself.
void describeClicker(const Context& context, Page& page);

}  // namespace stackyard
