#include "export/stage_figure.hpp"

#include "puzzles/bay/bay_settings.hpp"
#include "stage/comparison_view.hpp"

namespace stackyard::svg {

Shot shotAt(Stage& stage, const StepOrStart& step) {
  Shot shot;
  auto& [moment, marks, title, note] = shot;
  const Player& player = stage.player();
  const Puzzle& puzzle = player.puzzle();
  const Scene& scene = stage.scene();
  Timeline timeline = player.timeline();
  timeline.seek(step.value_or(0));
  moment = step ? timeline.moment() : Moment::at(puzzle.givenStart());
  note = scene.remarkOn(moment.after);
  const Count& taken = timeline.step();
  if (taken == 0) {
    title = moment.after == puzzle.start() ? trc("position", "Start") : tr("Untouched start");
  } else {
    const Text name = named(puzzle.stepNoun(), readable(taken));
    const Text moves = scene.describe(moment.moves);
    // An attempt's length is only how far it has got.
    title = capitalized(player.attempt() != nullptr
                            ? tr("{step}: {moves}", name, moves)
                            : tr("{step} of {length}: {moves}", name, readable(timeline.length()), moves));
    note = series(phrasec("status line", "{first}  ·  {second}"),
                  {scene.reworded(timeline.plan().phase(taken - 1)), note});
  }
  const GivenList* list = player.list();
  if (step && list != nullptr && list->replayed.refusal && timeline.atEnd()) {
    marks.lastMove = false;
    marks.refused = list->illegal;
    title = capitalized(tr("{step} is illegal.", named(puzzle.stepNoun(), readable(taken + 1))));
    note = scene.explain(*list->replayed.refusal);
  }
  return shot;
}

Rect areaFor(const Puzzle& puzzle, Point usual) {
  constexpr double kPixelsPerItem = 110 * 110;
  const double fitting = std::max(usual.x * usual.y / kPixelsPerItem, 20.0);
  // A block labels the containers of only one bay.
  const int labelled = itemsIn(puzzle.givenStart()) / puzzle.settings().integer(bay::kBays);
  const Point size = usual * std::clamp(std::sqrt(labelled / fitting), 1.0, 3.5);
  return {0, 0, size.x, size.y};
}

Picture drawWithGoal(const Document& document, Stage& stage, const Shot& shot, Rect area) {
  Picture picture = document.picture();
  if (stage.scene().wantsGoalInset()) stage.drawGoalInset(picture, area);
  stage.scene().draw(picture, area, shot.moment, shot.marks);
  return picture;
}

void addWords(Picture& picture, const Shot& shot, const Rect& above) {
  const double size = std::max(15.0, above.width / 54);
  Label label{.at = above.at(0.5, 1) + Point{0, size * 0.8},
              .text = shot.title,
              .colour = shot.marks.refused.empty() ? picture.colours().ink : picture.colours().bad,
              .size = size,
              .bold = true,
              .mostWidth = std::max(above.width, 320.0)};
  picture.nextLayer();
  label.at.y = addParagraph(picture, label, 4) + 2;
  label.text = shot.note;
  label.colour = picture.colours().mutedInk;
  label.size *= 0.85;
  label.bold = false;
  addParagraph(picture, label, 3);
}

std::string stageFigure(const Document& document, Stage& stage, const Shot& shot) {
  const Puzzle& puzzle = stage.player().puzzle();
  Picture picture = drawWithGoal(document, stage, shot, areaFor(puzzle, {960, 520}));
  addWords(picture, shot, boundsOf(picture));
  return document.around(picture, verbatim(writePosition(puzzle, shot.moment.after)));
}

std::string comparisonFigure(const Document& document, Stage& stage) {
  const Player& player = stage.player();
  Picture picture = document.picture();
  const Rect area = areaFor(player.puzzle(), {1200, 480});
  drawComparison(picture, area, stage, false);
  addWords(picture, {.title = partingInWords(player), .note = differenceInWords(player)}, area.inset(-8));
  return document.around(picture, verbatim(writePosition(player.puzzle(), player.firstTimeline().position())));
}

}  // namespace stackyard::svg
