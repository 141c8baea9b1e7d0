#include "core/common_settings.hpp"
#include "core/text.hpp"
#include "scenes/figures/growth_chart.hpp"
#include "scenes/figures/race.hpp"
#include "scenes/figures/time_slice.hpp"
#include "scenes/hanoi/board.hpp"
#include "ui/column.hpp"
#include "ui/side_panel.hpp"

namespace stackyard::ui {
namespace {

using namespace figures;

constexpr int kFewestDiscsCharted = 10;
constexpr int kUsualDiscs = 5;
constexpr std::array kRacers{&setting::kRacer, &setting::kRival};

std::array<int, 2> racersOf(const Player& player) {
  const auto chosen = [&player](const Setting& row, int otherwise) {
    return player.page().has(row.name) ? std::min(player.page().choice(row), kRuleSetCount - 1) : otherwise;
  };
  const int first = chosen(setting::kRacer, ruleSetOf(player.puzzle()).value_or(0));
  return {first, chosen(setting::kRival, first == 0 ? 1 : 0)};
}

class GrowthPanel final : public Panel {
 public:
  [[nodiscard]] Traits traits() const override {
    return {.name = "growth", .title = "Growth", .group = "growth", .wide = true, .reveals = true};
  }

  [[nodiscard]] bool applies(const Player& player) const override {
    return hanoi::towersIn(player.puzzle()) != nullptr || isAskedFor(player, traits().name);
  }

  void draw(Ui& ui, const Rect& area) override {
    const auto* towers = hanoi::towersIn(ui.player.puzzle());
    const int discs = towers != nullptr ? towers->discs() : kUsualDiscs;
    const int charted = std::max(discs, kFewestDiscsCharted);
    if (!growth_ || growth_->mostDiscs() != charted) growth_.emplace(charted);
    if (!TimeSlice().finish([this] { return growth_->extend(); })) {
      ui.unfinished = true;
      return;
    }
    const std::array racers = racersOf(ui.player);
    if (!race_ || !race_->isBetween(discs, racers)) race_.emplace(discs, racers);
    const Timeline& timeline = ui.player.timeline();
    // When playing, the racers keep pace with the player instead.
    const bool stretched =
        ui.player.attempt() == nullptr && timeline.length() > 0 && race_->length() > timeline.length();
    const Race::Clock clock = race_->clock(timeline, stretched);

    Column column(ui, "growth", area);
    Picture picture(ui.colours);
    const bool logarithmic = chooseScale(ui, column.row(26, 4));
    const Rect plot = column.row(std::clamp(area.height * 0.27, 150.0, 320.0), 4);
    const GrowthChart chart(*growth_, plot, logarithmic);
    const Touch touch = sense(ui, "chart", plot, Gesture::point);
    const int shown = touch.hovered ? chart.discsAt(touch.pointer) : discs;
    chart.draw(picture, shown);
    if (shown == discs) chart.drawProgress(picture, discs, std::min(clock.steps, race_->length()));

    Rect heads = column.row(18, 2);
    writeIn(heads.cutLeft(76),
            {.text = counted(shown, "disc"), .colour = ui.colours.ink, .size = kSmallText, .bold = true});
    writeIn(heads, {.text = "steps, and time at one a second", .colour = ui.colours.mutedInk, .size = kSmallText},
            Align::right);
    drawGrowthTable(picture, column.row(kGrowthTableHeight, 4), *growth_, shown);

    drawRace(ui, column, picture, racers, clock);
    if (stretched) column.paragraph("The race is sped up to end with the timeline.", ui.colours.mutedInk);
    ui.painter.paint(picture, area);
  }

 private:
  /// Returns whether it is logarithmic.
  static bool chooseScale(Ui& ui, Rect row) {
    const int scale = ui.player.page().choice(setting::kScale);
    const std::array<std::string, 2> scales{"Log", "Linear"};
    if (const auto picked = segmented(ui, "scale", row.cutRight(112), scales, scale)) {
      ui.player.change(setting::kScale.name, lowercase(scales[*picked]));
    }
    writeIn(row, {.text = "Steps to move a tower", .colour = ui.colours.ink, .size = kSmallText, .bold = true});
    return scale == 0;
  }

  void drawRace(Ui& ui, Column& column, Picture& picture, std::array<int, 2> racers, const Race::Clock& clock) {
    std::vector<std::string> titles;
    titles.reserve(kRuleSetCount);
    for (const RuleSet& set : kRuleSets) titles.emplace_back(set.title);
    Rect both = column.row(148, 0);
    const double width = (both.width - 10) / 2;
    for (int index = 0; index < 2; ++index) {
      Rect lane = index == 0 ? both.cutLeft(width) : both.cutRight(width);
      const Setting& row = *kRacers[index];
      const std::string shown = concat(width < 200 ? "" : (index == 0 ? "Race: " : "Against: "), titles[racers[index]]);
      if (const auto picked = dropdown(ui, row.name, lane.cutTop(28), shown, titles, racers[index])) {
        ui.player.change(row.name, choicesOf(row)[*picked]);
      }
      lane.cutTop(4);
      race_->drawLane(picture, lane, index, clock);
    }
  }

  std::optional<Growth> growth_;
  std::optional<Race> race_;
};

}  // namespace

std::unique_ptr<Panel> makeGrowthPanel() { return std::make_unique<GrowthPanel>(); }

}  // namespace stackyard::ui
