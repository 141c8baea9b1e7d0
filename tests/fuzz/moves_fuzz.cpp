// Lists of moves. The flags give the puzzle, the reading and the pattern.
#include <algorithm>

#include "core/simulator.hpp"
#include "formats/check/check.hpp"
#include "formats/packed_plan.hpp"
#include "fuzz/harness.hpp"
#include "puzzles/catalog.hpp"

namespace stackyard::fuzzing {
namespace {

/// Whoever opens the link sees the same steps and the same end.
void checkLink(const Verdict& verdict) {
  const Settings settings = settingsOf(verdict);
  const auto puzzle = openPuzzle(settings);
  const Replay linked = replay(*puzzle, unpackPlan(*puzzle, settings.raw("plan")).steps);
  require(linked.solves() == verdict.solved && linked.refusal.has_value() == verdict.firstIllegal.has_value());
  requireEqual(writePosition(*puzzle, linked.plan->lastPosition()),
               writePosition(*verdict.puzzle, verdict.replayed.plan->lastPosition()));
}

void checkFindings(const Verdict& verdict, std::size_t bytes) {
  const std::size_t legal = verdict.replayed.plan->size();
  const auto isInText = [bytes](int line) { return line >= 1 && std::cmp_less_equal(line, bytes); };
  if (verdict.firstIllegal) {
    require(!verdict.solved && verdict.firstIllegal->number == legal + 1 && legal < verdict.length);
    require(isInText(verdict.firstIllegal->line));
  } else {
    require(legal == verdict.length);
  }
  if (verdict.firstWasted) require(verdict.firstWasted->number <= legal && isInText(verdict.firstWasted->line));
  if (verdict.solved)
    require(verdict.best.lowerBound <= verdict.length || verdict.best.resource != verdict.best.leastResource);
  if (verdict.shortest == Shortest::yes) {
    require(verdict.solved && !verdict.firstWasted && verdict.optimum == Count(verdict.length));
  }
}

}  // namespace

void fuzz(std::string_view input) {
  const Settings flags = takeFlags(input);
  bool small = false;
  if (!accepts([&] { small = isSmall(*openPuzzle(flags)); }) || !small) return;
  const auto check = [&](std::string_view reading) {
    return checkMoves(input, flags, reading, kBudget, nullptr, {}, flags.raw("pattern"));
  };
  Verdict verdict;
  if (!accepts([&] { verdict = check(flags.raw("reading")); })) return;
  require(isUtf8(sentences(verdictInWords(verdict)).english()));

  // What is offered can be asked for.
  for (const Interpretation& offer : verdict.alternatives)
    accepts([&] { require(check(offer.value).question != verdict.question, offer.value); });
  if (verdict.suggestion) require(check(verdict.suggestion->value).solved, verdict.suggestion->value);
  if (verdict.outcome() == Outcome::unreadable) return;
  // A pattern that is shown is well formed.
  transcript::checkOverrides(verdict.reading.value, verdict.pattern);
  checkFindings(verdict, input.size());
  checkLink(verdict);
}

}  // namespace stackyard::fuzzing
