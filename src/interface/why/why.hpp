#pragma once

#include "interface/context.hpp"
#include "interface/why/reasoning.hpp"
#include "puzzles/hanoi/tower_proof.hpp"

/// The two things that the tab Why? shows.
namespace stackyard {

/// The stage of a tower's proof that the timeline and the setting `proof` choose. The proof must outlive the blocks.
void describeProof(const Context& context, const hanoi::TowerProof& proof, Blocks& blocks);

/// A few lines on what proves any other result. It keeps what is slow to work out.
class Grounds {
 public:
  void describe(const Context& context, Blocks& blocks);

 private:
  enum class Basis : std::uint8_t { theorem, count, search };

  void follow(const Player& player);
  [[nodiscard]] Basis basisOfSteps(const Search& search) const;
  [[nodiscard]] Basis basisOfPlaces(int least) const { return least > placesByCount_ ? Basis::search : Basis::count; }
  static Text provenBy(Basis basis);

  void describeUnsolvable(const Context& context, Blocks& blocks) const;
  void describeBounds(const Player& player, Blocks& blocks) const;
  void describeArgument(const Context& context, Blocks& blocks) const;
  void describeCounts(const Context& context, Blocks& blocks, std::size_t usual) const;

  int loads_ = -1;
  /// For a Hanoi task that isn't plainly unsolvable.
  std::optional<hanoi::Reasoning> reasoning_;
  /// The places that a pile needs by counting alone.
  int placesByCount_ = 0;
  /// The puzzle's account of its bound, from the timeline's position.
  std::optional<Position> counted_;
  std::vector<Note> counts_;
};

/// For the mirror, and for whoever can't tell lit from unlit.
Text litInWords(const Text& items);

}  // namespace stackyard
