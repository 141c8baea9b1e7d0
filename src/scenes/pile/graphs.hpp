#pragma once

#include "scenes/pile/pile_scene.hpp"

namespace stackyard::pile {

/// Gs and Gf as layered graphs, the one fading as the other fills.
class GraphsScene : public PileScene {
 public:
  explicit GraphsScene(const Pile& puzzle);

  [[nodiscard]] Text legend() const override;

 protected:
  [[nodiscard]] Rect bodyOf(Item element, const Rect& box, Cell cell) const override;
  void drawElement(Picture& picture, const Rect& body, Item element, Appearance appearance) const override;
  static void drawRing(Picture& picture, const Rect& body, Colour colour);

 private:
  [[nodiscard]] Sizing sizing() const override;
  [[nodiscard]] Text caption(int list) const override;
  [[nodiscard]] bool invitesSelection() const override { return true; }
  void drawPile(const Frame& frame, int list) const override;
  void drawPlaces(const Frame& frame) const override;

  void drawSelection(const Frame& frame, int list) const;
};

}  // namespace stackyard::pile
