#include "ui/shortcuts.hpp"

namespace stackyard::ui {
namespace {

bool pressed(ImGuiKey key) { return ImGui::IsKeyPressed(key, true); }
bool pressedOnce(ImGuiKey key) { return ImGui::IsKeyPressed(key, false); }

std::optional<Key> pressedKey() {
  const ImGuiIO& io = ImGui::GetIO();
  if (io.KeyCtrl && pressed(ImGuiKey_Z)) return io.KeyShift ? Key::redo : Key::undo;
  if (io.KeyCtrl && pressed(ImGuiKey_Y)) return Key::redo;
  if (pressed(ImGuiKey_LeftArrow) || pressed(ImGuiKey_UpArrow)) return Key::previous;
  if (pressed(ImGuiKey_RightArrow) || pressed(ImGuiKey_DownArrow)) return Key::next;
  if (pressed(ImGuiKey_Backspace)) return Key::backspace;
  if (pressedOnce(ImGuiKey_Space)) return Key::space;
  if (pressedOnce(ImGuiKey_Enter)) return Key::enter;
  if (pressedOnce(ImGuiKey_Escape)) return Key::escape;
  if (pressedOnce(ImGuiKey_Home)) return Key::home;
  if (pressedOnce(ImGuiKey_End)) return Key::end;
  if (pressed(ImGuiKey_Equal) || pressed(ImGuiKey_KeypadAdd)) return Key::plus;
  if (pressed(ImGuiKey_Minus) || pressed(ImGuiKey_KeypadSubtract)) return Key::minus;
  if (pressedOnce(ImGuiKey_0)) return Key::zero;
  if (pressedOnce(ImGuiKey_Slash)) return Key::question;
  if (pressed(ImGuiKey_PageUp)) return Key::pageUp;
  if (pressed(ImGuiKey_PageDown)) return Key::pageDown;
  return std::nullopt;
}

/// Returns whether Shift and an arrow have moved a zoomed view.
bool handlePanKeys(Viewport& viewport) {
  if (!viewport.isZoomed() || !ImGui::GetIO().KeyShift) return false;
  const auto share = [](ImGuiKey back, ImGuiKey on) { return (pressed(back) ? 0.25 : 0) - (pressed(on) ? 0.25 : 0); };
  const Point offset{share(ImGuiKey_LeftArrow, ImGuiKey_RightArrow) * viewport.view().width,
                     share(ImGuiKey_UpArrow, ImGuiKey_DownArrow) * viewport.view().height};
  if (offset != Point()) viewport.pan(offset);
  return offset != Point();
}

/// Returns whether the key was one that moves items.
bool handleDragKeys(DragController& drag, std::optional<Key> key) {
  for (char letter = 'a'; letter <= 'z' && !ImGui::GetIO().KeyCtrl; ++letter) {
    if (pressedOnce(static_cast<ImGuiKey>(ImGuiKey_A + (letter - 'a')))) drag.pressLetter(letter);
  }
  if (key == Key::previous || key == Key::next) {
    drag.moveCursor(key == Key::next ? 1 : -1);
  } else if (key == Key::enter) {
    drag.pressCursor();
  } else if (key == Key::escape && drag.holding()) {
    drag.letGo();
  } else {
    return false;
  }
  return true;
}

}  // namespace

void handleShortcuts(Ui& ui, Page& page) {
  if (ImGui::GetIO().WantTextInput || ImGui::IsPopupOpen("", ImGuiPopupFlags_AnyPopup)) return;
  if (handlePanKeys(ui.stage.viewport())) return;
  const std::optional<Key> key = pressedKey();
  if ((ui.stage.drag().active() && page.sheet.empty() && handleDragKeys(ui.stage.drag(), key)) || !key) return;
  if (const Control* control = page.controlFor(*key)) ui.request(*control);
}

}  // namespace stackyard::ui
