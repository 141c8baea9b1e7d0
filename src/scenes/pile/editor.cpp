#include "scenes/pile/editor.hpp"

#include <algorithm>
#include <utility>

#include "core/ranges.hpp"
#include "core/text.hpp"
#include "puzzles/pile/pile.hpp"
#include "scenes/pile/selection.hpp"

namespace stackyard::pile {
namespace {

void drawTool(Picture& picture, const Rect& box, const Text& text, Colour colour) {
  const Colour fill = mix(picture.colours().stage, colour, 0.1);
  picture.add(Shape{.box = box.inset(4, 3), .fill = fill, .radius = 8, .stroke = colour.faded(0.7)});
  picture.add(Label{.at = box.centre(), .text = text, .colour = colour, .bold = true, .mostWidth = box.width - 12});
}

void drawOutline(Picture& picture, const Rect& box, Colour colour) {
  picture.add(Shape{.box = box, .radius = 6, .stroke = colour, .strokeWidth = 2.5});
}

/// What Pile::withEdit makes of dropping the element in hand there.
Text outcome(const Task& task, const Marks& marks, const Target* under) {
  const Item held = marks.held->item;
  const bool isNew = held == task.size();
  if (under == nullptr) return tr("Now choose what it is to lie on, or delete it");
  const std::string name = isNew ? "" : shortName(task, held);
  if (under->stack == kParked) return isNew ? tr("Drag it to the pile") : tr("Delete {element} from both piles", name);
  if (under->wholeStack || under->item == held)
    return isNew ? tr("Set a new element on the ground") : tr("Set {element} on the ground", name);
  const std::string support = shortName(task, under->item);
  if (isNew) return tr("Lay a new element on {support}", support);
  return contains(task.pile(*marks.editing).supports[held], under->item)
             ? tr("Take {element} off {support}", name, support)
             : tr("Lay {element} on {support}", name, support);
}

/// An arrow rather than the element itself, which would hide what it is dropped on. Gives the outcome in words.
Text drawDrag(Picture& picture, const Task& task, const Marks& marks, Rect source) {
  const Colour accent = picture.colours().accent;
  const auto home = std::ranges::find(picture.targets(), marks.held->item, &Target::item);
  if (home != picture.targets().end()) source = home->box;
  drawOutline(picture, source, accent);
  const Target* under = marks.pointer ? targetAt(picture.targets(), *marks.pointer) : nullptr;
  if (under != nullptr && !under->wholeStack) drawOutline(picture, under->box, picture.colours().ink);
  if (marks.pointer) {
    const Point tail{source.centre().x, std::clamp(marks.pointer->y, source.top, source.bottom())};
    picture.arrow(tail, *marks.pointer, 3, picture.colours().ink);
  }
  return outcome(task, marks, under);
}

}  // namespace

void drawEditor(Picture& picture, Rect strip, const Task& task, const Marks& marks) {
  const Palette& colours = picture.colours();
  const Rect advice = strip.cutTop(strip.height * 0.4);
  Rect bin = Rect::around(strip.centre(), std::min(strip.width, 320.0), strip.height);
  const Rect source = bin.cutLeft(bin.width / 2);
  drawTool(picture, source, tr("Drag a new one"), colours.accent);
  drawTool(picture, bin, tr("Drop to delete"), colours.bad);
  picture.add(Target{.box = bin, .stack = kParked, .wholeStack = true, .anchor = bin.centre()});
  if (!marks.held) picture.add(Target{.box = source, .stack = kParked, .item = task.size(), .anchor = source.centre()});

  picture.nextLayer();
  Text text =
      marks.held ? drawDrag(picture, task, marks, source) : tr("Drop one element on another to add or remove that arc");
  picture.add(Label{.at = advice.centre(),
                    .text = std::move(text),
                    .colour = marks.held ? colours.ink : colours.mutedInk,
                    .bold = marks.held.has_value(),
                    .mostWidth = advice.width});
}

}  // namespace stackyard::pile
