#pragma once

#include "scenes/pile/pile_scene.hpp"

namespace stackyard::pile {

/// A game of patience: the start pile is the tableau, the places are free cells, and the final pile the foundations.
/// Plain stacks are fanned or squared. A pile that branches is spread out, with an arrow for each arc.
class CardsScene final : public PileScene {
 public:
  explicit CardsScene(const Pile& puzzle);

  [[nodiscard]] Text whyUnfit() const override;
  [[nodiscard]] Text describe(const Step& step) const override;

 private:
  [[nodiscard]] Sizing sizing() const override;
  [[nodiscard]] const FlatLayout& layoutToEdit(int list) const override;
  [[nodiscard]] Rect bodyOf(Item element, const Rect& box, Cell cell) const override;
  [[nodiscard]] Text caption(int list) const override;
  [[nodiscard]] Text captionWithoutPlaces() const override { return tr("No free cells"); }
  void drawBackdrop(const Frame& frame) const override;
  void drawPile(const Frame& frame, int list) const override;
  void drawPlaces(const Frame& frame) const override;
  void drawElement(Picture& picture, const Rect& body, Item element, Appearance appearance) const override;

  void drawSquared(const Frame& frame) const;

  /// The final pile is plain stacks, which need show only their top cards and what comes next.
  bool squared_;
  FlatLayout fannedGoal_;
};

}  // namespace stackyard::pile
