#include "scenes/bay/rulers.hpp"

#include "core/text.hpp"

namespace stackyard::bay {
namespace {

/// 1, 2, 5, 10 and so on: how many apart the labels must be if each needs `needed` and their things stand at `pitch`.
int labelsApart(double pitch, double needed) {
  for (const int apart : {1, 2, 5, 10, 20}) {
    if (apart * pitch >= needed) return apart;
  }
  return 50;
}

}  // namespace

std::string stackTitle(const BayPuzzle& puzzle, int stack) {
  const std::string label = puzzle.stackLabel(stack);
  return label.empty() ? puzzle.stackName(stack) : abridged(label);
}

void drawTierNumbers(Picture& picture, const BayPuzzle& puzzle, const BayGeometry& geometry, const Rect& window) {
  const Palette& colours = picture.colours();
  const double left = std::max(geometry.extent.left, window.left);
  if (left > geometry.extent.left)
    picture.add(Shape{.box = {left, window.top, kTierRuler, window.height}, .fill = colours.stage});
  Label label{.colour = colours.mutedInk, .size = std::clamp(geometry.cell.y * 0.4, 10.0, 13.0)};
  const auto write = [&](int tier, Text text) {
    label.at = {left + kTierRuler / 2, geometry.slot(0, tier).centre().y};
    label.text = std::move(text);
    if (label.at.y < window.bottom() - geometry.quay.height) picture.add(label);
  };
  const int apart = labelsApart(geometry.cell.y, 12);
  for (int tier = apart; tier <= puzzle.tiers(); tier += apart) write(tier - 1, verbatim(tier));
  picture.add(Label{.at = {left + kTierRuler, geometry.bay.top - 9},
                    .text = trc("axis of a bay", "Tier"),
                    .colour = colours.mutedInk,
                    .size = 10.5,
                    .align = Align::right,
                    .bold = true});
}

void drawQuay(Picture& picture, const BayPuzzle& puzzle, const BayGeometry& geometry, const Rect& window,
              const Texts& notes) {
  const Palette& colours = picture.colours();
  Rect quay = geometry.quay;
  quay.top = std::min(quay.top, window.bottom() - quay.height);
  picture.add(Shape{.box = quay, .fill = colours.ground, .radius = 3, .finish = Finish::slab});
  if (quay.height < kStackNameRow) return;

  // If stacks are narrow, only every few get a title.
  constexpr double kSmallest = 9.5;
  double ems = 0;
  for (int stack = 0; stack < puzzle.stackCount(); ++stack)
    ems = std::max(ems, textWidth(stackTitle(puzzle, stack), 1));
  const double pitch = geometry.column(0).width;
  const int apart = labelsApart(pitch, std::min(ems, 4.5) * kSmallest + 2);
  const double room = pitch * apart - 2;
  for (int stack = 0; stack < puzzle.stackCount(); stack += apart) {
    const Point title{geometry.slot(stack, 0).centre().x, quay.top + kStackNameRow / 2};
    picture.add(Label{.at = title,
                      .text = verbatim(stackTitle(puzzle, stack)),
                      .colour = colours.ink,
                      .size = std::clamp(room / ems, kSmallest, apart == 1 ? 14.0 : 11.0),
                      .bold = true,
                      .mostWidth = room});
    picture.add(Label{.at = title + Point{0, kStackNoteRow},
                      .text = notes[stack],
                      .colour = colours.ink,
                      .size = 11,
                      .mostWidth = room});
    if (apart > 1) picture.line({title.x, quay.top + 1}, {title.x, quay.top + 4}, 1, colours.ink);
  }
}

}  // namespace stackyard::bay
