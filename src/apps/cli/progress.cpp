#include "progress.hpp"

#include <algorithm>
#include <atomic>
#include <utility>

#include "core/text.hpp"
#include "formats/json.hpp"
#include "jobs/codec.hpp"
#include "os.hpp"
#include "puzzles/solve.hpp"
#include "terminal.hpp"

namespace stackyard::cli {
namespace {

constexpr std::string_view kClearLine = "\r\x1B[K";

constexpr double kSecondsBetweenRefreshes = 0.1;

double secondsSince(std::chrono::steady_clock::time_point start) {
  return std::chrono::duration<double>(std::chrono::steady_clock::now() - start).count();
}

std::string barFor(double share) {
  constexpr std::size_t kWidth = 24;
  const auto filled = static_cast<std::size_t>(std::min(share, 1.0) * kWidth);
  return concat("[", std::string(filled, '#'), std::string(kWidth - filled, '-'), "] ");
}

}  // namespace

InterruptGuard::InterruptGuard() { os::catchInterrupt(true); }
InterruptGuard::~InterruptGuard() { os::catchInterrupt(false); }

ProgressLine::~ProgressLine() {
  if (shown_) os::writeError(kClearLine);
}

void ProgressLine::show(const Solution& best) {
  const double seconds = secondsSince(started_);
  JsonObject report;
  report.addJson("seconds", decimal(seconds, 3)).add("status", nameOf(best.status()));
  report.addCount("length", best.plan ? std::optional(best.plan->length()) : std::nullopt);
  os::reportProgress(report.addCount("lowerBound", best.lowerBound).text());
  if (!os::errorIsTerminal()) return;
  os::writeError(concat(kClearLine, rendered(tr("{seconds} s  {standing}  (Ctrl-C stops)", static_cast<int>(seconds),
                                                standing(best, stepNoun_)))));
  shown_ = true;
}

double BatchProgress::seconds() const { return secondsSince(started_); }

void BatchProgress::printRow(std::string_view row) {
  // The rows may go to the same terminal.
  if (os::outputIsTerminal()) clear();
  print(row);
  ++rows_;
}

void BatchProgress::refresh() {
  const double now = seconds();
  if (now - refreshed_ < kSecondsBetweenRefreshes) return;
  refreshed_ = now;
  os::flush();
  os::reportProgress(JsonObject().addJson("seconds", decimal(now, 3)).addCount("tasks", rows_).text());
  if (!os::errorIsTerminal()) return;
  const std::string bar = total_ > 0U ? barFor(static_cast<double>(rows_) / static_cast<double>(*total_)) : "";
  const Text done = total_ ? tr("{part} of {whole}", readable(rows_), readable(*total_)) : readable(rows_);
  os::writeError(
      concat(kClearLine, bar, rendered(tr("{tasks}  {seconds} s  (Ctrl-C stops)", done, static_cast<int>(now)))));
  shown_ = true;
}

void BatchProgress::clear() {
  if (std::exchange(shown_, false)) os::writeError(kClearLine);
}

Solution solveWatched(const Puzzle& puzzle, const Settings& settings,
                      const std::function<bool(const Solution&)>& suffices, const Solution& known,
                      const ProgressListener& onNews) {
  Budget budget = readBudget(settings);
  budget.threads = readThreads(settings, os::cores());
  Message request = Message().set("settings", Message(settings)).set("cores", budget.threads);
  if (known.plan) request.set("known", toMessage(puzzle, known));
  const std::unique_ptr<Crew> crew = os::crewFor(request);

  const InterruptGuard guard;
  ProgressLine line(puzzle.stepNoun());
  std::atomic<bool> stop = false;
  const auto onImprovement = [&](const Solution& best, const Progress& progress) {
    if (onNews) onNews(best, progress);
    if (suffices && suffices(best)) stop = true;
  };
  const auto onProgress = [&](const Solution& best, const Progress& progress) {
    if (onNews) onNews(best, progress);
    if (os::interrupted()) stop = true;
    line.show(best);
  };
  return solve(puzzle, budget, {.onImprovement = onImprovement, .onProgress = onProgress, .cancelled = &stop}, known,
               crew.get());
}

}  // namespace stackyard::cli
