#pragma once

#include <span>
#include <string>
#include <vector>

#include "scenes/bay/colouring.hpp"
#include "scenes/scene.hpp"

namespace stackyard::bay {

/// A place in a block: along it in bays and across it in rows, both from 0, and up in tiers from the ground.
struct BlockPoint {
  double bay = 0;
  double row = 0;
  double tier = 0;
};

/// A whole block, seen from above its lorry lane: the bays from left to right, and their rows receding.
class BlockOverview {
 public:
  struct State {
    const Position& position;
    const Marks& marks;
    /// By item.
    const std::vector<bool>& due;
    /// The bay that is also shown in section.
    int section = kUnstated;
    /// Of the container that the spreader holds or would hold.
    BlockPoint grip;
    Item load = kUnstated;
  };

  BlockOverview(const BayPuzzle& puzzle, const Colouring& colouring, const Rect& area);

  /// The height that it would take of an area that wide, if it had no other limit.
  static double heightFor(const BayPuzzle& puzzle, double width);

  void draw(Picture& picture, const State& state, std::span<const std::string> bayTitles) const;
  /// The middle of the top of a stack of that height.
  [[nodiscard]] Point topOf(int stack, std::size_t height) const;

 private:
  /// Of the left, front and lower corner of a slot.
  [[nodiscard]] Point project(BlockPoint point) const;
  [[nodiscard]] double lengthOf(Item item) const;
  /// A level rectangle, `rows` deep from its front left corner.
  [[nodiscard]] Shape level(Point corner, double length, double rows, Colour fill) const;
  /// Those that can be seen.
  struct Faces {
    bool end = true;
    bool front = true;
    bool top = true;
  };
  void drawBox(Picture& picture, BlockPoint place, Item item, Faces faces) const;
  /// How many of the stack's tiers have their ends hidden by the next bay.
  [[nodiscard]] double tiersHidden(const Position& position, int stack) const;
  void drawStack(Picture& picture, const State& state, int stack) const;
  void drawGround(Picture& picture, const State& state, std::span<const std::string> bayTitles) const;
  void drawLegs(Picture& picture, double bay, double row) const;
  void drawGirders(Picture& picture, BlockPoint grip) const;

  const BayPuzzle& puzzle_;
  const Colouring& colouring_;
  /// The height of a tier.
  double unit_ = 0;
  double pitch_ = 0;
  /// Of a 40-foot container.
  double length_ = 0;
  /// From one row to the next.
  Point depth_;
  Point origin_;
};

}  // namespace stackyard::bay
