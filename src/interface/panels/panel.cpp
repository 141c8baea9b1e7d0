#include "interface/panels/panel.hpp"

#include <algorithm>

#include "core/common_settings.hpp"
#include "generated/panel_list.hpp"

namespace stackyard {

std::vector<std::unique_ptr<Panel>> makePanels() {
  std::vector<std::unique_ptr<Panel>> panels;
  panels.reserve(kPanelMakers.size());
  for (const auto make : kPanelMakers) panels.push_back(make());
  std::ranges::sort(panels, {}, [](const auto& panel) { return panel->traits().order; });
  return panels;
}

bool isAskedFor(const Player& player, std::string_view name) {
  return player.page().text(setting::kTab) == name || player.page().text(setting::kPanels).contains(name);
}

Controls offersOf(Checker& checker) {
  Controls controls;
  for (const Checker::Offer& offer : checker.offers()) {
    controls.push_back({.id = concat("check:", offer.id),
                        .kind = offer.detail.empty() ? Control::Kind::button : Control::Kind::card,
                        .label = offer.label,
                        .tip = offer.detail,
                        .run = [&checker, id = offer.id](const auto&) { checker.accept(id); }});
  }
  return controls;
}

}  // namespace stackyard
