#include "stage/stage.hpp"

#include "scenes/hanoi/board.hpp"

namespace stackyard {

const Scene& Stage::scene() {
  const Puzzle& puzzle = player_.puzzle();
  const std::string view = player_.view();
  if (&puzzle != scenePuzzle_ || view != sceneView_) {
    if (&puzzle != scenePuzzle_) drag_.deselect();
    scene_ = makeScene(puzzle, view);
    scenePuzzle_ = &puzzle;
    sceneView_ = view;
    whyUnfit_ = scene_->whyUnfit();
    if (!whyUnfit_.empty()) scene_ = makeScene(puzzle, viewSetting(puzzle.family()).fallback);
    drag_.letGo();
    drag_.setTargets({});
  }
  return *scene_;
}

const Text& Stage::whyViewIsUnfit() {
  scene();
  return whyUnfit_;
}

Picture Stage::draw(const Rect& area, const Palette& colours) {
  Picture picture(colours, player_.catalogue());
  Rect rest = area;
  const std::optional<Side> side = player_.editing();
  // A marked peg is too slight a sign for someone who has only the exercise to go by.
  const bool spellsOutGoal = player_.mode() == Mode::exercise && hanoi::towersIn(player_.puzzle()) != nullptr;
  if ((scene().wantsGoalInset() || spellsOutGoal) && !side) drawGoalInset(picture, rest);
  const std::size_t insetTargets = picture.targets().size();
  const std::optional<Position> edited = side ? player_.task().editable(*side) : std::nullopt;
  scene().draw(picture, rest, edited ? Moment::at(*edited) : player_.moment(), marks());
  const Timeline& timeline = player_.timeline();
  if (drag_.active() && !edited && (timeline.moment().moving() || timeline.rewinding())) {
    // The next move starts from where this step ends, however soon it comes.
    Picture landed(colours, player_.catalogue());
    scene().draw(landed, rest, Moment::at(timeline.position()), marks());
    drag_.setTargets(landed.targets());
  } else {
    drag_.setTargets(picture.targets().subspan(insetTargets));
  }
  return picture;
}

void Stage::drawGoalInset(Picture& picture, Rect& area) {
  const std::optional<Position> goal = player_.puzzle().goal();
  if (!goal) return;
  const Palette& colours = picture.colours();
  const bool beside = area.width > 2.6 * area.height;
  const double height = std::clamp(area.height * (beside ? 0.7 : 0.3), 72.0, 160.0);
  const double width = std::min(height * (beside ? 1.4 : 1.9), area.width);
  Rect card = beside ? area.cutRight(width + 8).cutRight(width).cutTop(height) : area.cutTop(height).cutRight(width);

  picture.add(Shape{.box = card, .fill = colours.panel, .radius = 10, .stroke = colours.line});
  picture.add(Label{.at = card.at(0, 0) + Point{10, 13},
                    .text = tr("Goal"),
                    .colour = colours.mutedInk,
                    .size = 12,
                    .align = Align::left,
                    .bold = true});
  card.cutTop(12);
  scene().draw(picture, card.inset(8), Moment::at(*goal), {.miniature = true});
}

Marks Stage::marks() {
  Marks marks = drag_.marks();
  marks.editing = player_.editing();
  if (marks.editing) return marks;
  marks.lit = lit_;
  if (const Attempt* attempt = player_.attempt()) {
    marks.hinted = attempt->hint();
    if (attempt->refusal() && !marks.held) marks.refused = {attempt->refusal()->move};
  } else if (player_.list() != nullptr && !player_.moment().moving() && !player_.showsSearch()) {
    if (player_.timeline().atEnd()) marks.refused = player_.list()->illegal;
    marks.wasted = player_.list()->wastedAfter(player_.timeline().step());
  }
  // One arrow at a time: what is to happen next matters more.
  marks.lastMove = !player_.timeline().playing() && !marks.held && marks.hinted.empty() && marks.refused.empty() &&
                   marks.wasted.empty();
  return marks;
}

}  // namespace stackyard
