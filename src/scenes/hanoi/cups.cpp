#include <array>

#include "scenes/hanoi/reversed.hpp"
#include "scenes/hanoi/table.hpp"

namespace stackyard::hanoi {
namespace {

constexpr auto kCupReplacements = std::to_array<ReversedScene::Replacement>({
    {kDisjointStep, phrase("A step is any number of moves of largest cups that share no place.")},
    {kSimultaneousStep,
     phrase("A step lifts any largest cups together and lands each on another place, at most one on each.")},
    {kBatchStep, phrase("A step is any sequence of moves of largest cups in which no cup moves twice.")},
    {kCyclicGraph, phrase("A cup may go only to the next place, and from the last place to the first.")},
    {kLinearGraph, phrase("A cup may go only to a neighbouring place.")},
    {kStarGraph, phrase("A cup may go only to or from place A.")},
    {kListedGraph, phrase("A cup may go only from {routes}.")},
    {kIncompleteMove, phrase("A move needs a cup or the place that it leaves, and a place to go to.")},
    {kSamePeg, phrase("A cup must go to another place.")},
    {kNoArc, phrase("No cup may go from {from} straight to {to}: the graph has no such arc.")},
    {kTwoLifted, phrase("Only one cup may leave place {place} in a step.")},
    {kTwoLanded, phrase("Only one cup may land on place {place} in a step.")},
    {kWhenDiscMoves,
     phrase("Cup {cup} can move only when no larger cup stands on it, or at the place where it lands.")},
    {kMoveDiscsPhase, phrase("Move cups {first} to {last} from {from} to {to}")},
    {kGatherPhase, phrase("Gather the cups in a tower")},
});

constexpr ReversedScene::Words kCupWords{
    .item = {"cup", phrasec("noun", "cup"), phrasen("{count} cup", "{count} cups"), phrase("cup {name}")},
    .stack = {"place", phrasec("for cups", "place"), phrasen("{count} place", "{count} places"),
              phrasec("for cups", "place {name}")},
    .legend = phrase("Cup {name} is the largest."),
    .unfit = phrase("This rule lets discs lie in more than one order, but the order of cups follows from their size. "
                    "So the towers are shown instead."),
    .oneAtATime = phrase("Move one cup at a time."),
    .leavingRule = phrase("only the top cup of a stack can be lifted"),
    .arrivingRule = phrase("a cup can stand only on the table or on a smaller cup"),
    .towerGoal = phrase("Bring all the cups to place {place}."),
    .otherGoal = phrase("Arrange the cups as in the picture of the goal."),
    .clash = phrase("Cup {cup} would drop inside cup {obstacle}: {rule}."),
    .replacements = kCupReplacements};

void drawCup(Picture& picture, const Table& table, const Hanoi& puzzle, const Placed& placed) {
  const Picture::Receding receding(picture, placed.recedes);
  // Its base must stay wider than the rim of the next smaller cup, or it would seem to sink in.
  const double step = table.width(1) - table.width(2);
  const double narrowing = placed.disc == puzzle.discs() ? 0.22 : std::min(0.22, 0.8 * step / table.width(placed.disc));
  const double rise = table.riseOf(placed.disc);
  const Rect box = table.box(placed);
  const Colour colour = discColour(puzzle, placed.disc);
  const double handle = std::min(table.thickness * 0.62, table.pitch * 0.15);
  picture.add(Shape{.box = Rect::around(box.at(1 - narrowing / 4, 0.5), handle, handle),
                    .radius = handle / 2,
                    .stroke = mix(colour, rgb(0), 0.22),
                    .strokeWidth = handle * 0.17});
  picture.add(Shape{.box = box, .fill = colour, .radius = rise, .finish = Finish::cup, .taper = -narrowing});
  table.drawNumber(picture, placed, rise);
}

}  // namespace

CupsScene::CupsScene(const Hanoi& puzzle) : ReversedScene(puzzle, kCupWords) {}

void CupsScene::paint(Picture& picture, const Rect& area, const Moment& moment, const Marks& marks) const {
  const Table table(puzzle(), Solid::cup, area, moment, marks);
  table.drawBoard(picture);
  for (int peg = 0; peg < puzzle().rules().pegs; ++peg) {
    const Rect mat = Rect::around(table.foot(peg), table.pitch * 0.8, table.rise * 2);
    picture.add(
        Shape{.box = mat, .fill = picture.colours().ink.faded(0.12), .radius = table.rise, .finish = Finish::cylinder});
  }
  for (const Placed& placed : table.solids) drawCup(picture, table, puzzle(), placed);
  picture.nextLayer();
  if (table.held) drawCup(picture, table, puzzle(), *table.held);
  table.finish(picture);
}

}  // namespace stackyard::hanoi
