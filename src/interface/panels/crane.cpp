#include "interface/bars.hpp"
#include "interface/panels/panel.hpp"
#include "player/loading.hpp"
#include "puzzles/bay/crane_settings.hpp"
#include "puzzles/bay/premarshal.hpp"
#include "scenes/figures/crane_charts.hpp"

namespace stackyard {
namespace {

void describeTimeChart(Blocks& blocks, std::span<const bay::Lift> lifts) {
  const figures::TimeChart chart(lifts);
  const auto draw = [chart](Canvas& canvas, const Controls& /*controls*/) {
    const Rect box = canvas.row(chart.height(), 8);
    Picture picture(canvas.colours(), canvas.catalogue());
    chart.draw(picture, box);
    canvas.paint(picture, box);
  };
  blocks.heading(tr("Where the time goes"));
  blocks.figure({draw}, {}, [&] { blocks.notes(std::array{chart.inWords()}); });
}

void describeCurve(Blocks& blocks, const bay::BayPuzzle& puzzle, const Timeline& timeline) {
  const std::vector<bay::CurvePoint> curve = blockersRemoved(puzzle, timeline.lifts(puzzle));
  const Nanoseconds end = puzzle.timeLimit().value_or(curve.back().time);
  const auto draw = [curve, end, &timeline](Canvas& canvas, const Controls& /*controls*/) {
    const Rect box = canvas.row(150, 8);
    Picture picture(canvas.colours(), canvas.catalogue());
    figures::drawCurve(picture, box, curve, end, timeline.craneTime());
    canvas.paint(picture, box);
  };
  blocks.heading(tr("Blockers removed"));
  blocks.figure({draw}, {}, [&] { blocks.notes(std::array{figures::curveInWords(curve)}); });
}

class CranePanel final : public Panel {
 public:
  [[nodiscard]] Traits traits() const override {
    return {.name = "crane", .title = phrase("Crane"), .group = TabGroup::solution, .order = 35, .reveals = true};
  }

  [[nodiscard]] bool applies(const Player& player) const override {
    return player.task().family().hasSetting(bay::kCrane.name) || isAskedFor(player, "crane");
  }

  void describe(const Context& context, Blocks& blocks) override {
    if (!context.player.task().craneAtStart()) {
      blocks.text(tr("In a container puzzle, a crane can time every lift and show where the time goes."));
      if (context.player.task().family().hasSetting(bay::kCrane.name) && isOnOffer(context.player.page(), "settings")) {
        describeSetting(context, blocks, bay::kCrane, bay::kCrane.fallback);
      }
      return;
    }
    const auto& puzzle = static_cast<const bay::BayPuzzle&>(context.player.task());
    const Timeline& timeline = context.player.timeline();
    const Nanoseconds total = craneTimeOf(timeline.plan());
    blocks.finding({Tone::plain, tr("Crane time in all: {time}", timeInWords(total))});
    if (total > 0) {
      if (&puzzle.family() == &bay::Premarshal::kFamily) describeCurve(blocks, puzzle, timeline);
      describeTimeChart(blocks, timeline.lifts(puzzle));
    }
    const Settings& figures = puzzle.crane()->settings();
    blocks.heading(tr("The crane's figures"));
    blocks.muted(puzzle.crane()->startsInLane()
                     ? tr("After Parreño-Torres and others (2020), whose model is for pre-marshalling in one bay. "
                          "Departures and several bays are Stackyard's extension.")
                     : tr("After Lee and Lee (2010)."));
    for (const Setting* row : bay::figuresOf(figures)) describeSetting(context, blocks, *row, figures.text(*row));
  }
};

}  // namespace

std::unique_ptr<Panel> makeCranePanel() { return std::make_unique<CranePanel>(); }

}  // namespace stackyard
