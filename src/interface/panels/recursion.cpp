#include "core/common_settings.hpp"
#include "core/text.hpp"
#include "interface/panels/panel.hpp"
#include "puzzles/hanoi/task_analysis.hpp"
#include "scenes/figures/notes.hpp"
#include "scenes/figures/recursion_figures.hpp"
#include "scenes/hanoi/board.hpp"

namespace stackyard {
namespace {

using figures::Call;
using figures::CallBox;
using figures::kLineHeight;
using figures::Procedure;

Text whyNoRecursion(const hanoi::Hanoi* towers) {
  if (towers == nullptr) return tr("This puzzle's plans come from a search, not from a recursion.");
  const hanoi::TaskAnalysis analysis(towers->task());
  if (analysis.unsettled.empty()) return tr("The start is the goal already, so there is nothing to call.");
  if (!analysis.isTower) return tr("The recursive plans carry one whole tower to another peg, and this task doesn't.");
  if (towers->isParallel())
    return tr("A parallel plan overlaps the calls of a recursion, so it has no single call stack.");
  if (!towers->rules().isComplete()) return tr("The recursive plans need every move between pegs to be allowed.");
  return tr("Under these rules the best plan isn't one of the three recursions shown here.");
}

void offerRecursion(Player& player, Blocks& blocks) {
  const hanoi::Hanoi* towers = hanoi::towersIn(player.puzzle());
  const int discs = towers != nullptr && towers->discs() > 0 ? towers->discs() : 5;
  const auto offer = [&](std::string id, Text label, std::string_view rule, std::string_view pegs) {
    const Settings settings{{hanoi::kDiscs.name, concat(discs)}, {hanoi::kRule.name, rule}, {hanoi::kPegs.name, pegs}};
    return Control{.id = std::move(id), .label = std::move(label), .run = [&player, settings](const auto&) {
                     player.loadPuzzle(settings);
                   }};
  };
  blocks.heading(tr("No recursion to show"));
  blocks.muted(sentences({whyNoRecursion(towers), tr("Try one of these:")}));
  blocks.row({offer("classic", tr("Classic"), "classic", "3"), offer("relaxed", tr("Relaxed"), "relaxed", "3"),
              offer("four pegs", tr("Frame–Stewart"), "classic", "4")});
}

void addCaption(Picture& picture, const Rect& row, Text text) {
  picture.add(inRow(row, {.text = std::move(text), .colour = picture.colours().mutedInk, .size = 12, .bold = true}));
}

class RecursionPanel final : public Panel {
 public:
  [[nodiscard]] Traits traits() const override {
    return {.name = "recursion",
            .title = phrasec("tab", "Recursion"),
            .group = TabGroup::explore,
            .order = 60,
            .wide = true,
            .reveals = true};
  }

  [[nodiscard]] bool applies(const Player& player) const override {
    return hanoi::towersIn(player.puzzle()) != nullptr || isAskedFor(player, traits().name);
  }

  void describe(const Context& context, Blocks& blocks) override {
    Player& player = context.player;
    follow(player);
    if (stack_.empty()) return offerRecursion(player, blocks);
    const bool onCanvas = context.medium == Medium::canvas;
    if (strayed_ && onCanvas) {
      blocks.text(tr("This position isn't on the recursive plan, shown here where the moves left it."), Tone::warning);
    }
    Controls controls;
    if (stack_.front().procedure != Procedure::stewart) {
      controls.push_back({.id = "loop",
                          .kind = Control::Kind::segments,
                          .label = tr("Form of the program"),
                          .value = player.page().text(setting::kLoop),
                          .options = {{"false", tr("Recursion")}, {"true", tr("Loop")}},
                          .run = context.changing(setting::kLoop.name)});
    }
    const auto drawCalls = [this, &player](Canvas& canvas, const Controls& given) { draw(canvas, player, given); };
    blocks.figure({drawCalls}, std::move(controls), [&] { blocks.notes(figures::recursionInWords(player)); });
    if (!onCanvas || stack_.front().procedure != Procedure::hanoi) return;
    const int disc = stack_.back().discs;
    blocks.muted(
        move_ == 0
            ? tr("Each move changes one bit of the Gray code: that of the disc that moves.")
            : tr("Disc {disc} moves: bit {disc} is the lowest 1 in binary, and the only bit to change in Gray code.",
                 disc));
  }

 private:
  void draw(Canvas& canvas, Player& player, const Controls& controls) {
    Picture picture(canvas.colours(), canvas.catalogue());
    drawn_.clear();
    drawProgram(canvas, picture, controls.empty() ? nullptr : &controls.front());

    const Call& outermost = stack_.front();
    canvas.row(0, 4);
    const Rect heading = canvas.row(16, 6);
    const int above =
        figures::drawCallTree(picture, canvas.row(figures::callTreeHeight(outermost), 4), stack_, move_, drawn_);
    addCaption(
        picture, heading,
        above == 0 ? tr("Call tree") : trn("Call tree, {count} call down", "Call tree, {count} calls down", above));

    if (outermost.procedure == Procedure::hanoi) {
      addCaption(picture, canvas.row(16, 6), tr("Move {number} in bits", readable(move_)));
      figures::drawBits(picture, canvas.row(figures::bitsHeight(outermost.discs, canvas.width()), 8),
                        *hanoi::towersIn(player.puzzle()), outermost.discs, move_);
    }
    canvas.paint(picture, canvas.area());
    for (const CallBox& each : drawn_) offerSeek(canvas, player, each);
  }

