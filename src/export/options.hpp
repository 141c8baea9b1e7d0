#pragma once

#include <array>
#include <cstdint>
#include <string_view>
#include <vector>

#include "core/settings.hpp"
#include "export/stage_figure.hpp"

/// What a figure's format takes besides the settings, and the limits on it.
namespace stackyard::svg {

/// In the order of the option's choices.
enum class Subject : std::uint8_t { stage, graph, recursion, growth, bounds, why };

inline constexpr Setting kFigure{.name = "figure",
                                 .type = SettingType::choice,
                                 .fallback = "stage",
                                 .choices = "stage,graph,recursion,growth,bounds,why",
                                 .help = phrase("What an SVG shows.")};
inline constexpr Setting kSteps{
    .name = "steps",
    .form = phrase("steps and ranges of them, such as 0,3,7 or 2..5 or start..end"),
    .help = phrase("The steps that an SVG shows, side by side. A retrieval is still untouched at start.")};
inline constexpr Setting kStyle{.name = "style",
                                .type = SettingType::choice,
                                .fallback = "screen",
                                .choices = "screen,print",
                                .help = phrase("An SVG in the theme's colours, or in grey for paper.")};
inline constexpr Setting kKey{.name = "key",
                              .type = SettingType::boolean,
                              .fallback = "true",
                              .help = phrase("Whether a worksheet has its answer key.")};

inline constexpr int kMostStepsInStrip = 100;
inline constexpr int kMostStepsAnimated = 300;
inline constexpr int kMostStepsInKey = 1000;
/// Summed over the pictures of one file.
inline constexpr int kMostItemsDrawn = 100'000;

/// The steps that `kSteps` lists. Throws an InputError for one past `length`, or for more than `most` of them.
/// Without a length, which takes a plan, it checks what it can and leaves out the ranges that run to the end.
std::vector<StepOrStart> readSteps(std::string_view text, const Puzzle& puzzle, const std::optional<Count>& length,
                                   int most);

/// Throws an InputError once a figure's text is past its limit.
void checkBytes(std::size_t bytes);

}  // namespace stackyard::svg
