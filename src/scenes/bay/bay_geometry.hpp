#pragma once

#include "puzzles/bay/bay_puzzle.hpp"
#include "scenes/geometry.hpp"

namespace stackyard::bay {

/// Where containers go that leave.
enum class Exit : std::uint8_t { none, ship, lane };

/// The lorry lane's place among the rows, which count from 0.
inline constexpr double kLaneRow = -1.2;

/// Where a bay, the crane and any ship or lorry stand in the picture. All the bays of a block have the same place.
class BayGeometry {
 public:
  static constexpr double kWidest = 150;

  struct Parts {
    bool crane = true;
    Exit exit = Exit::none;
    /// The height of the lettering on the quay.
    double legend = 0;
    /// The width of the tiers' numbers, on the left.
    double ruler = 0;
  };

  BayGeometry(const BayPuzzle& puzzle, const Rect& area, Parts parts);

  [[nodiscard]] Rect slot(int stack, int tier) const;
  /// A stack's whole height, up to the crane's girder, and its part of the quay.
  [[nodiscard]] Rect column(int stack) const;
  /// The row and the tier at which a container in that box would be, both from 0.
  [[nodiscard]] Point placeOf(const Rect& box) const;
  /// The place on deck of the container that left as number `index`, from 0.
  [[nodiscard]] Rect berth(int index) const;

  /// The size of a container.
  Point cell;
  /// Everything, with the ruler.
  Rect extent;
  /// All the stacks, up to the height limit.
  Rect bay;
  Rect quay;
  Rect girder;
  /// Empty without a ship.
  Rect hull;
  /// Of a container on the lorry; empty without a lane.
  Rect lorry;
  /// The stacks and any lane, between the gantry's legs.
  Rect span;
  /// Of the top of a container as the crane carries it.
  double cruisingY = 0;

 private:
  void stow(int containers);

  int rows_ = 1;
  double pitch_ = 0;
  Point shipCell_;
  int shipColumns_ = 1;
};

}  // namespace stackyard::bay
