#include "core/text.hpp"
#include "interface/panels/panel.hpp"
#include "scenes/figures/graph_figure.hpp"
#include "scenes/figures/notes.hpp"

namespace stackyard {
namespace {

using figures::GraphFigure;

constexpr double kZoomPerNotch = 1.3;
constexpr double kZoomPerClick = 2;
/// A press that strays further, in pixels, is a drag.
constexpr double kClickSlack = 6;
constexpr double kFingerReach = 22;
constexpr double kToolSize = 30;

Text whatAClickDoes(const Player& player, const GraphFigure& figure, const GraphFigure::Pick& pick) {
  if (pick.step == 0) return tr("Go to the start");
  if (pick.step) return tr("Go to {step}", named(player.puzzle().stepNoun(), readable(*pick.step)));
  if (!pick.move.empty()) return tr("Move here");
  if (player.attempt() != nullptr) return tr("Not one move away");
  return figure.map().knowsWays() ? tr("Go here from the start") : tr("Make this the start");
}

/// A ring on the position, and a card beside it that shows it.
void drawPreview(Canvas& canvas, Stage& stage, const Rect& view, const GraphFigure& figure,
                 const GraphFigure::Pick& pick) {
  const Palette& colours = canvas.colours();
  const double height = std::clamp(view.height * 0.4, 84.0, 132.0);
  const double width = std::clamp(view.width * 0.42, 130.0, 190.0);
  const double left = pick.at.x > view.centre().x ? pick.at.x - 18 - width : pick.at.x + 18;
  const double top = pick.at.y > view.centre().y ? pick.at.y - 18 - height : pick.at.y + 18;
  Rect card{std::max(view.left + 4, std::min(left, view.right() - width - 4)),
            std::max(view.top + 4, std::min(top, view.bottom() - height - 4)), width, height};

  Picture picture(colours, canvas.catalogue());
  picture.add(Shape{.box = Rect::around(pick.at, 16, 16), .radius = 8, .stroke = colours.ink, .strokeWidth = 2});
  picture.shadow(card.moved({0, 2}), 10, 6);
  picture.add(Shape{.box = card, .fill = colours.stage, .radius = 10, .stroke = colours.line});
  picture.add(Label{.at = card.cutBottom(26).centre(),
                    .text = whatAClickDoes(stage.player(), figure, pick),
                    .colour = colours.accent,
                    .size = 12,
                    .bold = true,
                    .mostWidth = width - 12});
  stage.scene().draw(picture, card.inset(8, 3), Moment::at(pick.position), {.miniature = true});
  canvas.paint(picture, view);
}

class GraphPanel final : public Panel {
 public:
  [[nodiscard]] Traits traits() const override {
    return {.name = "graph",
            .title = phrasec("tab", "Graph"),
            .group = TabGroup::explore,
            .order = 70,
            .wide = true,
            .reveals = true};
  }

  void describe(const Context& context, Blocks& blocks) override {
    Stage& stage = context.stage;
    const auto save = [context](const auto&) {
      context.player.files().exportAs("graph", [&host = context.host](auto name, auto text) { host.save(name, text); });
    };
    Controls controls{{.id = "save graph",
                       .label = tr("Save as DOT"),
                       .shortLabel = verbatim("DOT"),
                       .emphasis = Emphasis::quiet,
                       .enabled = !context.player.files().busy(),
                       .tip = tr("Save the graph for Graphviz"),
                       .run = save}};
    if (context.medium == Medium::canvas) addZoomTools(context.player, controls);
    const auto drawGraph = [this, &stage](Canvas& canvas, const Controls& given) { draw(canvas, stage, given); };
    blocks.figure({.draw = drawGraph, .fills = true}, std::move(controls),
                  [&] { blocks.notes(figures::graphInWords(context.player, stage.scene())); });
  }

 private:
  void addZoomTools(const Player& player, Controls& controls) {
    const auto add = [&controls](const char* id, const Text& label, Icon icon, bool enabled, auto run) {
      controls.push_back({.id = id,
                          .label = label,
                          .icon = icon,
                          .face = Control::Face::icon,
                          .enabled = enabled,
                          .tip = label,
                          .run = run});
    };
    add("zoom in", tr("Zoom in"), Icon::plus, true, [this, &player](const auto&) {
      const Point about = zoomCentre(player);
      figure_.zoom(kZoomPerClick, about);
      figure_.pan((view_.centre() - about) * 0.5);
    });
    add("zoom out", tr("Zoom out"), Icon::minus, !figure_.isFitted(),
        [this, &player](const auto&) { figure_.zoom(1 / kZoomPerClick, zoomCentre(player)); });
    add("fit", tr("Show the whole graph"), Icon::fit, !figure_.isFitted(), [this](const auto&) { figure_.fit(); });
  }

  /// The middle of the triangle is a hole, so the buttons close in on the marker while it is in view.
  [[nodiscard]] Point zoomCentre(const Player& player) const {
    const Point marker = figure_.marker(player);
    return view_.contains(marker) ? marker : view_.centre();
  }

