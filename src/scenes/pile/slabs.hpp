#pragma once

#include "scenes/pile/pile_scene.hpp"

namespace stackyard::pile {

/// Elements as slabs that span what they rest on, with a bearing for each arc, and a link where one can't lie flat.
class SlabsScene final : public PileScene {
 public:
  using PileScene::PileScene;

 private:
  [[nodiscard]] Cell idealCell() const override { return {.width = 120, .height = 60}; }
  [[nodiscard]] Rect bodyOf(Item element, const Rect& box, Cell cell) const override;
  void drawPile(const Frame& frame, int list) const override;
  void drawPlaces(const Frame& frame) const override;
  void drawElement(Picture& picture, const Rect& body, Item element, Appearance appearance) const override;

  void drawBearings(const Frame& frame, int list) const;
  void drawLinks(const Frame& frame, int list) const;
};

}  // namespace stackyard::pile
