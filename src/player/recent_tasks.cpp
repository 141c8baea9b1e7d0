#include "player/recent_tasks.hpp"

#include "core/common_settings.hpp"
#include "puzzles/catalog.hpp"

namespace stackyard {

void RecentTasks::leave(const Puzzle& task) {
  std::erase_if(tasks_, [&task](const auto& other) { return &other->family() == &task.family(); });
  tasks_.push_back(task.shared_from_this());
}

Revision RecentTasks::taskFor(const Family& family) const {
  Settings earlier;
  const Puzzle* latest = nullptr;
  for (const auto& task : tasks_) {
    if (&task->family() == &family) earlier = task->settings();
    if (task->family().itemNoun.key == family.itemNoun.key) latest = task.get();
  }
  if (latest == nullptr) return {};

  const auto isShared = [&](std::string_view name) {
    return name == setting::kStart.name || name == setting::kSeed.name ||
           (family.hasSetting(name) && latest->family().hasSetting(name));
  };
  const auto sharedPart = [&](const Settings& settings) {
    Settings part;
    for (const auto& [name, value] : settings) {
      if (isShared(name)) part.set(name, value);
    }
    return part;
  };
  Revision revision{.settings = sharedPart(latest->settings())};
  if (sharedPart(earlier) == revision.settings) return {.settings = earlier};

  // Of the family's own settings, a rule suits any start, but a goal only the one that it was made for, and
  // a time limit only with its crane.
  Texts lost;
  for (const auto& [name, value] : earlier) {
    if (isShared(name)) continue;
    const Setting& row = *findSetting(name, &family);
    if (row.type == SettingType::text || row.optional) {
      lost.emplace_back(row.label);
    } else {
      revision.settings.set(name, value);
    }
  }
  if (!lost.empty()) revision.remarks.push_back(tr("Not kept, since the start has changed: {settings}.", allOf(lost)));
  return revision;
}

}  // namespace stackyard
