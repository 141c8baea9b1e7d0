// The command that writes a solved puzzle, or a figure of it, as a file.
#include <array>

#include "command.hpp"
#include "core/common_settings.hpp"
#include "core/error.hpp"
#include "core/ranges.hpp"
#include "export/figure_file.hpp"
#include "export/options.hpp"
#include "formats/bay/work_order.hpp"
#include "formats/exports.hpp"
#include "jobs/codec.hpp"
#include "task.hpp"
#include "terminal.hpp"

namespace stackyard::cli {
namespace {

constexpr Setting kExportFormat{.name = "format",
                                .fallback = "json",
                                .form = phrase("the name of one of the puzzle's exports"),
                                .help = phrase("The kind of file; an unknown name gets the list of them.")};

constexpr std::array kExportOptions{&kExportFormat, &bay::kShift, &svg::kFigure,
                                    &svg::kSteps,   &svg::kStyle, &svg::kKey};

Exit exportFigure(const Task& task, svg::FigureRequest figure) {
  const Puzzle& puzzle = task.puzzle();
  figure.settings = task.settings();
  const bool needsPlan = svg::checkFigure(figure, puzzle);
  Solution solution;
  if (needsPlan) {
    const auto record = [&figure](const Solution& best, const Progress& progress) {
      const Search::Sample sample = Search::sampleOf(best, figure.seconds = progress.seconds);
      const Search::Sample& last = figure.history.back();
      if (sample.length != last.length || sample.bound != last.bound) figure.history.push_back(sample);
    };
    const Solution constructed = puzzle.construct();
    figure.history.push_back(Search::sampleOf(constructed, 0));
    solution = task.solve(record);
    record(solution, {.seconds = figure.seconds});
    if (constructed.settled()) figure.history.clear();
    figure.solution = toMessage(puzzle, solution);
  }
  figure.settings = task.linkTo(solution);
  const bool planless = needsPlan && !solution.plan;
  if (planless) task.tellIfUnproven(solution);
  print(svg::drawFigure(figure).front().document);
  return planless ? Exit::noSolution : Exit::success;
}

Exit exportFile(const Request& request) {
  const Task task(request);
  const std::string format = lowercase(request.options.text(kExportFormat));
  Settings given;
  for (const Setting* row : std::span(kExportOptions).subspan(2)) {
    if (request.options.has(row->name)) given.set(row->name, request.options.raw(row->name));
  }
  const int shift = bay::readShift(request.options.text(bay::kShift));
  if (request.options.has(bay::kShift.name) && !format.starts_with("workorder")) {
    reject("The flag --{name} goes with --format {format}.", bay::kShift.name, verbatim("workorder"));
  }
  if (contains(svg::kFormats, format)) return exportFigure(task, {.format = format, .options = given});

  const Export& kind = findExport(request.options.text(kExportFormat), task.puzzle(),
                                  std::vector<std::string>(svg::kFormats.begin(), svg::kFormats.end()));
  for (const auto& [name, value] : given) {
    reject("The flag --{name} goes with --format {format}.", name, svg::kFormats[name == svg::kKey.name ? 1 : 0]);
  }
  const ExportOptions options{.catalogue = &catalogue(),
                              .excerpt = task.excerpt(),
                              .seconds = secondsToExport(task.settings()),
                              .shift = shift};
  if (kind.clocked && !task.puzzle().craneAtStart()) tell(bay::whyUntimed(task.puzzle()));
  if (!kind.needsPlan) {
    kind.write(task.puzzle(), {}, print, options);
    return Exit::success;
  }
  const Solution solution = task.solve();
  kind.write(task.puzzle(), solution, print, options);
  task.tellIfUnproven(solution);
  return exitFor(solution);
}

}  // namespace

constinit const Command kExport{.name = "export",
                                .summary = phrase("Write the solved puzzle, or a figure of it, as a file."),
                                .options = kExportOptions,
                                .run = exportFile};

}  // namespace stackyard::cli
