#include "core/common_settings.hpp"
#include "core/text.hpp"
#include "interface/call_view.hpp"
#include "interface/panels/panel.hpp"
#include "interface/presenting.hpp"
#include "puzzles/hanoi/task_analysis.hpp"
#include "scenes/figures/bits_figure.hpp"
#include "scenes/figures/pseudocode.hpp"
#include "scenes/hanoi/board.hpp"

namespace stackyard {
namespace {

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

Control programMenu(const Context& context) {
  return {.id = "program",
          .kind = Control::Kind::menu,
          .label = tr("Language of the program"),
          .value = context.player.page().text(setting::kProgram),
          .options = {{"pseudocode", tr("Pseudocode")},
                      {"python", verbatim("Python")},
                      {"java", verbatim("Java")},
                      {"c", verbatim("C")}},
          .run = context.changing(setting::kProgram.name)};
}

void describeBits(const Player& player, Blocks& blocks, int discs, const Count& move) {
  const Text title = tr("Move {number} in bits", readable(move));
  const auto draw = [&player, title, discs, move](Canvas& canvas, const Controls& /*controls*/) {
    Picture picture(canvas.colours(), canvas.catalogue());
    addCaption(picture, canvas.row(16, 6), title);
    figures::drawBits(picture, canvas.row(figures::bitsHeight(discs, canvas.width()), 8),
                      *hanoi::towersIn(player.puzzle()), discs, move);
    canvas.paint(picture, canvas.area());
  };
  blocks.figure({draw}, {}, [&] {
    blocks.heading(title);
    blocks.add({.kind = Block::Kind::table, .table = figures::bitsInWords(discs, move)});
  });
  blocks.muted(
      move == 0
          ? tr("Each move changes one bit of the Gray code: that of the disc that moves.")
          : tr("Disc {disc} moves: bit {disc} is the lowest 1 in binary, and the only bit to change in Gray code.",
               move.lowestBit() + 1));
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
    if (!whole_) return offerRecursion(player, blocks);
    const Count& move = view_.state().event.step;
    const bool loop = whole_->procedure != Procedure::stewart && player.page().boolean(setting::kLoop);
    const bool bits = whole_->procedure == Procedure::hanoi && player.page().boolean(setting::kBits);
    Controls others = options(context, loop, bits);
    Controls besideSteps;
    // Where space is short, the program needs the row that the menu would take.
    const bool roomy = context.room == Room::ample && !isPresenting(player);
    if (!loop) (roomy ? besideSteps : others).push_back(programMenu(context));
    // In the mirror, controls that follow blocks which come and go would lose the focus.
    if (context.medium == Medium::text) blocks.row(others);
    if (!loop) view_.describeSteps(context, blocks, std::move(besideSteps));
    if (view_.strayed()) {
      blocks.text(tr("This position isn't on the recursive plan, shown here where the moves left it."), Tone::warning);
    }
    if (loop) {
      loop_ = figures::loopAt(trace_->stateAt(trace_->eventOfStep(move)));
      view_.describeStack(context, blocks, {loop_.lines, loop_.current, loop_.variables});
    } else {
      view_.describeStack(context, blocks, {.lines = program_.lines});
    }
    // The bits were asked for, so they come before the tree, where they are in view.
    if (bits) describeBits(player, blocks, whole_->discs, move);
    if (!loop) view_.describeTree(context, blocks);
    if (context.medium == Medium::canvas) blocks.row(std::move(others));
  }

 private:
  void follow(const Player& player) {
    const Solution& solution = player.search().solution();
    const auto language = static_cast<figures::ProgramLanguage>(player.page().choice(setting::kProgram));
    if (plan_ != solution.plan || language_ != language) {
      plan_ = solution.plan;
      language_ = language;
      whole_ = figures::recursionOf(player.puzzle(), solution);
      if (!whole_) return;
      program_ = figures::programFor(*whole_, language);
      trace_ = std::make_shared<figures::RecursionTrace>(*whole_, program_.statements);
    }
    if (whole_) view_.follow(player, trace_, plan_);
  }

  [[nodiscard]] Controls options(const Context& context, bool loop, bool bits) const {
    Controls controls;
    if (whole_->procedure != Procedure::stewart) {
      controls.push_back({.id = "loop",
                          .kind = Control::Kind::segments,
                          .label = tr("Form of the program"),
                          .value = context.player.page().text(setting::kLoop),
                          .options = {{"false", tr("Recursion")}, {"true", tr("Loop")}},
                          .run = context.changing(setting::kLoop.name)});
    }
    if (whole_->procedure == Procedure::hanoi) {
      controls.push_back({.id = "bits",
                          .label = bits ? tr("Hide the bits") : tr("Bits and Gray code"),
                          .run = [&player = context.player, bits](const auto&) {
                            player.change(setting::kBits.name, bits ? "false" : "true");
                          }});
    }
    if (loop || language_ == figures::ProgramLanguage::pseudocode) return controls;
    const char* file = std::array{"hanoi.py", "Hanoi.java", "hanoi.c"}[std::to_underlying(language_) - 1];
    controls.push_back(
        {.id = "save program", .label = tr("Save the program"), .run = [this, &host = context.host, file](const auto&) {
           std::string text;
           for (const Text& line : program_.lines) text += line.source() + "\n";
           host.save(file, text);
         }});
    return controls;
  }

  // What the program was written for.
  std::shared_ptr<const Plan> plan_;
  figures::ProgramLanguage language_{};

  /// Nothing if the plan has no recursion.
  std::optional<figures::Invocation> whole_;
  figures::Program program_;
  figures::LoopState loop_;
  std::shared_ptr<const CallTrace> trace_;
  CallView view_;
};

}  // namespace

std::unique_ptr<Panel> makeRecursionPanel() { return std::make_unique<RecursionPanel>(); }

}  // namespace stackyard
