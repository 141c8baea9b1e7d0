#include "jobs/checking.hpp"

#include <algorithm>
#include <utility>

#include "core/characters.hpp"
#include "formats/check/check.hpp"
#include "formats/lines.hpp"
#include "formats/link.hpp"
#include "formats/packed_plan.hpp"
#include "jobs/codec.hpp"
#include "jobs/marked_lines.hpp"
#include "puzzles/catalog.hpp"

namespace stackyard {
namespace {

/// The receiver replays each batch between two frames, so a list of any length never stalls it.
void sendSteps(const Puzzle& puzzle, const StoredPlan& plan, const Workplace& workplace) {
  constexpr std::size_t kBatch = 10'000;
  const StepBlock all = plan.steps();
  for (std::size_t first = 0; first == 0 || first < all.size(); first += kBatch) {
    std::vector<Step> batch;
    for (std::size_t index = first; index < std::min(first + kBatch, all.size()); ++index) {
      batch.emplace_back(all[index].begin(), all[index].end());
    }
    Message reply;
    if (first == 0) reply.set("settings", Message(settingsOf(puzzle)));
    workplace.reply(reply.set("steps", packPlan(*puzzle.startingAt(plan.positionAfter(first)), batch)));
  }
}

/// Each batch comes with the last step that begins in it or before it, so that a step's line is quickly found.
void sendLines(const Verdict& verdict, const Workplace& workplace) {
  constexpr std::size_t kLongestLine = 160;
  std::string batch;
  std::size_t begun = 0;
  const auto send = [&] { workplace.reply(Message().set("lines", std::exchange(batch, {})).set("reaches", begun)); };
  for (Lines lines(verdict.text); lines.next();) {
    const auto line = static_cast<std::size_t>(lines.number());
    const std::size_t before = begun;
    while (begun < verdict.lines.size() && verdict.lines[begun] <= lines.number()) ++begun;
    const bool read = line <= verdict.linesRead.size() && verdict.linesRead[line - 1];
    batch += concat(read ? std::min(before + 1, begun) : 0, " ",
                    withoutControls(firstOf(trim(lines.text()), kLongestLine)), "\n");
    if (line % kLinesInBatch == 0) send();
  }
  if (!batch.empty()) send();
}

Message toMessage(const std::vector<Interpretation>& readings) {
  Message list(Message::Kind::list);
  for (const Interpretation& reading : readings) {
    list.push(Message().set("words", stackyard::toMessage(reading.words)).set("value", reading.value));
  }
  return list;
}

Message toMessage(const FirstIllegal& illegal) {
  Message moves(Message::Kind::list);
  for (const Move& move : illegal.step) moves.push(stackyard::toMessage(move));
  return Message()
      .set("line", illegal.line)
      .set("moves", std::move(moves))
      .set("sentence", stackyard::toMessage(illegal.refusal.sentence))
      .set("move", stackyard::toMessage(illegal.refusal.move));
}

Message reportOn(const Verdict& verdict) {
  Message report;
  report.set("findings", stackyard::toMessage(verdictInWords(verdict)))
      .flag("shortest", verdict.shortest == Shortest::yes);
  if (verdict.firstWasted) report.set("wasted", verdict.firstWasted->number);
  return report;
}

}  // namespace

Message performCheck(const Message& request, const Budget& budget, const Workplace& workplace) {
  const Verdict verdict = checkMoves(request["bytes"].text(), request["settings"].settings(), request["reading"].text(),
                                     budget, nullptr, {}, request["pattern"].text());
  sendLines(verdict, workplace);
  if (verdict.replayed.plan) sendSteps(*verdict.puzzle, *verdict.replayed.plan, workplace);

  Message report = reportOn(verdict);
  report.set("reading", verdict.reading.value).flag("inferred", verdict.inferred && verdict.replayed.plan);
  if (verdict.firstIllegal) report.set("illegal", toMessage(*verdict.firstIllegal));
  if (verdict.neighbour) report.set("neighbour", Message(verdict.neighbour->settings));
  if (verdict.suggestion) report.set("suggestion", verdict.suggestion->value);
  report.set("pattern", verdict.pattern).set("lists", toMessage(verdict.otherLists));
  return report.set("alternatives", toMessage(verdict.alternatives));
}

Message performJudge(const Message& request, const Budget& budget) {
  const auto puzzle = openPuzzle(request["settings"].settings());
  const UnpackedPlan plan = unpackPlan(*puzzle, request["plan"].text());
  SolutionCache known{{writeFragment(settingsOf(*puzzle)), solutionFrom(*puzzle, request["solution"])}};
  return reportOn(checkSteps(*puzzle, plan.steps, budget, &known));
}

}  // namespace stackyard
