#pragma once

#include <array>
#include <span>

#include "core/solution.hpp"
#include "puzzles/bay/lifts.hpp"
#include "scenes/picture.hpp"

namespace stackyard::figures {

/// Where a crane's time goes: a bar for each kind of motion, split into moves and departures.
class TimeChart {
 public:
  explicit TimeChart(std::span<const bay::Lift> lifts);

  [[nodiscard]] double height() const;
  void draw(Picture& picture, Rect area) const;
  [[nodiscard]] Note inWords() const;

 private:
  /// For moves and for departures.
  using Times = std::array<Nanoseconds, 2>;

  [[nodiscard]] Text shareInWords(Times times) const;

  std::array<Times, 5> motions_{};
  Times total_{};
};

/// Blockers removed against minutes, up to the time `end`, with a mark at `now`.
void drawCurve(Picture& picture, const Rect& area, std::span<const bay::CurvePoint> curve, Nanoseconds end,
               Nanoseconds now);
Note curveInWords(std::span<const bay::CurvePoint> curve);

}  // namespace stackyard::figures
