#pragma once

#include <span>

#include "export/svg_document.hpp"
#include "stage/stage.hpp"

/// The side panels' figures, whole and without their controls. Each throws an InputError where there is none.
namespace stackyard::svg {

std::string graphFigure(const Document& document, const Player& player);
std::string callTreeFigure(const Document& document, const Player& player);
/// The stage of a tower's proof that the tab Why? shows, with its words.
std::string proofFigure(const Document& document, Stage& stage);
std::string growthFigure(const Document& document, const Player& player);
std::string boundsFigure(const Document& document, std::span<const Search::Sample> history, double seconds);

}  // namespace stackyard::svg
