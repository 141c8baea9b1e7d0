#include "core/text.hpp"
#include "puzzles/catalog.hpp"
#include "ui/column.hpp"
#include "ui/fonts.hpp"
#include "ui/panels/panel.hpp"

namespace stackyard::ui {
namespace {

void drawExample(Ui& ui, Column& column, const Example& example) {
  const double textHeight = measureWrapped(example.why, kSmallText, column.width() - 24);
  const Rect card = column.row(textHeight + 42, 6);
  const Touch touch = sense(ui, concat("example:", example.title), card);
  fill(card, touch.hovered ? ui.colours.accent.faded(0.08) : ui.colours.well.faded(0.5), kCornerRadius);
  if (touch.hovered) outline(card, ui.colours.accent, kCornerRadius);
  Rect content = card.inset(12, 9);
  write({.at = content.cutTop(22).at(0, 0.4),
         .text = std::string(example.title),
         .colour = ui.colours.ink,
         .size = kTextSize,
         .align = Align::left,
         .bold = true,
         .mostWidth = content.width});
  writeWrapped(content, example.why, ui.colours.mutedInk, kSmallText);
  if (touch.clicked) ui.player.openExample(example);
}

class GalleryPanel final : public Panel {
 public:
  [[nodiscard]] Traits traits() const override {
    return {.name = "gallery", .title = "Gallery", .group = "settings", .reveals = true};
  }

  void draw(Ui& ui, const Rect& area) override {
    Column column(ui, "gallery", area);
    // The loaded puzzle's examples come first, unless it was opened from here: the list mustn't jump under a finger.
    if (ImGui::IsWindowAppearing() || ui.player.loads() != loadsSeen_) first_ = &ui.player.puzzle().family();
    std::vector<const Family*> order{first_};
    std::ranges::remove_copy(families(), std::back_inserter(order), first_);
    for (const Family* family : order) {
      column.heading(family->title);
      for (const Example& example : family->examples) drawExample(ui, column, example);
    }
    loadsSeen_ = ui.player.loads();
  }

 private:
  const Family* first_ = nullptr;
  int loadsSeen_ = -1;
};

}  // namespace

std::unique_ptr<Panel> makeGalleryPanel() { return std::make_unique<GalleryPanel>(); }

}  // namespace stackyard::ui
