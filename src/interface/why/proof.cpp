// A tower's proof as a panel.
#include "player/proof.hpp"

#include "core/common_settings.hpp"
#include "interface/why/why.hpp"
#include "puzzles/hanoi/lengths.hpp"
#include "puzzles/hanoi/plans/shuffle.hpp"
#include "scenes/figures/proof_figures.hpp"
#include "scenes/hanoi/board.hpp"
#include "stage/proof_words.hpp"

namespace stackyard {
namespace {

using figures::notation;
using hanoi::Claim;
using hanoi::TowerProof;

void addRow(Block& table, std::initializer_list<Argument> cells) {
  Texts& row = table.table.emplace_back();
  for (const Argument& cell : cells) row.push_back(cell.text());
}

/// A long table skips from its first few rows to its last.
int rowAfter(int row, int last) {
  constexpr int kFirstFew = 5;
  return row < kFirstFew ? row + 1 : std::max(row + 1, last);
}

void tabulateDoubling(Block& table, int discs) {
  constexpr int kMostInDigits = 30;
  addRow(table, {notation("n"), notation("T(n)"), notation("T(n) + 1")});
  for (int size = 1; size <= discs; size = rowAfter(size, discs)) {
    if (size <= kMostInDigits) {
      addRow(table, {size, readable((1 << size) - 1), readable(1 << size)});
    } else {
      addRow(table, {size, notation("2^# − 1", {size}), notation("2^#", {size})});
    }
  }
}

/// What any of the proof's figures shows.
void tabulateFigure(Block& table, const TowerProof& proof, const Scene& scene) {
  const int smaller = proof.discs - 1;
  if (proof.relaxed) {
    addRow(table, {tr("Round"), tr("Moves so far"), tr("Its pile, from the bottom")});
    for (int round = 1; round <= smaller; round = rowAfter(round, smaller)) {
      addRow(table, {round, readable(hanoi::movesInRounds(round)), pileInWords(round)});
    }
    return;
  }
  addRow(table, {tr("Part of the plan"), tr("At least")});
  for (const Claim part : {Claim::towerBefore, Claim::largestMoves, Claim::towerAfter}) {
    addRow(table, {scene.reworded(ProofWords(proof, part, 0).title()),
                   part == Claim::largestMoves ? notation("1") : notation("T(#)", {smaller})});
  }
}

/// Back, the list of stages, and Next.
Controls stageControls(const Context& context, const TowerProof& proof, int index) {
  const int count = static_cast<int>(proof.stages.size());
  const auto goingTo = [&player = context.player](int number) {
    return [&player, number](const std::string& /*value*/) { player.change(setting::kProof.name, concat(number)); };
  };
  Control menu{.id = "proof",
               .kind = Control::Kind::menu,
               .label = tr("Stage of the proof"),
               .shortLabel = tr("{part} of {whole}", index + 1, count),
               .value = concat(index + 1),
               .run = context.changing(setting::kProof.name)};
  for (const hanoi::ProofStage& stage : proof.stages) {
    const int number = static_cast<int>(menu.options.size()) + 1;
    const Text title = context.stage.scene().reworded(ProofWords(proof, stage.claim, stage.step).title());
    menu.options.push_back({concat(number), tr("{number}. {title}", number, title)});
  }
  return {{.id = "previous stage",
           .label = tr("Previous stage"),
           .shortLabel = trc("stage of a proof", "Previous"),
           .enabled = index > 0,
           .tip = tr("The stage before (Page Up)"),
           .keys = {Key::pageUp},
           .run = goingTo(index)},
          std::move(menu),
          {.id = "next stage",
           .label = tr("Next stage"),
           .shortLabel = trc("stage of a proof", "Next"),
           .emphasis = Emphasis::primary,
           .enabled = index + 1 < count,
           .tip = tr("The next stage (Page Down)"),
           .keys = {Key::pageDown},
           .run = goingTo(index + 2)}};
}

void placeStageControls(Canvas& canvas, const Controls& controls) {
  Rect row = canvas.row(kControlHeight, 0);
  const double width = (row.width - 16) / 3;
  for (const Control& control : controls) {
    canvas.place(control, row.cutLeft(width));
    row.cutLeft(8);
  }
}

}  // namespace

Text litInWords(const Text& items) { return tr("Lit in the picture: {items}.", items); }

void describeProof(const Context& context, const TowerProof& proof, Blocks& blocks) {
  const Player& player = context.player;
  const Scene& scene = context.stage.scene();

  const Count& step = player.timeline().step();
  const int index = stageShown(player, proof);
  const Claim claim = proof.stages[index].claim;
  const ProofWords words(proof, claim, step);

  if (proof.stages.size() > 1) blocks.figure({placeStageControls}, stageControls(context, proof, index), [] {});
  blocks.heading(scene.reworded(words.title())).announced = true;
  blocks.text(scene.reworded(words.argument())).announced = true;
  if (index == 0 && proof.discs < itemsIn(player.task().start())) {
    blocks.muted(tr("Those numbered above {disc} are in place already, and are never in the way.", proof.discs));
  }
  blocks.finding({Tone::plain, words.formula()}).announced = true;

  const auto table = [&blocks]() -> Block& { return blocks.add({.kind = Block::Kind::table}); };
  if (claim == Claim::closedForm) {
    tabulateDoubling(table(), proof.discs);
  } else if (claim != Claim::oneDisc) {
    const auto draw = [&player, &scene, &proof, claim, &step](Canvas& canvas, const Controls& /*controls*/) {
      const figures::ProofMoment moment{
          *hanoi::towersIn(player.task()), scene, player.timeline().plan(), proof, claim, step};
      const double most = std::clamp(canvas.area().height - 270, 110.0, 260.0);
      Picture picture(canvas.colours(), canvas.catalogue());
      figures::drawProofFigure(picture, canvas.row(figures::proofFigureHeight(moment, most), 6), moment);
      canvas.paint(picture, canvas.area());
    };
    blocks.figure({draw}, {}, [&] { tabulateFigure(table(), proof, scene); });
    if (context.medium == Medium::canvas) blocks.muted(scene.reworded(words.key()));
  }

  const std::vector<Item> lit = proof.discsOf(claim, step);
  blocks.light(lit);
  if (context.medium == Medium::canvas || lit.empty()) return;
  const Text first = named(scene.itemNoun(), lit.front());
  blocks.muted(litInWords(
      lit.size() == 1 ? first : trc("range", "{first} to {last}", first, named(scene.itemNoun(), lit.back()))));
}

}  // namespace stackyard
