#include "interface/side_panel.hpp"

#include <algorithm>

#include "core/common_settings.hpp"
#include "interface/presenting.hpp"
#include "player/loading.hpp"

namespace stackyard {
namespace {

constexpr std::size_t kMostUngroupedTabs = 4;

struct GroupName {
  std::string_view value;
  Phrase label;
};

/// By `TabGroup`.
constexpr auto kGroupNames = std::to_array<GroupName>({{"task", phrasec("group of tabs", "Task")},
                                                       {"solution", phrasec("group of tabs", "Solution")},
                                                       {"explore", phrasec("group of tabs", "Explore")},
                                                       {"yourWork", phrasec("group of tabs", "Your work")},
                                                       {"page", phrasec("tab", "Gallery")}});

std::size_t groupOf(const Panel* tab) { return std::to_underlying(tab->traits().group); }

Panel* tabNamed(std::span<Panel* const> tabs, std::string_view name) {
  const auto found = std::ranges::find(tabs, name, [](const Panel* tab) { return tab->traits().name; });
  return found == tabs.end() ? nullptr : *found;
}

/// A proof that came at once leaves the chart of the bounds with nothing to draw.
bool hasBoundsToWatch(const Search& search) {
  return search.seconds() >= 1 || (search.wasNeeded() && !search.running() && !search.solution().settled());
}

Panel* defaultTab(const Player& player, std::span<Panel* const> tabs) {
  std::string wishes = player.page().text(setting::kPanels);
  if (wishes.empty() && player.attempt() != nullptr) wishes = "rules";
  if (wishes.empty() && player.page().has(setting::kCode.name)) wishes = "code";
  if (wishes.empty()) wishes = hasBoundsToWatch(player.search()) && player.list() == nullptr ? "bounds" : "moves";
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
          .tip = open != nullptr ? tr("Hide the side panel") : tr("Show the side panel"),
          .run = [&player, next](const auto&) { player.change(setting::kTab.name, next); }};
}

Control whyControl(Player& player, const Panel& proof) {
  return {.id = "why",
          .label = proof.traits().title,
          .reveals = true,
          .run = [&player, name = proof.traits().name](const auto&) { player.change(setting::kTab.name, name); }};
}

}  // namespace

std::vector<Panel*> SidePanel::panelsOnOffer(const Player& player) const {
  std::vector<Panel*> panels;
  for (const auto& panel : panels_) {
    const Panel::Traits traits = panel->traits();
    const bool offered = isOnOffer(player.page(), traits.name) || isOnOffer(player.page(), traits.offeredWith);
    const bool allowed = !traits.reveals || (traits.name == "code" ? player.runsAllowed() : player.helpAllowed());
    if (offered && allowed && panel->applies(player)) panels.push_back(panel.get());
  }
  return panels;
}

void SidePanel::describeSheet(const Context& context, Page& page, Panel& panel) {
  Player& player = context.player;
  const Panel::Traits traits = panel.traits();
  const std::string tab = player.page().text(setting::kTab);
  const bool listedFirst = player.page().text(setting::kPanels).starts_with(traits.name);
  const bool open = tab == traits.name || (tab.empty() && listedFirst);
  if (!open) tabUnderSheet_ = tab;
  const auto close = [this, &player, listedFirst](const auto&) {
    if (tabUnderSheet_.empty() && !listedFirst) return player.restoreDefault(setting::kTab);
    player.change(setting::kTab.name, tabUnderSheet_.empty() ? "none" : tabUnderSheet_);
  };
  Control button{.id = std::string(traits.name),
                 .label = traits.title,
                 .icon = context.room == Room::ample ? Icon::gallery : Icon::none,
                 .emphasis = open ? Emphasis::normal : Emphasis::quiet,
                 .run = [&player, name = traits.name](const auto&) {
                   if (player.timeline().playing()) player.pause();
                   player.change(setting::kTab.name, name);
                 }};
  if (open) button.run = close;
  if (!isPresenting(player)) page.header.push_back(std::move(button));
  if (!open) return;

  Blocks blocks(context.medium);
  if (player.notice().tone == Tone::bad) blocks.finding(player.notice());
  panel.describe(context, blocks);
  page.sheet = blocks.take();
  for (Block& block : page.sheet) {
    for (Control& control : block.controls) {
      if (control.kind != Control::Kind::card) continue;
      control.run = [close, choose = control.run](const std::string& value) {
        close(value);
        choose(value);
      };
    }
  }
  Controls& first = std::ranges::find(page.sheet, Block::Kind::row, &Block::kind)->controls;
  first.insert(first.begin(), {.id = "close sheet",
                               .label = tr("Back to the puzzle"),
                               .icon = Icon::back,
                               .keys = {Key::escape},
                               .run = close});
}

