#include "batch/work.hpp"

#include <atomic>
#include <chrono>
#include <exception>
#include <utility>

#include "batch/csv_rows.hpp"
#include "batch/summary.hpp"
#include "command.hpp"
#include "core/common_settings.hpp"
#include "core/error.hpp"
#include "formats/batch/batch_task.hpp"
#include "formats/batch/generated_task.hpp"
#include "formats/check/verdict_json.hpp"
#include "formats/json.hpp"
#include "formats/listing.hpp"
#include "jobs/codec.hpp"
#include "puzzles/assignment.hpp"
#include "puzzles/bay/bay_puzzle.hpp"
#include "puzzles/catalog.hpp"
#include "puzzles/solve.hpp"
#include "terminal.hpp"

namespace stackyard::cli {
namespace {

struct Dropped {};

const Catalogue& catalogueOf(const Settings& flags) { return catalogueFor(flags.text(setting::kLang)); }

/// The job has a `seed` and its `work`.
Message generateOne(const Message& job, const StopSignal& stopped) {
  const Settings flags = job["settings"].settings();
  Message result;
  try {
    const auto seed = static_cast<std::int64_t>(job["seed"].count().toUint64());
    const Draw draw = drawTask(flags, seed, job["work"].count().toUint64(), stopped);
    if (stopped()) throw Dropped();
    result.set("nodes", draw.nodes).flag("undecided", draw.undecided);
    if (!draw.puzzle) return result;
    const GeneratedTask task = writeGeneratedTask(*draw.puzzle, draw.optimum(), catalogueOf(flags));
    result.set("row", task.json + "\n").set("hash", task.hash);
  } catch (const InputError& error) {
    result.set("error", toMessage(error.text()));
  } catch (const std::exception& error) {
    result.set("fault", error.what());
  }
  return result;
}

/// Solves or checks the task in a job's `line` or `file`. The job also has a `name` for a task without an id, a file's
/// `folder`, and perhaps its `answer` or else the `error` met in reading these.
class Row {
 public:
  Row(const Message& job, const StopSignal& stopped)
      : job_(job),
        stopped_(stopped),
        flags_(job["settings"].settings()),
        options_(job["options"].settings()),
        catalogue_(catalogueOf(flags_)) {}

  Message write() {
    const auto began = std::chrono::steady_clock::now();
    row_.add("id", job_["name"].text());
    try {
      if (job_.has("error")) reject(textFrom(job_["error"]));
      const BatchTask task =
          job_.has("line") ? BatchTask::inLine(job_["line"].text()) : BatchTask::inFile(job_["file"].text());
      if (!task.id().empty()) row_.addJson("id", task.id());
      open(task);
      checks() ? check(task) : solveTask();
    } catch (const InputError& error) {
      fail(error.text(), Exit::badInput);
    } catch (const std::exception& error) {
      fail(faultInWords(error), Exit::fault);
    }
    if (puzzle_) addAssumptions();
    tally_.seconds = std::chrono::duration<double>(std::chrono::steady_clock::now() - began).count();
    row_.addJson("elapsed", decimal(tally_.seconds, 6)).addCount("nodes", nodes_);

    Message result;
    result.set("row", options_.raw("format") == "csv" ? csvRow(row_, checks()) : row_.text() + "\n");
    result.set("exit", static_cast<int>(exit_)).set("tally", toMessage(tally_)).set("group", toMessage(group()));
    return result;
  }

 private:
  [[nodiscard]] bool checks() const { return job_["command"].text() == "check"; }

  void open(const BatchTask& task) {
    PuzzleFile file = task.read(flags_);
    notes_ = std::move(file.remarks);
    try {
      settings_ = withTaskDrawn(file.settings, stopped_);
    } catch (const InputError&) {
      if (stopped_()) throw Dropped();
      throw;
    }
    puzzle_ = openPuzzle(settings_);
    budget_ = readBudget(settings_);
    budget_.meter = &nodes_;
  }

