#include <array>
#include <numbers>
#include <numeric>

#include "core/random.hpp"
#include "scenes/hanoi/flights.hpp"
#include "scenes/hanoi/reversed.hpp"
#include "scenes/motion.hpp"
#include "scenes/paths.hpp"

namespace stackyard::hanoi {
namespace {

constexpr auto kCircleReplacements = std::to_array<ReversedScene::Replacement>({
    {kDisjointStep, phrase("A step is any number of moves of largest circles that share no square.")},
    {kSimultaneousStep,
     phrase("A step lifts any largest circles together and lands each on another square, at most one on each.")},
    {kBatchStep, phrase("A step is any sequence of moves of largest circles in which no circle moves twice.")},
    {kCyclicGraph, phrase("A circle may go only to the next square, and from the last square to the first.")},
    {kLinearGraph, phrase("A circle may go only to a neighbouring square.")},
    {kStarGraph, phrase("A circle may go only to or from square A.")},
    {kListedGraph, phrase("A circle may go only from {routes}.")},
    {kIncompleteMove, phrase("A move needs a circle or the square that it leaves, and a square to go to.")},
    {kSamePeg, phrase("A circle must go to another square.")},
    {kNoArc, phrase("No circle may go from {from} straight to {to}: the graph has no such arc.")},
    {kTwoLifted, phrase("Only one circle may leave square {square} in a step.")},
    {kTwoLanded, phrase("Only one circle may land on square {square} in a step.")},
    {kWhenDiscMoves,
     phrase(
         "Circle {circle} can move only when no larger circle lies in its square, or in the square where it arrives.")},
    {kMoveDiscsPhase, phrase("Move circles {first} to {last} from {from} to {to}")},
    {kGatherPhase, phrase("Gather the circles in a tower")},
});

constexpr ReversedScene::Words kCircleWords{
    .item = {"circle", phrasec("noun", "circle"), phrasen("{count} circle", "{count} circles"),
             phrase("circle {name}")},
    .stack = {"square", phrasec("noun", "square"), phrasen("{count} square", "{count} squares"),
              phrase("square {name}")},
    .legend = phrase("Circle {name} is the largest."),
    .unfit = phrase("This rule lets discs lie in more than one order, but the order of circles follows from their "
                    "size. So the towers are shown instead."),
    .oneAtATime = phrase("Move one circle at a time."),
    .leavingRule = phrase("only the largest circle of a square may leave it"),
    .arrivingRule = phrase("a circle must be the largest in the square where it arrives"),
    .towerGoal = phrase("Bring all the circles to square {square}."),
    .otherGoal = phrase("Arrange the circles as in the picture of the goal."),
    .clash = phrase("Circle {circle} is smaller than circle {obstacle}: {rule}."),
    .replacements = kCircleReplacements};

void drawCircle(Picture& picture, const Hanoi& puzzle, Item disc, const Rect& box, double height) {
  const Colour colour = discColour(puzzle, disc);
  picture.shadow(box.inset(1).moved({0, 2 + 8 * height}), box.width, 3 + 8 * height, 0.8);
  picture.add(Shape{.box = box, .fill = colour, .radius = box.width / 2, .finish = Finish::ball});
  if (box.width < 11) return;
  picture.add(Label{.at = box.centre(),
                    .text = verbatim(puzzle.itemName(disc)),
                    .colour = inkOn(colour),
                    .size = std::clamp(box.width * 0.42, 9.0, 19.0),
                    .bold = true});
}

}  // namespace

CirclesScene::CirclesScene(const Hanoi& puzzle) : ReversedScene(puzzle, kCircleWords), cells_(puzzle.discs()) {
  std::iota(cells_.begin(), cells_.end(), 0);
  Random(1).shuffle(cells_);
}

void CirclesScene::paint(Picture& picture, const Rect& area, const Moment& moment, const Marks& marks) const {
  const int pegs = puzzle().rules().pegs;
  const int discs = puzzle().discs();
  const double legend = legendHeight(puzzle(), marks);
  const double pitch = std::clamp(std::min(area.width / pegs, area.height - legend), 1.0, 340.0);
  Rect row = Rect::around(area.centre(), pitch * pegs, pitch + legend);
  if (marks.grounded) row.top = area.bottom() - row.height;
  drawLegend(picture, row.cutBottom(legend), puzzle(), marks);
  const auto square = [&](int peg) { return Rect{row.left + peg * pitch, row.top, pitch, pitch}.inset(pitch * 0.04); };

  const int columns = std::max(static_cast<int>(std::ceil(std::sqrt(discs))), 2);
  const int rows = std::max((discs + columns - 1) / columns, 1);
  const auto resting = [&](Item disc, int peg) {
    const Rect room = square(peg).inset(pitch * 0.03);
    const int cell = cells_[disc - 1];
    const int line = cell / columns;
    const double size = room.width / columns * mix(0.96, 0.36, static_cast<double>(disc - 1) / std::max(discs - 1, 2));
    return Rect::around(room.at((cell % columns + 0.5) / columns, (line + 0.5) / rows), size, size);
  };

  const Palette& colours = picture.colours();
  for (int peg = 0; peg < pegs; ++peg) {
    picture.add(Shape{.box = square(peg),
                      .fill = colours.panel,
                      .radius = pitch * 0.04,
                      .stroke = colours.metal,
                      .strokeWidth = 1.5});
    picture.add(Target{.box = {row.left + peg * pitch, row.top, pitch, pitch + legend},
                       .stack = peg,
                       .wholeStack = true,
                       .anchor = square(peg).centre()});
  }
  std::vector<Flight> lifted;
  for (const Flight& flight : flightsAt(puzzle(), moment)) {
    const Rect box = resting(flight.disc, flight.pegPlace().peg);
    if (flight.airborne() || (marks.held && marks.held->item == flight.disc)) {
      lifted.push_back(flight);
      continue;
    }
    const Picture::Receding receding(picture, marks.recedes(flight.disc));
    drawCircle(picture, puzzle(), flight.disc, box, 0);
    // A small circle is hard to hit, so its whole cell counts.
    const double reach = pitch * 0.86 / columns;
    picture.add(Target{.box = Rect::around(box.centre(), reach, reach),
                       .stack = flight.pegPlace().peg,
                       .item = flight.disc,
                       .anchor = box.centre()});
  }

  for (const Move& move : marks.lastMove ? moment.moves : Step()) {
    const Point from = resting(move.item, move.from).centre();
    const Rect to = resting(move.item, move.to);
    const double rightwards = move.to > move.from ? 1 : -1;
    const Point rim = to.centre() + Point{-0.8 * rightwards, -0.6} * (to.width / 2 + 3);
    picture.trail(bentPath(from, rim, rightwards * pitch * 0.14), std::clamp(pitch / 70, 2.0, 4.0));
  }
  for (const Flight& flight : lifted) {
    picture.nextLayer();
    const Picture::Receding receding(picture, marks.recedes(flight.disc));
    const Rect from = resting(flight.disc, flight.from.peg);
    const double height = flight.airborne() ? std::sin(std::numbers::pi * flight.fraction) : 1;
    Point centre = mix(from.centre(), resting(flight.disc, flight.to.peg).centre(), ease(flight.fraction));
    if (!flight.airborne()) centre = marks.pointer.value_or(centre - Point{0, 6});
    drawCircle(picture, puzzle(), flight.disc,
               Rect::around(centre, from.width, from.width).inset(-from.width * 0.06 * height), height);
  }
}

}  // namespace stackyard::hanoi
