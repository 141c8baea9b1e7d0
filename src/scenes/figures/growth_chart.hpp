#pragma once

#include "scenes/figures/growth.hpp"
#include "scenes/picture.hpp"

namespace stackyard::figures {

inline constexpr double kGrowthTableHeight = 38 * kRuleSetCount;

Colour ruleSetColour(int ruleSet, const Palette& colours);

/// Steps against discs, a curve for each rule set.
class GrowthChart {
 public:
  GrowthChart(const Growth& growth, const Rect& area, bool logarithmic);

  [[nodiscard]] int discsAt(Point point) const;
  /// Marks the tower of `discs`.
  void draw(Picture& picture, int discs) const;
  /// Shows how far a race on that tower has got.
  void drawProgress(Picture& picture, int discs, const Count& steps) const;

 private:
  [[nodiscard]] Point place(int discs, const Count& steps) const;
  void drawAxes(Picture& picture) const;
  void drawNames(Picture& picture) const;

  const Growth& growth_;
  Rect plot_;
  double namesWidth_ = 0;
  bool logarithmic_;
  /// The steps at each grid line, from the bottom.
  std::vector<Count> grid_;
  Count top_;
};

/// For one tower: each rule set's recurrence, steps, and time at a step a second.
void drawGrowthTable(Picture& picture, Rect area, const Growth& growth, int discs);

}  // namespace stackyard::figures
