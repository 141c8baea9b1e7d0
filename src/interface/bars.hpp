#pragma once

#include "interface/context.hpp"
#include "interface/page.hpp"

/// The controls around the stage. Each function fills in its part of the page.
namespace stackyard {

void describeHeader(const Context& context, Page& page);
/// What the task is, and how to go about it.
void describeBriefing(const Context& context, Page& page);
/// The standing, the search, the views, editing, the task's history and the notice.
void describeStatus(const Context& context, Page& page);
void describeZoom(const Context& context, Page& page);
/// The ways into and out of showing two plans side by side, and for the mirror both plans in words.
void describeComparison(const Context& context, Page& page);
void describeTransport(const Context& context, Page& page);
void describePlayBar(const Context& context, Page& page);

/// The choices of a setting, or yes and no.
std::vector<Option> optionsOf(const Setting& row);
/// The control that changes a setting, with its label. It shows the draft, or else `value`.
void describeSetting(const Context& context, Blocks& blocks, const Setting& row, std::string_view value);
Control puzzleMenu(const Context& context);
/// Offers every language by its own name.
Control languageMenu(const Context& context);
/// Takes the parallel step that has been composed.
Control commitControl(const Context& context);

}  // namespace stackyard
