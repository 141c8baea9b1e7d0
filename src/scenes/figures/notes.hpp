#pragma once

#include <vector>

#include "player/player.hpp"
#include "scenes/scene.hpp"

/// The figures in words and tables, for those who can't see them.
namespace stackyard::figures {

/// The present position's neighbours in the state graph.
std::vector<Note> graphInWords(const Player& player, const Scene& scene);
/// What the loaded tower takes under each rule set.
std::vector<Note> growthInWords(const Player& player);
/// The search's latest plans and bounds; nothing where there was no search.
std::vector<Note> boundsChartInWords(const Search& search);

}  // namespace stackyard::figures
