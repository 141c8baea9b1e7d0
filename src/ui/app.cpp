#include "ui/app.hpp"

#include "core/common_settings.hpp"
#include "core/strings.hpp"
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

Room roomIn(double width) {
  if (width < kNarrowBar) return Room::narrow;
  return width < kRoomyWindow ? Room::small : Room::ample;
}

/// The tabs beside the stage, which on an upright screen lie below it.
void drawSidePanel(Ui& ui, Rect& rest, const Rect& window, const Page& page) {
  if (page.tabs.empty()) return;
  const bool below = window.width < 1.05 * window.height && window.width < kRoomyWindow;
  const double width = page.widePanel ? std::max(rest.width * 0.46, std::min(420.0, rest.width * 0.5))
                                      : std::min(444.0, rest.width * 0.46);
  Rect area = below ? rest.cutBottom(std::round(rest.height * (page.widePanel ? 0.51 : 0.46)))
                    : rest.cutRight(std::round(width));
  fill(area, ui.colours.panel);
  fill(below ? area.cutTop(1) : area.cutLeft(1), ui.colours.line);
  const Control& tabs = page.tabs.front();
  drawTabs(ui, area.cutTop(tabs.options.size() > 1 ? 38 : 0), tabs);
  drawBlocks(ui, concat(tabs.value, " panel"), area, page.panel);
}

/// A panel without tabs only keeps something in sight, and so takes little room.
void drawAside(Ui& ui, Rect& rest, const Page& page) {
  const Rect area = rest.width > rest.height ? rest.cutRight(std::min(280.0, rest.width * 0.32)) : rest.cutTop(150);
  fill(area, ui.colours.panel);
  drawBlocks(ui, "aside", area, page.panel);
}

void drawSheet(Ui& ui, const Rect& area, const Page& page) {
  const bool hasFigure =
      std::ranges::any_of(page.sheet, [](const Block& block) { return block.figure.draw != nullptr; });
  Rect column = area.inset(std::max(0.0, area.width - (hasFigure ? 900 : 560)) / 2, 0);
  if (column.width < area.width) column.cutTop(std::max(0.0, area.height - 480) / 3);
  drawBlocks(ui, "sheet", column, page.sheet);
}

void drawPage(Ui& ui, const Rect& window, const Page& page) {
  Rect rest = window;
  if (!page.header.empty()) drawHeader(ui, rest, page.header);
  if (!page.sheet.empty()) return drawSheet(ui, rest, page);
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

  ImGui::NewFrame();
  const ImVec2 size = ImGui::GetIO().DisplaySize;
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
  return interface_.stage().drag().canPress(point) || std::ranges::any_of(areas_, [point](const Area& area) {
           return area.gesture >= Gesture::drag && area.box.contains(point);
         });
}

bool App::takesWheel(Point point) const {
  return std::ranges::any_of(
      areas_, [point](const Area& area) { return area.gesture == Gesture::scroll && area.box.contains(point); });
}

}  // namespace stackyard::ui
