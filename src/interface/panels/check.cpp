#include "core/text.hpp"
#include "interface/panels/panel.hpp"

namespace stackyard {
namespace {

void describeFindings(const Checker& checker, Blocks& blocks) {
  const Texts findings = checker.findings();
  blocks.finding({Tone::bad, checker.failure()});
  if (checker.busy()) {
    blocks.finding({Tone::plain, tr("Checking…")});
  } else if (findings.empty()) {
    blocks.heading(tr("Check my solution"));
    blocks.muted(
        tr("Paste what your program printed, unedited, or drop its file here. The moves are replayed, and you see the "
           "first one that is illegal or wasted."));
  } else {
    blocks.finding({checker.tone(), findings.front()});
    blocks.paragraphs(std::span(findings).subspan(1));
  }
}

void describeOffers(const Context& context, Blocks& blocks) {
  Checker& checker = context.player.checker();
  Controls controls = offersOf(checker);
  const bool first = checker.findings().empty();
  if (!checker.busy()) {
    controls.push_back({.id = "paste",
                        .label = first ? tr("Paste or choose a file…") : tr("Check another…"),
                        .emphasis = first ? Emphasis::primary : Emphasis::normal,
                        .run = context.askingFor(Reading::moves)});
  }
  blocks.row(std::move(controls));
}

constexpr int kLinesShown = 9;

/// The first of the lines that are shown around the current one.
int topLineOf(const Checker& checker) {
  return std::max(1, std::min(checker.currentLine() - kLinesShown / 2, checker.text().size() - kLinesShown + 1));
}

Notice markOfLine(const Player& player, const Checker& checker, int line) {
  const int step = checker.text()[line].step;
  if (line == checker.faultyLine()) return {Tone::bad, trc("line", "faulty")};
  if (step == 0) return {Tone::plain, trc("line", "ignored")};
  return {Tone::good, named(player.puzzle().stepNoun(), readable(Count(step)))};
}

void drawCheckedLines(Canvas& canvas, Player& player) {
  const double rowHeight = canvas.listRowHeight(24);
  Checker& checker = player.checker();
  const int top = topLineOf(checker);
  const int count = std::min(kLinesShown, checker.text().size());
  const int current = checker.currentLine();
  Rect list = canvas.row(count * rowHeight, 8);
  const Touch touch = canvas.sense("checked lines", list, Gesture::click);
  const Palette& colours = canvas.colours();
  Picture picture(colours, canvas.catalogue());
  for (int line = top; line < top + count; ++line) {
    Rect row = list.cutTop(rowHeight);
    if (touch.clicked && row.contains(touch.pointer)) checker.goToLine(line);
    if (line == current) picture.add(Shape{.box = row, .fill = colours.accent.faded(0.14), .radius = 6});
    const Notice mark = markOfLine(player, checker, line);
    const Colour colour = mark.tone == Tone::bad    ? colours.bad
                          : mark.tone == Tone::good ? colours.ink
                                                    : colours.mutedInk;
    row = row.inset(6, 0);
    const Rect right = row.cutRight(canvas.measure(mark.text, kSmallText) + 12);
    picture.add(inRow(right, {.text = mark.text, .colour = colour, .size = kSmallText, .bold = mark.tone == Tone::bad},
                      Align::right));
    picture.add(inRow(row, {.text = verbatim(checker.text()[line].text), .colour = colour, .size = kSmallText}));
  }
  canvas.paint(picture, canvas.area());
}

/// The text around the timeline's step, each line marked as a move, ignored or faulty.
void describeCheckedLines(Player& player, Blocks& blocks) {
  Checker& checker = player.checker();
  if (checker.text().size() == 0) return;
  blocks.figure({.draw = [&player](Canvas& canvas, const Controls&) { drawCheckedLines(canvas, player); }}, {}, [&] {
    const int top = topLineOf(checker);
    Block& block = blocks.add({.kind = Block::Kind::table,
                               .table = {{tr("Line"), tr("Text"), tr("Read as")}},
                               .currentRow = checker.currentLine() - top + 1});
    for (int line = top; line < top + kLinesShown && line <= checker.text().size(); ++line) {
      block.table.push_back(
          {readable(Count(line)), verbatim(checker.text()[line].text), markOfLine(player, checker, line).text});
    }
  });
  blocks.labelled({.id = "line",
                   .kind = Control::Kind::stepper,
                   .label = tr("Line"),
                   .value = concat(checker.currentLine()),
                   .least = 1,
                   .most = checker.text().size(),
                   .run = [&checker](const std::string& typed) {
                     checker.goToLine(Count::parse(trim(typed)).value_or(1).toInt());
                   }});
}

class CheckPanel final : public Panel {
 public:
  [[nodiscard]] Traits traits() const override {
    return {
        .name = "check", .title = phrasec("tab", "Check"), .group = TabGroup::yourWork, .order = 90, .reveals = true};
  }

  void describe(const Context& context, Blocks& blocks) override {
    Checker& checker = context.player.checker();
    describeFindings(checker, blocks);
    describeOffers(context, blocks);
    const std::optional<std::string> reading = checker.reading();
    if (!reading || checker.busy()) return;
    describeCheckedLines(context.player, blocks);
    blocks.labelled({.id = "pattern",
                     .kind = Control::Kind::field,
                     .label = tr("Pattern"),
                     .value = checker.pattern(),
                     .run = [&checker](const std::string& typed) { checker.match(typed); }});
    blocks.muted(kPatternHelp);
    blocks.labelled({.id = "reading",
                     .kind = Control::Kind::field,
                     .label = tr("Read it differently"),
                     .value = *reading,
                     .run = [&checker](const std::string& typed) { checker.reread(typed); }});
    blocks.muted(kReadingHelp);
  }
};

}  // namespace

std::unique_ptr<Panel> makeCheckPanel() { return std::make_unique<CheckPanel>(); }

}  // namespace stackyard
