#include "ui/widgets.hpp"

#include <imgui_internal.h>
#include <misc/cpp/imgui_stdlib.h>

#include "core/text.hpp"
#include "ui/fonts.hpp"
#include "ui/icons.hpp"

namespace stackyard::ui {
namespace {

constexpr double kIconWidth = 22;
constexpr double kPadding = 12;
constexpr double kControlGap = 5;
/// An option's label counts as no narrower than this, so that with its padding it is wide enough for a finger.
constexpr double kNarrowestOption = kControlHeight - kPadding;

/// A control answers in all of its box, but looks a little slimmer.
Rect visiblePart(const Rect& box) {
  constexpr double kSlimming = 3;
  if (box.height < kControlHeight) return box;
  return box.inset(box.width > box.height ? 0 : kSlimming, kSlimming);
}

Colour hoverTint(const Ui& ui, const Touch& touch) {
  return ui.colours.ink.faded(touch.held ? 0.14 : touch.hovered ? 0.07 : 0);
}

void drawField(const Ui& ui, const Rect& box, bool hovered) {
  fill(visiblePart(box), ui.colours.panel, kCornerRadius);
  outline(visiblePart(box), hovered ? ui.colours.mutedInk : ui.colours.line, kCornerRadius);
}

std::optional<std::string> editInPlace(Ui& ui, const Rect& box, bool justOpened) {
  ImGui::PushStyleVar(ImGuiStyleVar_FramePadding, toImGui(Point{8, (box.height - lineHeight(kTextSize)) / 2}));
  const ImVec2 cursor = ImGui::GetCursorScreenPos();
  ImGui::SetCursorScreenPos(toImGui(box.at(0, 0)));
  ImGui::SetNextItemWidth(static_cast<float>(box.width));
  if (justOpened) ImGui::SetKeyboardFocusHere();
  ImGui::InputText("##edit", &*ui.edit.buffer, ImGuiInputTextFlags_AutoSelectAll);
  const bool finished = ImGui::IsItemDeactivated();
  ImGui::SetCursorScreenPos(cursor);
  ImGui::Dummy({});
  ImGui::PopStyleVar();
  return finished ? std::exchange(ui.edit, {}).buffer : std::nullopt;
}

/// A button's text, which may be none.
Text faceOf(const Control& button, bool narrow) {
  if (button.face == Control::Face::icon || (narrow && button.face == Control::Face::iconIfNarrow)) return {};
  return narrow && !button.shortLabel.empty() ? button.shortLabel : button.label;
}

Text closedMenuText(const Control& menu) {
  if (!menu.shortLabel.empty()) return menu.shortLabel;
  const auto chosen = std::ranges::find(menu.options, menu.value, &Option::value);
  return chosen == menu.options.end() ? Text() : chosen->label;
}

double widthOfOption(const Option& option) {
  return std::max(measure(option.label, kSmallText, true), kNarrowestOption);
}

double widthOfOptions(const Control& control) {
  double width = 0;
  for (const Option& option : control.options) width += widthOfOption(option);
  return width;
}

/// A click on an option that isn't the chosen one asks for it.
Touch senseOption(Ui& ui, const Control& control, const Option& option, const Rect& box) {
  const Touch touch = sense(ui, concat(control.id, ":", option.value), box);
  if (touch.clicked && option.value != control.value) ui.request(control, option.value);
  return touch;
}

/// Returns whether it was clicked.
bool drawButton(Ui& ui, Rect box, const Control& button, bool narrow) {
  const Text text = faceOf(button, narrow);
  const bool primary = button.emphasis == Emphasis::primary;
  const bool round = primary && text.empty();
  if (round) box = Rect::around(box.centre(), kControlHeight, kControlHeight);
  const Touch touch = button.enabled ? sense(ui, button.id, box) : Touch();
  if (touch.hovered) tooltip(ui, button.tip);
  if (!round) box = visiblePart(box);
  const double radius = round ? box.height / 2 : kCornerRadius;
  const double opacity = button.enabled ? 1 : 0.35;
  if (button.emphasis != Emphasis::quiet)
    fill(box, (primary ? ui.colours.accent : ui.colours.well).faded(opacity), radius);
  fill(box, hoverTint(ui, touch), radius);

  const Colour ink = primary ? ui.colours.onAccent : ui.colours.ink.faded(opacity);
  if (text.empty()) {
    drawIcon(button.icon, box.centre(), ink);
    return touch.clicked;
  }
  Rect content = Rect::around(box.centre(), std::min(widthOf(button, narrow), box.width) - 2 * kPadding, box.height);
  if (button.icon != Icon::none) drawIcon(button.icon, content.cutLeft(kIconWidth).at(0.35, 0.5), ink);
  write({.at = content.centre(),
         .text = text,
         .colour = ink,
         .size = kTextSize,
         .bold = true,
         .mostWidth = content.width + kPadding});
  return touch.clicked;
}

void drawCard(Ui& ui, const Rect& box, const Control& card) {
  const Touch touch = sense(ui, card.id, box);
  fill(box, touch.hovered ? ui.colours.accent.faded(0.08) : ui.colours.well.faded(0.5), kCornerRadius);
  if (touch.hovered) outline(box, ui.colours.accent, kCornerRadius);
  Rect content = box.inset(12, 9);
  const Rect title = content.cutTop(22).moved({0, -2});
  write(inRow(title, {.text = card.label, .colour = ui.colours.ink, .size = kTextSize, .bold = true}));
  writeWrapped(content, card.tip, ui.colours.mutedInk, kSmallText);
  if (touch.clicked) ui.request(card);
}

void drawSegments(Ui& ui, const Rect& box, const Control& control) {
  fill(visiblePart(box), ui.colours.well, kCornerRadius);
  Rect rest = box;
  const double padding = (rest.width - widthOfOptions(control)) / static_cast<double>(control.options.size());
  const Colour raised = ui.colours.dark ? ui.colours.metal.faded(0.5) : ui.colours.panel;
  for (const Option& option : control.options) {
    const Rect segment = rest.cutLeft(widthOfOption(option) + padding);
    const Touch touch = senseOption(ui, control, option, segment);
    const bool isChosen = option.value == control.value;
    fill(segment.inset(2, 2 + visiblePart(box).top - box.top), isChosen ? raised : hoverTint(ui, touch),
         kCornerRadius - 2);
    write({.at = segment.centre(),
           .text = option.label,
           .colour = isChosen ? ui.colours.ink : ui.colours.mutedInk,
           .size = kSmallText,
           .bold = true});
  }
}

/// Returns whether it was clicked.
bool drawClosedMenu(Ui& ui, const Rect& box, const Control& menu) {
  const Touch touch = sense(ui, menu.id, box);
  drawField(ui, box, touch.hovered);
  Rect content = box.inset(10, 0);
  drawIcon(Icon::down, content.cutRight(14).at(0.7, 0.5), ui.colours.mutedInk);
  write(inRow(content, {.text = closedMenuText(menu), .colour = ui.colours.ink, .size = kTextSize}));
  return touch.clicked;
}

void drawMenu(Ui& ui, const Rect& box, const Control& menu) {
  const std::string popup = concat(menu.id, " menu");
  if (menu.face == Control::Face::icon ? drawButton(ui, box, menu, false) : drawClosedMenu(ui, box, menu))
    ImGui::OpenPopup(popup.c_str());
  if (!ImGui::IsPopupOpen(popup.c_str())) return;

  constexpr double kRow = kControlHeight;
  const double height = kRow * static_cast<double>(menu.options.size());
  const Point window = fromImGui(ImGui::GetIO().DisplaySize);
  Point size{box.width, std::min(height + 8, window.y - 8)};
  for (const Option& option : menu.options) size.x = std::max(size.x, measure(option.label, kTextSize, true) + 40);
  const double top = box.bottom() + 4 + size.y <= window.y ? box.bottom() + 4 : std::max(4.0, box.top - 4 - size.y);
  ImGui::SetNextWindowPos(toImGui(Point{std::min(box.left, window.x - size.x - 4), top}));
  ImGui::SetNextWindowSize(toImGui(size));
  if (!ImGui::BeginPopup(popup.c_str(), ImGuiWindowFlags_NoMove)) return;
  scrollByFinger(ui, popup);
  Rect rest{ImGui::GetCursorScreenPos().x, ImGui::GetCursorScreenPos().y, ImGui::GetContentRegionAvail().x, height};
  ImGui::Dummy(toImGui(Point{rest.width, rest.height + 4}));
  rest = rest.inset(4, 0).moved({0, 4});
  for (const Option& option : menu.options) {
    const Rect row = rest.cutTop(kRow);
    const Touch rowTouch = senseOption(ui, menu, option, row);
    const bool isChosen = option.value == menu.value;
    fill(row, hoverTint(ui, rowTouch), kCornerRadius - 2);
    write(inRow(row.inset(8, 0), {.text = option.label,
                                  .colour = isChosen ? ui.colours.accent : ui.colours.ink,
                                  .size = kTextSize,
                                  .bold = isChosen}));
    if (rowTouch.clicked) ImGui::CloseCurrentPopup();
  }
  if (ImGui::IsKeyPressed(ImGuiKey_Escape)) ImGui::CloseCurrentPopup();
  ImGui::EndPopup();
}

/// Returns the new text once it has been entered.
std::optional<std::string> editText(Ui& ui, const Rect& box, const Control& field, Align align) {
  if (ui.edit.id == field.id && ui.edit.buffer) return editInPlace(ui, box, false);
  const Touch touch = sense(ui, field.id, box);
  if (touch.hovered) ImGui::SetMouseCursor(ImGuiMouseCursor_TextInput);
  drawField(ui, box, touch.hovered);
  const Rect content = box.inset(9, 0);
  write({.at = content.at(std::to_underlying(align) / 2.0, 0.5),
         .text = verbatim(shortened(field.value, kTextSize, false, content.width)),
         .colour = ui.colours.ink,
         .size = kTextSize,
         .align = align});
  if (field.value.empty()) {
    write(inRow(content, {.text = field.placeholder, .colour = ui.colours.mutedInk, .size = kSmallText}));
  }

  if (ui.edit.id == field.id && ui.edit.entered) return std::exchange(ui.edit, {}).entered;
  if (!touch.clicked) return std::nullopt;
  ui.edit = {.id = field.id};
  if (ui.host.editText(rendered(field.label), visiblePart(box).scaled(ui.scale), field.value)) return std::nullopt;
  ui.edit.buffer = field.value;
  return editInPlace(ui, box, true);
}

void drawTextField(Ui& ui, const Rect& box, const Control& field, Align align) {
  const std::optional<std::string> typed = editText(ui, box, field, align);
  if (typed && *typed != field.value) ui.request(field, *typed);
}

void drawStepper(Ui& ui, Rect box, const Control& stepper) {
  const std::optional<std::int64_t> value = parseInteger(stepper.value);
  const auto step = [&](const Rect& place, std::string_view name, Icon icon, bool enabled) {
    const Control button{.id = concat(stepper.id, name), .icon = icon, .face = Control::Face::icon, .enabled = enabled};
    return drawButton(ui, place, button, false);
  };
  box = box.cutLeft(168);
  if (step(box.cutLeft(kControlHeight), ":fewer", Icon::minus, value >= stepper.least + stepper.strides[0])) {
    ui.request(stepper, concat(*value - stepper.strides[0]));
  }
  if (step(box.cutRight(kControlHeight), ":more", Icon::plus, value <= stepper.most - stepper.strides[1])) {
    ui.request(stepper, concat(value ? *value + stepper.strides[1] : stepper.least));
  }
  drawTextField(ui, box.inset(2, 0), stepper, Align::centre);
}

}  // namespace

Touch sense(Ui& ui, std::string_view id, const Rect& box, Gesture gesture) {
  const ImRect bounds(toImGui(box.at(0, 0)), toImGui(box.at(1, 1)));
  const ImGuiID key = ImGui::GetID(std::to_address(id.begin()), std::to_address(id.end()));
  const ImGuiIO& io = ImGui::GetIO();
  Touch touch{.finger = io.MouseSource == ImGuiMouseSource_TouchScreen, .pointer = fromImGui(io.MousePos)};
  if (!ImGui::ItemAdd(bounds, key)) return touch;
  ui.areas.push_back({.id = std::string(id), .box = box, .gesture = gesture});
  touch.clicked = ImGui::ButtonBehavior(bounds, key, &touch.hovered, &touch.held);
  touch.pressed = ImGui::IsItemActivated();
  if (touch.held && !touch.pressed) touch.dragged = fromImGui(io.MouseDelta);
  if (touch.hovered) touch.wheel = io.MouseWheel;
  if (touch.hovered && gesture == Gesture::click) ImGui::SetMouseCursor(ImGuiMouseCursor_Hand);
  return touch;
}

void scrollByFinger(Ui& ui, const std::string& id) {
  const ImGuiIO& io = ImGui::GetIO();
  const ImGuiWindow& window = *ImGui::GetCurrentWindow();
  const bool scrolls = window.ScrollMax.y > 0;
  ui.areas.push_back({.id = id,
                      .box = {window.Pos.x, window.Pos.y, window.Size.x, window.Size.y},
                      .gesture = scrolls ? Gesture::scroll : Gesture::point});
  const bool swiping = io.MouseSource == ImGuiMouseSource_TouchScreen && ImGui::IsMouseDragging(0, 8) &&
                       window.Rect().Contains(io.MouseClickedPos[0]);
  if (!scrolls || !swiping) return;
  ImGui::ClearActiveID();
  ImGui::SetScrollY(ImGui::GetScrollY() - io.MouseDelta.y);
}

double widthOf(const Control& control, bool narrow) {
  const auto options = static_cast<double>(control.options.size());
  switch (control.kind) {
    case Control::Kind::segments:
    case Control::Kind::choice:
      return widthOfOptions(control) + options * (narrow ? 20 : 28);
    case Control::Kind::menu:
      if (control.face == Control::Face::icon) break;
      return std::max(measure(closedMenuText(control), kTextSize) + 42, narrow ? 72.0 : 84.0);
    case Control::Kind::field:
    case Control::Kind::stepper:
      return std::clamp(30 + 1.1 * measure(control.placeholder, kTextSize), 48.0, narrow ? 120.0 : 204.0);
    case Control::Kind::button:
    case Control::Kind::card:
      break;
  }
  const Text text = faceOf(control, narrow);
  if (text.empty()) return control.emphasis == Emphasis::primary ? kControlHeight + 8 : kControlHeight;
  return measure(text, kTextSize, true) + 2 * kPadding + (control.icon == Icon::none ? 0 : kIconWidth);
}

void drawControl(Ui& ui, const Rect& box, const Control& control, bool narrow) {
  ui.drawn.push_back({control.id, control.enabled});
  switch (control.kind) {
    case Control::Kind::button:
      if (drawButton(ui, box, control, narrow)) ui.request(control);
      return;
    case Control::Kind::card:
      return drawCard(ui, box, control);
    case Control::Kind::segments:
      return drawSegments(ui, box, control);
    case Control::Kind::menu:
      return drawMenu(ui, box, control);
    case Control::Kind::choice: {
      const bool fits = widthOfOptions(control) + kPadding * static_cast<double>(control.options.size()) <= box.width;
      return (fits ? drawSegments : drawMenu)(ui, box, control);
    }
    case Control::Kind::field:
      return drawTextField(ui, box, control, control.trailing ? Align::centre : Align::left);
    case Control::Kind::stepper:
      return drawStepper(ui, box, control);
  }
}

void drawTabs(Ui& ui, Rect row, const Control& control) {
  ui.drawn.push_back({control.id, control.enabled});
  const double padding =
      std::min((row.width - widthOfOptions(control)) / static_cast<double>(control.options.size()), 28.0);
  if (padding < kPadding) return drawMenu(ui, row, control);
  for (const Option& option : control.options) {
    const Rect box = row.cutLeft(widthOfOption(option) + padding);
    const Touch touch = senseOption(ui, control, option, box);
    const bool isChosen = option.value == control.value;
    const Colour ink = isChosen ? ui.colours.accent : (touch.hovered ? ui.colours.ink : ui.colours.mutedInk);
    write({.at = box.centre(), .text = option.label, .colour = ink, .size = kSmallText, .bold = true});
    if (isChosen) fill({box.left + padding / 3, box.bottom() - 2, box.width - padding / 1.5, 2}, ink);
  }
}

double widthOfRow(const Controls& controls, bool narrow) {
  double width = 0;
  for (const Control& control : controls) {
    width += widthOf(control, narrow) + (faceOf(control, narrow).empty() ? 0 : kControlGap);
  }
  return width;
}

void drawRow(Ui& ui, Rect& row, const Controls& controls, bool narrow) {
  // Buttons can't shrink, so they get their room first.
  double reserved = 0;
  for (const Control& control : controls)
    reserved += control.kind == Control::Kind::button ? widthOf(control, narrow) : 0;
  for (const Control& control : controls) {
    double width = widthOf(control, narrow);
    if (control.kind == Control::Kind::button) {
      reserved -= width;
    } else {
      width = std::min(width, row.width - reserved);
      // Any narrower, it could be neither read nor touched.
      if (control.kind == Control::Kind::field && width < kControlHeight) continue;
    }
    drawControl(ui, control.trailing ? row.cutRight(width) : row.cutLeft(width), control, narrow);
    // Bare icons have enough room around them already.
    const double gap = faceOf(control, narrow).empty() ? 0 : kControlGap;
    control.trailing ? row.cutRight(gap) : row.cutLeft(gap);
  }
}

void progressBar(const Ui& ui, const Rect& box, double share, Colour colour) {
  fill(box, ui.colours.line, box.height / 2);
  if (share > 0)
    fill({box.left, box.top, std::max(box.width * std::min(share, 1.0), box.height), box.height}, colour,
         box.height / 2);
}

void tooltip(const Ui& ui, const Text& text) {
  const ImGuiIO& io = ImGui::GetIO();
  if (text.empty() || io.MouseSource == ImGuiMouseSource_TouchScreen || ImGui::IsAnyMouseDown()) return;
  const Point window = fromImGui(io.DisplaySize);
  const double width = std::min({measure(text, kSmallText) + 1, 280.0, window.x - 24});
  const double height = measureWrapped(text, kSmallText, width);
  const Point above = fromImGui(ImGui::GetItemRectMin()) - Point{0, height + 12};
  const double left = (above.x + ImGui::GetItemRectMax().x - width) / 2;
  const Rect box{std::clamp(left, 12.0, std::max(12.0, window.x - width - 12)),
                 above.y > 8 ? above.y : ImGui::GetItemRectMax().y + 12, width, height};
  ImDrawList& list = *ImGui::GetForegroundDrawList();
  const Rect bubble = box.inset(-8, -5);
  list.AddRectFilled(toImGui(bubble.at(0, 0)), toImGui(bubble.at(1, 1)), toImGui(ui.colours.ink), 6);
  writeWrapped(box, text, ui.colours.panel, kSmallText, false, &list);
}

}  // namespace stackyard::ui
