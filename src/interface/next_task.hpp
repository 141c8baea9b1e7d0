#pragma once

#include "interface/context.hpp"

/// Ways on to another task of the same puzzle.
namespace stackyard {

/// Draws another task of the same size.
void scramble(Player& player);

/// For whoever has solved the task: a tower with one more disc, or else a random task.
Control nextChallenge(const Context& context);

}  // namespace stackyard
