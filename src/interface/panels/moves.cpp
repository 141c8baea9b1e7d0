#include "core/text.hpp"
#include "interface/move_rows.hpp"
#include "interface/panels/panel.hpp"
#include "stage/narration.hpp"

namespace stackyard {
namespace {

constexpr double kMoveRowHeight = 30;
constexpr double kMoveLineHeight = 20;

/// A step's number, losing its leading digits if it is long: the last ones tell the rows apart.
Text rowNumber(const Count& step) {
  constexpr std::size_t kMostDigits = 9;
  const std::string digits = step.toString();
  return digits.size() <= kMostDigits ? readable(step) : verbatim(concat("…", digits.substr(digits.size() - 7)));
}

/// The steps near the present one.
void describeMovesInWords(Stage& stage, Blocks& blocks) {
  constexpr int kRows = 9;
  const Player& player = stage.player();
  MoveRows rows(stage);
  const Count& current = player.timeline().step();
  const Count end = std::min(std::max(current + kRows / 2 + 1, Count(kRows)), rows.size());
  const Count top = std::max(end - kRows, Count(0));
  Block& block = blocks.add({.kind = Block::Kind::table,
                             .table = {{tr("Number"), capitalized(player.puzzle().stepNoun().word)}},
                             .currentRow = (current - top + 1).toInt()});
  const bool timed = player.puzzle().craneAtStart().has_value();
  for (Count step = top; step < end; step += 1) {
    Texts lifts;
    for (int line = 0; timed && line < rows.lineCount(step); ++line) {
      const Text time = rows.time(step, line);
      lifts.push_back(time.empty() ? rows.line(step, line) : tr("{moves} ({mark})", rows.line(step, line), time));
    }
    const Text text = timed ? withSemicolons(lifts) : rows.whole(step);
    const Text mark = narrateMark(player, step).text;
    block.table.push_back({readable(step), capitalized(mark.empty() ? text : tr("{moves} ({mark})", text, mark))});
  }
}

Text craneTimeInWords(const Player& player) {
  if (!player.puzzle().craneAtStart()) return {};
  return tr("Crane time in all: {time}", timeInWords(craneTimeOf(player.timeline().plan())));
}

/// The list as it is laid out in one frame.
struct MoveListView {
  MoveRows rows;
  Rect box;
  /// Of a row with one line.
  double rowHeight = 0;

  double heightOf(const Count& row) { return rowHeight + kMoveLineHeight * (rows.lineCount(row) - 1); }
};

void drawMoveRow(Picture& picture, const Player& player, MoveListView& view, Rect row, double numbersWidth,
                 const Count& step) {
  const Palette& colours = picture.colours();
  const Count& current = player.timeline().step();
  if (step == current) picture.add(Shape{.box = row, .fill = colours.accent.faded(0.14), .radius = 6});
  row.height = view.rowHeight;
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
  for (int line = 0; line < view.rows.lineCount(step) && row.top < view.box.bottom(); ++line) {
    if (row.bottom() > view.box.top) {
      Rect words = row;
      if (const Text time = view.rows.time(step, line); !time.empty()) {
        picture.add(
            inRow(words.cutRight(52), {.text = time, .colour = colours.mutedInk, .size = kSmallText}, Align::right));
      }
      Text text = view.rows.line(step, line);
      if (picture.textWidth(text, kTextSize) > 1.1 * words.width) text = view.rows.briefLine(step, line);
      picture.add(inRow(words, {.text = capitalized(text),
                                .colour = step > current ? colours.mutedInk : colours.ink,
                                .size = kTextSize,
                                .bold = step == current}));
    }
    row.top += kMoveLineHeight;
  }
}

/// The list of steps. Its place is a row and an offset into that, since a plan may have 2^1000 rows.
class MovesPanel final : public Panel {
 public:
  [[nodiscard]] Traits traits() const override {
    return {.name = "moves", .title = phrasec("tab", "Moves"), .group = TabGroup::solution, .order = 30};
  }

  void describe(const Context& context, Blocks& blocks) override {
    Stage& stage = context.stage;
    const auto drawList = [this, &stage](Canvas& canvas, const Controls& /*controls*/) { draw(canvas, stage); };
    blocks.figure({.draw = drawList, .fills = true}, {}, [&] {
      blocks.text(craneTimeInWords(context.player));
      describeMovesInWords(stage, blocks);
    });
  }

