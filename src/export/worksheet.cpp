#include "export/worksheet.hpp"

#include "core/common_settings.hpp"
#include "core/error.hpp"
#include "export/options.hpp"
#include "export/strip.hpp"
#include "scenes/hanoi/board.hpp"
#include "stage/narration.hpp"

namespace stackyard::svg {
namespace {

/// Lines come in blocks of this many, so that their number doesn't tell the answer.
constexpr int kLinesPerBlock = 36;
constexpr int kMostStepsPictured = 15;

constexpr std::string_view kPaperStyle = R"(
@page { margin: 15mm }
body { max-width: 180mm; margin: 0 auto; background: #fff; color: #000; font: 10.5pt/1.35 Inter, Arial, Helvetica, sans-serif; overflow-wrap: anywhere }
h1 { margin: 0 0 3mm; font-size: 17pt }
h2, figcaption { margin: 4mm 0 1mm; font-size: 11.5pt; font-weight: bold; break-after: avoid }
p, ul { margin: 1.5mm 0 }
ul { padding-left: 5mm }
.fields, .pictures { display: flex; gap: 6mm }
.fields { margin-bottom: 5mm }
.fields span { flex: 1; padding-top: 3mm; border-bottom: .5pt solid #000 }
.fields span:first-child { flex: 2 }
figure { flex: 1; min-width: 0; margin: 0; break-inside: avoid }
svg { display: block; width: 100%; height: auto; max-height: 78mm }
ol { margin: 2mm 0; padding: 0; list-style-position: inside; columns: 2; column-gap: 7mm }
li { break-inside: avoid }
.lines { display: grid; grid: repeat(12, 7.5mm) / repeat(3, 1fr); grid-auto-flow: column; column-gap: 7mm; break-inside: avoid }
.lines li { padding-top: 2.8mm; border-bottom: .5pt solid #888; color: #555; font-size: 8.5pt }
.key { break-before: page }
.key svg { max-height: 185mm; break-inside: avoid }
@media screen { body { padding: 10mm } .key { margin-top: 14mm; padding-top: 10mm; border-top: 1px dashed #888 } }
)";

class Worksheet {
 public:
  explicit Worksheet(Stage& stage) : stage_(stage), player_(stage.player()), document_(player_) {
    document_.dropCaption();
  }

  [[nodiscard]] std::string head() const {
    return concat("<!doctype html>\n<html lang=\"", player_.language(), "\">\n<meta charset=\"utf-8\">\n",
                  R"(<meta name="viewport" content="width=device-width, initial-scale=1">)", "\n",
                  tagged("title", narrateTitle(player_)), "<style>", kPaperStyle, "</style>\n");
  }

  [[nodiscard]] std::string task(int lines) const {
    const Puzzle& puzzle = player_.puzzle();
    const Scene& scene = stage_.scene();
    std::string html =
        concat("<section>\n<p class=\"fields\">", tagged("span", trc("on a worksheet", "Name")),
               tagged("span", trc("on a worksheet", "Date")), "</p>\n", tagged("h1", narrateTitle(player_)), "<ul>\n");
    for (const Text& rule : scene.rulesInWords()) html += tagged("li", rule);
    if (!scene.legend().empty()) html += tagged("li", scene.legend());
    // Other scenes draw their goal themselves, or have only a rule for it.
    const bool showsGoal = puzzle.goal() && (scene.wantsGoalInset() || hanoi::towersIn(puzzle) != nullptr);
    const Point size = showsGoal ? Point{440, 300} : Point{900, 390};
    html +=
        concat("</ul>\n<div class=\"pictures\">\n", figure(trc("position", "Start"), puzzle.givenStart(), size),
               showsGoal ? figure(tr("Goal"), *puzzle.goal(), size) : "", "</div>\n", tagged("h2", tr("Your solution")),
               tagged("p", tr("Find as short a solution as you can, and write one step on each line.")));
    for (int line = 0; line < lines; line += kLinesPerBlock) {
      html += concat("<ol class=\"lines\" start=\"", line + 1, "\">");
      for (int index = 0; index < kLinesPerBlock; ++index) html += "<li></li>";
      html += "</ol>\n";
    }
    return html + "</section>\n";
  }

  [[nodiscard]] std::string key() const {
    const Timeline& timeline = player_.timeline();
    const int length = timeline.length().toInt();
    std::string html = concat(
        "<section class=\"key\">\n", tagged("h1", tr("Answer key: {title}", narrateTitle(player_))),
        tagged("p", sentences({asSentence(narrateStanding(player_).text), player_.solution().remark})), "<ol>\n");
    for (int step = 0; step < length; ++step)
      html += tagged("li", capitalized(stage_.scene().describe(timeline.plan().step(step))));
    html += "</ol>\n";
    if (length > 0 && length <= kMostStepsPictured && itemsIn(player_.puzzle().givenStart()) <= 24) {
      html += stripFigure(document_, stage_, readSteps("0..end", player_.puzzle(), length, kMostStepsPictured), 3);
    }
    return html + "</section>\n";
  }

 private:
  [[nodiscard]] std::string tagged(std::string_view tag, const Text& text) const {
    std::string html = concat("<", tag, ">");
    writeEscaped(html, player_.catalogue().render(text));
    return concat(html, "</", tag, ">\n");
  }

  [[nodiscard]] std::string figure(const Text& title, const Position& position, Point size) const {
    Picture picture = document_.picture();
    stage_.scene().draw(picture, areaFor(player_.puzzle(), size), Moment::at(position), {.still = true});
    return concat("<figure>\n", tagged("figcaption", title),
                  document_.around(picture, verbatim(writePosition(player_.puzzle(), position))), "</figure>\n");
  }

  Stage& stage_;
  const Player& player_;
  Document document_;
};

}  // namespace

std::string worksheet(Stage& stage, bool withKey) {
  const Worksheet sheet(stage);
  if (!withKey) return concat(sheet.head(), sheet.task(kLinesPerBlock), "</html>\n");

  Player& player = stage.player();
  player.change(setting::kMode.name, setting::kMode.fallback);
  player.showBestPlan();
  const Count& length = player.timeline().length();
  if (length > kMostStepsInKey) {
    reject("An answer key holds at most {most} steps, and this plan has {length}. Choose a smaller task, or no key.",
           readable(kMostStepsInKey), readable(length));
  }
  return concat(sheet.head(), sheet.task(length.toInt() + 1), sheet.key(), "</html>\n");
}

}  // namespace stackyard::svg
