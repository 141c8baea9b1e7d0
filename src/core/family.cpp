#include "core/family.hpp"

#include "core/common_settings.hpp"
#include "core/ranges.hpp"

namespace stackyard {

bool Family::hasSetting(std::string_view setting) const { return contains(settings, setting, &Setting::name); }

Setting viewSetting(const Family& family) {
  return {.name = setting::kView.name,
          .label = "Picture",
          .type = SettingType::choice,
          .fallback = family.views.substr(0, family.views.find(',')),
          .choices = family.views};
}

}  // namespace stackyard
