#include "core/text.hpp"
#include "stage/controls.hpp"
#include "ui/column.hpp"
#include "ui/fonts.hpp"
#include "ui/panels/panel.hpp"

namespace stackyard::ui {
namespace {

std::optional<std::string> drawStepper(Ui& ui, Rect box, const SettingControl& control) {
  const Setting& row = control.row;
  const std::optional<std::int64_t> value = parseInteger(control.value);
  std::optional<std::string> changed;
  box = box.cutLeft(160);
  const std::string fewer = concat(row.name, ":fewer");
  const std::string more = concat(row.name, ":more");
  if (button(ui, box.cutLeft(kControlHeight), {.id = fewer, .icon = Icon::minus, .enabled = value > row.least}))
    changed = concat(*value - 1);
  if (button(ui, box.cutRight(kControlHeight), {.id = more, .icon = Icon::plus, .enabled = value < row.most})) {
    changed = concat(value ? *value + 1 : row.least);
  }
  if (auto typed = textField(ui, row.label, box.inset(4, 0), control.value, Align::centre)) changed = std::move(typed);
  return changed;
}

std::optional<std::string> drawChoice(Ui& ui, Column& column, const Rect& box, const SettingControl& control) {
  const Setting& row = control.row;
  const bool yesOrNo = row.type == SettingType::boolean;
  const std::vector<std::string> values = yesOrNo ? std::vector<std::string>{"true", "false"} : choicesOf(row);
  std::vector<std::string> names;
  names.reserve(values.size());
  for (const std::string& value : values)
    names.push_back(yesOrNo ? (value == "true" ? "Yes" : "No") : capitalized(value));
  const auto chosen = static_cast<int>(std::ranges::find(values, control.value) - values.begin());
  const std::optional<int> picked = chooser(ui, row.name, box, names, chosen);
  std::optional<std::string> changed = picked.transform([&](int index) { return values[index]; });
  if (row.form.empty()) return changed;

  Rect own = column.row(kControlHeight);
  own = own.cutRight(box.width);
  const bool listed = chosen < std::ssize(values);
  auto typed = textField(ui, row.label, own, listed ? "" : control.value);
  if (listed && ui.edit.id != row.label) {
    writeIn(own.inset(9, 0), {.text = concat("or ", row.form), .colour = ui.colours.mutedInk, .size = kSmallText});
  }
  return typed && !typed->empty() ? typed : changed;
}

std::optional<std::string> drawControl(Ui& ui, Column& column, const SettingControl& control) {
  const Setting& row = control.row;
  Rect box = column.row(kControlHeight);
  const Rect label = box.cutLeft(std::min(box.width * 0.36, 132.0));
  const double height = measureWrapped(row.label, kSmallText, label.width - 6, true);
  writeWrapped(Rect::around(label.centre() - Point{3, 0}, label.width - 6, height), row.label, ui.colours.mutedInk,
               kSmallText, true);
  if (sense(ui, concat(row.name, ":help"), label, Gesture::point).hovered) tooltip(ui, row.help);

  if (row.type == SettingType::integer) return drawStepper(ui, box, control);
  if (row.type == SettingType::choice || row.type == SettingType::boolean) return drawChoice(ui, column, box, control);
  return textField(ui, row.label, box, control.value);
}

class SettingsPanel final : public Panel {
 public:
  [[nodiscard]] Traits traits() const override {
    return {.name = "settings", .title = "Setup", .group = "settings", .reveals = true};
  }

  void draw(Ui& ui, const Rect& area) override {
    Player& player = ui.player;
    Column column(ui, "setup", area);
    for (const SettingControl& control : settingControls(player)) {
      const auto value = drawControl(ui, column, control);
      if (value && *value != control.value) player.change(control.row.name, *value);
    }
    column.row(0, 6);
    const std::string_view clicked = column.buttons(std::array{
        Button{.id = "scramble", .text = "Scramble", .tip = "A random task, which its seed brings back"},
        Button{.id = "edit", .text = "Edit by dragging"},
        Button{.id = "open",
               .text = "Open or paste…",
               .tip = "A bay, a pile, a saved plan or a link; a file can also be dropped here"}});
    if (clicked == "scramble") scramble(player);
    if (clicked == "edit") player.setEditing(Side::start);
    if (clicked == "open") ui.host.askFor(Reading::puzzle);
  }
};

}  // namespace

std::unique_ptr<Panel> makeSettingsPanel() { return std::make_unique<SettingsPanel>(); }

}  // namespace stackyard::ui
