#include "formats/exports.hpp"

#include <array>

#include "core/error.hpp"
#include "formats/bay/lifts.hpp"
#include "formats/bay/work_order.hpp"
#include "formats/pile/dot_export.hpp"
#include "formats/state_graph_dot.hpp"
#include "search/budget.hpp"

namespace stackyard {
namespace {

template <ListingFormat Format>
void list(const Puzzle& puzzle, const Solution& solution, const TextSink& sink, const ExportOptions& options) {
  writeListing(Format, puzzle, solution, sink, options.excerpt, *options.catalogue);
}

void exportGraph(const Puzzle& puzzle, const Solution& solution, const TextSink& sink, const ExportOptions& options) {
  writeStateGraphDot(puzzle, solution, sink, options.seconds);
}

/// For a format that is the same in every language.
template <auto kWrite>
void wordless(const Puzzle& puzzle, const Solution& solution, const TextSink& sink, const ExportOptions& /*options*/) {
  kWrite(puzzle, solution, sink);
}

constexpr std::array kExports{
    Export{.name = "text", .extension = "txt", .write = list<ListingFormat::text>},
    Export{.name = "pairs", .extension = "txt", .write = list<ListingFormat::pairs>},
    Export{.name = "csv", .extension = "csv", .write = list<ListingFormat::csv>},
    Export{.name = "json", .extension = "json", .write = list<ListingFormat::json>, .reveals = false},
    Export{.name = "summary", .extension = "json", .write = list<ListingFormat::summary>},
    Export{.name = "lifts", .extension = "csv", .appliesTo = bay::isRetrieval, .write = wordless<bay::writeLifts>},
    Export{.name = "workorder",
           .extension = "csv",
           .appliesTo = bay::isBay,
           .write = bay::writeWorkOrderCsv,
           .clocked = true},
    Export{.name = "workorder-html",
           .extension = "html",
           .appliesTo = bay::isBay,
           .write = bay::writeWorkOrderHtml,
           .clocked = true},
    Export{.name = "dot",
           .extension = "dot",
           .appliesTo = pile::isPile,
           .write = wordless<pile::writeDot>,
           .needsPlan = false,
           .reveals = false},
    Export{.name = "graph", .extension = "dot", .write = exportGraph, .needsPlan = false},
};

bool applies(const Export& kind, const Puzzle& puzzle) { return kind.appliesTo == nullptr || kind.appliesTo(puzzle); }

}  // namespace

std::optional<double> secondsToExport(const Settings& settings) {
  const Budget budget = readBudget(settings);
  return budget.work ? std::nullopt : std::optional(budget.seconds);
}

std::vector<std::string> exportsFor(const Puzzle& puzzle) {
  std::vector<std::string> names;
  for (const Export& kind : kExports) {
    if (applies(kind, puzzle)) names.emplace_back(kind.name);
  }
  return names;
}

const Export& findExport(std::string_view name, const Puzzle& puzzle, const std::vector<std::string>& others) {
  for (const Export& kind : kExports) {
    if (kind.name == lowercase(name) && applies(kind, puzzle)) return kind;
  }
  std::vector<std::string> names = exportsFor(puzzle);
  names.insert(names.end(), others.begin(), others.end());
  reject("For this puzzle the setting format accepts {formats}, not {given}.", anyOf(eachVerbatim(names)),
         inQuotes(name));
}

void writeExport(std::string_view name, const Puzzle& puzzle, const Solution& solution, const TextSink& sink,
                 const ExportOptions& options) {
  findExport(name, puzzle).write(puzzle, solution, sink, options);
}

}  // namespace stackyard
