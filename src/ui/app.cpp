#include "ui/app.hpp"

#include <imgui_internal.h>

#include "core/common_settings.hpp"
#include "core/ranges.hpp"
#include "core/strings.hpp"
#include "interface/presenting.hpp"
#include "ui/bars.hpp"
#include "ui/column.hpp"
#include "ui/fonts.hpp"
#include "ui/shortcuts.hpp"
#include "ui/stage_view.hpp"
#include "ui/theme.hpp"
#include "ui/widgets.hpp"

namespace stackyard::ui {
namespace {

/// From this width on, the side panel starts open and takes the window's whole height.
constexpr double kRoomyWindow = 900;

/// Lest a scaled window, multiplied out again, come a pixel short.
constexpr float kRounding = 0.01F;

Room roomIn(double width) {
  if (width < kNarrowBar) return Room::narrow;
  return width < kRoomyWindow ? Room::small : Room::ample;
}

/// The groups, and the open group's tabs: one above the other or, where height is scarce, in one row.
void drawTabRows(Ui& ui, Rect& area, const Page& page) {
  Control tabs = page.tabs.front();
  if (tabs.options.size() == 1) return ui.drawn.push_back({tabs.id, tabs.enabled});
  const Text group = std::ranges::find(tabs.options, tabs.value, &Option::value)->group;
  std::erase_if(tabs.options, [&group](const Option& tab) { return tab.group != group; });
  const bool twoRows = !page.tabGroups.empty() && area.height >= 520;
  if (twoRows)
    drawControl(ui, area.cutTop(kControlHeight + 6).cutBottom(kControlHeight).inset(12, 0), page.tabGroups.front());
  Rect row = area.cutTop(kControlHeight + 1);
  fill(row.cutBottom(1), ui.colours.line);
  row = row.inset(6, 0);
  if (!twoRows && !page.tabGroups.empty()) {
    Control menu = page.tabGroups.front();
    menu.kind = Control::Kind::menu;
    drawControl(ui, row.cutLeft(std::min(112.0, row.width * 0.36)), menu);
  }
  drawTabs(ui, row, tabs);
}

/// The tabs beside the stage, which on an upright screen lie below it.
void drawSidePanel(Ui& ui, Rect& rest, const Rect& window, const Page& page) {
  if (page.tabs.empty()) return;
  const bool below = window.width < 1.05 * window.height && window.width < kRoomyWindow;
  const double usual = std::min(std::clamp(rest.width * 0.33, 380.0, 444.0), std::max(rest.width * 0.4, 294.0));
  const double width = std::min(page.widePanel ? std::max(rest.width * 0.46, 420.0) : usual, rest.width * 0.5);
  Rect area = below ? rest.cutBottom(std::round(rest.height * (page.widePanel ? 0.51 : 0.46)))
                    : rest.cutRight(std::round(width));
  fill(area, ui.colours.panel);
  fill(below ? area.cutTop(1) : area.cutLeft(1), ui.colours.line);
  drawTabRows(ui, area, page);
  drawBlocks(ui, concat(page.tabs.front().value, " panel"), area, page.panel);
}

/// A panel without tabs only keeps something in sight, and so takes little room.
void drawAside(Ui& ui, Rect& rest, const Page& page) {
  const Rect area = rest.width > rest.height ? rest.cutRight(std::min(280.0, rest.width * 0.32)) : rest.cutTop(150);
  fill(area, ui.colours.panel);
  drawBlocks(ui, "aside", area, page.panel);
}

void drawSheet(Ui& ui, Rect area, const Page& page) {
  double width = 528;
  for (const Block& block : page.sheet) {
    if (block.figure.draw && !block.figure.illustrates) width = 868;
    if (!block.controls.empty() && block.controls.front().picture)
      return drawBlocks(ui, "sheet", area, page.sheet, 1220);
  }
  if (width < area.width) area.cutTop(std::max(0.0, area.height - 600) / 3);
  drawBlocks(ui, "sheet", area, page.sheet, width);
}

void drawPage(Ui& ui, const Rect& window, const Page& page) {
  Rect rest = window;
  if (!page.header.empty()) drawHeader(ui, rest, page);
  if (!page.sheet.empty()) {
    ui.stage.drag().setTargets({});
    return drawSheet(ui, rest, page);
  }
  // In a small window the bar keeps the full width, under the side panel.
  const bool panelFirst = window.width >= kRoomyWindow;
  if (panelFirst) drawSidePanel(ui, rest, window, page);
  if (!page.bare) drawFooter(ui, rest, page);
  if (!panelFirst) drawSidePanel(ui, rest, window, page);
  if (page.tabs.empty() && !page.panel.empty()) drawAside(ui, rest, page);
  drawStage(ui, rest, page);
}

}  // namespace

App::App(Interface& interface) : interface_(interface) {
  ImGui::GetIO().IniFilename = nullptr;
  loadFonts(interface.host());
}

/// ImGui is told of a smaller window with more pixels to the unit, just as under a browser's zoom.
void App::applyScale() {
  ImGuiIO& io = ImGui::GetIO();
  scale_ = interfaceScale(interface_.stage().player(), fromImGui(io.DisplaySize));
  io.DisplaySize = toImGui(fromImGui(io.DisplaySize) * (1 / scale_) + Point{kRounding, kRounding} * 0.5);
  io.DisplayFramebufferScale = toImGui(fromImGui(io.DisplayFramebufferScale) * scale_);
  // An event may wait in the queue for several frames.
  for (ImGuiInputEvent& event : ImGui::GetCurrentContext()->InputEventsQueue) {
    if (event.Type != ImGuiInputEventType_MousePos || event.EventId <= lastScaledEvent_) continue;
    lastScaledEvent_ = event.EventId;
    event.MousePos.PosX /= static_cast<float>(scale_);
    event.MousePos.PosY /= static_cast<float>(scale_);
  }
}

void App::frame() {
  Player& player = interface_.stage().player();
  const std::string theme = player.page().text(setting::kTheme);
  Ui ui{.player = player,
        .stage = interface_.stage(),
        .host = interface_.host(),
        .colours = palette(theme == "dark" || (theme == "auto" && interface_.host().prefersDark())),
        .painter = painter_,
        .edit = edit_,
        .areas = areas_,
        .drawn = drawn_};
  setCatalogue(player.catalogue());
  applyTheme(ui.colours);
  painter_.beginFrame();
  areas_.clear();
  drawn_.clear();
  clippedLabels().clear();

  applyScale();
  ui.scale = scale_;
  ImGui::NewFrame();
  const ImVec2 size{std::ceil(ImGui::GetIO().DisplaySize.x - kRounding),
                    std::ceil(ImGui::GetIO().DisplaySize.y - kRounding)};
  ImGui::SetNextWindowPos({0, 0});
  ImGui::SetNextWindowSize(size);
  ImGui::Begin("Stackyard", nullptr,
               ImGuiWindowFlags_NoDecoration | ImGuiWindowFlags_NoMove | ImGuiWindowFlags_NoScrollWithMouse |
                   ImGuiWindowFlags_NoNav);
  Page page = interface_.describe(Medium::canvas, roomIn(size.x));
  handleShortcuts(ui, page);
  drawPage(ui, {0, 0, size.x, size.y}, page);
  unfinished_ = ui.unfinished;
  ImGui::End();
  ImGui::Render();
  if (ui.requested) player.guarded(ui.requested);
}

void App::finishEdit(std::optional<std::string> text) {
  edit_.entered = std::move(text);
  if (!edit_.entered) edit_ = {};
}

bool App::takesDrag(Point point) const {
  point = point * (1 / scale_);
  return interface_.stage().drag().canPress(point) || std::ranges::any_of(areas_, [point](const Area& area) {
           return area.gesture >= Gesture::drag && area.box.contains(point);
         });
}

bool App::zoomsAt(Point point) const {
  const Viewport& viewport = interface_.stage().viewport();
  return viewport.isOffered() && viewport.view().contains(point * (1 / scale_)) && contains(areas_, "stage", &Area::id);
}

void App::pinch(Point middle, double factor, Point offset) {
  interface_.stage().pointer().pinch(middle * (1 / scale_), factor, offset * (1 / scale_));
}

bool App::takesWheel(Point point) const {
  point = point * (1 / scale_);
  return std::ranges::any_of(
      areas_, [point](const Area& area) { return area.gesture == Gesture::scroll && area.box.contains(point); });
}

}  // namespace stackyard::ui
