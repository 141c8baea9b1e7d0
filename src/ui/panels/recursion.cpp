#include "core/common_settings.hpp"
#include "core/text.hpp"
#include "puzzles/hanoi/task_analysis.hpp"
#include "scenes/figures/recursion_figures.hpp"
#include "scenes/hanoi/board.hpp"
#include "ui/column.hpp"
#include "ui/side_panel.hpp"

namespace stackyard::ui {
namespace {

using namespace figures;

std::string_view whyNoRecursion(const hanoi::Hanoi* towers) {
  if (towers == nullptr) return "This puzzle's plans come from a search, not from a recursion.";
  const hanoi::TaskAnalysis survey(towers->task());
  if (survey.unsettled.empty()) return "The start is the goal already, so there is nothing to call.";
  if (!survey.isTower) return "The recursive plans carry one whole tower to another peg, and this task doesn't.";
  if (towers->isParallel()) return "A parallel plan overlaps the calls of a recursion, so it has no single call stack.";
  if (!towers->rules().isComplete()) return "The recursive plans need every move between pegs to be allowed.";
  return "Under these rules the best plan isn't one of the three recursions shown here.";
}

void offerRecursion(Ui& ui, Column& column) {
  const hanoi::Hanoi* towers = hanoi::towersIn(ui.player.puzzle());
  column.heading("No recursion to show");
  column.paragraph(concat(whyNoRecursion(towers), " Try one of these:"), ui.colours.mutedInk);
  const std::array offers{Button{.id = "classic", .text = "Classic"}, Button{.id = "relaxed", .text = "Relaxed"},
                          Button{.id = "four pegs", .text = "Frame–Stewart"}};
  const std::string_view chosen = column.buttons(offers);
  if (chosen.empty()) return;
  ui.player.loadPuzzle({{hanoi::kDiscs.name, concat(towers != nullptr && towers->discs() > 0 ? towers->discs() : 5)},
                        {hanoi::kRule.name, chosen == "relaxed" ? "relaxed" : "classic"},
                        {hanoi::kPegs.name, chosen == "four pegs" ? "4" : "3"}});
}

void caption(const Ui& ui, const Rect& row, std::string text) {
  writeIn(row, {.text = std::move(text), .colour = ui.colours.mutedInk, .size = 12, .bold = true});
}

class RecursionPanel final : public Panel {
 public:
  [[nodiscard]] Traits traits() const override {
    return {.name = "recursion", .title = "Recursion", .group = "recursion", .wide = true, .reveals = true};
  }

  [[nodiscard]] bool applies(const Player& player) const override {
    return hanoi::towersIn(player.puzzle()) != nullptr || isAskedFor(player, traits().name);
  }

  void draw(Ui& ui, const Rect& area) override {
    Column column(ui, "recursion", area);
    follow(ui.player);
    if (stack_.empty()) {
      offerRecursion(ui, column);
      return;
    }
    if (strayed_)
      column.paragraph("This position isn't on the recursive plan, shown here where the moves left it.",
                       ui.colours.warning);
    Picture picture(ui.colours);
    drawn_.clear();
    drawProgram(ui, column, picture, area);

    const Call& outermost = stack_.front();
    column.row(0, 4);
    const Rect heading = column.row(16, 6);
    const int above = drawCallTree(picture, column.row(callTreeHeight(outermost), 4), stack_, move_, drawn_);
    caption(ui, heading, above == 0 ? "Call tree" : concat("Call tree, ", counted(above, "call"), " down"));

    if (outermost.procedure == Procedure::hanoi) {
      caption(ui, column.row(16, 6), concat("Move ", readable(move_), " in bits"));
      drawBits(picture, column.row(bitsHeight(outermost.discs, column.width())), *hanoi::towersIn(ui.player.puzzle()),
               outermost.discs, move_);
      const int disc = stack_.back().discs;
      column.paragraph(move_ == 0 ? "Each move changes one bit of the Gray code: that of the disc that moves."
                                  : concat("Disc ", disc, " moves: bit ", disc,
                                           " is the lowest 1 in binary, and the only bit to change in Gray code."),
                       ui.colours.mutedInk);
    }
    ui.painter.paint(picture, area);
    for (const CallBox& each : drawn_) offerSeek(ui, each);
  }

