#include "core/text.hpp"
#include "scenes/figures/graph_figure.hpp"
#include "ui/fonts.hpp"
#include "ui/panels/panel.hpp"
#include "ui/widgets.hpp"

namespace stackyard::ui {
namespace {

using figures::GraphFigure;

constexpr double kZoomPerNotch = 1.3;
constexpr double kZoomPerClick = 2;
/// A press that strays further, in pixels, is a drag.
constexpr double kClickSlack = 6;
constexpr double kToolSize = 30;

std::string whatAClickDoes(const Player& player, const GraphFigure& figure, const GraphFigure::Pick& pick) {
  if (pick.step == 0) return "Go to the start";
  if (pick.step) return concat("Go to ", player.puzzle().stepNoun(), " ", readable(*pick.step));
  if (!pick.move.empty()) return "Move here";
  return figure.map().knowsWays() ? "Go here from the start" : "Make this the start";
}

/// A ring on the position, and a card beside it that shows it.
void drawPreview(Ui& ui, const Rect& view, const GraphFigure& figure, const GraphFigure::Pick& pick) {
  const Palette& colours = ui.colours;
  const double height = std::clamp(view.height * 0.4, 84.0, 132.0);
  const double width = std::clamp(view.width * 0.42, 130.0, 190.0);
  const double left = pick.at.x > view.centre().x ? pick.at.x - 18 - width : pick.at.x + 18;
  const double top = pick.at.y > view.centre().y ? pick.at.y - 18 - height : pick.at.y + 18;
  Rect card{std::max(view.left + 4, std::min(left, view.right() - width - 4)),
            std::max(view.top + 4, std::min(top, view.bottom() - height - 4)), width, height};

  Picture picture(colours);
  picture.add(Shape{.box = Rect::around(pick.at, 16, 16), .radius = 8, .stroke = colours.ink, .strokeWidth = 2});
  picture.shadow(card.moved({0, 2}), 10, 6);
  picture.add(Shape{.box = card, .fill = colours.stage, .radius = 10, .stroke = colours.line});
  picture.add(Label{.at = card.cutBottom(26).centre(),
                    .text = whatAClickDoes(ui.player, figure, pick),
                    .colour = colours.accent,
                    .size = 12,
                    .bold = true,
                    .mostWidth = width - 12});
  ui.stage.scene().draw(picture, card.inset(8, 3), Moment::at(pick.position), {.miniature = true});
  ui.painter.paint(picture, view);
}

class GraphPanel final : public Panel {
 public:
  [[nodiscard]] Traits traits() const override {
    return {.name = "graph", .title = "Graph", .group = "graph", .wide = true, .reveals = true};
  }

  void draw(Ui& ui, const Rect& area) override {
    Rect view = area;
    const Rect footer = view.cutBottom(area.height < 340 ? 32 : 44).inset(area.width < 420 ? 8 : 16, 0);
    if (!figure_.update(ui.player, view)) ui.unfinished = true;
    if (figure_.ready()) {
      drawMap(ui, view);
    } else {
      drawWait(ui, view.inset(24, 16));
    }
    drawFooter(ui, footer);
  }

 private:
  void drawWait(Ui& ui, Rect view) const {
    const std::string why = figure_.map().whyNot();
    const std::string text = why.empty() ? concat("Laying out the graph: ", figure_.map().summary(), "…")
                                         : concat(why, " Try fewer ", ui.player.puzzle().family().itemNoun, "s or ",
                                                  ui.player.puzzle().family().stackNoun, "s.");
    const double width = std::min({view.width, 360.0, measure(text, kTextSize) + 1});
    const Rect box = Rect::around(view.centre(), width, measureWrapped(text, kTextSize, width));
    writeWrapped(box, text, ui.colours.mutedInk, kTextSize);
    if (!why.empty()) sense(ui, "graph too large", box, Gesture::point);
  }

