#include "stage/drag_controller.hpp"

#include <algorithm>

#include "core/ranges.hpp"
#include "core/strings.hpp"
#include "player/loading.hpp"

namespace stackyard {
namespace {

constexpr double kDragDistance = 6;
// How much of a move's animation a drag has already done.
constexpr double kLifted = 0.3;
constexpr double kCarried = 0.72;

}  // namespace

bool DragController::active() const {
  if (const Experiment* experiment = player_.experiment()) {
    return experiment->phase() == Experiment::Phase::playing && !player_.attempt()->steps().reachesGoal();
  }
  return player_.comparison() == nullptr && (player_.editing() || player_.attempt() != nullptr);
}

bool DragController::startsPlaying() const {
  return player_.mode() == Mode::watch && !player_.editing() && !player_.showsSearch() &&
         player_.comparison() == nullptr && isOnOffer(player_.page(), "settings");
}

bool DragController::canPress(Point point) const {
  const Target* target = targetAt(targets_, point);
  return (active() || startsPlaying()) && target != nullptr && target->stack != kUnstated &&
         target->opens == kUnstated && (held_ || target->item != kUnstated);
}

void DragController::press(Point point) {
  dropIfStale();
  cursor_.reset();
  const Target* target = targetAt(targets_, point);
  if (opens(target)) return;
  const Item inspected = itemAt(point);
  selected_ = inspected != selected_ ? inspected : kUnstated;
  if (!canPress(point)) {
    held_.reset();
    return;
  }
  if (!active()) {
    // A click may only be meant to inspect an item, so nothing is lifted until it turns into a drag.
    if (player_.timeline().running()) player_.settle();
    pressedAt_ = point;
    return;
  }
  const bool anotherOfSameStack =
      held_ && held_->from == target->stack && held_->item != target->item && !target->wholeStack && !player_.editing();
  if (held_ && !anotherOfSameStack) {
    putDown(*target, kLifted);
  } else {
    pickUp(*target);
    pressedAt_ = point;
  }
}

void DragController::hover(std::optional<Point> point) {
  dropIfStale();
  pointer_ = point;
  if (dragging_ || !point || !pressedAt_ || (*point - *pressedAt_).length() <= kDragDistance) return;
  dragging_ = true;
  if (!active() && canPress(*pressedAt_)) pickUp(*targetAt(targets_, *pressedAt_));
}

void DragController::release(Point point) {
  hover(point);
  pressedAt_.reset();
  if (!std::exchange(dragging_, false) || !held_) return;
  const Target* target = targetAt(targets_, point);
  if (opens(target)) return;
  if (target != nullptr && target->stack != kUnstated) putDown(*target, kCarried);
  held_.reset();
}

bool DragController::pressLetter(char letter) {
  player_.setDevice("keyboard");
  dropIfStale();
  const auto named = std::ranges::find_if(targets_, [&](const Target& target) {
    return target.wholeStack && lowercase(player_.puzzle().stackName(target.stack)) == std::string(1, letter);
  });
  if (!active() || named == targets_.end()) return false;
  cursor_.reset();
  if (held_) {
    putDown(*named, kLifted);
  } else {
    // Where the picture leaves open which item is meant, the letter means the one that may move.
    Target source = *named;
    const Moment& moment = player_.moment();
    const Stack& stack = (player_.timeline().rewinding() ? moment.before : moment.after)[source.stack];
    if (source.item == kUnstated && !player_.editing() && !stack.empty()) source.item = stack.back();
    if (source.item != kUnstated) pickUp(source);
  }
  return true;
}

void DragController::moveCursor(int offset) {
  dropIfStale();
  const std::vector<Move> all = stops();
  if (all.empty()) return;
  const auto count = static_cast<int>(all.size());
  auto here = cursor_ ? std::ranges::find(all, *cursor_) : all.end();
  if (cursor_ && here == all.end()) here = std::ranges::find(all, cursor_->from, &Move::from);
  const int index = here == all.end() ? (offset > 0 ? 0 : -1) : static_cast<int>(here - all.begin()) + offset;
  cursor_ = all[(index + count) % count];
}

void DragController::pressCursor() {
  player_.setDevice("keyboard");
  dropIfStale();
  const std::vector<Move> all = stops();
  if (!cursor_ || !contains(all, *cursor_)) {
    moveCursor(cursor_ ? 0 : 1);
    return;
  }
  const Target target{.stack = cursor_->from, .item = cursor_->item, .wholeStack = held_.has_value()};
  if (held_) {
    cursor_->item = held_->item;
    putDown(target, kLifted);
  } else {
    pickUp(target);
    cursor_->item = kUnstated;
  }
}

void DragController::letGo() {
  held_.reset();
  pressedAt_.reset();
  dragging_ = false;
}

Marks DragController::marks() const {
  Marks marks{.selected = selected_};
  if (sectionAt_ == player_.timeline().step() || player_.editing()) marks.section = section_;
  if (!active() && !dragging_) return marks;
  marks.playable = true;
  if (!isStale()) marks.held = held_;
  if (dragging_) marks.pointer = pointer_;
  marks.focus = cursor_;
  if (const Target* under = marks.held && pointer_ && !cursor_ ? targetAt(targets_, *pointer_) : nullptr) {
    if (under->stack != held_->from && under->stack != kUnstated && under->opens == kUnstated)
      marks.focus = Move{.from = under->stack};
  }
  return marks;
}

Item DragController::itemAt(Point point) const {
  Item item = kUnstated;
  for (const Target& target : targets_) {
    if (!target.wholeStack && target.box.contains(point)) item = target.item;
  }
  return item;
}

bool DragController::opens(const Target* target) {
  if (target == nullptr || target->opens == kUnstated) return false;
  if (player_.timeline().running()) player_.settle();
  section_ = target->opens;
  sectionAt_ = player_.timeline().step();
  return true;
}

void DragController::pickUp(const Target& target) {
  // The picture must show the position that the move will be made in.
  if (!player_.editing()) player_.settle();
  held_ = Move{.from = target.stack, .item = target.item};
  heldAt_ = player_.timeline().step();
  heldIn_ = player_.editing();
}

void DragController::putDown(const Target& target, double carried) {
  Move move = *held_;
  move.to = target.stack;
  letGo();
  if (move.to != move.from) selected_ = kUnstated;
  if (const std::optional<Side> side = player_.editing()) {
    const Item onto = target.wholeStack || target.item == move.item ? kUnstated : target.item;
    if (move.to != move.from || onto != kUnstated || carried == kCarried) player_.edit({*side, move, onto});
  } else if (move.to != move.from) {
    if (active() || player_.guarded([this] { player_.takeOver(); })) player_.attempt()->move(move, carried);
  }
}

std::vector<Move> DragController::stops() const {
  std::vector<Move> all;
  for (const Target& target : targets_) {
    const Move stop{.from = target.stack, .item = held_ ? kUnstated : target.item};
    const bool fits = held_ ? target.wholeStack : target.item != kUnstated;
    if (fits && target.stack != kUnstated && !contains(all, stop)) all.push_back(stop);
  }
  std::ranges::stable_sort(all, {}, &Move::from);
  return all;
}

bool DragController::isStale() const { return heldAt_ != player_.timeline().step() || heldIn_ != player_.editing(); }

void DragController::dropIfStale() {
  const bool mayHold = active() || (dragging_ && startsPlaying());
  if (held_ && (!mayHold || isStale())) letGo();
}

}  // namespace stackyard
