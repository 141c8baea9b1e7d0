#include "ui/column.hpp"

#include "core/text.hpp"
#include "ui/fonts.hpp"
#include "ui/picture_cards.hpp"
#include "ui/widgets.hpp"

namespace stackyard::ui {
namespace {

constexpr double kMargin = 16;
constexpr double kParagraphText = 13.5;
constexpr double kRowGap = 8;

class Column final : public Canvas {
 public:
  Column(Ui& ui, const Rect& box, double margin) : ui_(ui), box_(box), margin_(margin) {}

  void draw(const Block& block) {
    const bool underControl = std::exchange(lastKind_, block.kind) == Block::Kind::labelled;
    switch (block.kind) {
      case Block::Kind::headline:
        return write(
            inRow(row(32, kRowGap), {.text = block.text, .colour = ui_.colours.ink, .size = 22, .bold = true}));
      case Block::Kind::heading:
        if (!empty_ && !block.text.empty()) row(0, 10);
        return paragraph(block.text, ui_.colours.ink, kTextSize, true);
      case Block::Kind::text:
      case Block::Kind::finding:
        return paragraph(block.text, ui_.colourOf(block.tone), kParagraphText, block.kind == Block::Kind::finding);
      case Block::Kind::muted:
        return paragraph(block.text, ui_.colours.mutedInk, underControl ? kSmallText : kParagraphText, false);
      case Block::Kind::table:
        return table(block.table);
      case Block::Kind::labelled:
        return labelled(block.text, block.controls.front());
      case Block::Kind::row:
        return controls(block.controls);
      case Block::Kind::figure:
        return block.figure.draw(*this, block.controls);
      case Block::Kind::editor:
        return;
    }
  }

  [[nodiscard]] const Palette& colours() const override { return ui_.colours; }
  [[nodiscard]] const Catalogue& catalogue() const override { return ui_.player.catalogue(); }
  [[nodiscard]] Rect area() const override { return box_; }
  [[nodiscard]] double width() const override { return box_.width - 2 * margin_; }
  [[nodiscard]] double listRowHeight(double compact) const override {
    return ui_.host.hasTouchScreen() ? std::max(compact, kControlHeight) : compact;
  }

  Rect row(double height, double gap) override {
    const Point corner = fromImGui(ImGui::GetCursorScreenPos());
    ImGui::Dummy(toImGui(Point{width(), height + gap}));
    empty_ = false;
    return {corner.x + margin_, corner.y, width(), height};
  }

  void paint(const Picture& picture, const Rect& clip) override { ui_.painter.paint(picture, clip); }

  void writeNotice(const Rect& box, const Text& text) override {
    const double wrap = std::min({box.width, 360.0, measure(text, kTextSize) + 1});
    writeWrapped(Rect::around(box.centre(), wrap, measureWrapped(text, kTextSize, wrap)), text, ui_.colours.mutedInk,
                 kTextSize);
  }

  [[nodiscard]] double measure(const Text& text, double size) const override { return ui::measure(text, size); }
  void place(const Control& control, const Rect& box) override { drawControl(ui_, box, control, isNarrow()); }
  [[nodiscard]] double widthOf(const Control& control) const override { return ui::widthOf(control, isNarrow()); }
  Touch sense(std::string_view id, const Rect& box, Gesture gesture) override {
    return ui::sense(ui_, id, box, gesture);
  }
  void showTip(const Text& text) override { tooltip(ui_, text); }
  void showHand() override { ImGui::SetMouseCursor(ImGuiMouseCursor_Hand); }
  void askForFrame() override { ui_.unfinished = true; }

 private:
  [[nodiscard]] bool isNarrow() const { return box_.width < 436; }

  void paragraph(const Text& text, Colour colour, double size, bool bold) {
    if (!text.empty()) writeWrapped(row(measureWrapped(text, size, width(), bold), kRowGap), text, colour, size, bold);
  }

  void table(std::span<const Texts> rows) {
    for (const auto& cells : rows) {
      const bool heads = &cells == rows.data();
      const Colour ink = heads ? ui_.colours.mutedInk : ui_.colours.ink;
      Rect line = row(26, &cells == &rows.back() ? kRowGap : 0);
      fill({line.left, line.bottom() - 1, line.width, 1}, ui_.colours.line);
      for (const Text& cell : cells) {
        Rect box = line.cutLeft(width() / static_cast<double>(cells.size()));
        write(inRow(box.cutLeft(box.width - 6), {.text = cell, .colour = ink, .size = kSmallText, .bold = heads}));
      }
    }
  }

  void labelled(const Text& text, const Control& control) {
    Rect box = row(kControlHeight, 2);
    const Rect label = box.cutLeft(std::clamp(box.width * 0.3, 96.0, 120.0));
    const double height = measureWrapped(text, kSmallText, label.width - 6, true);
    writeWrapped(Rect::around(label.centre() - Point{3, 0}, label.width - 6, height), text, ui_.colours.mutedInk,
                 kSmallText, true);
    if (sense(concat(control.id, ":help"), label, Gesture::point).hovered) showTip(control.tip);
    place(control, box);
  }

  /// Side by side, on as many rows as they need.
  void controls(const Controls& all) {
    if (all.empty()) return;
    if (all.front().picture) return drawPictureCards(ui_, *this, all);
    Rect rest;
    row(0, 4);
    for (const Control& control : all) {
      if (control.kind == Control::Kind::card) {
        place(control, row(measureWrapped(control.tip, kSmallText, width() - 24) + 42, 6));
        rest = {};
        continue;
      }
      if (widthOf(control) > rest.width) rest = row(kControlHeight, 2);
      place(control, rest.cutLeft(widthOf(control)));
      rest.cutLeft(kRowGap);
    }
    row(0, 4);
  }

  Ui& ui_;
  Rect box_;
  double margin_;
  bool empty_ = true;
  Block::Kind lastKind_ = Block::Kind::text;
};

}  // namespace

void drawBlocks(Ui& ui, const std::string& id, const Rect& box, std::span<const Block> blocks, double mostWidth) {
  Column column(ui, box, std::max(kMargin, std::round((box.width - mostWidth) / 2)));
  if (blocks.size() == 1 && blocks.front().figure.fills) return column.draw(blocks.front());
  ImGui::SetCursorScreenPos(toImGui(box.at(0, 0)));
  ImGui::BeginChild(id.c_str(), toImGui(Point{std::max(box.width, 1.0), std::max(box.height, 1.0)}));
  scrollByFinger(ui, id);
  ImGui::Dummy({0, 10});
  for (const Block& block : blocks) column.draw(block);
  ImGui::Dummy({0, 8});
  ImGui::EndChild();
}

}  // namespace stackyard::ui