  void draw(Canvas& canvas, Stage& stage, const Controls& controls) {
    const Rect area = view_ = canvas.area();
    Rect footer = view_.cutBottom(area.height < 340 ? 32 : 44).inset(area.width < 420 ? 8 : 16, 0);
    if (!figure_.update(stage.player(), view_)) canvas.askForFrame();
    const double saveWidth = canvas.widthOf(controls.front());
    canvas.place(controls.front(), Rect::around(footer.cutRight(saveWidth).centre(), saveWidth, 28));
    if (!figure_.ready()) return drawWait(canvas);
    drawKey(canvas, stage.player(), footer);
    drawMap(canvas, stage, std::span(controls).subspan(1));
  }

  void drawWait(Canvas& canvas) const {
    const Text why = figure_.map().whyNot();
    const Rect box = view_.inset(24, 16);
    if (why.empty()) return canvas.writeNotice(box, tr("Laying out the graph: {size}…", figure_.map().summary()));
    canvas.writeNotice(box, sentences({why, tr("Try a smaller puzzle.")}));
    canvas.sense("graph too large", box, Gesture::point);
  }

  void drawMap(Canvas& canvas, Stage& stage, std::span<const Control> tools) {
    const auto boxOf = [&](const Control& tool) {
      const auto index = static_cast<double>(&tool - tools.data());
      return Rect{view_.right() - kToolSize - 10, view_.top + 8 + index * (kToolSize + 4), kToolSize, kToolSize};
    };
    Picture picture(canvas.colours(), canvas.catalogue());
    figure_.draw(picture, stage.player());
    picture.nextLayer();
    for (const Control& tool : tools)
      picture.add(Shape{.box = boxOf(tool), .fill = canvas.colours().panel, .radius = 8});
    canvas.paint(picture, view_);
    for (const Control& tool : tools) {
      canvas.place(tool, boxOf(tool));
      // A disabled button still shields the map beneath it.
      if (!tool.enabled) canvas.sense(concat("disabled ", tool.id), boxOf(tool), Gesture::point);
    }

    const Touch touch = canvas.sense("graph", view_, Gesture::scroll);
    if (touch.pressed) strayed_ = 0;
    strayed_ += touch.dragged.length();
    figure_.pan(touch.dragged);
    if (touch.wheel != 0) {
      figure_.zoom(std::pow(kZoomPerNotch, touch.wheel), touch.pointer);
      // A pinch arrives as the wheel, and lifting the fingers afterwards is no click.
      strayed_ += kClickSlack;
    }
    const bool panning = (touch.held || touch.clicked) && strayed_ >= kClickSlack;
    const bool pointing = touch.hovered && !panning;
    preview(canvas, stage, touch, pointing ? figure_.pick(stage.player(), touch.pointer) : std::nullopt);
  }

  /// A tap on a position that would replace the timeline only shows it; a second one goes there.
  void preview(Canvas& canvas, Stage& stage, const Touch& touch, std::optional<GraphFigure::Pick> pick) {
    Player& player = stage.player();
    const bool moved =
        tapped_ && (tappedAt_ != std::pair(player.loads(), player.timeline().step()) ||
                    (figure_.camera().toScreen(figure_.map().placeOf(tapped_->position)) - tapped_->at).length() > 1);
    if (moved || (touch.clicked && !pick)) tapped_.reset();
    if (pick && touch.clicked) {
      const bool again = tapped_ && (tapped_->at - touch.pointer).length() < kFingerReach;
      const bool harmless = pick->step || !pick->move.empty();
      if (!touch.finger || harmless || again) {
        const GraphFigure::Pick chosen = touch.finger && !harmless ? *tapped_ : *pick;
        tapped_.reset();
        return figure_.goTo(player, chosen);
      }
      tapped_ = pick;
      tappedAt_ = {player.loads(), player.timeline().step()};
    }
    if (pick) canvas.showHand();
    if (!pick) pick = tapped_;
    if (pick) drawPreview(canvas, stage, view_, figure_, *pick);
  }

  void drawKey(Canvas& canvas, const Player& player, Rect row) const {
    const Rect whole = row;
    Picture picture(canvas.colours(), canvas.catalogue());
    const auto note = [&](const Text& text, Colour swatch) {
      if (swatch.alpha > 0) {
        picture.add(Shape{.box = Rect::around(row.cutLeft(20).at(0.35, 0.5), 14, 4), .fill = swatch, .radius = 2});
      }
      const double width = canvas.measure(text, 12);
      if (width > row.width) return;
      picture.add(inRow(row.cutLeft(width + 14), {.text = text, .colour = canvas.colours().mutedInk, .size = 12}));
    };
    if (player.search().solution().plan) note(tr("Plan"), canvas.colours().accent);
    if (GraphFigure::showsOwnPath(player)) note(tr("Your path"), GraphFigure::ownPathColour());
    note(figure_.map().summary(), {});
    canvas.paint(picture, whole);
  }

  Rect view_;
  GraphFigure figure_;
  /// How far the pointer has travelled since it went down.
  double strayed_ = 0;
  /// The position that a finger has asked to see, and the player's load and step at that time.
  std::optional<GraphFigure::Pick> tapped_;
  std::pair<int, Count> tappedAt_;
};

}  // namespace

std::unique_ptr<Panel> makeGraphPanel() { return std::make_unique<GraphPanel>(); }

}  // namespace stackyard
