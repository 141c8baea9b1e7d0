#include "scenes/figures/bits_figure.hpp"

#include "scenes/hanoi/board.hpp"

namespace stackyard::figures {
namespace {

constexpr double kDigitSize = 12.5;
constexpr double kDigitHeight = 19;
constexpr double kNarrowestColumn = 15;
constexpr int kMostBits = 64;
constexpr double kBitHeads = 46;
// TRANSLATORS: These three head rows of digits, in the room of seven letters. Gray is Frank Gray's code.
constexpr std::array kBitRows{phrasec("bits", "Disc"), phrasec("bits", "Binary"), phrasec("bits", "Gray")};
constexpr double kBandHeight = 3 * kDigitHeight + 10;

/// The disc's number, the binary digit and the Gray one. `litInk` is invisible unless this is the moving disc.
void writeBitColumn(Picture& picture, Rect column, int bit, const Count& move, bool numbered, Colour litInk) {
  const bool lit = litInk.alpha > 0;
  const auto write = [&](const std::string& text, double size, bool strong) {
    const Colour ink = strong ? picture.colours().ink : picture.colours().mutedInk;
    picture.add(Label{.at = column.cutTop(kDigitHeight).centre(),
                      .text = verbatim(text),
                      .colour = lit ? litInk : ink,
                      .size = size,
                      .bold = lit || strong});
  };
  write(numbered ? concat(bit + 1) : "", column.width < 20 ? 9 : 11, false);
  for (const bool set : {move.bit(bit), move.bit(bit) != move.bit(bit + 1)}) write(set ? "1" : "0", kDigitSize, set);
}

int bitsPerBand(int discs, double width) {
  const int fitting = std::max(static_cast<int>((width - kBitHeads) / kNarrowestColumn), 8);
  return discs <= fitting ? discs : std::min(fitting / 8 * 8, 32);
}

/// Of the bits that are shown, which include the one that has changed.
int lowestShown(int discs, const Count& move) {
  return std::clamp((move == 0 ? 0 : move.lowestBit()) / kMostBits * kMostBits, 0, std::max(discs - kMostBits, 0));
}

}  // namespace

void drawBits(Picture& picture, const Rect& box, const hanoi::Hanoi& puzzle, int discs, const Count& move) {
  const Palette& colours = picture.colours();
  const int changed = move == 0 ? -1 : move.lowestBit();
  const int shown = std::min(discs, kMostBits);
  const int lowest = lowestShown(discs, move);
  const int perBand = bitsPerBand(discs, box.width);
  const int bands = (shown + perBand - 1) / perBand;
  const double pitch = std::min((box.width - kBitHeads) / perBand, 28.0);

  for (int index = 0; index < shown; ++index) {
    const int bit = lowest + index;
    const int band = bands - 1 - index / perBand;
    const double top = box.top + band * kBandHeight;
    const Rect column{box.left + kBitHeads + (perBand - 1 - index % perBand) * pitch, top, pitch, 3 * kDigitHeight};
    const Colour disc = hanoi::discColour(puzzle, bit + 1);
    const bool lit = bit == changed;
    picture.add(Shape{.box = column.inset(1, 0), .fill = lit ? disc : colours.stage, .radius = 5});
    if (!lit) picture.add(Shape{.box = {column.left + 3, top + kDigitHeight - 2, pitch - 6, 2}, .fill = disc});

    // Where the columns are narrow, three digits would run into their neighbours.
    const bool numbered = bit < 99 || lit || (bit % 4 == 3 && std::abs(bit - changed) > 1);
    writeBitColumn(picture, column, bit, move, numbered, lit ? inkOn(disc) : Colour());
    for (int row = 0; row < 3 && index % perBand == 0; ++row) {
      picture.add(Label{.at = {box.left, top + (row + 0.5) * kDigitHeight},
                        .text = kBitRows[row],
                        .colour = colours.mutedInk,
                        .size = kDigitSize,
                        .align = Align::left,
                        .mostWidth = kBitHeads});
    }
  }
}

double bitsHeight(int discs, double width) {
  const int perBand = bitsPerBand(discs, width);
  const int bands = (std::min(discs, kMostBits) + perBand - 1) / perBand;
  return bands * kBandHeight - 10;
}

std::vector<Texts> bitsInWords(int discs, const Count& move) {
  const int lowest = lowestShown(discs, move);
  const int highest = std::min(discs, lowest + kMostBits);
  std::string binary;
  std::string gray;
  for (int bit = highest; bit-- > lowest;) {
    binary += move.bit(bit) ? '1' : '0';
    gray += move.bit(bit) != move.bit(bit + 1) ? '1' : '0';
  }
  return {{kBitRows[0], trc("range", "{first} to {last}", highest, lowest + 1)},
          {kBitRows[1], verbatim(binary)},
          {kBitRows[2], verbatim(gray)}};
}

}  // namespace stackyard::figures
