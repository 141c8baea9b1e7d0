#include "scenes/figures/recursion_figures.hpp"

#include "core/ranges.hpp"
#include "core/text.hpp"
#include "scenes/hanoi/board.hpp"

namespace stackyard::figures {
namespace {

constexpr double kCodeSize = 12.5;
constexpr double kSmallCodeSize = 10.5;

constexpr int kMostLevels = 6;
constexpr double kLevelHeight = 32;
constexpr double kNodeHeight = 18;
constexpr double kNarrowestNode = 15;

constexpr int kMostBits = 64;
constexpr double kBitHeads = 46;
// TRANSLATORS: These three head rows of digits, in the room of seven letters. Gray is Frank Gray's code.
constexpr std::array kBitRows{phrasec("bits", "Disc"), phrasec("bits", "Binary"), phrasec("bits", "Gray")};
constexpr double kBandHeight = 3 * kLineHeight + 10;

void writeLine(Picture& picture, const Rect& row, Text text, Colour colour, double size = kCodeSize,
               bool bold = false) {
  picture.add(Label{.at = row.at(0, 0.5),
                    .text = std::move(text),
                    .colour = colour,
                    .size = size,
                    .align = Align::left,
                    .bold = bold,
                    .mostWidth = row.width});
}

Colour tint(const Palette& colours) { return mix(colours.panel, colours.accent, colours.dark ? 0.2 : 0.12); }

/// Each call keeps to the part of the width that its moves take up, so those of one level never overlap.
class TreeDrawing {
 public:
  TreeDrawing(Picture& picture, const Rect& box, const Call& root, const Count& move, std::vector<CallBox>& drawn)
      : picture_(picture), box_(box), root_(root), move_(move), drawn_(drawn) {}

  void draw(const Call& call, int level, Point parent) {
    const Palette& colours = picture_.colours();
    const Body body = bodyOf(call);
    const double left = x(call.before);
    const double room = x(call.before + call.length) - left;
    const bool open = call.makes(move_) || level == 0;

    std::string text = call.text();
    const bool spelt = textWidth(text, 11) + 14 <= room;
    if (!spelt) text = concat(call.discs);
    const double width = std::max(textWidth(text, 11) + (spelt ? 10 : 6), std::min(kNodeHeight, room - 1.5));
    const double wanted = body.move ? (x(*body.move - 1) + x(*body.move)) / 2 : left + room / 2;
    const Point at{std::max(left + width / 2, std::min(wanted, left + room - width / 2)),
                   box_.top + kNodeHeight / 2 + level * kLevelHeight};
    if (level > 0) picture_.line(parent, at, open ? 2.2 : 1, open ? colours.accent : colours.metal);

    bool cut = false;
    for (const Call& inner : body.calls) {
      const bool fits =
          at.y + kLevelHeight < box_.bottom() && inner.length.ratio(root_.length) * box_.width >= kNarrowestNode;
      if (fits) draw(inner, level + 1, at);
      cut = cut || !fits;
    }
    // Three dots stand for calls that there is no room for.
    for (int dot = -1; cut && dot <= 1; ++dot) picture_.circle(at + Point{4.0 * dot, 14}, 1, colours.mutedInk);

    const bool current = body.move == move_;
    const bool finished = !open && call.before < move_;
    const Rect node = Rect::around(at, width, kNodeHeight);
    const Colour idle = finished ? colours.line : colours.panel;
    picture_.add(Shape{.box = node,
                       .fill = current ? colours.accent : (open ? tint(colours) : idle),
                       .radius = kNodeHeight / 2,
                       .stroke = open ? colours.accent : (finished ? colours.line : colours.metal)});
    picture_.add(Label{.at = at,
                       .text = verbatim(text),
                       .colour = current ? colours.onAccent : (finished ? colours.mutedInk : colours.ink),
                       .size = 11,
                       .bold = current});
    drawn_.push_back({node.inset(-1, -6), call});
  }

 private:
  [[nodiscard]] double x(const Count& moves) const { return box_.at((moves - root_.before).ratio(root_.length), 0).x; }

