#include "scenes/bay/rulers.hpp"

#include "core/characters.hpp"
#include "core/text.hpp"
#include "puzzles/bay/slots.hpp"

namespace stackyard::bay {
namespace {

constexpr std::string_view kCodeGaps = "-./_ :";

/// The length of the bay's part of the titles: up to a gap, or else before the last letter or two digits.
std::size_t sharedLength(std::span<const std::string> titles) {
  const std::string& first = titles.front();
  std::size_t shared = first.size() - 1;
  for (const std::string& title : titles) {
    while (shared > 0 && (title.size() <= shared || title.compare(0, shared, first, 0, shared) != 0)) --shared;
  }
  const std::size_t gap = first.find_last_of(kCodeGaps);
  const std::size_t digits = first.size() - (first.find_last_not_of(kDigits) + 1);
  if (digits > 3) return std::min(shared, first.size() - 2);
  return gap < shared && digits == first.size() - gap - 1 ? gap + 1 : firstOf(first, shared).size();
}

}  // namespace

Titles::Titles(const BayPuzzle& puzzle) {
  for (int stack = 0; stack < puzzle.stackCount(); ++stack) rows.push_back(abridged(stackTitle(puzzle, stack)));
  for (int bay = 0; bay < puzzle.bays() && puzzle.bays() > 1; ++bay) {
    const auto own = std::span(rows).subspan(static_cast<std::size_t>(bay) * puzzle.rows(), puzzle.rows());
    const std::size_t shared = sharedLength(own);
    std::string title = own.front().substr(0, shared);
    title.erase(title.find_last_not_of(kCodeGaps) + 1);
    bays.push_back(title.empty() ? concat(bay + 1) : title);
    for (std::string& row : own) row.erase(0, shared);
  }
}

int labelsApart(double pitch, double needed) {
  for (const int apart : {1, 2, 5, 10, 20}) {
    if (apart * pitch >= needed) return apart;
  }
  return 50;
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

void drawQuay(Picture& picture, const BayGeometry& geometry, const Rect& window, std::span<const std::string> titles,
              const Texts& notes) {
  const Palette& colours = picture.colours();
  Rect quay = geometry.quay;
  quay.top = std::min(quay.top, window.bottom() - quay.height);
  picture.add(Shape{.box = quay, .fill = colours.ground, .radius = 3, .finish = Finish::slab});
  if (quay.height < kStackNameRow) return;

  // If stacks are narrow, only every few get a title.
  constexpr double kSmallest = 9.5;
  double ems = 0;
  for (const std::string& title : titles) ems = std::max(ems, textWidth(title, 1));
  const double pitch = geometry.column(0).width;
  const int apart = labelsApart(pitch, std::min(ems, 4.5) * kSmallest + 2);
  const double room = pitch * apart - 2;
  for (int stack = 0; stack < std::ssize(titles); stack += apart) {
    const Point title{geometry.slot(stack, 0).centre().x, quay.top + kStackNameRow / 2};
    picture.add(Label{.at = title,
                      .text = verbatim(titles[stack]),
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
