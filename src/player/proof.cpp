#include "player/proof.hpp"

#include <algorithm>

#include "core/common_settings.hpp"

namespace stackyard {

std::optional<hanoi::TowerProof> proofOnTimeline(const Player& player) {
  if (player.attempt() != nullptr || player.solution().status() != Status::optimal) return std::nullopt;
  return hanoi::TowerProof::of(player.task());
}

int wishedStage(const Settings& page, std::size_t stages) {
  if (!page.has(setting::kProof.name)) return -1;
  return std::min(static_cast<int>(page.integer(setting::kProof)), static_cast<int>(stages)) - 1;
}

int stageShown(const Player& player, const hanoi::TowerProof& proof) {
  return proof.stageAt(player.timeline().step(), wishedStage(player.page(), proof.stages.size()));
}

bool proofIsStale(const Player& player, const Count& step) {
  if (!player.page().has(setting::kProof.name) || !hanoi::TowerProof::of(player.task())) return false;
  const auto proof = proofOnTimeline(player);
  return !proof || !proof->stages[wishedStage(player.page(), proof->stages.size())].covers(step);
}

void Player::followProof(bool flies) {
  const auto proof = proofOnTimeline(*this);
  if (!proof || !page().has(setting::kProof.name) || showsSearch()) return;
  const Count& step = proof->stages[wishedStage(page(), proof->stages.size())].step;
  const bool onwards = flies && step > timeline_.step();
  seek(onwards ? step - 1 : step);
  if (onwards) stepForward();
}

}  // namespace stackyard
