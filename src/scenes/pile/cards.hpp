#pragma once

#include "scenes/pile/pile_scene.hpp"

namespace stackyard::pile {

/// A game of patience: the start pile is the tableau, the places are free cells, and the final pile the foundations.
/// A name such as 7H or Q♠ gives a card its rank and suit.
class CardsScene final : public PileScene {
 public:
  explicit CardsScene(const Pile& puzzle);

  [[nodiscard]] Text whyUnfit() const override;
  [[nodiscard]] Text describe(const Step& step) const override;

 private:
  [[nodiscard]] Cell idealCell() const override { return {.width = 58, .height = 76}; }
  [[nodiscard]] GroundPlan planAll(const Rect& area, int places) const override;
  [[nodiscard]] Rect bodyOf(Item element, const Rect& box, Cell cell) const override;
  [[nodiscard]] Text caption(int list) const override;
  [[nodiscard]] Text captionWithoutPlaces() const override { return tr("No free cells"); }
  void drawPile(const Frame& frame, int list) const override;
  void drawPlaces(const Frame& frame) const override;
  void drawElement(Picture& picture, const Rect& body, Item element, Appearance appearance) const override;

  /// The final pile is plain stacks, which need show only their top cards.
  bool squared_;
};

}  // namespace stackyard::pile
