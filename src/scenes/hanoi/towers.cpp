#include "scenes/hanoi/towers.hpp"

#include "scenes/hanoi/table.hpp"

namespace stackyard::hanoi {
namespace {

/// The ellipse in which a peg meets the board or a disc.
Rect socket(const Table& table, const Hanoi& puzzle, Point centre) {
  const double width = table.pitch * (puzzle.discs() > 20 ? 0.025 : 0.05);
  return Rect::around(centre, width, 2 * table.rise * width / (0.7 * table.pitch));
}

/// From its tip down to the socket.
void drawPeg(Picture& picture, const Table& table, const Rect& socket) {
  const double tip = table.top - socket.height / 2;
  picture.shadow(socket.inset(-socket.width * 0.15, -socket.height * 0.15), socket.height, 1.5);
  picture.add(Shape{.box = {socket.left, tip, socket.width, socket.bottom() - tip},
                    .fill = picture.colours().metal,
                    .radius = socket.height / 2,
                    .finish = Finish::cylinder});
}

void drawDisc(Picture& picture, const Table& table, const Hanoi& puzzle, const Placed& placed) {
  const Picture::Receding receding(picture, placed.recedes);
  const Colour colour = discColour(puzzle, placed.disc);
  const double rise = table.riseOf(placed.disc);
  picture.add(Shape{.box = table.box(placed), .fill = colour, .radius = rise, .finish = Finish::cylinder});
  const Rect hole = socket(table, puzzle, placed.at - Point{0, table.thickness}).inset(-1, -0.4);
  picture.add(
      Shape{.box = hole, .fill = mix(colour, rgb(0), 0.55), .radius = hole.height / 2, .finish = Finish::cylinder});
  table.drawNumber(picture, placed, rise);
}

}  // namespace

void TowersScene::paint(Picture& picture, const Rect& area, const Moment& moment, const Marks& marks) const {
  const Table table(puzzle_, Solid::disc, area, moment, marks);
  const int pegs = puzzle_.rules().pegs;
  table.drawBoard(picture);
  for (int peg = 0; peg < pegs; ++peg) drawPeg(picture, table, socket(table, puzzle_, table.foot(peg)));

  std::vector<std::optional<Point>> highestThreaded(pegs);
  for (const Placed& placed : table.solids) {
    drawDisc(picture, table, puzzle_, placed);
    if (placed.at.y > table.top) highestThreaded[placed.peg] = placed.at - Point{0, table.thickness};
  }
  // Each peg comes out again through the highest disc that is on it.
  for (const std::optional<Point>& exit : highestThreaded) {
    if (exit && exit->y > table.top) drawPeg(picture, table, socket(table, puzzle_, *exit));
  }

  picture.nextLayer();
  if (table.held) drawDisc(picture, table, puzzle_, *table.held);
  table.finish(picture);
}

}  // namespace stackyard::hanoi
