#include "ui/picture_cards.hpp"

#include "ui/fonts.hpp"
#include "ui/widgets.hpp"

namespace stackyard::ui {
namespace {

constexpr double kNarrowestCard = 230;
constexpr double kCardGap = 14;
constexpr double kCardPadding = 12;

struct CardLayout {
  double width = 0;
  /// In a single column, the picture stands beside the words, so that more cards are in view.
  bool beside = false;

  [[nodiscard]] Point pictureSize() const {
    const double across = beside ? std::round(width * 0.42) : width;
    return {across, std::round(across * (beside ? 0.7 : 0.58))};
  }
  [[nodiscard]] double textWidth() const { return width - (beside ? pictureSize().x : 0) - 2 * kCardPadding; }
  [[nodiscard]] double titleHeight(const Control& card) const {
    return measureWrapped(card.label, kTextSize, textWidth(), true) + 3;
  }
  [[nodiscard]] double heightOf(const Control& card) const {
    const double words = titleHeight(card) + measureWrapped(card.tip, kSmallText, textWidth()) + 2 * kCardPadding;
    return beside ? std::max(words, pictureSize().y) : words + pictureSize().y;
  }
};

void drawPictureCard(Ui& ui, Canvas& canvas, const Rect& box, const CardLayout& layout, const Control& card) {
  constexpr double kRadius = 12;
  ui.drawn.push_back({card.id, card.enabled});
  if (box.bottom() < canvas.area().top || box.top > canvas.area().bottom()) return;
  const Touch touch = sense(ui, card.id, box);
  if (touch.clicked) ui.request(card);
  fill(box, ui.colours.panel, kRadius);
  Rect words = box;
  const Point size = layout.pictureSize();
  const Rect frame = layout.beside ? words.cutLeft(size.x) : words.cutTop(size.y);
  fill(frame.inset(4), ui.colours.stage, kRadius - 3);
  card.picture(canvas, Rect::around(frame.centre(), size.x, size.y).inset(4));
  outline(box, touch.hovered ? ui.colours.accent : ui.colours.line, kRadius, touch.hovered ? 2 : 1);
  words = words.inset(kCardPadding).moved({0, layout.beside ? 0.0 : -4.0});
  writeWrapped(words.cutTop(layout.titleHeight(card)), card.label, ui.colours.ink, kTextSize, true);
  writeWrapped(words, card.tip, ui.colours.mutedInk, kSmallText);
}

}  // namespace

void drawPictureCards(Ui& ui, Canvas& canvas, const Controls& cards) {
  const double columns = std::max(1.0, std::floor((canvas.width() + kCardGap) / (kNarrowestCard + kCardGap)));
  const CardLayout layout{.width = std::floor((canvas.width() + kCardGap) / columns - kCardGap),
                          .beside = columns == 1};
  for (std::span<const Control> rest = cards; !rest.empty();) {
    const std::span<const Control> line = rest.first(std::min(rest.size(), static_cast<std::size_t>(columns)));
    rest = rest.subspan(line.size());
    double height = 0;
    for (const Control& card : line) height = std::max(height, layout.heightOf(card));
    Rect row = canvas.row(height, kCardGap);
    for (const Control& card : line) {
      drawPictureCard(ui, canvas, row.cutLeft(layout.width), layout, card);
      row.cutLeft(kCardGap);
    }
  }
}

}  // namespace stackyard::ui
