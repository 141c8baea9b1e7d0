// What the page's Web Worker runs: every job, and so all the solvers, readers and writers that the first load leaves
// out.

#include <emscripten/bind.h>

#include "export/figure_file.hpp"
#include "jobs/perform.hpp"
#include "platform/web/catalogues.hpp"
#include "platform/web/values.hpp"
#include "search/budget.hpp"

namespace stackyard {
namespace {

void performJob(const emscripten::val& request, const emscripten::val& reply) {
  perform(fromJavaScript(request), {.reply = [&reply](const Message& message) { reply(toJavaScript(message)); },
                                    .memory = kSearchMemoryInPage,
                                    .drawFigure = svg::performFigure});
}

}  // namespace

EMSCRIPTEN_BINDINGS(worker) {
  emscripten::function("addCatalogue", addPageCatalogue);
  emscripten::function("perform", performJob);
}

}  // namespace stackyard
