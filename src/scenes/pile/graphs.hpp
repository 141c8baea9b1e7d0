#pragma once

#include "scenes/pile/pile_scene.hpp"

namespace stackyard::pile {

/// Gs and Gf as layered graphs, the one fading as the other fills.
class GraphsScene : public PileScene {
 public:
  using PileScene::PileScene;

 protected:
  [[nodiscard]] Rect bodyOf(Item element, const Rect& box, Cell cell) const override;
  void drawElement(Picture& picture, const Rect& body, Item element, Appearance appearance) const override;
  static void drawRing(Picture& picture, const Rect& body, Colour colour);

 private:
  [[nodiscard]] Cell idealCell() const override { return {.width = 104, .height = 84}; }
  [[nodiscard]] Text caption(int list) const override;
  [[nodiscard]] bool invitesSelection() const override { return true; }
  void drawPile(const Frame& frame, int list) const override;
  void drawPlaces(const Frame& frame) const override;

  [[nodiscard]] Rect nodeOf(const Frame& frame, int list, Item element) const;
  void drawArc(const Frame& frame, int list, Item upper, Item lower, Colour colour, double weight) const;
  void drawSelection(const Frame& frame, int list) const;
};

}  // namespace stackyard::pile
