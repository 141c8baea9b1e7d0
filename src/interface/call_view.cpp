#include "interface/call_view.hpp"

#include "scenes/figures/recursion.hpp"

namespace stackyard {
namespace {

using figures::kLineHeight;

/// Nobody listens to a longer list.
constexpr std::size_t kMostSpoken = 12;

/// The tree spreads out in a tall panel.
double levelHeightIn(const Canvas& canvas) {
  return std::clamp((canvas.area().height - 420) / 5, figures::kLevelHeight, 2 * figures::kLevelHeight);
}

double treeHeight(const Canvas& canvas, const CallTrace& trace) {
  return figures::callTreeHeight(std::min(trace.depth(), 6), levelHeightIn(canvas));
}

Text eventInWords(const CallState& state) {
  if (state.returned) return tr("{call} has returned.", state.returned->text());
  const std::string call = state.stack.back().text();
  switch (state.event.kind) {
    case CallEvent::Kind::call:
      return tr("{call} is called.", call);
    case CallEvent::Kind::move:
      return tr("{call} makes move {number}.", call, readable(state.event.step));
    case CallEvent::Kind::baseCase:
      return tr("{call} is a base case.", call);
    default:
      return tr("{call} runs line {number}.", call, state.event.line);
  }
}

Text movesInWords(const Call& call) {
  const Count first = call.stepsBefore + 1;
  if (first > call.stepsAfter) return trc("moves of a call", "none");
  return first == call.stepsAfter ? readable(first)
                                  : trc("range", "{first} to {last}", readable(first), readable(call.stepsAfter));
}

Text litInWords(const Puzzle& puzzle, std::span<const Item> items) {
  Texts names;
  for (const Item item : items.first(std::min(items.size(), kMostSpoken)))
    names.push_back(verbatim(puzzle.itemName(item)));
  if (items.size() > kMostSpoken) names.push_back(verbatim("…"));
  return items.empty() ? Text() : tr("This call moves: {items}", withCommas(std::move(names)));
}

void addCallTable(Blocks& blocks, std::span<const Call> calls) {
  Block table{.kind = Block::Kind::table,
              .table = {{trc("of a procedure", "Call"), tr("Called on line"), tr("Its moves")}}};
  for (const Call& call : calls) {
    table.table.push_back(
        {verbatim(call.text()), call.calledAt > 0 ? verbatim(call.calledAt) : Text(), movesInWords(call)});
  }
  if (!calls.empty()) blocks.add(std::move(table));
}

}  // namespace

void addCaption(Picture& picture, const Rect& row, Text text) {
  picture.add(inRow(row, {.text = std::move(text), .colour = picture.colours().mutedInk, .size = 12, .bold = true}));
}

void CallView::follow(const Player& player, std::shared_ptr<const CallTrace> trace, std::shared_ptr<const Plan> plan) {
  const Timeline& timeline = player.timeline();
  // A recorded trace may have grown.
  const bool sameTrace = std::exchange(size_, trace->size()) == trace->size() && trace == trace_;
  if (sameTrace && step_ == timeline.step() && offset_ == timeline.event() && position_ == timeline.position()) return;
  trace_ = std::move(trace);
  plan_ = std::move(plan);
  position_ = timeline.position();
  step_ = timeline.step();
  offset_ = timeline.event();

  const std::optional<Count> move = plan_ ? figures::moveOn(*plan_, timeline) : step_;
  strayed_ = !move;
  move_ = move ? *move : figures::moveLeftAt(*plan_, timeline);
  const Count before = state_.stack.empty() ? -1 : state_.stack.back().firstEvent;
  if (!sameTrace) state_.stack.clear();
  state_ = trace_->stateAt(trace_->eventAt(move_, offset_), std::move(state_.stack));
  if (state_.stack.empty()) {
    items_.clear();
  } else if (!sameTrace || state_.stack.back().firstEvent != before) {
    items_ = trace_->itemsOf(state_.stack.back(), plan_ ? *plan_ : timeline.plan());
  }
}

void CallView::goTo(Player& player, const Count& event) const {
  const Timeline& timeline = player.timeline();
  const Count move = trace_->stateAt(event).event.step;
  const int offset = (event - trace_->eventOfStep(move)).toInt();
  // Someone's own moves may have come to the plan by a detour, and then lie that much further along.
  for (const Count& step : {move + timeline.step() - move_, move}) {
    if (step < 0 || step > timeline.length()) continue;
    if (plan_ && timeline.plan().positionAfter(step) != plan_->positionAfter(move)) continue;
    return player.seekEvent(step, offset);
  }
  player.notify(Tone::plain,
                tr("The moves on the timeline don't reach that call. Watch the solver's plan to go there."));
}

void CallView::describeSteps(const Context& context, Blocks& blocks, Controls others) {
  Controls controls;
  const auto add = [&](const char* id, Text label, Text shortLabel, Text tip, const Count& event) {
    controls.push_back({.id = id,
                        .label = std::move(label),
                        .shortLabel = std::move(shortLabel),
                        .enabled = event != state_.index && event >= 0 && event < size_,
                        .tip = std::move(tip),
                        .run = [this, &player = context.player, event](const auto&) { goTo(player, event); }});
  };
  add("step back", trc("debugger", "Step back"), {}, tr("To the event before (Page Up)"), state_.index - 1);
  add("step into", trc("debugger", "Step into"), trc("debugger", "Into"),
      tr("To the next call, move or return (Page Down)"), state_.index + 1);
  add("step over", trc("debugger", "Step over"), trc("debugger", "Over"), tr("Run the next call in one go"),
      trace_->stepOver(state_));
  add("step out", trc("debugger", "Step out"), trc("debugger", "Out"), tr("Run this call until it returns"),
      trace_->stepOut(state_));
  controls[0].keys = {Key::pageUp};
  controls[1].keys = {Key::pageDown};
  controls.front().icon = Icon::undo;
  controls.front().face = Control::Face::icon;
  for (Control& control : others) controls.push_back(std::move(control));
  blocks.row(std::move(controls));
  if (strayed_) return;

  blocks.finding({.text = eventInWords(state_)}).announced = true;
  if (context.medium == Medium::text) blocks.muted(litInWords(context.player.puzzle(), items_));
  // A base case has no items, so all of them recede.
  if (!state_.stack.empty()) blocks.light(items_.empty() && plan_ ? std::vector{kUnstated} : items_);
}

void CallView::describeStack(const Context& context, Blocks& blocks, const figures::Listing& listing) {
  const auto draw = [this, &player = context.player, listing](Canvas& canvas, const Controls& /*controls*/) {
    drawStack(canvas, player, listing);
  };
  blocks.figure({draw}, {}, [&] {
    const bool loop = !listing.variables.empty();
    Block code{.kind = Block::Kind::table,
               .table = {{tr("The program")}},
               .currentRow = loop ? listing.current : state_.event.line,
               .code = true};
    for (const Text& line : listing.lines) code.table.push_back({line});
    if (!listing.lines.empty()) blocks.add(std::move(code));
    const std::span<const Call> stack = state_.stack;
    blocks.heading(loop ? tr("Variables") : tr("Call stack"));
    blocks.muted(loop ? withSemicolons(listing.variables)
                      : trn("{count} call under way, the innermost last.",
                            "{count} calls under way, the innermost last.", stack.size()));
    if (!loop) addCallTable(blocks, stack.last(std::min(stack.size(), kMostSpoken)));
  });
}

/// The stack or the loop's variables stand beside the program, or on a narrow screen below.
void CallView::drawStack(Canvas& canvas, Player& player, const figures::Listing& listing) {
  Picture picture(canvas.colours(), canvas.catalogue());
  const Rect area = canvas.area();
  const bool loop = !listing.variables.empty();
  const bool beside = !listing.lines.empty() && canvas.width() >= 400;
  const double sideWidth = std::min(canvas.width() * 0.38, 196.0);
  const figures::WrappedCode code(listing.lines, canvas.catalogue(), canvas.width() - (beside ? sideWidth + 8 : 0));

  // The buttons above and the tree below stay in view, as long as that leaves room for a function.
  const int room = std::max(static_cast<int>((area.height - 128 - treeHeight(canvas, *trace_)) / kLineHeight), 8);
  const auto allRows = static_cast<int>(code.rows.size());
  const int codeRows = unfolded_ ? allRows : std::min(allRows, room);
  int sideRows = std::min(trace_->depth(), std::max(beside ? codeRows - 1 : 0, 6));
  if (unfolded_) sideRows = std::max(sideRows, static_cast<int>(state_.stack.size()) + 1);
  const double codeHeight = codeRows == 0 ? 0 : codeRows * kLineHeight + 8;
  const double sideHeight = ((loop ? 5 : sideRows) + 1) * kLineHeight + 4;

  Rect box = canvas.row(beside ? std::max(codeHeight, sideHeight) : codeHeight, 4);
  Rect side = beside ? box.cutRight(sideWidth) : canvas.row(sideHeight, 4);
  if (beside) box.cutRight(8);
  side.cutTop(4);
  addCaption(picture, side.cutTop(kLineHeight), loop ? tr("Variables") : tr("Call stack"));

  std::array<Rect, 2> folds;
  std::vector<figures::CallBox> drawn;
  if (codeRows > 0) {
    folds[0] = figures::drawListing(picture, box.cutTop(codeHeight), code, loop ? listing.current : state_.event.line,
                                    std::span(state_.stack).first(loop ? 0 : state_.stack.size()));
  }
  figures::drawVariables(picture, side, listing.variables);
  if (!loop) folds[1] = figures::drawStack(picture, side, area, state_, drawn);
  canvas.paint(picture, area);

  if (unfolded_) {
    const Control fold{.id = "fold", .label = tr("Show less"), .run = [this](const auto&) { unfolded_ = false; }};
    canvas.place(fold, canvas.row(kControlHeight, 8).cutLeft(canvas.widthOf(fold)));
  }
  for (const Rect& fold : folds) {
    if (fold.width == 0) continue;
    const Rect target = Rect::around(fold.centre(), fold.width, canvas.listRowHeight(kLineHeight));
    if (canvas.sense(&fold == folds.data() ? "whole program" : "whole stack", target, Gesture::click).clicked) {
      unfolded_ = true;
    }
  }
  offerCalls(canvas, player, "stack", side, drawn);
}

void CallView::describeTree(const Context& context, Blocks& blocks) {
  const auto draw = [this, &player = context.player](Canvas& canvas, const Controls& /*controls*/) {
    Picture picture(canvas.colours(), canvas.catalogue());
    const Rect heading = canvas.row(kLineHeight, 4);
    const Rect box = canvas.row(treeHeight(canvas, *trace_), 0);
    std::vector<figures::CallBox> drawn;
    const int above = figures::drawCallTree(picture, box, *trace_, state_, drawn, levelHeightIn(canvas));
    addCaption(
        picture, heading,
        above == 0 ? tr("Call tree") : trn("Call tree, {count} call down", "Call tree, {count} calls down", above));
    canvas.paint(picture, canvas.area());
    offerCalls(canvas, player, "tree", box, drawn);
  };
  blocks.figure({draw}, {}, [&] {
    if (state_.stack.empty()) return;
    const Call& present = state_.stack.back();
    std::vector<Call> inner;
    for (Count event = present.firstEvent; inner.size() < kMostSpoken && event < present.lastEvent;) {
      std::optional<Call> call = trace_->innerCall(present, event);
      if (!call) break;
      event = inner.emplace_back(std::move(*call)).lastEvent + 1;
    }
    if (!inner.empty()) blocks.heading(tr("The calls that {call} makes", present.text()));
    addCallTable(blocks, inner);
  });
}

/// A click enters the call. They are too small for a finger, which gets the nearest.
void CallView::offerCalls(Canvas& canvas, Player& player, std::string_view figure, const Rect& box,
                          std::span<const figures::CallBox> drawn) const {
  const figures::CallBox* chosen = nullptr;
  if (canvas.listRowHeight(0) > 0) {
    const Rect target = Rect::around(box.centre(), box.width, std::max(box.height, kControlHeight));
    const Touch touch = canvas.sense(figure, target, Gesture::click);
    double nearest = kControlHeight / 2;
    for (const figures::CallBox& each : drawn) {
      const Point onIt{std::clamp(touch.pointer.x, each.box.left, each.box.right()), each.box.centre().y};
      if (!touch.clicked || (onIt - touch.pointer).length() >= nearest) continue;
      nearest = (onIt - touch.pointer).length();
      chosen = &each;
    }
  } else {
    for (const figures::CallBox& each : drawn) {
      const std::string call = each.call.text();
      const Touch touch = canvas.sense(concat(figure, " ", &each - drawn.data(), " ", call), each.box, Gesture::click);
      if (touch.hovered) canvas.showTip(tr("{call}; its moves: {moves}", call, movesInWords(each.call)));
      if (touch.clicked) chosen = &each;
    }
  }
  if (chosen != nullptr) goTo(player, chosen->call.firstEvent);
}

}  // namespace stackyard
