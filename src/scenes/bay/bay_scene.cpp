#include "scenes/bay/bay_scene.hpp"

#include "core/text.hpp"
#include "puzzles/bay/slots.hpp"
#include "scenes/bay/block_overview.hpp"
#include "scenes/bay/container.hpp"
#include "scenes/bay/container_card.hpp"
#include "scenes/bay/crane.hpp"
#include "scenes/paths.hpp"

namespace stackyard::bay {
namespace {

/// In less, the containers need the room more.
constexpr double kLeastHeightForKey = 170;
constexpr double kLeastHeightForNotes = 200;
constexpr double kBreathingRoom = 4;

/// Above the section, or beside it on a flat stage.
Rect cutOverview(const BayPuzzle& puzzle, Rect& room) {
  if (room.width > 2.7 * room.height) return room.cutLeft(room.width * (puzzle.rows() > 10 ? 0.36 : 0.44)).inset(4, 0);
  // Narrow containers can't use much height, so the overview gets what they leave.
  const auto heightWith = [&puzzle](double tier) { return 30 + (puzzle.tiers() + 2.75) * tier; };
  const double legible = std::min(heightWith(13), room.height * 0.66);
  const double section =
      std::max(legible, std::min(room.height * 0.54, 30 + heightWith(std::max(room.width / puzzle.rows(), 20.0))));
  const Rect overview = room.cutTop(std::min(room.height - section, BlockOverview::heightFor(puzzle, room.width)));
  room.cutTop(kBreathingRoom);
  return overview;
}

void drawSurroundings(Picture& picture, const BayGeometry& geometry, Exit exit, const Marks& marks, bool underCrane) {
  if (!marks.miniature) picture.shadow(geometry.quay.moved({0, 3}), 4, 5, 0.5);
  if (exit == Exit::ship) drawShip(picture, geometry);
  if (exit == Exit::lane) drawLorry(picture, geometry);
  if (marks.miniature) return;
  const Picture::Receding elsewhere(picture, !underCrane);
  drawGantry(picture, geometry);
}

}  // namespace

BayScene::BayScene(const BayPuzzle& puzzle, std::string_view view, Exit exit)
    : Scene(puzzle), puzzle_(puzzle), exit_(exit), colouring_(puzzle, view), titles_(puzzle) {}

bool BayScene::offersView(std::string_view view) const {
  const std::optional<Detail> detail = detailOfView(view);
  return !detail || puzzle_.has(*detail);
}

Text BayScene::remarkOn(const Position& position) const {
  const int count = puzzle_.badlyPlacedCount(position);
  return count == 0 ? tr("None badly placed") : trn("{count} badly placed", "{count} badly placed", count);
}

std::vector<bool> BayScene::due(const Position& /*position*/) const {
  return std::vector<bool>(puzzle_.containerCount());
}

Text BayScene::inWords(const Step& step, bool withNoun) const {
  const auto isStack = [this](int stack) { return stack >= 0 && stack < puzzle_.stackCount(); };
  if (step.size() != 1 || !isStack(step.front().from) || !isStack(step.front().to)) return Scene::describe(step);
  const Move& move = step.front();
  Text what = message(kTopItemInWords, {itemNoun().word});
  if (move.item >= 0 && move.item < puzzle_.containerCount()) {
    const std::string title = containerTitle(puzzle_, move.item);
    what = withNoun ? named(itemNoun(), title) : verbatim(title);
  }
  return message(kMoveInWords,
                 {what, abridged(stackTitle(puzzle_, move.from)), abridged(stackTitle(puzzle_, move.to))});
}

Text BayScene::explain(const Refusal& refusal) const {
  const Move& move = refusal.move;
  // The puzzle's sentence has letters, and priorities in the order of the move's item and then its obstacle.
  std::vector<Item> containers{refusal.obstacle, move.item};
  const bool namesItems = refusal.rule == "not-on-top" || refusal.rule == "not-there";
  Texts arguments;
  for (Text argument : refusal.sentence.arguments()) {
    const Item next = containers.empty() || !namesItems ? kUnstated : containers.back();
    const auto isStack = [&](int stack) {
      return stack != kUnstated && argument == verbatim(puzzle_.stackName(stack));
    };
    if (isStack(move.from) || isStack(move.to)) {
      argument = verbatim(abridged(stackTitle(puzzle_, isStack(move.from) ? move.from : move.to)));
    } else if (next != kUnstated && argument == verbatim(puzzle_.itemName(next))) {
      argument = verbatim(containerTitle(puzzle_, next));
      containers.pop_back();
    }
    arguments.push_back(argument);
  }
  return {refusal.sentence.kind(), refusal.sentence.source(), std::move(arguments)};
}

Text BayScene::howToMove() const {
  return puzzle_.bays() == 1 ? Scene::howToMove() : tr("Tap a bay to look into it, and drag or tap there to move");
}

Text BayScene::detailsOf(Item item) const { return withCommas(bay::detailsOf(puzzle_, item)); }

/// A stack that goes by another name keeps its letter too, which is its key and its name in files.
Text BayScene::noteOnStack(int stack, const Position& position) const {
  const int feet = position[stack].empty() ? 0 : puzzle_.size(position[stack].front());
  const bool lettered = stackTitle(puzzle_, stack) == puzzle_.stackName(stack);
  const bool sized = puzzle_.containerCount() > 0 && puzzle_.size(0) > 0;
  const std::string note = sized ? (feet > 0 ? concat(feet, "'") : " ") : lettered ? "" : puzzle_.stackName(stack);
  return series(phrase("{label}: {value}"), {verbatim(note), zoneOf(stack)});
}

Fit::Size BayScene::sizeOf(const BayGeometry& geometry) const {
  constexpr Point kComfortable{32, 15};
  constexpr int kMostInASmallBay = 60;
  if (geometry.cell.x >= BayGeometry::kWidest) return Fit::Size::full;
  bool legible = puzzle_.containerCount() <= kMostInASmallBay && geometry.cell.x >= kComfortable.x &&
                 geometry.cell.y >= kComfortable.y;
  for (Item item = 0; legible && item < puzzle_.containerCount(); ++item)
    legible = showsName(puzzle_, item, geometry.cell);
  return legible ? Fit::Size::legible : Fit::Size::cramped;
}

/// From where the container stood to where it was set down, over the stacks between.
void BayScene::drawLastMove(Picture& picture, const BayGeometry& geometry, const Moment& moment) const {
  const Move& move = moment.moves.front();
  const auto freeSlot = [&](int stack) { return geometry.slot(stack, static_cast<int>(moment.before[stack].size())); };
  const Rect source = freeSlot(move.from).moved({0, geometry.cell.y});
  const Rect target = freeSlot(move.to);
  double highest = std::min(source.centre().y, target.top);
  for (int stack = std::min(move.from, move.to) + 1; stack < std::max(move.from, move.to); ++stack)
    highest = std::min(highest, freeSlot(stack).bottom());
  const double clearance = std::max(geometry.cell.y * 0.6, 14.0);
  picture.trail(
      archPath(source.centre(), target.at(0.5, 0), highest - clearance, {geometry.cell.x * 0.5, clearance * 0.7}),
      std::clamp(geometry.cell.y / 12, 2.0, 3.5));
  if (showsName(puzzle_, move.item, geometry.cell)) return;
  const std::string name = containerTitle(puzzle_, move.item);
  const double half = textWidth(name, 11) / 2 + 6;
  const double x = std::max(geometry.extent.left + half, std::min(target.centre().x, geometry.extent.right() - half));
  picture.nextLayer();
  picture.tag({x, std::max(highest - clearance - 12, geometry.extent.top + 9)}, verbatim(name),
              picture.colours().accent, 11);
}

BayScene::Frame BayScene::frameOf(const Moment& moment, const Marks& marks) const {
  Frame frame{.moment = moment, .marks = marks, .work = CraneWork(puzzle_, moment)};
  const std::vector<bool> none(puzzle_.containerCount());
  const bool plain = marks.miniature || marks.editing == Side::goal;
  frame.bad =
      plain ? none : puzzle_.badlyPlaced(moment.moving() && frame.work.current == 0 ? moment.before : moment.after);
  frame.due = marks.editing ? none : due(moment.moving() ? moment.before : moment.after);
  if (puzzle_.bays() == 1) return frame;
  frame.section = workingBay(frame);
  if (moment.moves.empty() && moment.craneAfter.place == kUnstated) frame.work.gantry = frame.section;
  if (marks.section && !moment.moving()) frame.section = std::min(*marks.section, puzzle_.bays() - 1);
  if (marks.focus) frame.section = puzzle_.bayOf(marks.focus->from);
  if (marks.held) frame.work.gantry = frame.section;
  return frame;
}

int BayScene::workingBay(const Frame& frame) const {
  const auto& [moment, marks, work, bad, leaving, section] = frame;
  if (marks.held) return puzzle_.bayOf(marks.held->from);
  if (!work.atRest()) {
    // The bays that the gantry only passes would flicker by.
    const Lift& lift = work.lifts[work.current];
    const bool crossed = work.share > (CraneWork::kRisen + CraneWork::kCrossed) / 2 && lift.to != kUnstated;
    return puzzle_.bayOf(crossed ? lift.to : lift.from);
  }
  for (const Step* step : {&marks.hinted, &marks.refused, &marks.wasted}) {
    const int from = step->empty() ? kUnstated : step->front().from;
    if (from >= 0 && from < puzzle_.stackCount()) return puzzle_.bayOf(from);
  }
  const auto firstStackWith = [&after = moment.after](const std::vector<bool>& marked) {
    const auto item = std::ranges::find(marked, true);
    return item == marked.end() ? kUnstated : stackHolding(after, static_cast<Item>(item - marked.begin()));
  };
  int stack = marks.playable || moment.moves.empty() ? firstStackWith(leaving) : kUnstated;
  if (stack == kUnstated) stack = moment.moves.empty() ? firstStackWith(bad) : moment.moves.front().to;
  return puzzle_.bayOf(std::max(stack, 0));
}

Rect BayScene::gripOf(const BayGeometry& geometry, const Frame& frame) const {
  if (const auto& held = frame.marks.held) {
    const Point waiting{geometry.slot(held->from, 0).centre().x, geometry.cruisingY + geometry.cell.y / 2};
    Point centre = frame.marks.pointer.value_or(waiting);
    centre = {std::clamp(centre.x, geometry.girder.left, geometry.girder.right()), std::max(centre.y, waiting.y)};
    return Rect::around(centre, geometry.cell.x, geometry.cell.y);
  }
  const std::vector<Item> aboard =
      exit_ == Exit::ship && !frame.work.atRest() ? shipped(frame.moment.after) : std::vector<Item>();
  return gripAt(geometry, frame.work, aboard);
}

void BayScene::drawOverview(Picture& picture, const Rect& area, const BayGeometry& geometry, const Frame& frame,
                            const Rect& grip) const {
  const auto& [moment, marks, work, bad, leaving, section] = frame;
  const BlockOverview overview(puzzle_, colouring_, area);
  const Point place = geometry.placeOf(grip);
  overview.draw(picture,
                {.position = work.position,
                 .marks = marks,
                 .due = leaving,
                 .section = marks.miniature ? kUnstated : section,
                 .grip = {work.gantry, std::clamp(place.x, kLaneRow, puzzle_.rows() - 1.0), std::max(place.y, 0.0)},
                 .load = work.load != kUnstated ? work.load : work.delivered},
                titles_.bays);
  if (!marks.lastMove) return;
  const Move& move = moment.moves.front();
  if (puzzle_.bayOf(move.from) == section && puzzle_.bayOf(move.to) == section) return;
  const Point from = overview.topOf(move.from, moment.before[move.from].size() - 1);
  const Point to = overview.topOf(move.to, moment.before[move.to].size() + 1);
  picture.trail(archPath(from, to, std::min(from.y, to.y) - 18, {12, 12}), 2);
}

void BayScene::addTargets(Picture& picture, const BayGeometry& geometry, const Frame& frame) const {
  for (int stack = frame.section * puzzle_.rows(); stack < (frame.section + 1) * puzzle_.rows(); ++stack) {
    const Stack& items = frame.moment.after[stack];
    const auto height = static_cast<int>(items.size());
    const auto addItem = [&](int tier, int from) {
      const Rect box = geometry.slot(stack, tier);
      picture.add(Target{.box = box, .stack = from, .item = items[tier], .anchor = box.centre()});
    };
    // A buried container can be inspected, but a drag from it takes the top one.
    const int buried = frame.marks.editing ? 0 : std::max(height - 1, 0);
    for (int tier = 0; tier < buried; ++tier) addItem(tier, kUnstated);
    picture.add(Target{.box = geometry.column(stack),
                       .stack = stack,
                       .item = height > 0 ? items.back() : kUnstated,
                       .wholeStack = true,
                       .anchor = geometry.slot(stack, height).at(0.5, 0.8)});
    for (int tier = buried; tier < height; ++tier) addItem(tier, stack);
  }
}

Rect BayScene::drawSection(Picture& picture, const BayGeometry& geometry, const Frame& frame, const Rect& grip) const {
  const Marks& marks = frame.marks;
  const CraneWork& work = frame.work;
  const Item lifted = marks.held ? marks.held->item : work.load;
  const auto draw = [&](Item item, const Rect& box) {
    if (!box.overlaps(marks.window)) return;
    drawContainer(picture, puzzle_,
                  {item, box, colouring_.of(item), colouring_.nameOf(item), frame.bad[item], frame.due[item],
                   marks.recedes(item)});
  };
  const bool underCrane = !marks.miniature && (!work.atRest() || std::lround(work.gantry) == frame.section);
  drawSurroundings(picture, geometry, exit_, marks, underCrane);

  Rect selected;
  for (int stack = frame.section * puzzle_.rows(); stack < (frame.section + 1) * puzzle_.rows(); ++stack) {
    const Rect room{geometry.slot(stack, 0).left, geometry.bay.top, geometry.cell.x, geometry.bay.height};
    picture.add(
        Shape{.box = room, .fill = picture.colours().ink.faded(0.035), .radius = 3, .stroke = picture.colours().line});
    for (int tier = 0; const Item item : work.position[stack]) {
      const Rect box = geometry.slot(stack, tier++);
      if (item != lifted) draw(item, box);
      if (item == marks.selected) selected = item == lifted ? grip : box;
    }
  }
  if (exit_ == Exit::ship && !marks.editing) {
    // Each has the berth that it will have once the step is over.
    for (int berth = 0; const Item item : shipped(frame.moment.after)) {
      const Rect box = geometry.berth(berth++);
      const auto lift = std::ranges::find(work.lifts.rbegin(), work.lifts.rend(), item, &Lift::item);
      if (work.lifts.rend() - lift <= work.finished()) draw(item, box);
    }
  } else if (work.delivered != kUnstated && underCrane && !marks.held) {
    draw(work.delivered, geometry.lorry);
  }
  addTargets(picture, geometry, frame);
  picture.nextLayer();
  if (underCrane) drawHoist(picture, geometry, grip);
  if (lifted != kUnstated) draw(lifted, grip);
  return selected;
}

void BayScene::paint(Picture& picture, const Rect& area, const Moment& moment, const Marks& marks) const {
  const Frame frame = frameOf(moment, marks);
  const bool isBlock = puzzle_.bays() > 1;
  std::vector<KeyEntry> key;
  if (!marks.miniature && marks.window.height >= kLeastHeightForKey) {
    key = colouring_.key(
        static_cast<std::size_t>(std::clamp(marks.window.width * marks.window.height / 22'000, 6.0, 21.0)));
    addMarksToKey(key, picture.colours(), exit_ != Exit::none);
  }
  Rect window = marks.window;
  const Rect keyStrip = cutKey(picture, window, key);
  Rect room = area.inset(0, marks.miniature ? 0 : kBreathingRoom);
  room.cutBottom(keyStrip.height);
  const Rect whole = room;
  const Rect overview = !isBlock ? Rect() : marks.miniature ? room : cutOverview(puzzle_, room);

  const int first = frame.section * puzzle_.rows();
  Texts notes(puzzle_.rows());
  bool noted = false;
  for (int row = 0; row < puzzle_.rows() && (!isBlock || room.height >= kLeastHeightForNotes); ++row)
    noted = !(notes[row] = noteOnStack(first + row, frame.work.position)).empty() || noted;
  const BayGeometry geometry(puzzle_, room,
                             {.crane = !marks.miniature,
                              .exit = exit_,
                              .legend = marks.miniature ? 4 : kStackNameRow + (noted ? kStackNoteRow - 2 : 0),
                              .ruler = marks.miniature ? 0 : kTierRuler});
  Rect growing = geometry.extent;
  const Point margins{growing.cutLeft(kTierRuler).width,
                      growing.cutBottom(geometry.quay.height).height + kBreathingRoom + keyStrip.height};
  picture.setFit(isBlock ? Fit{whole, sizeOf(geometry), {0, keyStrip.height}}
                         : Fit{growing, sizeOf(geometry), margins});

  const Rect grip = gripOf(geometry, frame);
  if (isBlock) drawOverview(picture, overview, geometry, frame, grip);
  if (isBlock && marks.miniature) return;
  const Rect selected = drawSection(picture, geometry, frame, grip);
  const auto isShown = [&](int stack) { return puzzle_.bayOf(stack) == frame.section; };
  if (marks.lastMove && isShown(moment.moves.front().from) && isShown(moment.moves.front().to))
    drawLastMove(picture, geometry, moment);

  picture.nextLayer();
  if (isBlock) {
    const Text title = tr("Bay {name}", titles_.bays[frame.section]);
    picture.tag(geometry.girder.at(1, 0.5) - Point{picture.textWidth(title, 11) / 2 + 6, 0}, title,
                picture.colours().accent, 11);
  }
  if (geometry.bay.overlaps(window) || !isBlock) {
    if (!marks.miniature) drawTierNumbers(picture, puzzle_, geometry, window);
    drawQuay(picture, geometry, window, std::span(titles_.rows).subspan(first, puzzle_.rows()), notes);
  }
  // The key follows the quay, unless that is out of view.
  const Rect strip = keyStrip.moved({0, std::min(0.0, geometry.quay.bottom() + kBreathingRoom - keyStrip.top)});
  if (marks.window != area) {
    picture.nextLayer();
    picture.add(Shape{.box = strip, .fill = picture.colours().stage});
  }
  drawKey(picture, strip, key);
  // In a small bay, picking a container up is no question about it.
  if (selected.width > 0 && !marks.pointer && (isBlock || !marks.held))
    drawCard(picture, puzzle_, frame.work.position, marks.selected, selected, marks.window);
}

}  // namespace stackyard::bay
