#include "stage/stage.hpp"

#include "scenes/hanoi/board.hpp"
#include "scenes/motion.hpp"
#include "stage/comparison_view.hpp"

namespace stackyard {

const Scene& Stage::scene() {
  const Puzzle& puzzle = player_.puzzle();
  const std::string view = player_.view();
  if (&puzzle != scenePuzzle_ || view != sceneView_) {
    if (&puzzle != scenePuzzle_) drag_.deselect();
    scene_ = makeScene(puzzle, view);
    scenePuzzle_ = &puzzle;
    sceneView_ = view;
    secondPuzzle_ = nullptr;
    whyUnfit_ = scene_->whyUnfit();
    if (!whyUnfit_.empty()) scene_ = makeScene(puzzle, viewSetting(puzzle.family()).fallback);
    drag_.letGo();
    drag_.setTargets({});
  }
  return *scene_;
}

const Scene& Stage::secondScene() {
  const Puzzle& puzzle = player_.comparison()->secondRules();
  const bool fits = whyViewIsUnfit().empty();
  if (std::exchange(secondPuzzle_, &puzzle) != &puzzle)
    secondScene_ = makeScene(puzzle, fits ? std::string_view(sceneView_) : viewSetting(puzzle.family()).fallback);
  return *secondScene_;
}

const Text& Stage::whyViewIsUnfit() {
  scene();
  return whyUnfit_;
}

Picture Stage::draw(const Rect& area, const Palette& colours) {
  Picture picture(colours, player_.catalogue());
  if (player_.comparison() != nullptr) {
    drawComparison(picture, area, *this, true);
    drag_.setTargets({});
    return picture;
  }
  Rect rest = area;
  const std::optional<Side> side = player_.editing();
  // A marked peg is too slight a sign for someone who has only the exercise to go by.
  const bool spellsOutGoal = player_.mode() == Mode::exercise && hanoi::towersIn(player_.puzzle()) != nullptr;
  if ((scene().wantsGoalInset() || spellsOutGoal) && !side) drawGoalInset(picture, rest);
  const std::optional<Position> edited = side ? player_.task().editable(*side) : std::nullopt;
  const Marks present = marks();
  const auto show = [&](const Moment& moment) { return viewport_.show(rest, scene(), moment, present, colours); };
  Picture shown = show(edited ? Moment::at(*edited) : player_.moment());
  const Timeline& timeline = player_.timeline();
  // The next move starts from where this step ends, however soon it comes.
  const bool underWay = drag_.active() && !edited && (timeline.moment().moving() || timeline.rewinding());
  drag_.setTargets(underWay ? show(Moment::at(timeline.position())).targets() : shown.targets());
  followAction(present);
  shown.append(std::move(picture));
  return shown;
}

void Stage::zoom(double factor) {
  const Rect& view = viewport_.view();
  const Step& moves = player_.moment().moves;
  Point about = view.centre();
  double nearest = view.width;
  for (const Target& target : drag_.targets()) {
    const bool moved = !moves.empty() && target.item == moves.front().item && target.stack == moves.front().to;
    const double distance = moved ? 0 : (target.anchor - view.centre()).length();
    if (target.opens != kUnstated) continue;
    if (target.item == kUnstated || !view.contains(target.anchor) || distance >= nearest) continue;
    nearest = distance;
    about = target.anchor;
  }
  viewport_.zoom(factor, about);
}

void Stage::followAction(const Marks& marks) {
  const Moment& moment = player_.moment();
  // Only the cursor and a hint mark a stack that no move has reached yet.
  Move marked = marks.hinted.empty() ? Move() : marks.hinted.front();
  if (const std::optional<Move> cursor = drag_.cursor()) marked = *cursor;
  const auto before = std::exchange(followed_, std::tuple(player_.timeline().step(), moment.fraction, marked));
  if (!viewport_.isZoomed() || !before || before == followed_ || pointer_.isDown()) return;

  const auto placeOf = [this](int stack, Item item) {
    const Target* target = findTarget(drag_.targets(), stack, item);
    return target != nullptr ? target->anchor : viewport_.view().centre();
  };
  if (marked.from != kUnstated) return viewport_.reveal(placeOf(marked.from, marked.item));
  if (moment.moves.empty() || marks.editing) return;
  const Move& move = moment.moves.front();
  const Point end = placeOf(move.to, move.item);
  if (player_.attempt() != nullptr) return viewport_.reveal(end);
  const Point start = placeOf(move.from, kUnstated);
  const Point last =
      moment.previous.empty() ? start : placeOf(moment.previous.front().to, moment.previous.front().item);
  viewport_.reveal(mix(mix(last, start, ease(moment.fraction, 0, 0.2)), end, ease(moment.fraction, 0.38, 0.72)));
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
