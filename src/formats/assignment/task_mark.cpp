#include "formats/assignment/task_mark.hpp"

#include <algorithm>
#include <array>
#include <tuple>
#include <utility>

#include "core/common_settings.hpp"
#include "formats/link.hpp"
#include "puzzles/difficulty.hpp"

namespace stackyard::assignment {
namespace {

struct BrokenRule {
  std::string_view rule;
  Phrase words;
};

constexpr auto kBrokenRules = std::to_array<BrokenRule>({
    {"too-large", phrase("Put a disc on a smaller one")},
    {"no-arc", phrase("Moved between pegs that aren't joined")},
    {"not-on-top", phrase("Lifted from under something")},
    {"empty", phrase("Took from where there was nothing")},
    {"not-there", phrase("Took something from the wrong place")},
    {"full", phrase("Went past the room there is")},
    {"siding-full", phrase("Went past the room there is")},
    {"headshunt-full", phrase("Went past the room there is")},
    {"no-free-place", phrase("Went past the room there is")},
    {"not-due", phrase("Dug into a stack that isn't due")},
    {"unsupported", phrase("Built before the supports were in place")},
});

Text mistakeIn(const Verdict& verdict, const Count& optimum) {
  if (verdict.outcome() == Outcome::unreadable) return kUnreadable;
  if (verdict.solved) return optimum < verdict.length ? tr("Solved, but not by a shortest way") : Text();
  if (verdict.neighbour) return tr("Solved another size, goal or rule");
  if (!verdict.firstIllegal) return tr("Stopped short of the goal");
  const auto known = std::ranges::find(kBrokenRules, verdict.firstIllegal->refusal.rule, &BrokenRule::rule);
  return known == kBrokenRules.end() ? tr("Broke another rule") : Text(known->words);
}

}  // namespace

bool TaskMark::beats(const TaskMark& other) const {
  const auto merit = [](const TaskMark& mark) {
    return std::tuple(mark.score(), !mark.replay.empty(), mark.legalSteps, !mark.finding.empty());
  };
  return merit(*this) > merit(other);
}

TaskMark withVerdict(TaskMark mark, const Verdict& verdict, const Catalogue& catalogue) {
  const bool judged = verdict.outcome() != Outcome::unreadable;
  Texts findings = verdictInWords(verdict);
  findings.resize(judged && (verdict.firstWasted || verdict.neighbour) ? 2 : 1);
  mark.finding = catalogue.render(sentences(findings));
  mark.mistake = catalogue.render(mistakeIn(verdict, mark.optimum));
  if (!judged) return mark;
  mark.steps = verdict.solved ? verdict.length : 0;
  mark.legalSteps = verdict.replayed.plan->size();
  if (mark.legalSteps < kLongestLink) mark.replay = settingsOf(verdict);
  return mark;
}

TaskMark withRun(TaskMark mark, const program::Run& run, const Catalogue& catalogue) {
  // The task has been proven within this, and the verdict proves it again.
  const program::RunVerdict verdict =
      program::judgeRun(run, mark.task, {.work = kWorkPerDraw, .memory = kSearchMemoryInPage});
  mark = withVerdict(std::move(mark), verdict.moves, catalogue);
  if (verdict.moves.outcome() == Outcome::unreadable) mark.mistake = catalogue.render(tr("The program made no moves"));
  if (verdict.fault.empty()) return mark;
  mark.steps = 0;
  mark.finding = catalogue.render(verdict.fault);
  mark.mistake = catalogue.render(tr("The program didn't finish"));
  return mark;
}

}  // namespace stackyard::assignment