  void solveTask() {
    std::atomic<bool> stop = false;
    const auto poll = [&](const Solution& /*best*/, const Progress& /*progress*/) { stop = stopped_(); };
    const Solution solution = stackyard::solve(*puzzle_, budget_, {.onProgress = poll, .cancelled = &stop});
    addSummary(row_, *puzzle_, solution, catalogue_);
    if (!solution.plan) {
      tally_.unsolvable = solution.unsolvable ? 1 : 0;
      exit_ = Exit::noSolution;
      return;
    }
    tally_.solved = 1;
    tally_.shortest = solution.status() == Status::optimal ? 1 : 0;
    tally_.length = solution.plan->length();
    tally_.bound = solution.lowerBound;
  }

  [[nodiscard]] const std::string& answerTo(const BatchTask& task) const {
    if (job_.has("answer")) return job_["answer"].text();
    if (job_.has("answerError")) reject(textFrom(job_["answerError"]));
    if (task.answer()) return *task.answer();
    if (task.hasSteps()) return job_[job_.has("line") ? "line" : "file"].text();
    reject("The task has nothing to check. Give its line an answer, or its file a list with --moves FOLDER.");
  }

  void check(const BatchTask& task) {
    // A verdict that was cut short could differ from the full one.
    const auto poll = [this](const Solution& /*best*/, const Progress& /*progress*/) {
      if (stopped_()) throw Dropped();
    };
    const Verdict verdict =
        checkMoves(answerTo(task), settings_, options_.raw("reading"), budget_, nullptr, poll, options_.raw("pattern"));
    addVerdict(row_, verdict, catalogue_);
    if (verdict.puzzle) puzzle_ = verdict.puzzle;
    exit_ = static_cast<Exit>(verdict.outcome());
    tally_.solved = verdict.outcome() == Outcome::solved ? 1 : 0;
    tally_.shortest = tally_.solved > 0 && verdict.shortest == Shortest::yes ? 1 : 0;
    tally_.unreadable = verdict.outcome() == Outcome::unreadable ? 1 : 0;
  }

  void fail(const Text& error, Exit exit) {
    if (checks()) {
      addUnreadable(row_, error, catalogue_);
    } else {
      row_.add("error", catalogue_.render(error));
    }
    exit_ = exit;
    tally_.unreadable = 1;
  }

  void addAssumptions() {
    if (const auto* bay = dynamic_cast<const bay::BayPuzzle*>(puzzle_.get())) {
      row_.addCount("tiers", bay->tiers());
      if (bay->tiersAssumed()) row_.addJson("tiersAssumed", "true");
    }
    // A flag is for the whole batch, so it needn't apply to each task.
    Settings own = settings_;
    for (const auto& [name, value] : flags_) own.erase(name);
    for (Text& sentence : ignoredSettings(*puzzle_, own)) notes_.push_back(std::move(sentence));
    if (!notes_.empty()) row_.add("note", catalogue_.render(sentences(notes_)));
  }

  [[nodiscard]] Group group() const {
    if (!puzzle_) return {};
    const bool isBay = dynamic_cast<const bay::BayPuzzle*>(puzzle_.get()) != nullptr;
    if (isBay && !checks() && job_.has("folder")) return {.folder = job_["folder"].text()};
    return {.puzzle = std::string(puzzle_->family().name), .size = itemsIn(puzzle_->givenStart())};
  }

  const Message& job_;
  const StopSignal& stopped_;
  Settings flags_;
  Settings options_;
  const Catalogue& catalogue_;

  Settings settings_;
  std::shared_ptr<const Puzzle> puzzle_;
  Budget budget_;
  Texts notes_;

  JsonObject row_;
  Exit exit_ = Exit::success;
  Tally tally_{.tasks = 1};
  std::uint64_t nodes_ = 0;
};

}  // namespace

Message performJob(const Message& job, const StopSignal& stopped) {
  Message result;
  try {
    if (stopped()) throw Dropped();
    result = job["command"].text() == "generate" ? generateOne(job, stopped) : Row(job, stopped).write();
  } catch (const Dropped&) {
    result.flag("dropped");
  }
  result.set("number", job["number"].text());
  return result;
}

}  // namespace stackyard::cli
