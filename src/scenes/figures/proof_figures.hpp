#pragma once

#include <initializer_list>
#include <string_view>

#include "puzzles/hanoi/hanoi.hpp"
#include "puzzles/hanoi/tower_proof.hpp"
#include "scenes/scene.hpp"

namespace stackyard::figures {

/// One stage of a tower's proof, at a step that it covers.
struct ProofMoment {
  const hanoi::Hanoi& puzzle;
  const Scene& scene;
  const Plan& plan;
  const hanoi::TowerProof& proof;
  hanoi::Claim claim;
  const Count& step;
};

/// A formula with a number for each `#`, as in `notation("T(#)", {4})`.
Text notation(std::string_view pattern, std::initializer_list<int> numbers = {});

/// Whether the staircases have too many moves for a block each, so that they only keep their shape.
bool isToScale(const hanoi::TowerProof& proof);

/// The height that the stage's figure takes if it may have `most`.
double proofFigureHeight(const ProofMoment& moment, double most);

/// Under the classic rule, the plan as a bar that splits in three, at the positions that no plan avoids. Under the
/// relaxed rule, the staircases of its rounds or their piles. The moves that have been made are filled in.
void drawProofFigure(Picture& picture, const Rect& box, const ProofMoment& moment);

}  // namespace stackyard::figures