  void follow(const Player& player) {
    const Solution& solution = player.search().solution();
    const Timeline& timeline = player.timeline();
    if (std::exchange(plan_, solution.plan) != solution.plan || !plan_) {
      stack_.clear();
      position_.clear();
      const hanoi::Hanoi* towers = hanoi::towersIn(player.puzzle());
      if (auto call = towers != nullptr ? figures::outermostCall(towers->task(), solution) : std::nullopt)
        stack_.push_back(*call);
    }
    if (stack_.empty() || position_ == timeline.position()) return;
    position_ = timeline.position();
    const std::optional<Count> move = figures::moveOn(*plan_, timeline);
    strayed_ = !move;
    move_ = move ? *move : figures::moveLeftAt(*plan_, timeline);
    stack_ = figures::stackAt(stack_.front(), move_);
  }

  /// The pseudocode, with the stack or the loop's variables beside it, or on a narrow screen below.
  void drawProgram(Canvas& canvas, Picture& picture, const Control* form) {
    const Rect area = canvas.area();
    const Call& outermost = stack_.front();
    const bool loop = form != nullptr && form->value == "true";
    const figures::Listing listing = (loop ? figures::loopListing : figures::recursiveListing)(stack_, move_);
    // Each spare peg lengthens the calls on the stack.
    const bool beside = canvas.width() >= 160 + 40.0 * static_cast<double>(outermost.pegs.size());
    const double sideWidth = canvas.width() * (beside ? 0.39 : 1);

    Rect heading = canvas.row(form != nullptr ? 26 : 16, 6);
    const Rect sideHeading = beside ? heading.cutRight(sideWidth) : Rect();
    if (form != nullptr) {
      canvas.place(*form, heading.cutLeft(150));
    } else {
      addCaption(picture, heading, tr("Frame–Stewart"));
    }

    const int lines = std::min(static_cast<int>(listing.lines.size()), area.height < 480 ? 6 : 18);
    const int stackRows = loop ? 5 : std::clamp(outermost.discs, 1, area.height < 480 ? 6 : 8);
    const int sideRows = wholeStack_ && !loop ? std::max(stackRows, static_cast<int>(stack_.size())) : stackRows;
    const double codeHeight = lines * kLineHeight + 8;
    const double sideHeight = sideRows * kLineHeight + 8;
    Rect code = canvas.row(beside ? std::max(codeHeight, sideHeight) : codeHeight, 4);
    addCaption(picture, beside ? sideHeading : canvas.row(16, 2), loop ? tr("Variables") : tr("Call stack"));
    const Rect side = (beside ? code.cutRight(sideWidth) : canvas.row(sideHeight, 0)).inset(0, 4);
    if (beside) code.cutRight(8);
    figures::drawListing(picture, code.cutTop(codeHeight), listing);

    if (loop) {
      figures::drawVariables(picture, side, listing);
    } else if (const auto gap = figures::drawStack(picture, side, area, stack_, drawn_)) {
      wholeStack_ = canvas.sense("whole stack", *gap, Gesture::click).clicked;
    } else if (wholeStack_) {
      const Control fold{
          .id = "fold stack", .label = tr("Show fewer calls"), .run = [this](const auto&) { wholeStack_ = false; }};
      canvas.place(fold, canvas.row(kControlHeight, 8).cutLeft(canvas.widthOf(fold)));
    }
  }

  /// A click goes to the call's own move, or if it has none to its first.
  void offerSeek(Canvas& canvas, Player& player, const CallBox& drawn) {
    const Call& call = drawn.call;
    const Count first = call.before + 1;
    // The stack and the tree can hold the same call, so the place is part of its name.
    const Touch touch =
        canvas.sense(concat("call ", &drawn - drawn_.data(), " ", call.text()), drawn.box, Gesture::click);
    if (!touch.hovered) return;
    canvas.showTip(call.length == 1 ? tr("{call}: move {number}", call.text(), readable(first))
                                    : tr("{call}: moves {first} to {last}", call.text(), readable(first),
                                         readable(call.before + call.length)));
    if (!touch.clicked) return;
    const Count move = figures::bodyOf(call).move.value_or(first);
    const Timeline& timeline = player.timeline();
    if (move <= timeline.length() && timeline.plan().positionAfter(move) == plan_->positionAfter(move)) {
      player.seek(move);
    } else {
      player.notify(Tone::plain,
                    tr("The moves on the timeline don't reach that call. Watch the solver's plan to go there."));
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

}  // namespace stackyard
