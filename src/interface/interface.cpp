#include "interface/interface.hpp"

#include <algorithm>

#include "core/common_settings.hpp"
#include "interface/bars.hpp"
#include "player/loading.hpp"

namespace stackyard {
namespace {

Panel* tabNamed(std::span<Panel* const> tabs, std::string_view name) {
  const auto found = std::ranges::find(tabs, name, [](const Panel* tab) { return tab->traits().name; });
  return found == tabs.end() ? nullptr : *found;
}

Panel* defaultTab(const Player& player, std::span<Panel* const> tabs) {
  std::string wishes = player.page().text(setting::kPanels);
  if (wishes.empty() && player.attempt() != nullptr) wishes = "rules";
  if (wishes.empty()) wishes = player.search().wasNeeded() && player.list() == nullptr ? "bounds" : "moves";
  for (const std::string_view name : split(wishes, ',')) {
    if (Panel* tab = tabNamed(tabs, name)) return tab;
  }
  return tabs.empty() ? nullptr : tabs.front();
}

Control panelToggle(Player& player, const Panel* open, const Panel* usual) {
  const std::string_view next = open != nullptr || usual == nullptr ? "none" : usual->traits().name;
  return {.id = "panel",
          .label = tr("Side panel"),
          .icon = Icon::panel,
          .face = Control::Face::icon,
          .emphasis = open != nullptr ? Emphasis::normal : Emphasis::quiet,
          .trailing = true,
          .tip = open != nullptr ? tr("Hide the side panel") : tr("Show moves, settings and examples"),
          .run = [&player, next](const auto&) { player.change(setting::kTab.name, next); }};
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
  std::vector<Controls*> lists{&bar, &status, &header, &dismiss, &moveForm, &tabs};
  for (std::vector<Block>* blocks : {&panel, &sheet}) {
    for (Block& block : *blocks) lists.push_back(&block.controls);
  }
  lists.push_back(&keysOnly);
  return lists;
}

Interface::Interface(Stage& stage, Host& host) : stage_(stage), host_(host), panels_(makePanels()) {}

std::vector<Panel*> Interface::tabsOnOffer() const {
  const Player& player = stage_.player();
  std::vector<Panel*> tabs;
  for (const auto& panel : panels_) {
    const Panel::Traits traits = panel->traits();
    const bool offered = isOnOffer(player.page(), traits.name) || isOnOffer(player.page(), traits.offeredWith);
    if (offered && (player.helpAllowed() || !traits.reveals) && panel->applies(player)) {
      tabs.push_back(panel.get());
    }
  }
  return tabs;
}

void Interface::describeSidePanel(const Context& context, Page& page) {
  Player& player = context.player;
  const std::vector<Panel*> tabs = tabsOnOffer();
  const std::string name = player.page().text(setting::kTab);
  const bool hasHeader = isOnOffer(player.page(), "settings");
  Panel* const usual = defaultTab(player, tabs);
  // The mirror has no picture to make room for, and without a header nothing could open the panel.
  const bool startsOpen = name != "none" && (context.room == Room::ample || !name.empty() || !hasHeader);
  Panel* open = tabNamed(tabs, name);
  if (open == nullptr && (startsOpen || context.medium == Medium::text)) open = usual;
  if (hasHeader && context.medium == Medium::canvas) page.header.push_back(panelToggle(player, open, usual));
  if (open == nullptr) return;

  Control& choice = page.tabs.emplace_back(Control{.id = "tab",
                                                   .kind = Control::Kind::menu,
                                                   .label = tr("Side panel"),
                                                   .value = std::string(open->traits().name),
                                                   .run = context.changing(setting::kTab.name)});
  for (const Panel* tab : tabs) choice.options.push_back({concat(tab->traits().name), tab->traits().title});
  Blocks blocks(context.medium);
  open->describe(context, blocks);
  page.panel = blocks.take();
  page.lit = blocks.lit();
  page.widePanel = open->traits().wide;
}

Page Interface::describe(Medium medium, Room room) {
  Player& player = stage_.player();
  const Context context{.stage = stage_, .player = player, .host = host_, .medium = medium, .room = room};
  Page page;
  page.bare = player.experiment() == nullptr && !isOnOffer(player.page(), "transport");
  describeStatus(context, page);
  if (player.experiment() != nullptr) {
    describeExperiment(context, page);
  } else {
    describeSidePanel(context, page);
    (player.attempt() != nullptr ? describePlayBar : describeTransport)(context, page);
  }
  if (isOnOffer(player.page(), "settings")) describeHeader(context, page);
  if (medium == Medium::text && player.attempt() != nullptr && page.sheet.empty()) {
    page.moveForm = moveForm_.describe(context);
  }
  if (!player.helpAllowed()) hideHelp(page);
  // The mirror shows a tab even while the canvas has none open.
  if (medium == Medium::canvas) stage_.light(page.lit);
  return page;
}

void Interface::act(std::string_view id, const std::string& value) {
  Page page = describe(Medium::text);
  for (const Controls* list : page.controlLists()) {
    const auto control = std::ranges::find(*list, id, &Control::id);
    if (control != list->end() && control->enabled) return control->run(value);
  }
}

}  // namespace stackyard
