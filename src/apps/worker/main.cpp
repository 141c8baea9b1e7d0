// What the page's Web Worker runs: every job, and so all the solvers, readers and writers that the first load leaves
// out. The worker of a SCORM package for played tasks has only the solvers, which keeps the package small.

#include <emscripten/bind.h>

#include <array>
#include <optional>
#include <utility>

#include "export/figure_file.hpp"
#include "jobs/searching.hpp"
#include "platform/web/catalogues.hpp"
#include "platform/web/values.hpp"
#include "search/web/script_crew.hpp"

namespace stackyard {
namespace {

using emscripten::val;

// A worker does one thing at a time.
std::optional<ScriptCrew> crewOfJob;
std::optional<Performance> performance;
std::unique_ptr<Following> following;

void beginJob(const val& request, int cores, const val& crew, const val& reply) {
  Workplace workplace{.reply = [reply](const Message& message) { reply(toJavaScript(message)); },
                      .memory = kSearchMemoryInPage,
                      .cores = cores,
                      .crew = &crewOfJob.emplace(crew)};
#ifdef STACKYARD_SEARCH_ONLY
  performance.emplace(fromJavaScript(request), std::move(workplace), performDrawing);
#else
  workplace.drawFigure = svg::performFigure;
  performance.emplace(fromJavaScript(request), std::move(workplace), performTask);
#endif
}

std::string advanceJob() {
  constexpr std::array kNames{"busy", "waiting", "done"};
  const Leader::State state = performance->advance(0);
  if (state == Leader::State::done) {
    performance.reset();
    crewOfJob.reset();
  }
  return kNames[std::to_underlying(state)];
}

void followJob(const val& request, int cores) {
  following = follow(fromJavaScript(request), {.memory = kSearchMemoryInPage, .cores = cores});
}

val answerLeader(const std::string& message) { return toByteArray(following->answer(message)); }

}  // namespace

EMSCRIPTEN_BINDINGS(worker) {
  emscripten::function("addCatalogue", addPageCatalogue);
  emscripten::function("begin", beginJob);
  emscripten::function("advance", advanceJob);
  emscripten::function("follow", followJob);
  emscripten::function("answer", answerLeader);
}

}  // namespace stackyard