void SidePanel::describeTabs(const Context& context, Page& page, std::span<Panel* const> tabs, const Panel& open) {
  const bool grouped = tabs.size() > kMostUngroupedTabs;
  Control& choice = page.tabs.emplace_back(Control{.id = "tab",
                                                   .kind = Control::Kind::menu,
                                                   .label = tr("Side panel"),
                                                   .value = std::string(open.traits().name),
                                                   .run = context.changing(setting::kTab.name)});
  for (const Panel* tab : tabs) {
    choice.options.push_back(
        {concat(tab->traits().name), tab->traits().title, grouped ? kGroupNames[groupOf(tab)].label : Phrase()});
  }
  if (!grouped || context.medium == Medium::text) return;

  lastOpen_[groupOf(&open)] = &open;
  Control& groups = page.tabGroups.emplace_back(Control{.id = "group",
                                                        .kind = Control::Kind::choice,
                                                        .label = tr("Side panel"),
                                                        .value = std::string(kGroupNames[groupOf(&open)].value)});
  Settings opens;
  for (const Panel* tab : tabs) {
    const auto& [value, label] = kGroupNames[groupOf(tab)];
    if (!opens.has(value)) groups.options.push_back({std::string(value), label});
    if (!opens.has(value) || tab == lastOpen_[groupOf(tab)]) opens.set(value, tab->traits().name);
  }
  groups.run = [&player = context.player, opens](const std::string& group) {
    player.change(setting::kTab.name, opens.raw(group));
  };
}

void SidePanel::describe(const Context& context, Page& page) {
  Player& player = context.player;
  std::vector<Panel*> tabs = panelsOnOffer(player);
  const bool hasHeader = isOnOffer(player.page(), "settings");
  // Without a header to lead to it, a sheet is a tab like any other.
  if (hasHeader && !tabs.empty() && tabs.back()->traits().group == TabGroup::page) {
    describeSheet(context, page, *tabs.back());
    if (!page.sheet.empty()) return;
    tabs.pop_back();
  }
  // Two pictures need the room.
  if (player.comparison() != nullptr) return;
  if (const Panel* proof = tabNamed(tabs, "why"); proof != nullptr && !player.editing()) {
    page.why.push_back(whyControl(player, *proof));
  }

  const std::string name = player.page().text(setting::kTab);
  Panel* const usual = defaultTab(player, tabs);
  // The mirror has no picture to make room for, and without a header nothing could open the panel.
  const bool startsOpen = name != "none" && (context.room == Room::ample || !name.empty() || !hasHeader);
  Panel* open = tabNamed(tabs, name);
  if (open == nullptr && (startsOpen || context.medium == Medium::text)) open = usual;
  if (hasHeader && context.medium == Medium::canvas) page.header.push_back(panelToggle(player, open, usual));
  if (open == nullptr) return;

  describeTabs(context, page, tabs, *open);
  Blocks blocks(context.medium);
  open->describe(context, blocks);
  page.lit = blocks.lit();
  page.panel = blocks.take();
  page.widePanel = open->traits().wide;
}

}  // namespace stackyard
