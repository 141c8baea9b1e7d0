#include "progress.hpp"

#include <atomic>

#include "core/text.hpp"
#include "formats/json.hpp"
#include "os.hpp"
#include "puzzles/solve.hpp"
#include "terminal.hpp"

namespace stackyard::cli {
namespace {

constexpr std::string_view kClearLine = "\r\x1B[K";

/// While it lives, Ctrl-C stops the search instead of the program.
struct InterruptGuard {
  InterruptGuard() { os::catchInterrupt(true); }
  InterruptGuard(const InterruptGuard&) = delete;
  InterruptGuard& operator=(const InterruptGuard&) = delete;
  ~InterruptGuard() { os::catchInterrupt(false); }
};

}  // namespace

ProgressLine::~ProgressLine() {
  if (shown_) os::writeError(kClearLine);
}

void ProgressLine::show(const Solution& best) {
  const double seconds = std::chrono::duration<double>(std::chrono::steady_clock::now() - started_).count();
  JsonObject report;
  report.addJson("seconds", decimal(seconds, 3)).add("status", nameOf(best.status()));
  report.addCount("length", best.plan ? std::optional(best.plan->length()) : std::nullopt);
  os::reportProgress(report.addCount("lowerBound", best.lowerBound).text());
  if (!os::errorIsTerminal()) return;
  os::writeError(concat(kClearLine, rendered(tr("{seconds} s  {standing}  (Ctrl-C stops)", static_cast<int>(seconds),
                                                standing(best, stepNoun_)))));
  shown_ = true;
}

Solution solveWatched(const Puzzle& puzzle, const Budget& budget, const std::function<bool(const Solution&)>& suffices,
                      const Solution& known) {
  const InterruptGuard guard;
  ProgressLine line(puzzle.stepNoun());
  std::atomic<bool> stop = false;
  const auto onImprovement = [&](const Solution& best, const Progress& /*progress*/) {
    if (suffices && suffices(best)) stop = true;
  };
  const auto onProgress = [&](const Solution& best, const Progress& /*progress*/) {
    if (os::interrupted()) stop = true;
    line.show(best);
  };
  return solve(puzzle, budget, {.onImprovement = onImprovement, .onProgress = onProgress, .cancelled = &stop}, known);
}

}  // namespace stackyard::cli
