// The commands that solve a puzzle and print its plan, a position on the way, a link or a file.
#include <array>

#include "command.hpp"
#include "core/common_settings.hpp"
#include "core/error.hpp"
#include "formats/exports.hpp"
#include "formats/link.hpp"
#include "formats/link_settings.hpp"
#include "formats/listing.hpp"
#include "task.hpp"
#include "terminal.hpp"

namespace stackyard::cli {
namespace {

constexpr Setting kFrom{
    .name = "from", .type = SettingType::count, .fallback = "0", .help = phrase("How many steps to skip.")};
constexpr Setting kCount{
    .name = "count", .type = SettingType::count, .help = phrase("How many steps to list; all the rest by default.")};
constexpr Setting kExportFormat{.name = "format",
                                .fallback = "json",
                                .form = phrase("the name of one of the puzzle's exports"),
                                .help = phrase("The kind of file; an unknown name gets the list of them.")};

constexpr std::array kSolveOptions{&kListingFormat, &kFrom, &kCount};
constexpr std::array kExportOptions{&kExportFormat};

Exit exitFor(const Solution& solution) { return solution.plan ? Exit::success : Exit::noSolution; }

/// For output that has no room to say so itself.
void tellIfUnproven(const Task& task, const Solution& solution) {
  if (solution.status() == Status::optimal || task.fallsShort()) return;
  tell(sentences({asSentence(standing(solution, task.puzzle().stepNoun())), solution.remark}));
}

void checkStep(const Count& step, const Count& length) {
  if (step <= length) return;
  reject("The setting step accepts 0 to {length}, the plan's length, not {step}.", readable(length), readable(step));
}

Exit solve(const Request& request) {
  const Task task(request);
  const auto format = static_cast<ListingFormat>(request.options.choice(kListingFormat));
  Excerpt excerpt = task.excerpt();
  excerpt.from = request.options.count(kFrom);
  if (request.options.has(kCount.name)) excerpt.count = request.options.count(kCount);

  const Solution solution = task.solve();
  writeListing(format, task.puzzle(), solution, print, excerpt, catalogue());
  if (format == ListingFormat::pairs || format == ListingFormat::csv) tellIfUnproven(task, solution);
  return exitFor(solution);
}

Exit show(const Request& request) {
  const Task task(request);
  const Count step = task.settings().count(setting::kStep);
  const auto printPosition = [&task](const Position& position) {
    print(writePosition(task.puzzle(), position) + "\n");
  };
  if (step == 0) {
    printPosition(task.puzzle().start());
    return Exit::success;
  }
  if (task.fallsShort() && step > task.received()->length()) {
    printPosition(task.received()->lastPosition());
    return Exit::noSolution;
  }
  const Solution solution = task.received() ? Solution{.plan = task.received()} : task.solve();
  if (solution.plan) {
    checkStep(step, solution.plan->length());
    printPosition(solution.plan->positionAfter(step));
  } else {
    tellIfUnproven(task, solution);
  }
  return exitFor(solution);
}

Exit link(const Request& request) {
  const Task task(request);
  const Solution solution = task.received() ? Solution{.plan = task.received()} : task.solve();
  const Settings& settings = task.settings();
  if (solution.plan && !task.fallsShort()) checkStep(settings.count(setting::kStep), solution.plan->length());
  if (!solution.plan) tellIfUnproven(task, solution);
  const bool solvers = !task.received() || (isBySolver(settings) && !task.fallsShort());
  print(writeLink(baseFor(settings), linkSettings(task.puzzle(), solvers ? solution : Solution(), settings)) + "\n");
  return task.fallsShort() ? Exit::noSolution : exitFor(solution);
}

Exit exportFile(const Request& request) {
  const Task task(request);
  const Export& kind = findExport(request.options.text(kExportFormat), task.puzzle());
  const ExportOptions options{
      .catalogue = &catalogue(), .excerpt = task.excerpt(), .seconds = secondsToExport(task.settings())};
  if (!kind.needsPlan) {
    kind.write(task.puzzle(), {}, print, options);
    return Exit::success;
  }
  const Solution solution = task.solve();
  kind.write(task.puzzle(), solution, print, options);
  tellIfUnproven(task, solution);
  return exitFor(solution);
}

}  // namespace

constinit const Command kSolve{.name = "solve",
                               .summary = phrase("Find a plan and list it."),
                               .options = kSolveOptions,
                               .batch = &kSolveBatch,
                               .run = solve};
constinit const Command kShow{
    .name = "show", .summary = phrase("Print the position after --step steps, in stack notation."), .run = show};
constinit const Command kLink{.name = "link", .summary = phrase("Print a link to the solution."), .run = link};
constinit const Command kExport{.name = "export",
                                .summary = phrase("Write the solved puzzle as a file."),
                                .options = kExportOptions,
                                .run = exportFile};

}  // namespace stackyard::cli
