#include "player/linking.hpp"

#include <algorithm>

#include "core/common_settings.hpp"
#include "core/error.hpp"
#include "formats/link.hpp"
#include "formats/packed_plan.hpp"

namespace stackyard {
namespace {

bool listIsTooLong(const Player& player) {
  return player.list() != nullptr && player.list()->replayed.plan->size() > kLongestLink;
}

Settings pageAt(const Player& player, const Count& step) {
  Settings page = player.page();
  page.set(setting::kStep.name, step.toString());
  return page;
}

Settings attemptSettings(const Player& player, const StoredPlan& steps) {
  Settings page = pageAt(player, std::min(player.timeline().step(), steps.length()));
  if (steps.size() > 0) page.set(setting::kPlan.name, packPlan(player.puzzle(), steps.steps()));
  return linkSettings(player.task(), player.solution(), page);
}

}  // namespace

Settings settingsToShare(const Player& player) {
  // Whoever opens an experiment starts afresh.
  if (player.experiment() != nullptr) return linkSettings(player.task(), {}, player.page());
  if (const Attempt* attempt = player.attempt()) return attemptSettings(player, attempt->steps());
  if (listIsTooLong(player)) reject("This list is past a link's limit of 64 KiB. Share it as a file instead.");
  Settings page = pageAt(player, player.awaitedStep().value_or(player.timeline().step()));
  if (const GivenList* list = player.list()) page.set(setting::kPlan.name, list->packed(player.puzzle()));
  return linkSettings(player.task(), player.solution(), page);
}

Settings settingsToResume(const Player& player) {
  if (listIsTooLong(player)) return linkSettings(player.task(), {}, player.page());
  const std::optional<Count> awaited = player.awaitedStep();
  if (!awaited) return settingsToShare(player);
  return linkSettings(player.task(), {}, pageAt(player, *awaited));
}

}  // namespace stackyard
