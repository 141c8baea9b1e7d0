#include "core/ranges.hpp"
#include "core/text.hpp"
#include "interface/panels/panel.hpp"
#include "scenes/bounds_chart.hpp"
#include "scenes/figures/notes.hpp"

namespace stackyard {
namespace {

Text howItWent(const Search& search) {
  const Text time = durationInWords(search.seconds());
  if (const auto& bound = search.solution().timeBound) {
    return sentences({bound->resource ? tr("The lines count the blockers that are left.")
                                      : tr("The lines count seconds of crane time."),
                      search.running() ? Text() : tr("The search took {time}.", time)});
  }
  if (search.running()) return tr("The plan is proven shortest when the two lines meet.");
  if (search.solution().status() == Status::optimal) return tr("The lines met after {time}: no plan is shorter.", time);
  return search.solution().plan ? tr("The search stopped after {time}. The shortest plan lies between the lines.", time)
                                : tr("The search stopped after {time}, without a plan.", time);
}

class BoundsPanel final : public Panel {
 public:
  [[nodiscard]] Traits traits() const override {
    return {
        .name = "bounds", .title = phrasec("tab", "Bounds"), .group = TabGroup::solution, .order = 50, .reveals = true};
  }

  [[nodiscard]] bool applies(const Player& player) const override {
    return player.search().wasNeeded() || !player.solution().notes.empty() || !notesOn(player).empty();
  }

  void describe(const Context& context, Blocks& blocks) override {
    const Player& player = context.player;
    const Search& search = player.search();
    if (search.wasNeeded() && !search.solution().unsolvable) {
      const auto drawChart = [&player](Canvas& canvas, const Controls& /*controls*/) {
        const Rect box = canvas.row(std::clamp(canvas.area().height * 0.42, 140.0, 220.0), 8);
        Picture chart(canvas.colours(), canvas.catalogue());
        drawBoundsChart(chart, box, player.search().history(), player.search().seconds());
        canvas.paint(chart, box);
      };
      blocks.figure({drawChart}, {}, [&] { blocks.notes(figures::boundsChartInWords(search)); });
      if (context.medium == Medium::canvas) blocks.text(howItWent(search));
    }
    blocks.muted(search.solution().remark);
    for (const Note& note : search.solution().notes) {
      if (!contains(notesOn(player), note)) blocks.notes({&note, 1});
    }
    blocks.notes(notesOn(player));
  }

 private:
  /// The account of the starting bound.
  const std::vector<Note>& notesOn(const Player& player) const {
    if (explained_ != player.loads()) notes_ = player.puzzle().explain(player.puzzle().start());
    explained_ = player.loads();
    return notes_;
  }

  mutable int explained_ = -1;
  mutable std::vector<Note> notes_;
};

}  // namespace

std::unique_ptr<Panel> makeBoundsPanel() { return std::make_unique<BoundsPanel>(); }

}  // namespace stackyard