 private:
  void follow(const Player& player) {
    const Solution& solution = player.search().solution();
    const Timeline& timeline = player.timeline();
    if (std::exchange(plan_, solution.plan) != solution.plan || !plan_) {
      stack_.clear();
      position_.clear();
      const hanoi::Hanoi* towers = hanoi::towersIn(player.puzzle());
      if (auto call = towers != nullptr ? outermostCall(towers->task(), solution) : std::nullopt)
        stack_.push_back(*call);
    }
    if (stack_.empty() || position_ == timeline.position()) return;
    position_ = timeline.position();
    const std::optional<Count> move = moveOn(*plan_, timeline);
    strayed_ = !move;
    move_ = move ? *move : moveLeftAt(*plan_, timeline);
    stack_ = stackAt(stack_.front(), move_);
  }

  /// The pseudocode, with the stack or the loop's variables beside it, or on a narrow screen below.
  void drawProgram(Ui& ui, Column& column, Picture& picture, const Rect& area) {
    const Call& outermost = stack_.front();
    const bool hasLoop = outermost.procedure != Procedure::stewart;
    const bool loop = hasLoop && ui.player.page().boolean(setting::kLoop);
    const Listing listing = (loop ? loopListing : recursiveListing)(stack_, move_);
    // Each spare peg lengthens the calls on the stack.
    const bool beside = column.width() >= 160 + 40.0 * static_cast<double>(outermost.pegs.size());
    const double sideWidth = column.width() * (beside ? 0.39 : 1);

    Rect heading = column.row(hasLoop ? 26 : 16, 6);
    const Rect sideHeading = beside ? heading.cutRight(sideWidth) : Rect();
    if (hasLoop) {
      const std::array<std::string, 2> forms{"Recursion", "Loop"};
      if (const auto form = segmented(ui, "form", heading.cutLeft(150), forms, loop ? 1 : 0)) {
        ui.player.change(setting::kLoop.name, *form == 1 ? "true" : "false");
      }
    } else {
      caption(ui, heading, "Frame–Stewart");
    }

    const int lines = std::min(static_cast<int>(listing.lines.size()), area.height < 480 ? 6 : 18);
    const int stackRows = loop ? 5 : std::clamp(outermost.discs, 1, area.height < 480 ? 6 : 8);
    const int sideRows = wholeStack_ && !loop ? std::max(stackRows, static_cast<int>(stack_.size())) : stackRows;
    const double codeHeight = lines * kLineHeight + 8;
    const double sideHeight = sideRows * kLineHeight + 8;
    Rect code = column.row(beside ? std::max(codeHeight, sideHeight) : codeHeight, 4);
    caption(ui, beside ? sideHeading : column.row(16, 2), loop ? "Variables" : "Call stack");
    const Rect side = (beside ? code.cutRight(sideWidth) : column.row(sideHeight, 0)).inset(0, 4);
    if (beside) code.cutRight(8);
    drawListing(picture, code.cutTop(codeHeight), listing);

    if (loop) {
      drawVariables(picture, side, listing);
    } else if (const auto gap = drawStack(picture, side, area, stack_, drawn_)) {
      wholeStack_ = sense(ui, "whole stack", *gap).clicked;
    } else if (wholeStack_) {
      const Button fold{.id = "fold stack", .text = "Show fewer calls"};
      wholeStack_ = column.buttons({&fold, 1}).empty();
    }
  }

  /// A click goes to the call's own move, or if it has none to its first.
  void offerSeek(Ui& ui, const CallBox& drawn) {
    const Call& call = drawn.call;
    const Count first = call.before + 1;
    // The stack and the tree can hold the same call, so the place is part of its name.
    const Touch touch = sense(ui, concat("call ", &drawn - drawn_.data(), " ", call.text()), drawn.box);
    if (!touch.hovered) return;
    tooltip(ui, concat(call.text(), call.length == 1 ? ": move " : ": moves ", readable(first),
                       call.length == 1 ? "" : concat(" to ", readable(call.before + call.length))));
    if (!touch.clicked) return;
    const Count move = bodyOf(call).move.value_or(first);
    const Timeline& timeline = ui.player.timeline();
    if (move <= timeline.length() && timeline.plan().positionAfter(move) == plan_->positionAfter(move)) {
      ui.player.seek(move);
    } else {
      ui.player.notify(Tone::plain,
                       "The moves on the timeline don't reach that call. Watch the solver's plan to go there.");
    }
  }

  // What the stack was worked out for.
  std::shared_ptr<const Plan> plan_;
  Position position_;

  Count move_;
  /// Empty if the plan has no recursion.
  std::vector<Call> stack_;
  bool strayed_ = false;
  bool wholeStack_ = false;
  std::vector<CallBox> drawn_;
};

}  // namespace

std::unique_ptr<Panel> makeRecursionPanel() { return std::make_unique<RecursionPanel>(); }

}  // namespace stackyard::ui
