#include "stage/controls.hpp"

#include "core/common_settings.hpp"
#include "core/ranges.hpp"
#include "core/text.hpp"

namespace stackyard {

std::vector<SettingControl> settingControls(const Player& player) {
  const Family& family = player.task().family();
  const Settings values = player.puzzle().effectiveSettings();
  std::vector<SettingControl> controls;
  if (family.views.contains(',')) controls.push_back({viewSetting(family), player.view()});
  for (const Setting* row : family.settings) {
    if (row->label.empty() || !values.has(row->name)) continue;
    Setting& inPage = controls.emplace_back(*row, std::string(values.raw(row->name))).row;
    if (inPage.mostInPage > 0) inPage.most = inPage.mostInPage;
  }
  const auto add = [&controls](Setting row, std::string_view label, std::string_view value) {
    row.label = label;
    controls.push_back({row, std::string(value)});
  };
  add(setting::kStart, "Start", values.raw(setting::kStart.name));
  if (values.has(setting::kGoal.name)) add(setting::kGoal, "Goal", values.raw(setting::kGoal.name));
  if (const Settings given = player.task().settings(); given.has(setting::kSeed.name)) {
    add(setting::kSeed, "Seed", given.raw(setting::kSeed.name));
  }
  if (player.search().wasNeeded()) add(setting::kTime, "Seconds to search", player.page().text(setting::kTime));
  return controls;
}

bool isOnOffer(const Player& player, std::string_view group) {
  const std::string panels = player.page().text(setting::kPanels);
  return panels.empty() || contains(split(panels, ','), group);
}

void scramble(Player& player) {
  const std::int64_t seed = player.task().settings().wideInteger(setting::kSeed);
  player.change(setting::kSeed.name, concat(seed % setting::kSeed.most + 1));
}

}  // namespace stackyard
