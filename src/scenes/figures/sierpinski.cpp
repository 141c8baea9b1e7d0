#include "scenes/figures/sierpinski.hpp"

#include <array>
#include <numbers>

#include "core/text.hpp"
#include "scenes/hanoi/board.hpp"

namespace stackyard::figures {
namespace {

constexpr double kHeight = std::numbers::sqrt3 / 2;
/// From the centre to the top, left and right corners.
constexpr std::array kCorners{Point{0, -kHeight * 2 / 3}, Point{-0.5, kHeight / 3}, Point{0.5, kHeight / 3}};

// In pixels: a smaller triangle is filled instead of divided, and a shorter edge gets no dots at its ends.
constexpr double kSmallestDivided = 7;
constexpr double kShortestDotted = 11;

}  // namespace

/// The positions that agree on the pegs of the discs larger than some size.
struct Sierpinski::Cell {
  Point centre;
  double side = 1;
  /// At each corner, the peg that holds all the smaller discs.
  std::array<int, 3> pegAt{0, 1, 2};

  /// The next disc leaves this third only when the smaller ones are out of its way, so two corners change places.
  [[nodiscard]] Cell third(int corner) const {
    Cell inner{.centre = centre + kCorners[corner] * (side / 2), .side = side / 2, .pegAt = pegAt};
    std::swap(inner.pegAt[(corner + 1) % 3], inner.pegAt[(corner + 2) % 3]);
    return inner;
  }
};

std::unique_ptr<GraphMap> Sierpinski::of(const Puzzle& puzzle) {
  const hanoi::Hanoi* towers = hanoi::towersIn(puzzle);
  if (towers == nullptr) return nullptr;
  const hanoi::Rules& rules = towers->rules();
  const bool oneAtATime = rules.parallel == hanoi::Parallel::none || rules.parallel == hanoi::Parallel::disjoint;
  return rules.pegs == 3 && rules.isOrdered() && oneAtATime ? std::make_unique<Sierpinski>(towers->task()) : nullptr;
}

Text Sierpinski::summary() const {
  const Count positions = Count::power(3, discs_);
  if (discs_ > 15) return tr("3^{discs} positions", discs_);
  int joinedPairs = 0;
  for (int peg = 0; peg < 3; ++peg) {
    if (rules_.allows(peg, (peg + 1) % 3) || rules_.allows((peg + 1) % 3, peg)) ++joinedPairs;
  }
  return sizeInWords(positions, (positions - 1) / 2 * joinedPairs);
}

Rect Sierpinski::bounds() const {
  const double side = std::max(1 - edgeLength(), 0.5);
  return {-side / 2, kCorners[0].y * side, side, kHeight * side};
}

Point Sierpinski::placeOf(const Position& position) const {
  std::vector<int> pegOf(discs_ + 1);
  for (int peg = 0; peg < 3; ++peg) {
    for (const Item disc : position[peg]) pegOf[disc] = peg;
  }
  Cell cell;
  for (Item disc = discs_; disc > 0; --disc) {
    cell = cell.third(static_cast<int>(std::ranges::find(cell.pegAt, pegOf[disc]) - cell.pegAt.begin()));
  }
  return cell.centre;
}

Position Sierpinski::positionNear(Point place) const {
  Position position(3);
  Cell cell;
  for (Item disc = discs_; disc > 0; --disc) {
    const Point offset = place - cell.centre;
    const auto towards = [offset](int corner) { return offset.x * kCorners[corner].x + offset.y * kCorners[corner].y; };
    const int lower = towards(1) > towards(2) ? 1 : 2;
    const int corner = towards(0) > towards(lower) ? 0 : lower;
    position[cell.pegAt[corner]].push_back(disc);
    cell = cell.third(corner);
  }
  return position;
}

std::vector<Spot> Sierpinski::drawEdges(Picture& picture, const Camera& camera) const {
  std::vector<Spot> spots;
  std::string pegs;
  drawCell(picture, camera, {.centre = camera.toScreen({}), .side = camera.scale}, pegs, spots);
  return spots;
}

/// The cell is in pixels, and `pegs` holds the letters of the larger discs' pegs.
void Sierpinski::drawCell(Picture& picture, const Camera& camera, const Cell& cell, std::string& pegs,
                          std::vector<Spot>& spots) const {
  if (!camera.sees(cell.centre, cell.side * 0.6)) return;
  if (std::ssize(pegs) == discs_) {
    const bool labelled = cell.side > 7.0 * discs_ + 24;
    if (cell.side >= kShortestDotted) spots.push_back({.at = cell.centre, .label = labelled ? pegs : ""});
    return;
  }
  const Colour colour = edgeColour(picture.colours());
  if (cell.side < kSmallestDivided) {
    const Point middle = cell.centre - Point{0, cell.side * kHeight / 6};
    picture.add(Shape{.box = Rect::around(middle, cell.side, cell.side * kHeight), .fill = colour, .taper = 1});
    return;
  }

  const double edge = std::ldexp(camera.scale, -discs_);
  for (int corner = 0; corner < 3; ++corner) {
    pegs += static_cast<char>('A' + cell.pegAt[corner]);
    drawCell(picture, camera, cell.third(corner), pegs, spots);
    pegs.pop_back();

    // The one move of this cell's largest disc that joins two of its thirds.
    const int next = (corner + 1) % 3;
    const bool forth = rules_.allows(cell.pegAt[corner], cell.pegAt[next]);
    const bool back = rules_.allows(cell.pegAt[next], cell.pegAt[corner]);
    const Point middle = cell.centre + (kCorners[corner] + kCorners[next]) * ((cell.side - edge) / 2);
    const Point half = (kCorners[next] - kCorners[corner]) * (forth ? edge / 2 : -edge / 2);
    if (2 * edge >= kSmallestDivided && (forth || back) && camera.sees(middle, edge)) {
      drawEdge(picture, middle - half, middle + half, forth != back, colour);
    }
  }
}

}  // namespace stackyard::figures
