// The commands that solve a puzzle and print its plan, a position on the way or a link.
#include <array>

#include "command.hpp"
#include "core/common_settings.hpp"
#include "core/error.hpp"
#include "formats/link.hpp"
#include "formats/listing.hpp"
#include "puzzles/assignment.hpp"
#include "task.hpp"
#include "terminal.hpp"

namespace stackyard::cli {
namespace {

constexpr Setting kFrom{
    .name = "from", .type = SettingType::count, .fallback = "0", .help = phrase("How many steps to skip.")};
constexpr Setting kCount{
    .name = "count", .type = SettingType::count, .help = phrase("How many steps to list; all the rest by default.")};

constexpr std::array kSolveOptions{&kListingFormat, &kFrom, &kCount};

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
  if (format == ListingFormat::pairs || format == ListingFormat::csv) task.tellIfUnproven(solution);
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
    task.tellIfUnproven(solution);
  }
  return exitFor(solution);
}

Exit link(const Request& request) {
  if (isAssignment(request.settings)) {
    Settings assignment = readSettings(request);
    tasksOf(assignment);
    const std::string base = baseFor(assignment);
    assignment.erase(setting::kBase.name);
    print(writeLink(base, assignment) + "\n");
    return Exit::success;
  }
  const Task task(request);
  const Solution solution = task.received() ? Solution{.plan = task.received()} : task.solve();
  const Settings& settings = task.settings();
  if (solution.plan && !task.fallsShort()) checkStep(settings.count(setting::kStep), solution.plan->length());
  if (!solution.plan) task.tellIfUnproven(solution);
  print(writeLink(baseFor(settings), task.linkTo(solution)) + "\n");
  return task.fallsShort() ? Exit::noSolution : exitFor(solution);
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

}  // namespace stackyard::cli
