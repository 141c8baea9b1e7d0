#include "formats/check/check.hpp"

#include <algorithm>
#include <array>
#include <utility>

#include "core/common_settings.hpp"
#include "core/strings.hpp"
#include "formats/bay/work_order.hpp"
#include "formats/check/neighbours.hpp"
#include "formats/check/waste.hpp"
#include "formats/decode.hpp"
#include "formats/lines.hpp"
#include "formats/link.hpp"
#include "puzzles/catalog.hpp"
#include "puzzles/solve.hpp"

namespace stackyard {
namespace {

std::string sourceLine(std::string_view text, int line) {
  constexpr std::size_t kLongest = 100;
  Lines lines(text);
  while (lines.number() < line && lines.next()) {
  }
  std::string_view rest = trim(lines.text());
  std::string shown;
  while (!rest.empty() && shown.size() < kLongest) appendCharacter(shown, std::max(takeCharacter(rest), U' '));
  return rest.empty() ? shown : shown + "…";
}

Solution solveOnce(const Puzzle& puzzle, const Budget& budget, SolutionCache* cache, const JobWatcher& watcher) {
  if (cache == nullptr) return solve(puzzle, budget, watcher);
  const std::string key = writeFragment(settingsOf(puzzle));
  if (!cache->contains(key)) cache->emplace(key, solve(puzzle, budget, watcher));
  return cache->at(key);
}

void judgeTime(Verdict& verdict) {
  Solution& best = verdict.best;
  const Solution listed{.plan = verdict.replayed.plan};
  if (verdict.solved && listed.beats(best)) best.plan = listed.plan;
  if (!verdict.solved || best.beats(listed)) {
    verdict.shortest = Shortest::no;
  } else if (best.status() == Status::optimal) {
    verdict.shortest = Shortest::yes;
  }
}

void judgeLength(Verdict& verdict) {
  // The list itself may be the best plan known, and even meet the bound.
  Solution& best = verdict.best;
  if (verdict.solved && (!best.plan || best.plan->length() > verdict.length)) best.plan = verdict.replayed.plan;
  if (best.status() == Status::optimal) verdict.optimum = best.lowerBound;
  if (!verdict.solved || (best.resource == best.leastResource && best.plan->length() < verdict.length)) {
    verdict.shortest = Shortest::no;
  } else if (verdict.optimum) {
    verdict.shortest = Shortest::yes;
  }
}

void judgeWaste(Verdict& verdict, const Budget& budget, const ProgressListener& onProgress) {
  if (verdict.shortest == Shortest::yes || verdict.best.unsolvable) return;
  const StoredPlan& plan = *verdict.replayed.plan;
  const Waste waste = findWaste(*verdict.puzzle, plan, verdict.best, budget, onProgress);
  verdict.wasteUnknown = !waste.known;
  if (waste.first == 0) return;
  const int line = verdict.lines[waste.first - 1];
  verdict.firstWasted = {{waste.first, plan.step(waste.first - 1), line, sourceLine(verdict.text, line)}, waste.better};
}

Verdict judge(transcript::Transcript read, const Budget& budget, SolutionCache* cache,
              const ProgressListener& onProgress) {
  const MoveList list = std::move(read.list);
  Verdict verdict;
  static_cast<Understanding&>(verdict) = std::move(read);
  for (const ListedMove& move : list.moves) {
    if (!move.joined) verdict.lines.push_back(move.line);
  }
  verdict.length = verdict.lines.size();
  if (!verdict.question.empty()) return verdict;

  verdict.best = solveOnce(*verdict.puzzle, budget, cache, {.onProgress = onProgress});
  if (verdict.best.resource == verdict.best.leastResource) verdict.puzzle = verdict.puzzle->rulesFor(verdict.best);
  verdict.replayed = replay(*verdict.puzzle, list);
  verdict.solved = verdict.replayed.solves();
  if (const auto& illegal = verdict.replayed.illegal) {
    const std::size_t number = verdict.replayed.plan->size() + 1;
    verdict.firstIllegal = {{number, illegal->step, illegal->line, sourceLine(verdict.text, illegal->line)},
                            illegal->refusal};
  }
  verdict.puzzle->countsTime() ? judgeTime(verdict) : judgeLength(verdict);
  judgeWaste(verdict, budget, onProgress);
  // Steps without a text end at the first illegal one, so they tell nothing about other puzzles.
  if (!verdict.solved && !verdict.text.empty()) verdict.neighbour = findNeighbour(*verdict.puzzle, list);
  return verdict;
}

}  // namespace

std::string_view nameOf(Shortest shortest) { return std::array{"yes", "no", "unknown"}[std::to_underlying(shortest)]; }

std::string_view nameOf(Outcome outcome) {
  return std::array{"solved", "wrong", "unreadable"}[std::to_underlying(outcome)];
}

Verdict checkMoves(std::string_view bytes, const Settings& settings, std::string_view reading, const Budget& budget,
                   SolutionCache* cache, const ProgressListener& onProgress, std::string_view pattern) {
  const std::optional<std::string> listing = bay::workOrderAsListing(bytes, settings);
  return judge(transcript::readTranscript(listing ? *listing : bytes, settings, reading, pattern), budget, cache,
               onProgress);
}

Verdict checkSteps(const Puzzle& puzzle, std::span<const Step> steps, const Budget& budget, SolutionCache* cache) {
  transcript::Transcript read;
  read.puzzle = puzzle.shared_from_this();
  read.list = listOf(steps, 0);
  return judge(std::move(read), budget, cache, {});
}

Settings settingsOf(const Verdict& verdict) {
  Settings settings = settingsOf(*verdict.puzzle);
  if (!verdict.replayed.plan) return settings;
  const std::size_t fault = verdict.firstIllegal  ? verdict.firstIllegal->number
                            : verdict.firstWasted ? verdict.firstWasted->number
                            : verdict.solved      ? 1
                                                  : verdict.length + 1;
  settings.setUnlessDefault(setting::kStep, concat(fault - 1));
  settings.set(setting::kPlan.name, packPlan(*verdict.puzzle, verdict.replayed));
  return settings;
}

}  // namespace stackyard
