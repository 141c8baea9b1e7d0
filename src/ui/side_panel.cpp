#include "ui/side_panel.hpp"

#include "core/common_settings.hpp"
#include "core/text.hpp"
#include "ui/fonts.hpp"
#include "ui/widgets.hpp"

namespace stackyard::ui {
namespace {

constexpr double kTabHeight = 38;
constexpr double kTabPadding = 14;

Panel* tabNamed(std::span<Panel* const> tabs, std::string_view name) {
  const auto found = std::ranges::find(tabs, name, [](const Panel* tab) { return tab->traits().name; });
  return found == tabs.end() ? nullptr : *found;
}

/// Tabs in a row where they fit, and otherwise a menu.
void drawTabs(Ui& ui, Rect row, std::span<Panel* const> tabs, const Panel& open) {
  fill({row.left, row.bottom() - 1, row.width, 1}, ui.colours.line);
  row = row.inset(6, 0);
  std::vector<std::string> titles;
  double spare = row.width;
  for (const Panel* tab : tabs) spare -= measure(titles.emplace_back(tab->traits().title), kSmallText, true);
  const double padding = std::min(spare / static_cast<double>(tabs.size()), 2 * kTabPadding);

  std::optional<int> picked;
  const auto chosen = static_cast<int>(std::ranges::find(tabs, &open) - tabs.begin());
  if (padding < 9) {
    picked = dropdown(ui, "tab", row.inset(4), titles[chosen], titles, chosen);
    titles.clear();
  }
  for (int index = 0; index < std::ssize(titles); ++index) {
    const Rect box = row.cutLeft(measure(titles[index], kSmallText, true) + padding);
    const Touch touch = sense(ui, concat("tab:", lowercase(titles[index])), box);
    const Colour ink = index == chosen ? ui.colours.accent : (touch.hovered ? ui.colours.ink : ui.colours.mutedInk);
    write({.at = box.centre(), .text = titles[index], .colour = ink, .size = kSmallText, .bold = true});
    if (index == chosen) fill({box.left + padding / 3, box.bottom() - 2, box.width - padding / 1.5, 2}, ink);
    if (touch.clicked) picked = index;
  }
  if (picked) ui.player.change(setting::kTab.name, tabs[*picked]->traits().name);
}

}  // namespace

bool isAskedFor(const Player& player, std::string_view name) {
  return player.page().text(setting::kTab) == name || player.page().text(setting::kPanels).contains(name);
}

SidePanel::SidePanel() {
  for (const auto make : {makeMovesPanel, makeSettingsPanel, makeGalleryPanel, makeRulesPanel, makeGraphPanel,
                          makeRecursionPanel, makeGrowthPanel, makeBoundsPanel, makeCheckPanel}) {
    panels_.push_back(make());
  }
}

std::vector<Panel*> SidePanel::tabsOnOffer(const Player& player) const {
  std::vector<Panel*> tabs;
  for (const auto& panel : panels_) {
    const Panel::Traits traits = panel->traits();
    if (isOnOffer(player, traits.group) && (player.helpAllowed() || !traits.reveals) && panel->applies(player)) {
      tabs.push_back(panel.get());
    }
  }
  return tabs;
}

Panel* SidePanel::defaultTab(const Player& player) const {
  const std::vector<Panel*> tabs = tabsOnOffer(player);
  std::string wishes = player.page().text(setting::kPanels);
  if (wishes.empty())
    wishes =
        player.attempt() != nullptr ? "rules" : (player.search().wasNeeded() && !player.list() ? "bounds" : "moves");
  for (const std::string_view name : split(wishes, ',')) {
    if (Panel* tab = tabNamed(tabs, name)) return tab;
  }
  return tabs.empty() ? nullptr : tabs.front();
}

Panel* SidePanel::openTab(const Player& player, const Rect& window) const {
  const std::string name = player.page().text(setting::kTab);
  if (name == "none") return nullptr;
  if (Panel* tab = tabNamed(tabsOnOffer(player), name)) return tab;
  // In a small window it starts closed, unless it was asked for or there is no header to open it from.
  const bool wanted = window.width >= 900 || !name.empty() || !isOnOffer(player, "settings");
  return wanted ? defaultTab(player) : nullptr;
}

void SidePanel::toggle(Player& player, const Rect& window) {
  const Panel* next = openTab(player, window) == nullptr ? defaultTab(player) : nullptr;
  player.change(setting::kTab.name, next == nullptr ? "none" : next->traits().name);
}

void SidePanel::draw(Ui& ui, Rect& rest, const Rect& window) {
  Panel* open = openTab(ui.player, window);
  if (open == nullptr) return;
  const bool sheet = window.width < 1.05 * window.height && window.width < 900;
  const double width = open->traits().wide ? std::max(rest.width * 0.46, std::min(420.0, rest.width * 0.5))
                                           : std::min(444.0, rest.width * 0.46);
  Rect area = sheet ? rest.cutBottom(std::round(rest.height * (open->traits().wide ? 0.51 : 0.46)))
                    : rest.cutRight(std::round(width));
  fill(area, ui.colours.panel);
  fill(sheet ? area.cutTop(1) : area.cutLeft(1), ui.colours.line);
  if (const std::vector<Panel*> tabs = tabsOnOffer(ui.player); tabs.size() > 1) {
    drawTabs(ui, area.cutTop(kTabHeight), tabs, *open);
  }
  open->draw(ui, area);
}

}  // namespace stackyard::ui
