#include "core/family.hpp"

#include <algorithm>

#include "core/common_settings.hpp"

namespace stackyard {

const Setting* Family::findSetting(std::string_view setting) const {
  const auto row = std::ranges::find(settings, setting, &Setting::name);
  return row == settings.end() ? nullptr : *row;
}

Setting viewSetting(const Family& family) {
  return {.name = setting::kView.name,
          .label = phrase("Picture"),
          .type = SettingType::choice,
          .fallback = family.views.substr(0, family.views.find(',')),
          .choices = family.views,
          .choiceLabels = family.viewLabels};
}

}  // namespace stackyard
