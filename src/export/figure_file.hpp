#pragma once

#include <array>
#include <string>
#include <string_view>
#include <vector>

#include "export/animation.hpp"
#include "jobs/message.hpp"

/// Figures as files, for the command line and the worker. Each is drawn by a player of its own, opened on the same
/// settings, so that it shows what the page would.
namespace stackyard::svg {

/// Those that need no browser. For `png` and `gif`, the page paints the SVG that it gets here.
inline constexpr std::array<std::string_view, 2> kFormats{"svg", "worksheet"};

struct FigureRequest {
  std::string format;
  /// Rows of export/options.hpp.
  Settings options;
  /// Those of a link to the moment.
  Settings settings;
  /// What the search has found, as `toMessage` writes it, and how. The history is empty if none was needed.
  Message solution = Message();
  std::vector<Search::Sample> history;
  double seconds = 0;
};

/// Throws an InputError for what can be refused without a plan. Returns whether the figure needs one.
bool checkFigure(const FigureRequest& request, const Puzzle& puzzle);

/// One frame, except for `gif`. Throws an InputError.
std::vector<Frame> drawFigure(const FigureRequest& request);

/// The job `figure` of jobs/perform.hpp.
Message performFigure(const Message& request);

}  // namespace stackyard::svg
