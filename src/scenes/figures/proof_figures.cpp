#include "scenes/figures/proof_figures.hpp"

#include <algorithm>

#include "puzzles/hanoi/lengths.hpp"
#include "puzzles/hanoi/plans/shuffle.hpp"
#include "scenes/hanoi/board.hpp"

namespace stackyard::figures {
namespace {

using hanoi::Claim;

constexpr double kCaptionRow = 20;
constexpr double kBarRow = 36;
constexpr double kTallestCell = 26;
/// A larger staircase is drawn to scale, with this many columns.
constexpr int kMostColumns = 20;
constexpr int kMostPiles = 7;
constexpr double kPositionsRow = 92;
/// More discs would be a blur at that size.
constexpr int kMostInMiniature = 12;

bool showsPiles(Claim claim) { return claim >= Claim::shuffleOrder && claim <= Claim::sameOrder; }
int barRows(const ProofMoment& moment) {
  return std::min(moment.claim < Claim::recurrence ? 2 : 4, moment.proof.discs);
}

/// The height of the four positions above the bar; 0 where they are left out.
double positionsHeight(const ProofMoment& moment, double most) {
  const bool fit = moment.puzzle.discs() <= kMostInMiniature && most >= kPositionsRow + kBarRow * barRows(moment);
  return fit ? kPositionsRow : 0;
}

class ProofFigure {
 public:
  ProofFigure(Picture& picture, const ProofMoment& moment)
      : picture_(picture),
        colours_(picture.colours()),
        moment_(moment),
        claim_(moment.claim),
        discs_(moment.proof.discs),
        rounds_(discs_ - 1),
        columns_(std::min(rounds_, kMostColumns)),
        round_(moment.proof.roundAt(claim_, moment.step)) {}

  void draw(Rect box) {
    if (!moment_.proof.relaxed) {
      if (const double height = positionsHeight(moment_, box.height); height > 0) drawPositions(box.cutTop(height));
      return drawBar(box.cutTop(box.height / barRows(moment_)), discs_, moment_.step);
    }
    if (showsPiles(claim_)) return drawPiles(box);
    if (claim_ == Claim::rectangle) return drawRectangle(box);
    if (claim_ >= Claim::emptyPeg && claim_ <= Claim::shuffleSum) return drawShuffle(box);
    drawPhases(box);
  }

 private:
  void write(Point at, const Text& text, Colour colour, double size = 12, double mostWidth = 0) {
    picture_.add(Label{.at = at, .text = text, .colour = colour, .size = size, .bold = true, .mostWidth = mostWidth});
  }

  void fill(const Rect& box, Colour colour, double radius) {
    picture_.add(Shape{.box = box, .fill = colour, .radius = std::min({radius, box.width / 2, box.height / 2})});
  }

  void ring(const Rect& box) {
    picture_.add(Shape{.box = box.inset(-2), .radius = 6, .stroke = colours_.accent, .strokeWidth = 2});
  }

  /// As on the stage, unless the figure shows only the few smallest discs, which are all alike there.
  [[nodiscard]] Colour colourOf(Item disc) const {
    const bool few = showsPiles(claim_) && rounds_ > kMostPiles;
    return few ? rankColour(static_cast<double>(disc - 1) / kMostPiles) : hanoi::discColour(moment_.puzzle, disc);
  }

  /// In the disc's colour, with its number if there is room.
  void drawDisc(const Rect& box, Item disc, bool strong, bool numbered = true) {
    const Colour colour = mix(colours_.panel, colourOf(disc), strong ? 1 : 0.28);
    fill(box, colour, numbered ? 4 : 0);
    const double size = std::min({12.0, box.height - 1, 12 * (box.width - 2) / textWidth(concat(disc), 12)});
    if (numbered && size >= 8) write(box.centre(), notation("#", {disc}), strong ? inkOn(colour) : colours_.ink, size);
  }

  /// The start, either side of the largest disc's move, and the goal.
  void drawPositions(Rect row) {
    constexpr double kGap = 16;
    const Count half = hanoi::classicLength(discs_ - 1);
    const double width = (row.width - 3 * kGap) / 4;
    row.cutBottom(8);
    for (const Count& step : {Count(0), half, half + 1, moment_.proof.length}) {
      if (step > 0) write(row.cutLeft(kGap).centre(), notation("→"), colours_.mutedInk);
      const Rect card = row.cutLeft(width);
      fill(card, colours_.stage, 6);
      moment_.scene.draw(picture_, card.inset(3, 8), Moment::at(moment_.plan.positionAfter(step)), {.miniature = true});
      if (step == moment_.step) ring(card.inset(2));
    }
  }

