#include "puzzles/difficulty.hpp"

#include <algorithm>
#include <atomic>
#include <utility>

#include "core/common_settings.hpp"
#include "core/error.hpp"
#include "puzzles/catalog.hpp"
#include "puzzles/solve.hpp"

namespace stackyard {
namespace {

using setting::kDifficulty;
using setting::kSeed;

// Draws in a row that may give nothing new. Each task found allows more, since the last of N takes about N draws.
constexpr std::uint64_t kMissesAllowed = 1'000;
constexpr std::uint64_t kMissesAllowedInRange = 100'000;
constexpr std::uint64_t kMissesPerTask = 20;
constexpr std::uint64_t kFruitlessSearches = 10;

std::shared_ptr<const Puzzle> openWithSeed(Settings settings, std::int64_t seed) {
  settings.set(kSeed.name, concat(seed));
  return openPuzzle(settings);
}

bool rulesOut(const Solution& solution, const Difficulty& wanted) {
  if (solution.unsolvable) return true;
  // With less of a resource, the same task may take more steps.
  if (solution.resource != solution.leastResource) return false;
  return (wanted.most && solution.lowerBound > *wanted.most) ||
         (solution.plan && solution.plan->length() < wanted.least);
}

}  // namespace

Difficulty readDifficulty(const Settings& settings) {
  if (!settings.has(kDifficulty.name)) return {};
  const std::string_view text = settings.raw(kDifficulty.name);
  const std::size_t dots = text.find("..");
  const auto least = Count::parse(trim(text.substr(0, dots)));
  const auto most = dots == std::string_view::npos ? least : Count::parse(trim(text.substr(dots + 2)));
  if (!least || !most || *least > *most) rejectValue(kDifficulty, text);
  return {*least, most};
}

bool dependsOnSeed(const Settings& settings) {
  // Even one disc has enough tasks that so many draws differ.
  constexpr int kSeedsCompared = 16;
  const Settings first = openWithSeed(settings, 0)->effectiveSettings();
  for (int seed = 1; seed < kSeedsCompared; ++seed) {
    if (openWithSeed(settings, seed)->effectiveSettings() != first) return true;
  }
  return false;
}

Draw drawTask(Settings settings, std::int64_t seed, std::uint64_t work, const std::function<bool()>& stopped) {
  const Difficulty wanted = readDifficulty(settings);
  const auto puzzle = openWithSeed(std::move(settings), seed);
  std::atomic<bool> stop = false;
  const auto watch = [&](const Solution& best, const Progress& /*progress*/) {
    if (rulesOut(best, wanted)) stop = true;
  };
  const auto poll = [&](const Solution& /*best*/, const Progress& /*progress*/) {
    if (stopped && stopped()) stop = true;
  };

  Draw draw;
  Solution solution = puzzle->construct();
  if (!solution.settled() && !rulesOut(solution, wanted)) {
    // The page's memory limit, since a search with more might prove what the page can't.
    const Budget budget{.work = work, .memory = kSearchMemoryInPage, .meter = &draw.nodes};
    solution = solve(*puzzle, budget, {.onImprovement = watch, .onProgress = poll, .cancelled = &stop});
  }
  if (solution.outOfMemory) reject("There wasn't enough memory to prove a random task's optimum.");
  if (rulesOut(solution, wanted)) return draw;
  draw.undecided = solution.status() != Status::optimal;
  if (draw.undecided) return draw;
  draw.puzzle = puzzle->rulesFor(solution);
  draw.optimum = solution.lowerBound;
  return draw;
}

Draws::Draws(const Settings& settings, std::uint64_t work)
    : seed_(settings.wideInteger(kSeed)),
      random_(seed_),
      mostMisses_(settings.has(kDifficulty.name) ? kMissesAllowedInRange : kMissesAllowed),
      mostNodes_(kFruitlessSearches * std::max(work, kWorkPerDraw)) {}

std::int64_t Draws::nextSeed() {
  return std::exchange(seed_, static_cast<std::int64_t>(random_.bits() % (kSeed.most + 1)));
}

void Draws::record(bool found, std::uint64_t nodes) {
  if (found) mostMisses_ += kMissesPerTask;
  misses_ = found ? 0 : misses_ + 1;
  nodes_ = found ? 0 : nodes_ + nodes;
}

bool Draws::exhausted() const { return misses_ >= mostMisses_ || nodes_ >= mostNodes_; }

Settings withDifficultyMet(Settings settings, const std::function<bool()>& stopped) {
  if (!settings.has(kDifficulty.name)) return settings;
  readDifficulty(settings);
  if (!dependsOnSeed(settings)) return settings;
  for (Draws draws(settings); !draws.exhausted() && !(stopped && stopped());) {
    const std::int64_t seed = draws.nextSeed();
    const Draw draw = drawTask(settings, seed, kWorkPerDraw, stopped);
    if (draw.puzzle) {
      settings.erase(kDifficulty.name);
      settings.set(kSeed.name, concat(seed));
      return settings;
    }
    draws.record(false, draw.nodes);
  }
  reject("No random task of this size was found whose optimum is proven to lie in {range}. Try another size or range.",
         inQuotes(settings.raw(kDifficulty.name)));
}

}  // namespace stackyard
