#include "formats/program/run.hpp"

#include <algorithm>
#include <ranges>

#include "core/characters.hpp"
#include "core/common_settings.hpp"
#include "core/error.hpp"
#include "formats/check/verdict_json.hpp"
#include "formats/decode.hpp"
#include "formats/lines.hpp"
#include "puzzles/catalog.hpp"
#include "puzzles/hanoi/task.hpp"

namespace stackyard::program {
namespace {

Text endingInWords(std::string_view ending, const std::string& detail) {
  if (ending == "syntax") return tr("There is a syntax error: {cause}", detail);
  if (ending == "exception") return tr("The program stopped with {error}", detail);
  if (ending == "module") {
    return tr("There is no module {name} here. A program has Python's standard library, without windows or graphics.",
              inQuotes(detail));
  }
  if (ending == "recursion") return tr("The calls went too deep. Does every call come nearer to a base case?");
  if (ending == "memory") return tr("The program ran out of memory.");
  if (ending == "output") return tr("The program printed too much, and was stopped. Is there an endless loop?");
  if (ending == "events") {
    return tr("The program passed the limit of 1,000,000 calls, returns and moves, and was stopped.");
  }
  if (ending == "time") return tr("The program was stopped after 10 seconds. Is there an endless loop?");
  if (ending == "size") return tr("The program is longer than the limit of 64 KiB.");
  return tr("The program was stopped.");
}

std::string_view lineOfCode(std::string_view code, int line) {
  constexpr std::size_t kLongest = 100;
  Lines lines(code);
  while (lines.number() < line && lines.next()) {
  }
  return lines.number() == line ? firstOf(trim(lines.text()), kLongest) : std::string_view();
}

Settings withSize(Settings settings, std::string_view discs) {
  const std::array sizing{&hanoi::kDiscs, &setting::kStart, &setting::kGoal, &setting::kSeed};
  const bool open = std::ranges::none_of(sizing, [&settings](const Setting* row) { return settings.has(row->name); });
  if (open && !discs.empty()) settings.set(hanoi::kDiscs.name, discs);
  return settings;
}

int discsIn(const Puzzle& towers) { return static_cast<int>(std::ranges::distance(std::views::join(towers.start()))); }

void describeFault(Run run, RunVerdict& verdict) {
  constexpr std::size_t kFlood = 100'000;
  constexpr std::size_t kLongestDetail = 300;
  if (run.ending == "finished") return;
  const std::vector<Event>& events = verdict.trace.events;
  // On a slow computer, a flood of output meets the limit of time first.
  if (run.ending == "time" && events.size() > kFlood && events.back().kind == Event::Kind::print) {
    run.ending = "output";
    run.line = events.back().line;
  }
  const Text words = endingInWords(run.ending, withoutControls(repaired(firstOf(run.detail, kLongestDetail))));
  verdict.line = std::max(run.line, 0);
  verdict.fault = verdict.line > 0 ? tr("Line {line}: {sentence}", verdict.line, words) : words;
}

/// Leaves the calls as they stood at the illegal step, or else at the fault.
void cutTrace(RunVerdict& verdict) {
  std::vector<Event>& events = verdict.trace.events;
  if (const auto& illegal = verdict.moves.firstIllegal) {
    const auto made = std::ranges::lower_bound(events, static_cast<int>(illegal->number), {}, &Event::steps);
    if (made == events.end()) return;
    verdict.line = made->line;
    events.erase(made + 1, events.end());
  } else if (!verdict.fault.empty() && verdict.line > 0) {
    while (!events.empty() && events.back().kind == Event::Kind::unwind) events.pop_back();
    events.push_back({.line = verdict.line, .steps = events.empty() ? 0 : events.back().steps});
  }
}

/// The checker's sentences, with the program's lines in place of the output's.
Texts movesInWords(const Run& run, RunVerdict& verdict) {
  Verdict& moves = verdict.moves;
  const auto illegal = moves.firstIllegal;
  const auto wasted = moves.firstWasted;
  const auto relocate = [&](Located& step) {
    const std::vector<Event>& events = verdict.trace.events;
    const auto made = std::ranges::lower_bound(events, static_cast<int>(step.number), {}, &Event::steps);
    step.line = made == events.end() ? 0 : made->line;
    step.source = withoutControls(lineOfCode(run.code, step.line));
  };
  if (illegal) relocate(*moves.firstIllegal);
  if (wasted) relocate(*moves.firstWasted);
  Texts findings = verdictInWords(moves);
  moves.firstIllegal = illegal;
  moves.firstWasted = wasted;
  return findings;
}

Texts findingsOn(const Run& run, RunVerdict& verdict) {
  const Verdict& moves = verdict.moves;
  Texts findings = movesInWords(run, verdict);
  if (moves.firstIllegal) {
    findings.insert(findings.begin() + 1, verdict.fault);
  } else if (!verdict.fault.empty()) {
    findings = {verdict.fault};
    if (moves.length > 0) {
      findings.push_back(tr("Until then it had made {steps}.", counted(moves.length, moves.puzzle->stepNoun())));
    }
  }
  if (moves.neighbour) {
    std::erase(findings, moves.neighbour->sentence);
    findings.insert(findings.begin() + 1, moves.neighbour->sentence);
  }
  if (verdict.faultyCall) findings.insert(findings.begin() + 1, verdict.faultyCall->sentence);
  if (!verdict.trace.called.empty()) {
    constexpr std::size_t kLongest = 200;
    findings.push_back(tr("The function was called for you, as {call}.",
                          withoutControls(repaired(firstOf(verdict.trace.called, kLongest)))));
  }
  std::erase(findings, Text());
  return findings;
}

}  // namespace

RunVerdict judgeRun(const Run& run, const Settings& chosen, const Budget& budget, std::string_view reading,
                    std::string_view pattern) {
  RunVerdict verdict{.trace = readTrace(run.trace)};
  Verdict& moves = verdict.moves;
  describeFault(run, verdict);
  const Settings task = withSize(chosen, run.discs);
  const auto puzzle = openPuzzle(task);
  const bool mayHaveOwnSize = !verdict.trace.sized && task.has(hanoi::kDiscs.name) && !chosen.has(hanoi::kDiscs.name);
  const std::optional<int> ownSize = mayHaveOwnSize ? discsOfOutermostCall(verdict.trace) : std::nullopt;
  Settings settings = ownSize ? withSize(chosen, concat(*ownSize)) : task;
  const std::string_view text = verdict.trace.moves.empty() ? run.output : verdict.trace.moves;
  const auto check = [&](const Settings& against) {
    Verdict checked;
    try {
      if (trim(text).empty() && !puzzle->isGoal(puzzle->start())) {
        reject("The program made no move. It can print its moves, or call move(source, target).");
      }
      checked = checkMoves(text, against, reading, budget, nullptr, {}, pattern);
    } catch (const InputError& error) {
      checked.question = error.text();
    }
    return checked;
  };
  // Half a list would suggest too few discs, and so would a recursion that leaves moves out.
  bool infers = mayHaveOwnSize && verdict.fault.empty();
  if (infers) {
    moves = check(chosen);
    const bool printsAnotherSize = !ownSize && verdict.trace.moves.empty();
    infers = moves.question.empty() &&
             (printsAnotherSize || (moves.solved && discsIn(*moves.puzzle) >= ownSize.value_or(0)));
  }
  if (infers) {
    settings = chosen;
  } else {
    moves = check(settings);
    moves.inferred = moves.inferred || ownSize;
  }
  if (!moves.question.empty()) {
    moves.puzzle = puzzle;
    moves.inferred = false;
    moves.replayed.plan = std::make_shared<StoredPlan>(*puzzle);
  }
  countSteps(verdict.trace, moves.question.empty() ? moves.lines : std::span<const int>());

  if (moves.outcome() == Outcome::wrong && !verdict.trace.events.empty()) {
    const std::vector<Event>& events = verdict.trace.events;
    const auto illegal = static_cast<int>(moves.replayed.plan->size()) + 1;
    const auto shown = std::ranges::lower_bound(events, illegal, {}, &Event::steps) - events.begin();
    const MoveList list = transcript::readTranscript(text, settings, reading, pattern).list;
    verdict.faultyCall = findFaultyCall(*moves.puzzle, list, verdict.trace, shown);
  }
  // A program that is broken, or whose size is known, wasn't written for a smaller puzzle.
  const auto isSmaller = [&](const Neighbour& other) {
    return discsIn(*openPuzzle(other.settings)) < discsIn(*moves.puzzle);
  };
  if (moves.neighbour &&
      (!verdict.fault.empty() || ((verdict.trace.sized || ownSize) && isSmaller(*moves.neighbour)))) {
    moves.neighbour.reset();
  }
  cutTrace(verdict);
  verdict.findings = findingsOn(run, verdict);
  return verdict;
}

std::string verdictJson(const RunVerdict& verdict, const Catalogue& catalogue) {
  JsonObject object;
  addVerdict(object, verdict.moves, catalogue);
  if (!verdict.fault.empty()) object.addJson("solved", "false").add("error", catalogue.render(verdict.fault));
  if (verdict.moves.question.empty()) {
    if (!verdict.fault.empty()) object.add("outcome", nameOf(Outcome::wrong)).add("shortest", nameOf(Shortest::no));
    object.add("verdict", catalogue.render(sentences(verdict.findings)));
  }
  if (verdict.line > 0) object.addCount("codeLine", verdict.line);
  return object.text();
}

}  // namespace stackyard::program
