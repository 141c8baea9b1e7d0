#include "scenes/hanoi/board.hpp"

#include <cstdlib>

namespace stackyard::hanoi {
namespace {

constexpr double kLetterRow = 36;
constexpr double kBadgeRadius = 13;
constexpr double kDepthPerPeg = 7;

/// How many pegs the longest arc passes under.
int longestSkip(const Rules& rules) {
  int longest = 0;
  for (int from = 0; from < rules.pegs; ++from) {
    for (int to = 0; to < rules.pegs; ++to) {
      if (rules.allows(from, to)) longest = std::max(longest, std::abs(to - from) - 1);
    }
  }
  return longest;
}

void drawArc(Picture& picture, Point from, Point to, int skipped, bool bothWays) {
  const Colour colour = mix(picture.colours().mutedInk, picture.colours().stage, 0.25);
  const double rightwards = to.x > from.x ? 1 : -1;
  const Point clearance = skipped == 0 ? Point{kBadgeRadius + 5, 0} : Point{kBadgeRadius, kBadgeRadius};
  const Point tail = from + Point{rightwards * clearance.x, clearance.y};
  const Point tip = to + Point{-rightwards * clearance.x, clearance.y};
  const double bend = skipped == 0 ? 0 : -rightwards * (10 + kDepthPerPeg * skipped);
  if (!bothWays) {
    picture.arrow(tail, tip, 1.5, colour, bend);
    return;
  }
  const Point middle = mix(tail, tip, 0.5) + Point{0, std::abs(bend)};
  picture.arrow(middle, tip, 1.5, colour, bend / 4);
  picture.arrow(middle, tail, 1.5, colour, -bend / 4);
}

}  // namespace

const Hanoi* towersIn(const Puzzle& puzzle) { return dynamic_cast<const Hanoi*>(&puzzle); }

std::optional<int> goalPeg(const Hanoi& puzzle) {
  const int pegs = puzzle.rules().pegs;
  for (int peg = pegs - 1; peg >= 0; --peg) {
    if (std::ssize(puzzle.task().goal[peg]) == puzzle.discs() && puzzle.task().goal == tower(puzzle.discs(), pegs, peg))
      return peg;
  }
  return std::nullopt;
}

Colour discColour(const Hanoi& puzzle, Item disc) {
  if (puzzle.disguise()) return categoryColour(puzzle.disguise()->colour);
  return rankColour(static_cast<double>(disc - 1) / std::max(puzzle.discs() - 1, 3));
}

double legendHeight(const Hanoi& puzzle, const Marks& marks) {
  if (marks.miniature) return 0;
  const int skipped = puzzle.rules().isComplete() ? 0 : longestSkip(puzzle.rules());
  return kLetterRow + (skipped > 0 ? 12 + kDepthPerPeg * skipped : 6);
}

void drawLegend(Picture& picture, const Rect& strip, const Hanoi& puzzle, const Marks& marks) {
  if (marks.miniature) return;
  const Palette& colours = picture.colours();
  const Rules& rules = puzzle.rules();
  const auto badge = [&](int peg) {
    return Point{strip.at((peg + 0.5) / rules.pegs, 0).x, strip.top + kLetterRow * 0.6};
  };
  const std::optional<int> goal = marks.editing ? std::nullopt : goalPeg(puzzle);
  const bool roomForWord = rules.isComplete() && strip.width / rules.pegs > 100;

  for (int peg = 0; peg < rules.pegs; ++peg) {
    const bool isGoal = peg == goal;
    picture.circle(badge(peg), kBadgeRadius, isGoal ? colours.accent : colours.well);
    picture.add(Label{.at = badge(peg),
                      .text = verbatim(puzzle.stackName(peg)),
                      .colour = isGoal ? colours.onAccent : colours.ink,
                      .size = 14,
                      .bold = true});
    if (isGoal && roomForWord) {
      const Point beside = badge(peg) + Point{kBadgeRadius + 6, 0};
      picture.add(Label{.at = beside, .text = trc("peg", "goal"), .colour = colours.mutedInk, .align = Align::left});
    }
  }
  if (rules.isComplete()) return;
  for (int from = 0; from < rules.pegs; ++from) {
    for (int to = 0; to < rules.pegs; ++to) {
      const bool bothWays = rules.allows(to, from);
      if (!rules.allows(from, to) || (bothWays && to < from)) continue;
      drawArc(picture, badge(from), badge(to), std::abs(to - from) - 1, bothWays);
    }
  }
}

}  // namespace stackyard::hanoi
