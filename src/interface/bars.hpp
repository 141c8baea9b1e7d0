#pragma once

#include "interface/context.hpp"
#include "interface/page.hpp"

/// The controls around the stage. Each function fills in its part of the page.
namespace stackyard {

void describeHeader(const Context& context, Page& page);
/// The standing, the search, editing, the task's history and the notice.
void describeStatus(const Context& context, Page& page);
void describeTransport(const Context& context, Page& page);
void describePlayBar(const Context& context, Page& page);
/// The experiment's briefing, task or results.
void describeExperiment(const Context& context, Page& page);

/// Offers every language by its own name.
Control languageMenu(const Context& context);
/// Takes the parallel step that has been composed.
Control commitControl(const Context& context);

}  // namespace stackyard
