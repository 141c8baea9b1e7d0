#pragma once

#include <string>

#include "core/text.hpp"
#include "puzzles/hanoi/tower_proof.hpp"

namespace stackyard {

/// One stage of a tower's proof, at one step. Each sentence is true at every step that the stage covers.
/// They speak of discs on pegs, until `Scene::reworded` fits them to another picture.
class ProofWords {
 public:
  ProofWords(const hanoi::TowerProof& proof, hanoi::Claim claim, const Count& step);

  [[nodiscard]] Text title() const;
  [[nodiscard]] Text argument() const;
  /// What the stage comes to; empty for most.
  [[nodiscard]] Text formula() const;
  /// What the parts of the stage's figure stand for.
  [[nodiscard]] Text key() const;

 private:
  /// Also for the claims that the two rules share.
  [[nodiscard]] Text classicArgument() const;
  [[nodiscard]] Text relaxedArgument() const;

  const hanoi::TowerProof& proof_;
  hanoi::Claim claim_;
  int discs_;
  int round_;
  int shuffle_;
  std::string from_;
  std::string to_;
  Text largest_;
};

/// The pile after a round of the shuffle: "6, 4, 2, 1, 3, 5", or of a tall one its two ends.
Text pileInWords(int round);

}  // namespace stackyard