  /// The moves of a tower, of which `made` are made, and beneath them their three parts.
  void drawBar(const Rect& row, int discs, const Count& made) {
    const Rect bar = row.inset(1, 3);
    fill(bar, colours_.well, 5);
    const double share = std::clamp(made, Count(0), hanoi::classicLength(discs)).ratio(hanoi::classicLength(discs));
    if (share > 0) fill(Rect(bar).cutLeft(bar.width * share), mix(colours_.well, colours_.accent, 0.3), 5);
    const Text name = notation("T(#)", {discs});
    if (picture_.textWidth(name, 12) < bar.width - 2) write(bar.centre(), name, colours_.ink);
    if (discs_ - discs + 1 == barRows(moment_)) return;

    Rect before = row.moved({0, row.height});
    const double moveWidth = std::min(before.width / 4, 34.0);
    const Rect after = before.cutRight((before.width - moveWidth) / 2);
    const Rect move = before.cutRight(moveWidth).inset(2, 3);
    const Count half = hanoi::classicLength(discs - 1);
    drawBar(before, discs - 1, made);
    drawBar(after, discs - 1, made - half - 1);
    drawDisc(move, discs, made > half);
    if (claim_ == Claim::towerBefore) ring(before.inset(1, 3));
    if (claim_ == Claim::towerAfter) ring(after.inset(1, 3));
    if (claim_ == Claim::forcedPosition || claim_ == Claim::largestMoves) ring(move);
  }

  [[nodiscard]] bool isExact() const { return columns_ == rounds_; }
  [[nodiscard]] int roundOf(int column) const { return column * rounds_ / columns_; }

  /// A block for each move of the column's round, standing on `foot`, which is the size of one. Returns their outline.
  Rect drawRound(const Rect& foot, int column, bool unshuffle) {
    const int round = roundOf(column);
    // The claim is about the whole plan.
    const int step = (claim_ == Claim::relaxedTotal ? moment_.proof.length : moment_.step).toInt();
    for (int block = 0; block < column; ++block) {
      const int height = block * round / column;
      const int index = hanoi::movesInRounds(round - 1) + height;
      const bool made = unshuffle ? hanoi::relaxedLength(discs_) - index <= step : index < step;
      const Rect box = foot.moved({0, -block * foot.height});
      drawDisc(isExact() ? box.inset(1) : box.inset(0.5, -0.3), hanoi::discAt(round, height), made, isExact());
    }
    return {foot.left, foot.bottom() - column * foot.height, foot.width, column * foot.height};
  }

  /// The first of that many blocks side by side, at the foot of the box and above its captions.
  static Rect firstBlock(const Rect& box, int across, int high) {
    const double width = std::min(box.width / across, 48.0);
    const double height = (box.height - kCaptionRow - 2) / high;
    return {box.centre().x - width * across / 2, box.bottom() - kCaptionRow - height, width, height};
  }
  static Rect shifted(const Rect& block, double blocks) { return block.moved({blocks * block.width, 0}); }
  static Point under(const Rect& block) { return block.at(0.5, 1) + Point{0, 12}; }

  void drawShuffle(const Rect& box) {
    const Rect first = firstBlock(box, columns_, columns_);
    Rect ringed;
    for (int column = 1; column <= columns_; ++column) {
      const Rect foot = shifted(first, column - 1);
      const Rect whole = drawRound(foot, column, false);
      const bool current = round_ > 0 && round_ <= rounds_ && column == std::max(1, round_ * columns_ / rounds_);
      if (current) ringed = whole;
      if (isExact()) {
        write(under(foot), notation("#", {column}), current ? colours_.accent : colours_.ink);
        if (column > 1 && foot.width > 26) write(under(shifted(foot, -0.5)), notation("+"), colours_.mutedInk);
      }
    }
    if (ringed.width > 0) ring(ringed);
    if (isExact()) return;
    write(under(shifted(first, 1)), notation("1 + 2 + …"), colours_.ink);
    write(under(shifted(first, columns_ - 2)), notation("… + #", {rounds_}), colours_.ink);
  }

