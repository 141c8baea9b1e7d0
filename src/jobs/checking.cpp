#include "jobs/checking.hpp"

#include <algorithm>
#include <utility>

#include "core/characters.hpp"
#include "formats/check/check.hpp"
#include "formats/lines.hpp"
#include "formats/link.hpp"
#include "formats/packed_plan.hpp"
#include "formats/program/run.hpp"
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
    workplace.reply(reply.set("steps", packPlan(*puzzleAfter(puzzle, plan, first), batch)));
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

Message sendAndReport(const Verdict& verdict, const Workplace& workplace) {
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

/// A line for each event, in batches: the steps by then, and the line, which a return lacks. A call adds its function's
/// line, its name and its arguments. Tabs part them.
void sendCalls(const program::RunVerdict& verdict, const Workplace& workplace) {
  constexpr std::size_t kBatchBytes = 100'000;
  const auto legal = static_cast<int>(verdict.moves.replayed.plan->size());
  std::string batch;
  for (const program::Event& event : verdict.trace.events) {
    batch += concat(std::min(event.steps, legal));
    if (!event.leavesCall()) batch += concat("\t", event.line);
    if (event.kind == program::Event::Kind::call) {
      const program::CallFields call = program::fieldsOfCall(event);
      batch += concat("\t", call.line, "\t", withoutControls(call.name), "\t", withoutControls(call.arguments));
    }
    batch += '\n';
    if (batch.size() > kBatchBytes) workplace.reply(Message().set("calls", std::exchange(batch, {})));
  }
  workplace.reply(Message().set("calls", batch));
}

}  // namespace

Message performCheck(const Message& request, const Budget& budget, const Workplace& workplace) {
  return sendAndReport(checkMoves(request["bytes"].text(), request["settings"].settings(), request["reading"].text(),
                                  budget, nullptr, {}, request["pattern"].text()),
                       workplace);
}

program::Run runIn(const Message& request) {
  const Message& run = request["run"];
  return {.code = run["code"].text(),
          .output = request["bytes"].text(),
          .trace = run["bytes"].text(),
          .ending = run["ending"].text(),
          .line = run["line"].integer(),
          .detail = run["detail"].text(),
          .discs = run["discs"].text()};
}

Message performCheckOfRun(const Message& request, const Budget& budget, const Workplace& workplace) {
  const Message& run = request["run"];
  const program::RunVerdict verdict = program::judgeRun(runIn(request), request["settings"].settings(), budget,
                                                        request["reading"].text(), request["pattern"].text());
  Message report;
  if (!request.has("brief")) {
    if (run.has("traced")) sendCalls(verdict, workplace);
    report = sendAndReport(verdict.moves, workplace);
  }
  // The receiver's first event is the program's start.
  if (verdict.faultyCall) report.set("faultyCall", verdict.faultyCall->event + 1);
  return report.set("findings", stackyard::toMessage(verdict.findings))
      .flag("failed", !verdict.fault.empty())
      .set("verdict", program::verdictJson(verdict, catalogueFor(run["lang"].text())));
}

Message performJudge(const Message& request, const Budget& budget) {
  const auto puzzle = openPuzzle(request["settings"].settings());
  const UnpackedPlan plan = unpackPlan(*puzzle, request["plan"].text());
  SolutionCache known{{writeFragment(settingsOf(*puzzle)), solutionFrom(*puzzle, request["solution"])}};
  return reportOn(checkSteps(*puzzle, plan.steps, budget, &known));
}

}  // namespace stackyard
