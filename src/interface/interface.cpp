#include "interface/interface.hpp"

#include <algorithm>

#include "core/ranges.hpp"
#include "interface/bars.hpp"
#include "interface/presenting.hpp"
#include "player/loading.hpp"

namespace stackyard {
namespace {

void describeStage(const Context& context, Page& page) {
  const bool comparing = context.player.comparison() != nullptr;
  // Two pictures need the room.
  if (!comparing || context.medium == Medium::text) describeBriefing(context, page);
  if (!comparing) describeZoom(context, page);
  describeStatus(context, page);
  describeComparison(context, page);
  (context.player.attempt() != nullptr && !comparing ? describePlayBar : describeTransport)(context, page);
  describeClicker(context, page);
}

void describeDraw(const Context& context, Page& page) {
  Player& player = context.player;
  Blocks blocks(context.medium);
  if (player.draw().failure.empty()) {
    blocks.heading(tr("Drawing a task and proving its optimum…"));
    const auto cancel = [&player](const auto&) { player.abandonDraw(tr("The drawing was cancelled.")); };
    blocks.row({{.id = "cancel", .label = tr("Cancel"), .run = cancel}});
  } else {
    blocks.finding({Tone::bad, player.draw().failure});
    blocks.row(
        {{.id = "again", .label = tr("Try again"), .run = [&player](const auto&) { player.reopenAssignment({}); }}});
  }
  page.sheet = blocks.take();
}

/// All that an unsolved exercise and the experiment keep from the page, besides the tabs that `reveal`.
void hideHelp(Page& page) {
  std::erase_if(page.panel, [](const Block& block) { return block.reveals; });
  for (Controls* list : page.controlLists()) std::erase_if(*list, [](const Control& each) { return each.reveals; });
  page.standing = {};
  page.standingTip = {};
  page.searching = false;
  page.gauge = Gauge::none;
}

}  // namespace

std::vector<Controls*> Page::controlLists() {
  std::vector<Controls*> lists{&bar, &status, &why, &dismiss, &moveForm, &tabs, &tabGroups};
  for (std::vector<Block>* blocks : {&panel, &sheet}) {
    for (Block& block : *blocks) lists.push_back(&block.controls);
  }
  lists.insert(lists.end(), {&header, &keysOnly});
  return lists;
}

const Control* Page::controlFor(Key key) {
  for (const Controls* list : controlLists()) {
    for (const Control& control : *list) {
      if (control.enabled && contains(control.keys, key)) return &control;
    }
  }
  return nullptr;
}

Page Interface::describe(Medium medium, Room room) {
  Player& player = stage_.player();
  const Context context{.stage = stage_, .player = player, .host = host_, .medium = medium, .room = room};
  Page page;
  page.bare = player.experiment() == nullptr && !isOnOffer(player.page(), "transport");
  if (player.awaitsDraw()) {
    describeDraw(context, page);
  } else if (player.experiment() != nullptr) {
    describeStatus(context, page);
    experimentPages_.describe(context, page);
  } else {
    sidePanel_.describe(context, page);
    if (page.sheet.empty()) describeStage(context, page);
  }
  // The mirror shows a tab even while the canvas has none open.
  if (medium == Medium::canvas) stage_.light(page.lit);
  if (isOnOffer(player.page(), "settings")) describeHeader(context, page);
  if (medium == Medium::text && player.attempt() != nullptr && player.comparison() == nullptr && page.sheet.empty()) {
    page.moveForm = moveForm_.describe(context);
  }
  if (!player.helpAllowed()) hideHelp(page);
  // The mirror shows a tab even while the canvas has none open.
  if (medium == Medium::canvas) stage_.light(page.lit);
  return page;
}

void Interface::press(Key key) {
  Page page = describe(Medium::text);
  if (const Control* control = page.controlFor(key)) control->run({});
}

void Interface::act(std::string_view id, const std::string& value) {
  Page page = describe(Medium::text);
  for (const Controls* list : page.controlLists()) {
    const auto control = std::ranges::find(*list, id, &Control::id);
    if (control != list->end() && control->enabled) return control->run(value);
  }
}

}  // namespace stackyard