  Picture& picture_;
  Rect box_;
  const Call& root_;
  const Count& move_;
  std::vector<CallBox>& drawn_;
};

/// The disc's number, the binary digit and the Gray one. `litInk` is invisible unless this is the moving disc.
void writeBitColumn(Picture& picture, Rect column, int bit, const Count& move, bool numbered, Colour litInk) {
  const bool lit = litInk.alpha > 0;
  const auto write = [&](const std::string& text, double size, bool strong) {
    const Colour ink = strong ? picture.colours().ink : picture.colours().mutedInk;
    picture.add(Label{.at = column.cutTop(kLineHeight).centre(),
                      .text = verbatim(text),
                      .colour = lit ? litInk : ink,
                      .size = size,
                      .bold = lit || strong});
  };
  write(numbered ? concat(bit + 1) : "", column.width < 20 ? 9 : 11, false);
  for (const bool set : {move.bit(bit), move.bit(bit) != move.bit(bit + 1)}) write(set ? "1" : "0", kCodeSize, set);
}

int bitsPerBand(int discs, double width) {
  const int fitting = std::max(static_cast<int>((width - kBitHeads) / kNarrowestNode), 8);
  return discs <= fitting ? discs : std::min(fitting / 8 * 8, 32);
}

}  // namespace

void drawListing(Picture& picture, const Rect& box, const Listing& listing) {
  const Palette& colours = picture.colours();
  picture.add(Shape{.box = box, .fill = colours.stage, .radius = 8});
  Rect rest = box.inset(4);
  const double size = box.width < 230 ? kSmallCodeSize : kCodeSize;
  const auto count = static_cast<int>(listing.lines.size());
  const int shown = std::min(count, static_cast<int>(rest.height / kLineHeight + 0.01));
  int first = listing.current;
  while (listing.lines[first].depth > 0 && listing.current - first < shown - 1) --first;
  first = std::min(first, count - shown);

  for (int index = first; index < first + shown; ++index) {
    Rect row = rest.cutTop(kLineHeight);
    const CodeLine& line = listing.lines[index];
    const bool current = index == listing.current;
    if (current || contains(listing.waiting, index)) {
      picture.add(Shape{.box = row.inset(0, 0.5), .fill = current ? colours.accent : tint(colours), .radius = 5});
    }
    row.cutLeft((size - 6) * (1 + 2 * line.depth));
    writeLine(picture, row, line.words, current ? colours.onAccent : colours.ink, size, line.defines);
  }
}

void drawVariables(Picture& picture, Rect box, const Listing& listing) {
  for (const Text& text : listing.variables) {
    writeLine(picture, box.cutTop(kLineHeight), text, picture.colours().ink);
  }
}

std::optional<Rect> drawStack(Picture& picture, const Rect& box, const Rect& visible, std::span<const Call> stack,
                              std::vector<CallBox>& drawn) {
  const Palette& colours = picture.colours();
  const auto depth = static_cast<int>(stack.size());
  const int rows = std::min(depth, static_cast<int>(box.height / kLineHeight + 0.01));
  std::optional<Rect> gap;
  for (int index = 0; index < rows; ++index) {
    const Rect row{box.left, box.top + index * kLineHeight, box.width, kLineHeight};
    if (row.bottom() < visible.top || row.top > visible.bottom()) continue;
    if (index == 1 && rows < depth) {
      writeLine(picture, row.inset(7, 0), trn("… {count} more call", "… {count} more calls", depth - rows + 1),
                colours.accent);
      gap = row;
      continue;
    }
    const Call& call = stack[index == 0 ? 0 : depth - rows + index];
    const bool innermost = index == rows - 1;
    picture.add(Shape{.box = row.inset(0, 1), .fill = innermost ? colours.accent : tint(colours), .radius = 5});
    writeLine(picture, row.inset(7, 0), verbatim(call.text()), innermost ? colours.onAccent : colours.ink);
    drawn.push_back({row, call});
  }
  return gap;
}

int drawCallTree(Picture& picture, const Rect& box, std::span<const Call> stack, const Count& move,
                 std::vector<CallBox>& drawn) {
  const auto innermost = static_cast<int>(stack.size()) - 1;
  const auto mostMoves = static_cast<int>(box.width / kNarrowestNode);
  int root = std::max(0, innermost - (kMostLevels - 1));
  while (root < innermost && stack[root].length > mostMoves) ++root;
  TreeDrawing(picture, box, stack[root], move, drawn).draw(stack[root], 0, {});
  return root;
}

double callTreeHeight(const Call& outermost) {
  return (std::min(outermost.discs, kMostLevels) - 1) * kLevelHeight + kNodeHeight + 8;
}

void drawBits(Picture& picture, const Rect& box, const hanoi::Hanoi& puzzle, int discs, const Count& move) {
  const Palette& colours = picture.colours();
  const int changed = move == 0 ? -1 : move.lowestBit();
  const int shown = std::min(discs, kMostBits);
  const int lowest = std::clamp(changed / kMostBits * kMostBits, 0, discs - shown);
  const int perBand = bitsPerBand(discs, box.width);
  const int bands = (shown + perBand - 1) / perBand;
  const double pitch = std::min((box.width - kBitHeads) / perBand, 28.0);

  for (int index = 0; index < shown; ++index) {
    const int bit = lowest + index;
    const int band = bands - 1 - index / perBand;
    const double top = box.top + band * kBandHeight;
    const Rect column{box.left + kBitHeads + (perBand - 1 - index % perBand) * pitch, top, pitch, 3 * kLineHeight};
    const Colour disc = hanoi::discColour(puzzle, bit + 1);
    const bool lit = bit == changed;
    picture.add(Shape{.box = column.inset(1, 0), .fill = lit ? disc : colours.stage, .radius = 5});
    if (!lit) picture.add(Shape{.box = {column.left + 3, top + kLineHeight - 2, pitch - 6, 2}, .fill = disc});

    // Where the columns are narrow, three digits would run into their neighbours.
    const bool numbered = bit < 99 || lit || (bit % 4 == 3 && std::abs(bit - changed) > 1);
    writeBitColumn(picture, column, bit, move, numbered, lit ? inkOn(disc) : Colour());
    for (int row = 0; row < 3 && index % perBand == 0; ++row) {
      writeLine(picture, {box.left, top + row * kLineHeight, kBitHeads, kLineHeight}, kBitRows[row], colours.mutedInk);
    }
  }
}

double bitsHeight(int discs, double width) {
  const int perBand = bitsPerBand(discs, width);
  const int bands = (std::min(discs, kMostBits) + perBand - 1) / perBand;
  return bands * kBandHeight - 10;
}

}  // namespace stackyard::figures
