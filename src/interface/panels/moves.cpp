#include "core/text.hpp"
#include "interface/panels/panel.hpp"
#include "stage/narration.hpp"

namespace stackyard {
namespace {

constexpr double kMoveRowHeight = 28;

/// A step's number, losing its leading digits if it is long: the last ones tell the rows apart.
Text rowNumber(const Count& step) {
  constexpr std::size_t kMostDigits = 9;
  const std::string digits = step.toString();
  return digits.size() <= kMostDigits ? readable(step) : verbatim(concat("…", digits.substr(digits.size() - 7)));
}

Step refusedStep(const Player& player) { return player.list() != nullptr ? player.list()->illegal : Step(); }

/// Row 0 is the start, row k is step k, and a list's illegal step comes last.
Count rowCount(const Player& player) { return player.timeline().length() + (refusedStep(player).empty() ? 1 : 2); }

Texts describeRows(Stage& stage, const Count& top, int count) {
  const Timeline& timeline = stage.player().timeline();
  const Scene& scene = stage.scene();
  Texts texts;
  if (top == 0) texts.push_back(trc("position", "Start"));
  const Count first = std::max(top, Count(1)) - 1;
  const Count listed = std::min(Count(count - std::ssize(texts)), timeline.length() - first);
  if (listed > 0) {
    timeline.plan().list(first, listed.toUint64(), [&](const StepBlock& block) {
      for (std::size_t i = 0; i < block.size(); ++i)
        texts.push_back(scene.describe({block[i].begin(), block[i].end()}));
    });
  }
  if (std::ssize(texts) < count) texts.push_back(scene.describe(refusedStep(stage.player())));
  return texts;
}

/// The steps near the present one.
void describeMovesInWords(Stage& stage, Blocks& blocks) {
  constexpr int kRows = 9;
  const Player& player = stage.player();
  const Count& current = player.timeline().step();
  const Count end = std::min(std::max(current + kRows / 2 + 1, Count(kRows)), rowCount(player));
  const Count top = std::max(end - kRows, Count(0));
  Block& block = blocks.add({.kind = Block::Kind::table,
                             .table = {{tr("Number"), capitalized(player.puzzle().stepNoun().word)}},
                             .currentRow = (current - top + 1).toInt()});
  Count step = top;
  for (const Text& text : describeRows(stage, top, (end - top).toInt())) {
    const Text mark = narrateMark(player, step).text;
    block.table.push_back({readable(step), capitalized(mark.empty() ? text : tr("{moves} ({mark})", text, mark))});
    step += 1;
  }
}

void drawMoveRow(Picture& picture, const Player& player, Rect row, double numbersWidth, const Count& step,
                 const Text& text) {
  const Palette& colours = picture.colours();
  const Count& current = player.timeline().step();
  if (step == current) picture.add(Shape{.box = row, .fill = colours.accent.faded(0.14), .radius = 6});
  picture.add(Label{.at = row.cutLeft(numbersWidth).at(1, 0.5),
                    .text = step == 0 ? Text() : rowNumber(step),
                    .colour = step == current ? colours.accent : colours.mutedInk,
                    .size = kSmallText,
                    .align = Align::right});
  row = row.inset(12, 0);
  if (const Notice mark = narrateMark(player, step); !mark.text.empty()) {
    const Colour colour = mark.tone == Tone::bad ? colours.bad : colours.warning;
    picture.add(
        inRow(row.cutRight(52), {.text = mark.text, .colour = colour, .size = kSmallText, .bold = true}, Align::right));
  }
  picture.add(inRow(row, {.text = capitalized(text),
                          .colour = step > current ? colours.mutedInk : colours.ink,
                          .size = 13.5,
                          .bold = step == current}));
}

/// The list of steps. It scrolls by whole counts rather than pixels, since a plan may have 2^1000 rows.
class MovesPanel final : public Panel {
 public:
  [[nodiscard]] Traits traits() const override {
    return {.name = "moves", .title = phrasec("tab", "Moves"), .group = TabGroup::solution, .order = 30};
  }

