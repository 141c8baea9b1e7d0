#include "task.hpp"

#include "core/common_settings.hpp"
#include "core/simulator.hpp"
#include "core/text.hpp"
#include "formats/bay/sheets/sheet.hpp"
#include "formats/link.hpp"
#include "formats/link_settings.hpp"
#include "formats/packed_plan.hpp"
#include "formats/puzzle_file.hpp"
#include "os.hpp"
#include "progress.hpp"
#include "puzzles/assignment.hpp"
#include "puzzles/catalog.hpp"
#include "terminal.hpp"

namespace stackyard::cli {
namespace {

bool isLink(const std::string& source) {
  const bool looksLikeOne = source.find_first_of("#=%") != std::string::npos || source.contains("://");
  return looksLikeOne && !os::exists(source);
}

/// Why the steps aren't a solution; empty if they are one.
Text shortfall(const Puzzle& puzzle, const UnpackedPlan& unpacked, const Replay& replayed) {
  const Noun& noun = puzzle.stepNoun();
  if (replayed.refusal) {
    return sentences(
        {capitalized(tr("{move} of the given plan is illegal.", named(noun, readable(replayed.plan->size() + 1)))),
         replayed.refusal->sentence});
  }
  if (unpacked.cutOff()) return cutOffRemark(puzzle, unpacked);
  if (replayed.solves()) return {};
  return tr("The given plan stops short of the goal, after {moves}.", counted(replayed.plan->size(), noun));
}

/// Tells the remarks. A spreadsheet's question comes with the flags that answer it.
PuzzleFile readTaskFile(const std::string& path, Settings flags, const Request& request) {
  const std::string_view layout = bay::sheets::kLayout.name;
  flags.set(layout, request.options.raw(layout));
  try {
    PuzzleFile file = readPuzzleFile(readInput(path), flags);
    for (const Text& remark : file.remarks) tell(remark);
    return file;
  } catch (const bay::sheets::SheetError& error) {
    if (error.sheet().answers.empty()) throw;
    std::string message = rendered(sentences({error.text(), tr("Or say how to read it:")}));
    for (const auto& [value, words] : error.sheet().answers) {
      message += concat("\n  --", layout, " ", value, "   (", rendered(words), ")");
    }
    reject(verbatim(message));
  }
}

/// The flags, with the position in the file for a `start` or `goal` that is a file's name.
Settings withFilesRead(const Request& request) {
  const Settings& flags = request.settings;
  Settings settings = flags;
  for (const std::string_view name : {setting::kStart.name, setting::kGoal.name}) {
    const std::string path(flags.raw(name));
    if (!path.contains('.') || !os::exists(path)) continue;
    Settings others = settings;
    others.erase(setting::kStart.name);
    others.erase(setting::kGoal.name);
    PuzzleFile file = readTaskFile(path, others, request);
    // A file that holds one position calls it the start.
    settings.set(name, file.settings.raw(file.settings.has(name) ? name : setting::kStart.name));
    file.settings.merge(settings);
    settings = file.settings;
  }
  return settings;
}

}  // namespace

Settings readSettings(const Request& request) {
  Settings flags = withFilesRead(request);
  if (request.source.empty()) return flags;
  if (isLink(request.source)) {
    Settings settings = readLink(request.source);
    const std::string base = linkBase(request.source);
    if (!base.empty() && !settings.has(setting::kBase.name)) settings.set(setting::kBase.name, base);
    // A plan that was there to be watched isn't the attempt of whoever is now to play.
    if (settings.has(setting::kPlan.name) && !settings.has(setting::kMode.name) &&
        flags.text(setting::kMode) != setting::kMode.fallback) {
      settings.set(setting::kBy.name, "solver");
    }
    settings.merge(flags);
    return settings;
  }
  return readTaskFile(request.source, flags, request).settings;
}

Settings gatherSettings(const Request& request) { return withTaskDrawn(readSettings(request)); }

std::string baseFor(const Settings& settings) {
  const std::string_view base = settings.has(setting::kBase.name) ? settings.raw(setting::kBase.name) : "index.html";
  if (worksOnlyHere(base)) {
    tell(tr("A link to {address} works only on this computer; --base takes the address of a published copy.",
            inQuotes(base)));
  }
  return std::string(base);
}

Task::Task(const Request& request) : settings_(gatherSettings(request)), puzzle_(openPuzzle(settings_)) {
  Texts remarks = ignoredSettings(*puzzle_, settings_);
  best_ = readBest(*puzzle_, settings_, remarks);
  for (const Text& remark : remarks) tell(remark);
  if (!settings_.has(setting::kPlan.name)) return;
  const UnpackedPlan unpacked = unpackPlan(*puzzle_, settings_.raw(setting::kPlan.name));
  const Replay replayed = replay(*puzzle_, unpacked.steps);
  received_ = replayed.plan;
  if (replayed.refusal) illegal_ = unpacked.steps[received_->size()];
  const Text sentence = shortfall(*puzzle_, unpacked, replayed);
  fallsShort_ = !sentence.empty();
  if (fallsShort_) tell(sentence);
}

Solution Task::solve(const ProgressListener& onNews) const {
  if (!received_) return solveWatched(*puzzle_, settings_, {}, best_, onNews);
  if (fallsShort_) return {.lowerBound = puzzle_->construct().lowerBound, .method = "given"};

  const Solution given = givenSolution(*puzzle_, received_);
  const auto provesIt = [&given](const Solution& best) { return reassessed(given, best).status() == Status::optimal; };
  const Solution found = solveWatched(*puzzle_, settings_, provesIt, best_.beats(given) ? best_ : given, onNews);
  Solution solution = reassessed(given, found);
  solution.remark = given.resource ? found.remark : Text();
  if (found.beats(given) && found.resource == given.resource) {
    const Noun& noun = puzzle_->stepNoun();
    solution.remark = found.timeBound ? tr("There is a better plan: {result}.", timedCostInWords(*found.plan, noun))
                                      : tr("There is a shorter plan, of {moves}.", counted(found.plan->length(), noun));
  }
  return solution;
}

Settings Task::linkTo(const Solution& solution) const {
  const bool solvers = !received_ || (isBySolver(settings_) && !fallsShort_ && solution.plan);
  return linkSettings(*puzzle_, solvers ? solution : Solution(), settings_);
}

void Task::tellIfUnproven(const Solution& solution) const {
  if (solution.status() == Status::optimal || fallsShort_) return;
  tell(sentences({asSentence(standing(solution, puzzle_->stepNoun())), solution.remark}));
}

}  // namespace stackyard::cli
