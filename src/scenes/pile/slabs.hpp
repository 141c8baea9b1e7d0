#pragma once

#include "scenes/pile/bridge.hpp"
#include "scenes/pile/pile_scene.hpp"

namespace stackyard::pile {

/// Elements as slabs, each of one size wherever it is. An arc is a bearing or a post, or a cable where it can't be.
class SlabsScene final : public PileScene {
 public:
  explicit SlabsScene(const Pile& puzzle) : SlabsScene(puzzle, designFor(puzzle.task())) {}

 private:
  struct Design {
    Layouts layouts;
    std::vector<BridgePart> parts;
  };

  static Design designFor(const Task& task);
  SlabsScene(const Pile& puzzle, Design design);

  [[nodiscard]] Sizing sizing() const override;
  [[nodiscard]] Rect bodyOf(Item element, const Rect& box, Cell cell) const override;
  void drawPile(const Frame& frame, int list) const override;
  void drawPlaces(const Frame& frame) const override;
  void drawElement(Picture& picture, const Rect& body, Item element, Appearance appearance) const override;

  void drawBearings(const Frame& frame, int list) const;
  void drawCables(const Frame& frame, int list) const;

  /// Empty unless the pile is a bridge.
  std::vector<BridgePart> parts_;
  /// The share of a row that lies between two slabs.
  double channel_;
};

}  // namespace stackyard::pile
