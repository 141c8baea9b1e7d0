#include "player/recent_tasks.hpp"

#include "core/common_settings.hpp"

namespace stackyard {

Settings RecentTasks::settingsFor(const Family& family, const Puzzle& present) const {
  const auto recent = tasks_.find(&family);
  Settings earlier = recent == tasks_.end() ? Settings() : recent->second->settings();
  if (family.itemNoun.key != present.family().itemNoun.key) return earlier;

  const auto isShared = [&](std::string_view name) {
    return name == setting::kStart.name || name == setting::kSeed.name ||
           (family.hasSetting(name) && present.family().hasSetting(name));
  };
  const auto sharedPart = [&](const Settings& settings) {
    Settings part;
    for (const auto& [name, value] : settings) {
      if (isShared(name)) part.set(name, value);
    }
    return part;
  };
  // The family's own settings, such as a goal, fit only the start that they were made for.
  const Settings carried = sharedPart(present.settings());
  return sharedPart(earlier) == carried ? earlier : carried;
}

}  // namespace stackyard