 private:
  void draw(Canvas& canvas, Stage& stage) {
    Player& player = stage.player();
    Rect area = canvas.area();
    if (const Text total = craneTimeInWords(player); !total.empty()) {
      Picture head(canvas.colours(), canvas.catalogue());
      head.add(inRow(area.cutTop(32).inset(16, 0),
                     {.text = total, .colour = canvas.colours().ink, .size = kTextSize, .bold = true}));
      canvas.paint(head, canvas.area());
    }
    MoveListView view{
        .rows = MoveRows(stage), .box = area.inset(0, 4), .rowHeight = canvas.listRowHeight(kMoveRowHeight)};
    const Rect bar = view.box.cutRight(kControlHeight);
    top_ = std::min(top_, view.rows.size() - 1);
    const bool resized = std::exchange(height_, view.box.height) != view.box.height;
    if (resized) wholeRows_ = 0;
    if (resized || followed_ != player.timeline().step()) follow(view, player.timeline().step());

    Picture picture(canvas.colours(), canvas.catalogue());
    const Touch touch = canvas.sense("moves", view.box, scrolls_ ? Gesture::scroll : Gesture::point);
    swiped_ = touch.pressed ? 0 : swiped_ + std::abs(touch.dragged.y);
    offset_ -= 3 * view.rowHeight * touch.wheel + touch.dragged.y;
    if (scrolls_) drawScrollbar(canvas, picture, bar, view.rows.size());
    keepInRange(view);

    const double numbers =
        canvas.measure(rowNumber(top_ + static_cast<int>(view.box.height / view.rowHeight)), kSmallText) + 16;
    Rect row{view.box.left + 8, view.box.top - offset_, view.box.width + kControlHeight - 24, 0};
    wholeRows_ = 0;
    for (Count step = top_; step < view.rows.size() && row.bottom() < view.box.bottom(); step += 1) {
      row = {row.left, row.bottom(), row.width, view.heightOf(step)};
      wholeRows_ += row.bottom() <= view.box.bottom() + 0.5 ? 1 : 0;
      drawMoveRow(picture, player, view, row, numbers, step);
      if (!touch.hovered || !row.contains(touch.pointer)) continue;
      picture.add(Shape{.box = row, .fill = canvas.colours().ink.faded(0.05), .radius = 6});
      canvas.showHand();
      if (!touch.clicked || swiped_ > kMoveLineHeight / 2) continue;
      followed_ = std::min(step, player.timeline().length());
      player.seek(followed_);
    }
    scrolls_ = offset_ > 0 || view.rows.size() > wholeRows_;
    canvas.paint(picture, area);
  }

  /// Brings the step into view, with some of its neighbours.
  void follow(MoveListView& view, const Count& step) {
    followed_ = step;
    if (step > top_ && step < top_ + (wholeRows_ - 1)) return;
    const double spare = std::max(view.box.height - view.heightOf(step), 0.0);
    offset_ = step > top_ ? std::min(2 * view.rowHeight, spare / 2) - spare : -std::min(view.rowHeight, spare);
    top_ = step;
  }

  /// Makes `top_` the first row in view, and leaves no gap before the first row or after the last.
  void keepInRange(MoveListView& view) {
    while (top_ + 1 < view.rows.size() && offset_ >= view.heightOf(top_)) {
      offset_ -= view.heightOf(top_);
      top_ += 1;
    }
    double gap = view.box.height + offset_;
    for (Count row = top_; row < view.rows.size() && gap > 0; row += 1) gap -= view.heightOf(row);
    offset_ -= std::max(gap, 0.0);
    while (offset_ < 0 && top_ > 0) offset_ += view.heightOf(top_ -= 1);
    offset_ = std::max(offset_, 0.0);
  }

  void drawScrollbar(Canvas& canvas, Picture& picture, const Rect& bar, const Count& rows) {
    const Count lastTop = std::max(rows - std::max(wholeRows_, 1), Count(1));
    const double length = std::clamp(bar.height * Count(wholeRows_).ratio(rows), 28.0, std::max(bar.height, 28.0));
    const Touch touch = canvas.sense("moves scrollbar", bar, Gesture::drag);
    if (touch.held) {
      const double along = (touch.pointer.y - bar.top - length / 2) / std::max(bar.height - length, 1.0);
      top_ = along >= 1 ? rows - 1 : lastTop.scaled(std::max(along, 0.0));
      offset_ = 0;
    }
    const double offset = std::clamp(top_.ratio(lastTop), 0.0, 1.0) * (bar.height - length);
    picture.add(Shape{.box = {bar.right() - 10, bar.top + offset, 6, length},
                      .fill = touch.hovered || touch.held ? canvas.colours().metal : canvas.colours().line,
                      .radius = 3});
  }

  Count top_;
  /// How much of the top row is scrolled out of view.
  double offset_ = 0;
  /// The step that the list last scrolled to; between steps the user may scroll freely.
  Count followed_;
  /// How far the pointer has dragged the list since it was pressed.
  double swiped_ = 0;
  // As it was last drawn.
  double height_ = 0;
  int wholeRows_ = 0;
  bool scrolls_ = false;
};

}  // namespace

std::unique_ptr<Panel> makeMovesPanel() { return std::make_unique<MovesPanel>(); }

}  // namespace stackyard
