#include "core/common_settings.hpp"
#include "core/text.hpp"
#include "interface/panels/panel.hpp"
#include "player/time_slice.hpp"
#include "scenes/figures/growth_chart.hpp"
#include "scenes/figures/notes.hpp"
#include "scenes/figures/race.hpp"
#include "scenes/hanoi/board.hpp"

namespace stackyard {
namespace {

using figures::GrowthChart;
using figures::Race;

constexpr int kFewestDiscsCharted = 10;
constexpr int kUsualDiscs = 5;
constexpr std::array kRacers{&setting::kRacer, &setting::kRival};

std::array<int, 2> racersOf(const Player& player) {
  const auto chosen = [&player](const Setting& row, int otherwise) {
    return player.page().has(row.name) ? std::min(player.page().choice(row), figures::kRuleSetCount - 1) : otherwise;
  };
  const int first = chosen(setting::kRacer, figures::ruleSetOf(player.puzzle()).value_or(0));
  return {first, chosen(setting::kRival, first == 0 ? 1 : 0)};
}

Control racerMenu(const Context& context, int index, int chosen) {
  const Setting& row = *kRacers[index];
  const std::vector<std::string> values = choicesOf(row);
  const Text title = figures::kRuleSets[chosen].title;
  Control menu{.id = std::string(row.name),
               .kind = Control::Kind::menu,
               .label = index == 0 ? tr("Race") : tr("Against"),
               .shortLabel = index == 0 ? tr("Race: {rules}", title) : tr("Against: {rules}", title),
               .value = values[chosen],
               .run = context.changing(row.name)};
  for (int set = 0; set < figures::kRuleSetCount; ++set)
    menu.options.push_back({values[set], figures::kRuleSets[set].title});
  return menu;
}

class GrowthPanel final : public Panel {
 public:
  [[nodiscard]] Traits traits() const override {
    return {.name = "growth",
            .title = phrasec("tab", "Growth"),
            .group = TabGroup::explore,
            .order = 80,
            .wide = true,
            .reveals = true};
  }

  [[nodiscard]] bool applies(const Player& player) const override {
    return hanoi::towersIn(player.puzzle()) != nullptr || isAskedFor(player, traits().name);
  }

  void describe(const Context& context, Blocks& blocks) override {
    const Player& player = context.player;
    const std::array racers = racersOf(player);
    Controls controls{{.id = "scale",
                       .kind = Control::Kind::segments,
                       .label = tr("Scale"),
                       .value = player.page().text(setting::kScale),
                       .options = {{"log", trc("scale", "Log")}, {"linear", trc("scale", "Linear")}},
                       .run = context.changing(setting::kScale.name)},
                      racerMenu(context, 0, racers[0]),
                      racerMenu(context, 1, racers[1])};
    const auto drawGrowth = [this, &player](Canvas& canvas, const Controls& given) { draw(canvas, player, given); };
    blocks.figure({drawGrowth}, std::move(controls), [&] {
      // This takes long, and doesn't follow the timeline.
      if (std::exchange(tabulated_, player.loads()) != player.loads()) notes_ = figures::growthInWords(player);
      blocks.notes(notes_);
    });
    if (context.medium == Medium::canvas && isStretched(player))
      blocks.muted(tr("The race is sped up to end with the timeline."));
  }

 private:
  /// When playing, the racers keep pace with the player instead.
  [[nodiscard]] bool isStretched(const Player& player) const {
    const Count& length = player.timeline().length();
    return race_ && player.attempt() == nullptr && length > 0 && race_->length() > length;
  }

  void draw(Canvas& canvas, const Player& player, const Controls& controls) {
    const auto* towers = hanoi::towersIn(player.puzzle());
    const int discs = towers != nullptr ? towers->discs() : kUsualDiscs;
    const int charted = std::max(discs, kFewestDiscsCharted);
    if (!growth_ || growth_->mostDiscs() != charted) growth_.emplace(charted);
    if (!TimeSlice().finish([this] { return growth_->extend(); })) return canvas.askForFrame();
    const std::array racers = racersOf(player);
    if (!race_ || !race_->isBetween(discs, racers)) race_.emplace(discs, racers);
    const Race::Clock clock = race_->clock(player.timeline(), isStretched(player));

    const Palette& colours = canvas.colours();
    Picture picture(colours, canvas.catalogue());
    Rect title = canvas.row(kControlHeight, 0);
    canvas.place(controls[0], title.cutRight(112));
    picture.add(
        inRow(title, {.text = tr("Steps to move a tower"), .colour = colours.ink, .size = kSmallText, .bold = true}));
    const Rect plot = canvas.row(std::clamp(canvas.area().height * 0.27, 150.0, 320.0), 4);
    const GrowthChart chart(*growth_, plot, player.page().choice(setting::kScale) == 0);
    const Touch touch = canvas.sense("chart", plot, Gesture::point);
    const int shown = touch.hovered ? chart.discsAt(touch.pointer) : discs;
    chart.draw(picture, shown);
    if (shown == discs) chart.drawProgress(picture, discs, std::min(clock.steps, race_->length()));

    Rect heads = canvas.row(18, 2);
    picture.add(inRow(heads.cutLeft(76), {.text = counted(shown, hanoi::Hanoi::kFamily.itemNoun),
                                          .colour = colours.ink,
                                          .size = kSmallText,
                                          .bold = true}));
    picture.add(inRow(heads,
                      {.text = tr("steps, and time at one a second"), .colour = colours.mutedInk, .size = kSmallText},
                      Align::right));
    figures::drawGrowthTable(picture, canvas.row(figures::kGrowthTableHeight, 4), *growth_, shown);

    Rect both = canvas.row(120 + kControlHeight, 0);
    const double width = (both.width - 10) / 2;
    for (int index = 0; index < 2; ++index) {
      Rect lane = index == 0 ? both.cutLeft(width) : both.cutRight(width);
      Control menu = controls[1 + index];
      if (width < 200) menu.shortLabel = {};
      canvas.place(menu, lane.cutTop(kControlHeight));
      lane.cutTop(4);
      race_->drawLane(picture, lane, index, clock);
    }
    canvas.paint(picture, canvas.area());
  }

  int tabulated_ = -1;
  std::vector<Note> notes_;
  std::optional<figures::Growth> growth_;
  std::optional<Race> race_;
};

}  // namespace

std::unique_ptr<Panel> makeGrowthPanel() { return std::make_unique<GrowthPanel>(); }

}  // namespace stackyard
