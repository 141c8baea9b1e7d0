#pragma once

#include <cstdint>
#include <optional>
#include <vector>

#include "scenes/hanoi/flights.hpp"
#include "scenes/scene.hpp"

namespace stackyard::hanoi {

enum class Solid : std::uint8_t { disc, cup };

/// A disc or cup where it is now. Its place is the middle of its underside.
struct Placed {
  Item disc = 0;
  int peg = 0;
  Point at;
  /// It is moving or in hand, or has just moved.
  bool inPlay = false;
  bool recedes = false;
};

/// Solids stacked on a board, seen from a little above: all that towers and cups have in common.
class Table {
 public:
  Table(const Hanoi& puzzle, Solid solid, Rect area, const Moment& moment, const Marks& marks);

  [[nodiscard]] Point foot(int peg) const { return place(PegPlace{peg, 0}); }
  [[nodiscard]] double width(Item disc) const;
  /// Half the height of the solid's elliptical top.
  [[nodiscard]] double riseOf(Item disc) const { return rise * width(disc) / (kWidest * pitch); }
  [[nodiscard]] Rect box(const Placed& placed) const;

  /// The board, with the shadows on it.
  void drawBoard(Picture& picture) const;
  /// Writes the solid's number on its side, `lowering` below the middle, if there is room.
  void drawNumber(Picture& picture, const Placed& placed, double lowering) const;
  /// The legend, the last moves and the targets, and tags on the solids in play if they are too thin for a number.
  void finish(Picture& picture) const;

  /// The distance between pegs.
  double pitch = 0;
  double rise = 0;
  double thickness = 0;
  /// How high a stack of all the solids reaches, with a little to spare.
  double top = 0;
  /// From the lowest to the highest, which is the order to draw them in; without the one in hand.
  std::vector<Placed> solids;
  std::optional<Placed> held;

 private:
  static constexpr double kWidest = 0.88;

  void layOut(Rect area);
  [[nodiscard]] Point place(PegPlace pegPlace) const;
  [[nodiscard]] Point place(const Flight& flight) const;
  [[nodiscard]] double cruisingY(int lane) const { return top - rise - lane * (thickness + 2 * rise); }
  void drawLastMoves(Picture& picture) const;
  void addTargets(Picture& picture) const;

  const Hanoi& puzzle_;
  Solid solid_;
  const Moment& moment_;
  const Marks& marks_;
  std::vector<Flight> flights_;
  double floor_ = 0;
  Rect row_;
  Rect legend_;
};

}  // namespace stackyard::hanoi
