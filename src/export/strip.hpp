#pragma once

#include <span>

#include "export/stage_figure.hpp"

namespace stackyard::svg {

/// The stage at each of the steps, in rows. Very many get more columns than are asked for.
std::string stripFigure(const Document& document, Stage& stage, std::span<const StepOrStart> steps,
                        int mostColumns = 4);

}  // namespace stackyard::svg
