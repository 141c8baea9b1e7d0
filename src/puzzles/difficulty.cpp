#include "puzzles/difficulty.hpp"

#include <algorithm>
#include <atomic>
#include <utility>

#include "core/characters.hpp"
#include "core/common_settings.hpp"
#include "core/error.hpp"
#include "core/ranges.hpp"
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

/// Assignments are out in the world, so this must never change.
std::int64_t firstSeed(const Settings& settings) {
  const std::int64_t seed = settings.wideInteger(kSeed);
  const std::string learner = plainName(settings.raw(setting::kLearner.name));
  if (learner.empty()) return seed;
  // FNV-1a
  std::uint64_t hash = 0xCBF2'9CE4'8422'2325U;
  for (const char byte : concat(seed, " ", learner))
    hash = (hash ^ static_cast<unsigned char>(byte)) * 0x100'0000'01B3U;
  return static_cast<std::int64_t>(Random(hash).bits() % (kSeed.most + 1));
}

std::string sidesOf(const Puzzle& puzzle) {
  const Settings all = puzzle.effectiveSettings();
  return concat(all.raw(setting::kStart.name), "\n", all.raw(setting::kGoal.name));
}

Text whyTooFew(const Settings& settings, std::size_t found, int wanted) {
  if (found > 0) {
    return trn("Only {count} distinct task was found, not {wanted}. Try a larger size or another difficulty.",
               "Only {count} distinct tasks were found, not {wanted}. Try a larger size or another difficulty.", found,
               readable(Count(wanted)));
  }
  if (!settings.has(kDifficulty.name)) return tr("No task was found that has a solution and takes a step.");
  return tr(
      "No random task of this size was found whose optimum is proven to lie in {range}. Try another size or range.",
      inQuotes(settings.raw(kDifficulty.name)));
}

}  // namespace

Difficulty readDifficulty(const Settings& settings) {
  if (!settings.has(kDifficulty.name)) return {};
  const std::string_view text = settings.raw(kDifficulty.name);
  const std::size_t dots = text.find("..");
  const auto least = Count::parse(trim(text.substr(0, dots)));
  const auto most = dots == std::string_view::npos ? least : Count::parse(trim(text.substr(dots + 2)));
  if (!least || !most || *least > *most) rejectValue(kDifficulty, text);
  const bool forLearners = settings.has(setting::kTasks.name) || settings.has(setting::kLearner.name);
  return {std::max(*least, Count(forLearners ? 1 : 0)), most};
}

std::string plainName(std::string_view learner) {
  const std::string small = lowercase(withoutControls(learner));
  std::vector<std::string> words;
  for (const std::string_view word : split(small, ' ')) {
    if (!word.empty()) words.emplace_back(word);
  }
  return join(words, " ");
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

  if (puzzle->countsTime()) reject("Tasks are drawn by their number of moves, so not with objective=time or minutes.");
  Draw draw{.seed = seed};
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
  draw.solution = std::move(solution);
  return draw;
}

Draws::Draws(const Settings& settings, std::uint64_t work)
    : seed_(firstSeed(settings)),
      random_(seed_),
      mostMisses_(settings.has(kDifficulty.name) ? kMissesAllowedInRange : kMissesAllowed),
      mostNodes_(std::max(work, kWorkPerDraw)) {}

std::int64_t Draws::nextSeed() {
  return std::exchange(seed_, static_cast<std::int64_t>(random_.bits() % (kSeed.most + 1)));
}

void Draws::record(bool found, std::uint64_t nodes) {
  if (found) mostMisses_ += kMissesPerTask;
  misses_ = found ? 0 : misses_ + 1;
  nodes_ = found ? 0 : nodes_ + nodes;
}

bool Draws::exhausted() const { return misses_ >= mostMisses_ || nodes_ >= mostNodes_; }

DrawnTasks drawTasks(const Settings& settings, int count, const std::function<bool()>& stopped) {
  const bool isRandom = dependsOnSeed(settings);
  const auto work = std::max<std::uint64_t>(kWorkPerDraw, settings.wideInteger(setting::kWork));
  DrawnTasks drawn;
  std::vector<std::string> seen;
  for (Draws draws(settings, work); std::ssize(seen) < count; ++drawn.tried) {
    if (draws.exhausted() || (!isRandom && drawn.tried > 0) || (stopped && stopped()))
      reject(whyTooFew(settings, seen.size(), count));
    Draw draw = drawTask(settings, draws.nextSeed(), work, stopped);
    if (draw.undecided) reject("The search couldn't prove the optimum of a task of this size. Try a smaller size.");
    const bool found = draw.puzzle && !contains(seen, sidesOf(*draw.puzzle));
    draws.record(found, draw.nodes);
    if (!found) continue;
    seen.push_back(sidesOf(*draw.puzzle));
    drawn.tasks.push_back(std::move(draw));
  }
  return drawn;
}

}  // namespace stackyard