  void describe(const Context& context, Blocks& blocks) override {
    Stage& stage = context.stage;
    const auto drawList = [this, &stage](Canvas& canvas, const Controls& /*controls*/) { draw(canvas, stage); };
    blocks.figure({.draw = drawList, .fills = true}, {}, [&] { describeMovesInWords(stage, blocks); });
  }

 private:
  void draw(Canvas& canvas, Stage& stage) {
    Player& player = stage.player();
    Rect list = canvas.area().inset(0, 6);
    const Rect bar = list.cutRight(14);
    const Timeline& timeline = player.timeline();
    const int visible = std::max(1, static_cast<int>(list.height / kMoveRowHeight));
    const Count rows = rowCount(player);
    const Count lastTop = std::max(rows - visible, Count(0));

    if (followed_ != timeline.step()) {
      followed_ = timeline.step();
      const bool inView = followed_ > top_ && followed_ < top_ + (visible - 2);
      if (!inView) top_ = followed_ - (followed_ > top_ ? visible - std::min(3, visible) : std::min(1, visible - 1));
    }
    Picture picture(canvas.colours(), canvas.catalogue());
    const Touch touch = canvas.sense("moves", list, lastTop > 0 ? Gesture::scroll : Gesture::point);
    scroll(touch);
    if (lastTop > 0) drawScrollbar(canvas, picture, bar, lastTop, Count(visible).ratio(rows));
    top_ = std::clamp(top_, Count(0), lastTop);

    const Texts texts = describeRows(stage, top_, std::min(rows - top_, Count(visible)).toInt());
    const double numbers = canvas.measure(rowNumber(top_ + visible), kSmallText) + 16;
    for (int index = 0; index < std::ssize(texts); ++index) {
      const Rect row = list.cutTop(kMoveRowHeight).inset(4, 0).moved({4, 0});
      drawMoveRow(picture, player, row, numbers, top_ + index, texts[index]);
      if (!touch.hovered || !row.contains(touch.pointer)) continue;
      picture.add(Shape{.box = row, .fill = canvas.colours().ink.faded(0.05), .radius = 6});
      canvas.showHand();
      if (!touch.clicked || swiped_) continue;
      followed_ = std::min(top_ + index, timeline.length());
      player.seek(followed_);
    }
    canvas.paint(picture, canvas.area());
  }

  void scroll(const Touch& touch) {
    if (touch.pressed) swiped_ = false;
    remainder_ -= 3 * touch.wheel + touch.dragged.y / kMoveRowHeight;
    const int whole = static_cast<int>(remainder_);
    swiped_ = swiped_ || (touch.held && whole != 0);
    top_ += whole;
    remainder_ -= whole;
  }

  void drawScrollbar(Canvas& canvas, Picture& picture, const Rect& bar, const Count& lastTop, double share) {
    const double length = std::max(28.0, bar.height * share);
    const Touch touch = canvas.sense("moves scrollbar", bar, Gesture::drag);
    if (touch.held) {
      const double along = (touch.pointer.y - bar.top - length / 2) / std::max(bar.height - length, 1.0);
      top_ = lastTop.scaled(std::clamp(along, 0.0, 1.0));
    }
    const double offset = std::clamp(top_.ratio(lastTop), 0.0, 1.0) * (bar.height - length);
    picture.add(Shape{.box = {bar.left + 4, bar.top + offset, 6, length},
                      .fill = touch.hovered || touch.held ? canvas.colours().metal : canvas.colours().line,
                      .radius = 3});
  }

  Count top_;
  /// The step that the list last scrolled to; between steps the user may scroll freely.
  Count followed_;
  double remainder_ = 0;
  bool swiped_ = false;
};

}  // namespace

std::unique_ptr<Panel> makeMovesPanel() { return std::make_unique<MovesPanel>(); }

}  // namespace stackyard
