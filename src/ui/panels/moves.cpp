#include "core/text.hpp"
#include "stage/narration.hpp"
#include "ui/fonts.hpp"
#include "ui/panels/panel.hpp"
#include "ui/widgets.hpp"

namespace stackyard::ui {
namespace {

constexpr double kMoveRowHeight = 28;

/// A step's number, losing its leading digits if it is long: the last ones tell the rows apart.
std::string rowNumber(const Count& step) {
  constexpr std::size_t kMostDigits = 9;
  const std::string digits = step.toString();
  return digits.size() <= kMostDigits ? readable(step) : concat("…", digits.substr(digits.size() - 7));
}

/// The list of steps. It scrolls by whole counts rather than pixels, since a plan may have 2^1000 rows.
/// Row 0 is the start, and row k is step k.
class MovesPanel final : public Panel {
 public:
  [[nodiscard]] Traits traits() const override { return {.name = "moves", .title = "Moves", .group = "moves"}; }

  void draw(Ui& ui, const Rect& area) override {
    Rect list = area.inset(0, 6);
    const Rect bar = list.cutRight(14);
    const Timeline& timeline = ui.player.timeline();
    const int visible = std::max(1, static_cast<int>(list.height / kMoveRowHeight));
    const Count rows = timeline.length() + (refusedStep(ui.player).empty() ? 1 : 2);
    const Count lastTop = std::max(rows - visible, Count(0));

    if (followed_ != timeline.step()) {
      followed_ = timeline.step();
      const bool inView = followed_ > top_ && followed_ < top_ + (visible - 2);
      if (!inView) top_ = followed_ - (followed_ > top_ ? visible - std::min(3, visible) : std::min(1, visible - 1));
    }
    const Touch touch = sense(ui, "moves", list, lastTop > 0 ? Gesture::drag : Gesture::point);
    if (!ui.controls.empty()) ui.controls.back().scrolls = lastTop > 0;
    scroll(touch);
    if (lastTop > 0) drawScrollbar(ui, bar, lastTop, Count(visible).ratio(rows));
    top_ = std::clamp(top_, Count(0), lastTop);

    const std::vector<std::string> texts = describeRows(ui, std::min(rows - top_, Count(visible)).toInt());
    const double numbers = measure(rowNumber(top_ + visible), kSmallText) + 16;
    for (int index = 0; index < std::ssize(texts); ++index) {
      const Rect row = list.cutTop(kMoveRowHeight).inset(4, 0).moved({4, 0});
      const bool hovered = touch.hovered && row.contains(touch.pointer);
      drawRow(ui, row, numbers, top_ + index, texts[index], hovered);
      if (hovered) ImGui::SetMouseCursor(ImGuiMouseCursor_Hand);
      if (hovered && touch.clicked && !swiped_) {
        followed_ = std::min(top_ + index, timeline.length());
        ui.player.seek(followed_);
      }
    }
  }

 private:
  static Step refusedStep(const Player& player) { return player.list() ? player.list()->refusedStep() : Step(); }

  void scroll(const Touch& touch) {
    if (touch.pressed) swiped_ = false;
    remainder_ -= 3 * touch.wheel + touch.dragged.y / kMoveRowHeight;
    const int whole = static_cast<int>(remainder_);
    swiped_ = swiped_ || (touch.held && whole != 0);
    top_ += whole;
    remainder_ -= whole;
  }

  void drawScrollbar(Ui& ui, const Rect& bar, const Count& lastTop, double share) {
    const double length = std::max(28.0, bar.height * share);
    const Touch touch = sense(ui, "moves scrollbar", bar, Gesture::drag);
    if (touch.held)
      top_ = lastTop.scaled(
          std::clamp((touch.pointer.y - bar.top - length / 2) / std::max(bar.height - length, 1.0), 0.0, 1.0));
    const double offset = std::clamp(top_.ratio(lastTop), 0.0, 1.0) * (bar.height - length);
    fill({bar.left + 4, bar.top + offset, 6, length}, touch.hovered || touch.held ? ui.colours.metal : ui.colours.line,
         3);
  }

  std::vector<std::string> describeRows(Ui& ui, int count) const {
    const Timeline& timeline = ui.player.timeline();
    const Scene& scene = ui.stage.scene();
    std::vector<std::string> texts;
    if (top_ == 0) texts.emplace_back("start");
    const Count first = std::max(top_, Count(1)) - 1;
    const Count listed = std::min(Count(count - std::ssize(texts)), timeline.length() - first);
    if (listed > 0) {
      timeline.plan().list(first, listed.toUint64(), [&](const StepBlock& block) {
        for (std::size_t i = 0; i < block.size(); ++i)
          texts.push_back(scene.describe({block[i].begin(), block[i].end()}));
      });
    }
    if (std::ssize(texts) < count) texts.push_back(scene.describe(refusedStep(ui.player)));
    return texts;
  }

  static void drawRow(Ui& ui, Rect row, double numbersWidth, const Count& step, std::string_view text, bool hovered) {
    const Palette& colours = ui.colours;
    const Count& current = ui.player.timeline().step();
    if (step == current || hovered)
      fill(row, step == current ? colours.accent.faded(0.14) : colours.ink.faded(0.05), 6);
    write({.at = row.cutLeft(numbersWidth).at(1, 0.5),
           .text = step == 0 ? "" : rowNumber(step),
           .colour = step == current ? colours.accent : colours.mutedInk,
           .size = kSmallText,
           .align = Align::right});
    row = row.inset(12, 0);
    if (const Notice verdict = narrateMark(ui.player, step); !verdict.text.empty()) {
      write({.at = row.cutRight(52).at(1, 0.5),
             .text = verdict.text,
             .colour = ui.colourOf(verdict.tone),
             .size = kSmallText,
             .align = Align::right,
             .bold = true});
    }
    writeIn(row, {.text = capitalized(text),
                  .colour = step > current ? colours.mutedInk : colours.ink,
                  .size = 13.5,
                  .bold = step == current});
  }

  Count top_;
  /// The step that the list last scrolled to; between steps the user may scroll freely.
  Count followed_;
  double remainder_ = 0;
  bool swiped_ = false;
};

}  // namespace

std::unique_ptr<Panel> makeMovesPanel() { return std::make_unique<MovesPanel>(); }

}  // namespace stackyard::ui
