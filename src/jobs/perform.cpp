#include "jobs/perform.hpp"

#include <algorithm>
#include <new>
#include <utility>

#include "core/error.hpp"
#include "core/simulator.hpp"
#include "formats/bay/work_order.hpp"
#include "formats/decode.hpp"
#include "formats/exports.hpp"
#include "formats/packed_plan.hpp"
#include "formats/pasting.hpp"
#include "formats/program/variables.hpp"
#include "jobs/assignments.hpp"
#include "jobs/checking.hpp"
#include "jobs/codec.hpp"
#include "jobs/results.hpp"
#include "jobs/searching.hpp"
#include "jobs/sheet_preview.hpp"
#include "puzzles/catalog.hpp"

namespace stackyard {
namespace {

Message performOpen(const Message& request) {
  const Settings given{{bay::sheets::kLayout.name, request["layout"].text()}};
  // With a preview, the page asks before it opens a spreadsheet, or for "all" anything.
  const std::string& preview = request["preview"].text();
  const Catalogue& catalogue = catalogueFor(request["lang"].text());
  try {
    const auto [file, isEdit] = readPasted(request["bytes"].text(), given, *openPuzzle(request["shown"].settings()));
    if (file.sheet && !preview.empty()) return Message().set("sheet", previewOf(file, catalogue));
    if (preview == "all") return Message().set("sheet", Message().flag("other"));
    return Message()
        .set("settings", Message(file.settings))
        .set("remarks", toMessage(file.remarks))
        .flag("edit", isEdit);
  } catch (const bay::sheets::SheetError& error) {
    if (preview.empty()) throw;
    return Message().set("sheet", previewOf(error, catalogue));
  } catch (const InputError& error) {
    if (preview != "all") throw;
    return Message().set("sheet", Message().flag("other").set("obstacle", catalogue.render(error.text())));
  }
}

Message performExport(const Message& request) {
  const Settings settings = request["settings"].settings();
  const auto puzzle = openPuzzle(settings);
  const Export& kind = findExport(request["format"].text(), *puzzle, request["otherFormats"].texts());
  for (const std::string& name : request["options"].names()) {
    if (!kind.clocked || name != bay::kShift.name)
      reject("The format {format} has no option {name}.", kind.name, inQuotes(name));
  }
  if (kind.reveals && request.has("secret") && !(kind.needsPlan && request.has("list")))
    reject("An exercise gives no help until it is solved.");
  ExportOptions options{.catalogue = &catalogueFor(request["lang"].text()), .seconds = secondsToExport(settings)};
  options.shift = bay::readShift(request["options"].settings().text(bay::kShift));
  if (request.has("list")) {
    const std::vector<Step> steps = unpackPlan(*puzzle, request["list"].text()).steps;
    const Replay replayed = replay(*puzzle, steps);
    options.excerpt = {.attempt = replayed.plan, .illegal = replayed.refusal ? steps[replayed.plan->size()] : Step()};
  }
  std::string content;
  const auto append = [&content](std::string_view text) {
    if (content.size() + text.size() > kLargestFile) {
      reject("This plan would pass the limit of 64 MiB for a file. The command line lists a plan of any length.");
    }
    content += text;
  };
  kind.write(*puzzle, solutionFrom(*puzzle, request["solution"]), append, options);
  return Message()
      .set("name", concat(puzzle->family().name, kind.clocked ? "-workorder." : ".", kind.extension))
      .set("content", Message(std::move(content)));
}

}  // namespace

Message performDrawing(const Message& request, const Workplace& /*workplace*/) {
  const std::string& task = request["task"].text();
  if (task != "draw") reject("There is no task {name}.", inQuotes(task));
  return performDraw(request["settings"].settings());
}

Message performTask(const Message& request, const Workplace& workplace) {
  const std::string& task = request["task"].text();
  if (task == "open") return performOpen(request);
  if (task == "export") return performExport(request);
  if (task == "readResults") return performReadResults(request);
  if (task == "results") return performResults(request);
  if (auto reply = performOnAssignment(request, workplace)) return *std::move(reply);
  if (task == "figure" && workplace.drawFigure != nullptr) return workplace.drawFigure(request);
  const Settings settings = request["settings"].settings();
  if (task == "exports") {
    const auto puzzle = openPuzzle(settings);
    return Message().set("names", Message(exportsFor(*puzzle))).flag("timed", puzzle->craneAtStart().has_value());
  }
  if (task == "variables") return Message().set("json", program::variablesFor(*openPuzzle(settings)));
  if (request.has("run")) return performCheckOfRun(request, workplace.budgetFor(request), workplace);
  if (task == "check") return performCheck(request, workplace.budgetFor(request), workplace);
  if (task == "judge") return performJudge(request, workplace.budgetFor(request));
  return performDrawing(request, workplace);
}

Budget Workplace::budgetFor(const Message& request) const {
  const Settings settings = request["settings"].settings();
  Budget budget = readBudget(settings);
  budget.memory = memory;
  budget.threads = std::min(readThreads(settings, cores), cores);
  return budget;
}

void perform(const Message& request, const Workplace& workplace) {
  for (Performance job(request, workplace); job.advance(Leader::kSecondsToWait) != Leader::State::done;) {
  }
}

Performance::Performance(Message request, Workplace workplace, Work work)
    : request_(std::move(request)), workplace_(std::move(workplace)), work_(work) {}

Performance::~Performance() = default;

Leader::State Performance::advance(double seconds) {
  Message last;
  try {
    if (!search_ && request_["task"].text() == "solve") search_ = std::make_unique<SolveJob>(request_, workplace_);
    const Leader::State state = search_ ? search_->advance(seconds) : Leader::State::done;
    if (state != Leader::State::done) return state;
    last = search_ ? search_->finish() : work_(request_, workplace_);
  } catch (const std::bad_alloc&) {
    last.set("error", toMessage(tr("The job ran out of memory.")));
  } catch (const InputError& error) {
    last.set("error", toMessage(error.text()));
  } catch (const std::exception& failure) {
    last.set("error", failure.what());
  }
  if (last.has("error") && request_.has("rendered")) {
    last = Message().set("error", catalogueFor(request_["lang"].text()).render(textFrom(last["error"])));
  }
  workplace_.reply(last.flag("done"));
  return Leader::State::done;
}

}  // namespace stackyard
