#include "core/common_settings.hpp"
#include "core/ranges.hpp"
#include "core/text.hpp"
#include "interface/bars.hpp"
#include "interface/next_task.hpp"
#include "interface/panels/panel.hpp"
#include "puzzles/bay/bay_puzzle.hpp"
#include "puzzles/bay/crane_settings.hpp"

namespace stackyard {

void describeSetting(const Context& context, Blocks& blocks, const Setting& row, std::string_view value) {
  const Settings& draft = context.player.draft();
  if (draft.has(row.name)) value = draft.raw(row.name);
  Control control{.id = std::string(row.name),
                  .kind = row.type == SettingType::integer ? Control::Kind::stepper : Control::Kind::field,
                  .label = draft.has(row.name) ? tr("{setting} (draft)", row.label) : row.label,
                  .tip = row.help,
                  .value = std::string(value),
                  .placeholder = &row == &setting::kDifficulty ? verbatim("10..20") : Text(),
                  .least = row.least,
                  .most = row.mostInPage > 0 ? row.mostInPage : row.most,
                  .run = context.changing(row.name)};
  if (const auto* block = dynamic_cast<const bay::BayPuzzle*>(&context.player.task()))
    control.strides = block->stridesOf(row);
  if (row.type != SettingType::choice && row.type != SettingType::boolean) {
    blocks.labelled(std::move(control));
    return;
  }
  control.kind = Control::Kind::choice;
  control.options = optionsOf(row);
  const bool listed = contains(control.options, value, &Option::value);
  blocks.labelled(control);
  if (row.form.empty()) return;
  const auto enter = [change = control.run](const std::string& typed) {
    if (!typed.empty()) change(typed);
  };
  Block& own = blocks.labelled({.id = concat(row.name, " own"),
                                .kind = Control::Kind::field,
                                .label = tr("{setting}: your own", row.label),
                                .value = listed ? "" : control.value,
                                .placeholder = tr("or {form}", row.form),
                                .run = enter});
  own.text = {};
}

namespace {

Controls taskButtons(const Context& context) {
  Player& player = context.player;
  Controls buttons{{.id = "scramble",
                    .label = tr("Scramble"),
                    .tip = tr("A random task, which its seed brings back"),
                    .run = [&player](const auto&) { scramble(player); }}};
  if (context.medium == Medium::canvas) {
    buttons.push_back({.id = "edit", .label = tr("Edit by dragging"), .run = [&player](const auto&) {
                         player.setEditing(Side::start);
                       }});
  }
  buttons.push_back({.id = "open",
                     .label = tr("Open or paste…"),
                     .tip = tr("A bay, a pile, a saved plan or a link; a file can also be dropped here"),
                     .run = context.askingFor(Reading::puzzle)});
  if (player.task().family().hasSetting(hanoi::kDiscs.name)) {
    buttons.push_back(
        {.id = "experiment", .label = tr("Use in an experiment"), .run = context.calling(&Player::setUpExperiment)});
  }
  if (!player.draft().empty()) {
    buttons.push_back({.id = "discard",
                       .label = tr("Discard the draft"),
                       .tip = tr("The picture shows the task without it"),
                       .run = context.calling(&Player::discardDraft)});
  }
  return buttons;
}

class SettingsPanel final : public Panel {
 public:
  [[nodiscard]] Traits traits() const override {
    return {
        .name = "settings", .title = phrasec("tab", "Setup"), .group = TabGroup::task, .order = 20, .reveals = true};
  }

  void describe(const Context& context, Blocks& blocks) override {
    const Player& player = context.player;
    const Family& family = player.task().family();
    const Settings values = player.puzzle().effectiveSettings();
    // No row above the last comes or goes with a scramble or a search, so nothing moves under the pointer.
    const auto add = [&](const Setting& row, const Settings& from) {
      if (row.label.empty() || (row.optional && !from.has(row.name)) || contains(bay::kCraneFigures, &row)) return;
      describeSetting(context, blocks, row, from.raw(row.name));
      if (const Text meaning = player.task().explainSetting(row); !meaning.empty()) blocks.muted(meaning);
    };
    if (context.room == Room::narrow) blocks.labelled(puzzleMenu(context));
    for (const Setting* row : family.settings) add(*row, values);
    add(setting::kStart, values);
    add(setting::kGoal, values);
    blocks.row(taskButtons(context));
    add(setting::kSeed, player.task().settings());
    add(setting::kDifficulty, player.draw().request);
    describeSetting(context, blocks, setting::kTheme, player.page().text(setting::kTheme));
    blocks.labelled(languageMenu(context));
    if (player.search().wasNeeded()) {
      describeSetting(context, blocks, setting::kTime, player.page().text(setting::kTime));
    }
  }
};

}  // namespace

std::unique_ptr<Panel> makeSettingsPanel() { return std::make_unique<SettingsPanel>(); }

}  // namespace stackyard