  void drawPhases(const Rect& box) {
    const Rect first = firstBlock(box, 2 * columns_ + 2, columns_);
    const Rect middle = shifted(first, columns_ + 0.5);
    const int moves = hanoi::movesInRounds(rounds_);
    for (int column = 1; column <= columns_; ++column) {
      drawRound(shifted(first, column - 1), column, false);
      drawRound(shifted(first, 2 * columns_ + 2 - column), column, true);
    }
    drawDisc(middle.inset(isExact() ? 1 : 0), discs_, true);
    if (claim_ == Claim::largestMoves) ring(middle);
    const double reach = std::max(first.width * (columns_ + 2) / 2, 76.0);
    const auto caption = [&](double side, const Text& phase, bool current) {
      write(under(middle) + Point{side * reach, 0}, tr("{phase}: {moves}", phase, readable(moves)),
            current ? colours_.accent : colours_.ink, 12, 2 * reach - 20);
    };
    caption(-1, trc("phase", "Shuffle"), false);
    caption(1, trc("phase", "Unshuffle"), claim_ == Claim::backwards);
    write(under(middle), notation("1"), colours_.ink);
  }

  /// The unshuffle's rounds hang from above, each over the round of the shuffle that it fills up.
  void drawRectangle(const Rect& box) {
    Rect first = firstBlock(box.inset(50, 0), columns_, columns_ + 1);
    const double side = std::min(first.width, first.height * 1.5);
    first = {box.centre().x - side * columns_ / 2, first.top, side, first.height};
    for (int column = 1; column <= columns_; ++column) {
      for (int block = 0; block <= columns_; ++block) {
        const bool shuffle = block < column;
        const Rect cell = shifted(first, column - 1).moved({0, -block * first.height - (shuffle ? 0 : 2)});
        fill(isExact() ? cell.inset(1) : cell.inset(-0.3),
             shuffle ? colours_.accent : mix(colours_.panel, colours_.accent, 0.4), isExact() ? 4 : 0);
      }
    }
    write(under(shifted(first, (columns_ - 1) / 2.0)), readable(rounds_), colours_.ink);
    write({first.left - 22, first.bottom() - first.height * (columns_ + 1) / 2}, readable(discs_), colours_.ink);
    const Rect last = shifted(first, columns_ - 0.5).moved({12, 0});
    drawDisc(shifted(last, 0.5).inset(1), discs_, true);
    write(under(shifted(last, 0.5)), notation("+ 1"), colours_.ink);
  }

  /// The piles of the smallest rounds, in the order of the phase, with the two ends of each picked out.
  void drawPiles(const Rect& box) {
    const bool unshuffle = claim_ != Claim::shuffleOrder;
    const int piles = std::min(rounds_, kMostPiles);
    const int places = piles + (piles < rounds_ ? 1 : 0);
    const int current = claim_ == Claim::sameOrder ? round_ - 1 : round_;
    const double pitch = std::min(box.width / places, 72.0);
    const double height = (box.height - kCaptionRow - 2) / piles;
    for (int place = 0; place < places; ++place) {
      const int round = unshuffle ? places - place : place + 1;
      const Point foot{box.centre().x + pitch * (place - (places - 1) / 2.0), box.bottom() - kCaptionRow};
      const Point caption = foot + Point{0, 12};
      if (place > 0) write(caption - Point{pitch / 2, 0}, notation("→"), colours_.mutedInk);
      write(caption, round > piles ? notation("…") : notation("#", {round}),
            round == current ? colours_.accent : colours_.ink);
      for (int level = 0; level < round && round <= piles; ++level) {
        const Item disc = hanoi::discAt(round, level);
        const double width = (pitch - 8) * mix(0.3, 1.0, static_cast<double>(disc) / piles);
        drawDisc(Rect::around(foot - Point{0, (level + 0.5) * height}, width, height - 2), disc, disc >= round - 1);
      }
      if (round == current && round <= piles) {
        ring({foot.x - pitch / 2 + 3, foot.y - round * height, pitch - 6, round * height});
      }
    }
  }

  Picture& picture_;
  const Palette& colours_;
  const ProofMoment& moment_;
  Claim claim_;
  int discs_;
  int rounds_;
  int columns_;
  /// The one that the stage speaks of, or 0.
  int round_;
};

}  // namespace

Text notation(std::string_view pattern, std::initializer_list<int> numbers) {
  std::string filled(pattern);
  for (const int number : numbers) filled.replace(filled.find('#'), 1, concat(number));
  return verbatim(filled);
}

bool isToScale(const hanoi::TowerProof& proof) { return proof.discs - 1 > kMostColumns; }

double proofFigureHeight(const ProofMoment& moment, double most) {
  if (!moment.proof.relaxed) return std::min(most, positionsHeight(moment, most) + kBarRow * barRows(moment));
  const int high = moment.proof.discs - (moment.claim == Claim::rectangle ? 0 : 1);
  return std::min(most, kCaptionRow + 2 + kTallestCell * high);
}

void drawProofFigure(Picture& picture, const Rect& box, const ProofMoment& moment) {
  ProofFigure(picture, moment).draw(box);
}

}  // namespace stackyard::figures
