#include "core/ranges.hpp"
#include "core/text.hpp"
#include "scenes/bounds_chart.hpp"
#include "ui/column.hpp"
#include "ui/panels/panel.hpp"

namespace stackyard::ui {
namespace {

std::string howItWent(const Search& search) {
  const std::string time = durationInWords(search.seconds());
  if (search.running()) return "The plan is proven shortest when the two lines meet.";
  if (search.solution().status() == Status::optimal)
    return concat("The lines met after ", time, ": no plan is shorter.");
  return concat("The search stopped after ", time,
                search.solution().plan ? ". The shortest plan lies between the lines." : ", without a plan.");
}

class BoundsPanel final : public Panel {
 public:
  [[nodiscard]] Traits traits() const override {
    return {.name = "bounds", .title = "Bounds", .group = "bounds", .reveals = true};
  }

  [[nodiscard]] bool applies(const Player& player) const override {
    return player.search().wasNeeded() || !player.solution().notes.empty() || !notesOn(player).empty();
  }

  void draw(Ui& ui, const Rect& area) override {
    const Search& search = ui.player.search();
    Column column(ui, "bounds", area);
    if (search.wasNeeded() && !search.solution().unsolvable) {
      const Rect box = column.row(std::clamp(area.height * 0.42, 140.0, 220.0));
      Picture chart(ui.colours);
      drawBoundsChart(chart, box, search);
      ui.painter.paint(chart, box);
      column.paragraph(howItWent(search));
    }
    column.paragraph(search.solution().remark, ui.colours.mutedInk);
    for (const Note& note : search.solution().notes) {
      if (!contains(notesOn(ui.player), note)) column.notes({&note, 1});
    }
    column.notes(notesOn(ui.player));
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

}  // namespace stackyard::ui
