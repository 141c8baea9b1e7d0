#pragma once

#include <optional>

#include "player/player.hpp"
#include "puzzles/hanoi/tower_proof.hpp"

/// How the setting `proof` and the timeline agree: a stage takes the timeline to its step, and the timeline, once it
/// leaves the steps that the stage speaks of, chooses another.
namespace stackyard {

/// The task's proof in stages, if it has one and the timeline shows the shortest plan.
std::optional<hanoi::TowerProof> proofOnTimeline(const Player& player);

/// The index of the stage that the settings ask for, or of the last of `stages`; −1 if they ask for none.
int wishedStage(const Settings& page, std::size_t stages);

/// The index of the stage that the settings and the timeline choose.
int stageShown(const Player& player, const hanoi::TowerProof& proof);

/// Whether the setting names a stage that isn't the one shown at this step. A link must then leave it out.
bool proofIsStale(const Player& player, const Count& step);

}  // namespace stackyard