  void drawMap(Ui& ui, const Rect& view) {
    Picture picture(ui.colours);
    figure_.draw(picture, ui.player);
    ui.painter.paint(picture, view);
    drawTools(ui, view);

    const Touch touch = sense(ui, "graph", view, Gesture::drag);
    ui.controls.back().scrolls = true;
    if (touch.pressed) strayed_ = 0;
    strayed_ += touch.dragged.length();
    figure_.pan(touch.dragged);
    if (touch.wheel != 0) {
      figure_.zoom(std::pow(kZoomPerNotch, touch.wheel), touch.pointer);
      // A pinch arrives as the wheel, and lifting the fingers afterwards is no click.
      strayed_ += kClickSlack;
    }
    if (!touch.hovered || ((touch.held || touch.clicked) && strayed_ >= kClickSlack)) return;
    const auto pick = figure_.pick(ui.player, touch.pointer);
    if (!pick) return;
    ImGui::SetMouseCursor(ImGuiMouseCursor_Hand);
    drawPreview(ui, view, figure_, *pick);
    if (touch.clicked) figure_.goTo(ui.player, *pick);
  }

  void drawTools(Ui& ui, const Rect& view) {
    const auto tool = [&](int index, const Button& each) {
      const Rect box{view.right() - kToolSize - 10, view.top + 8 + index * (kToolSize + 4), kToolSize, kToolSize};
      fill(box, ui.colours.panel, kCornerRadius);
      const bool clicked = button(ui, box, each);
      // A disabled button still shields the map beneath it.
      if (!each.enabled) sense(ui, concat("disabled ", each.id), box, Gesture::point);
      return clicked;
    };
    // The middle of the triangle is a hole, so the buttons close in on the marker while it is in view.
    const Point marker = figure_.marker(ui.player);
    const Point about = view.contains(marker) ? marker : view.centre();
    const bool zoomed = !figure_.isFitted();
    if (tool(0, {.id = "zoom in", .icon = Icon::plus, .tip = "Zoom in"})) {
      figure_.zoom(kZoomPerClick, about);
      figure_.pan((view.centre() - about) * 0.5);
    }
    if (tool(1, {.id = "zoom out", .icon = Icon::minus, .enabled = zoomed, .tip = "Zoom out"})) {
      figure_.zoom(1 / kZoomPerClick, about);
    }
    if (tool(2, {.id = "fit", .icon = Icon::fit, .enabled = zoomed, .tip = "Show the whole graph"})) figure_.fit();
  }

  void drawFooter(Ui& ui, Rect row) const {
    const Button save{.id = "save graph",
                      .text = row.width < 420 ? "DOT" : "Save as DOT",
                      .emphasis = Emphasis::quiet,
                      .enabled = !ui.player.files().busy(),
                      .tip = "Save the graph for Graphviz"};
    if (button(ui, Rect::around(row.cutRight(widthOf(save)).centre(), widthOf(save), 28), save)) {
      ui.player.files().exportAs("graph", [&host = ui.host](auto name, auto content) { host.save(name, content); });
    }
    if (!figure_.ready()) return;
    const auto note = [&](const std::string& text, Colour swatch) {
      if (swatch.alpha > 0) fill(Rect::around(row.cutLeft(20).at(0.35, 0.5), 14, 4), swatch, 2);
      const double width = measure(text, 12);
      if (width > row.width) return;
      writeIn(row.cutLeft(width + 14), {.text = text, .colour = ui.colours.mutedInk, .size = 12});
    };
    if (ui.player.search().solution().plan) note("Plan", ui.colours.accent);
    if (GraphFigure::showsOwnPath(ui.player)) note("Your path", GraphFigure::ownPathColour());
    note(figure_.map().summary(), {});
  }

  GraphFigure figure_;
  /// How far the pointer has travelled since it went down.
  double strayed_ = 0;
};

}  // namespace

std::unique_ptr<Panel> makeGraphPanel() { return std::make_unique<GraphPanel>(); }

}  // namespace stackyard::ui
