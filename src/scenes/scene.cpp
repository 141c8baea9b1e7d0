#include "scenes/scene.hpp"

#include "core/text.hpp"
#include "scenes/list.hpp"

namespace stackyard {
namespace {

void drawArrows(Picture& picture, std::span<const Target> targets, const Step& step, Colour colour, double mostBend) {
  for (const Move& move : step) {
    const Target* from = findTarget(targets, move.from, move.item);
    const Target* to = findTarget(targets, move.to, kUnstated);
    if (from == nullptr || to == nullptr) continue;
    const Point span = to->anchor - from->anchor;
    const double upwards = span.x >= 0 ? 1 : -1;
    picture.arrow(from->anchor, to->anchor, 3, colour, upwards * std::min(span.length() * 0.22, mostBend));
  }
}

void drawFocus(Picture& picture, std::span<const Target> targets, const Move& focus) {
  const Target* target = findTarget(targets, focus.from, focus.item);
  if (target == nullptr) return;
  const Colour accent = picture.colours().accent;
  picture.add(Shape{.box = target->box.inset(target->wholeStack ? 2 : -3),
                    .fill = accent.faded(0.06),
                    .radius = 10,
                    .stroke = accent.faded(0.8),
                    .strokeWidth = 2});
}

}  // namespace

const Target* findTarget(std::span<const Target> targets, int stack, Item item) {
  const Target* found = nullptr;
  for (const Target& target : targets) {
    if (target.stack != stack || stack == kUnstated) continue;
    if (!target.wholeStack && target.item == item) return &target;
    if (target.wholeStack) found = &target;
  }
  return found;
}

void Scene::draw(Picture& picture, const Rect& area, const Moment& moment, Marks marks) const {
  if (area.width < 1 || area.height < 1) return;
  if (marks.pointer && !area.contains(*marks.pointer)) marks.pointer.reset();
  if (marks.window.width == 0) marks.window = area;
  std::ranges::sort(marks.lit);
  marks.lastMove = marks.lastMove && !moment.moving() && !moment.moves.empty();
  const std::size_t firstTarget = picture.targets().size();
  paint(picture, area, moment, marks);
  if (drawsOwnMarks()) return;

  const auto targets = picture.targets().subspan(firstTarget);
  picture.nextLayer();
  if (marks.focus) drawFocus(picture, targets, *marks.focus);
  // In a low picture, an arrow would cross the words above it.
  const double bend = std::min(area.height * 0.14, 48.0);
  drawArrows(picture, targets, marks.hinted, picture.colours().good, bend);
  drawArrows(picture, targets, marks.wasted, picture.colours().warning, bend);
  drawArrows(picture, targets, marks.refused, picture.colours().bad, bend);
  for (const Move& move : marks.refused) {
    // An arrow from a whole stack would seem to mean its top item.
    const Target* from = findTarget(targets, move.from, move.item);
    if (from == nullptr || !from->wholeStack || stackHolding(moment.after, move.item) != move.from) continue;
    if (moment.after[move.from].back() == move.item) continue;
    picture.tag(from->anchor, verbatim(abridged(puzzle_->itemName(move.item))), picture.colours().bad);
  }
}

std::unique_ptr<Scene> makeScene(const Puzzle& puzzle, std::string_view view) {
  return visitKind(puzzle, [view](const auto& kind) { return sceneFor(kind, view); }, PuzzleKinds{});
}

}  // namespace stackyard
