#include "core/common_settings.hpp"
#include "core/text.hpp"
#include "interface/panels/panel.hpp"
#include "scenes/figures/graph_figure.hpp"
#include "scenes/figures/notes.hpp"

namespace stackyard {
namespace {

using figures::GraphFigure;
using figures::SearchView;

constexpr double kZoomPerNotch = 1.3;
constexpr double kZoomPerClick = 2;
/// A press that strays further, in pixels, is a drag.
constexpr double kClickSlack = 6;
constexpr double kFingerReach = 22;
constexpr double kLeastMapHeight = 230;
constexpr double kToolSize = kControlHeight;

Text whatAClickDoes(const Player& player, const GraphFigure& figure, const GraphFigure::Pick& pick) {
  if (player.showsSearch()) {
    return pick.step ? tr("Go to expansion {number}", readable(*pick.step)) : tr("Never expanded");
  }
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

Control searchMenu(const Context& context) {
  Control menu{.id = "search",
               .kind = Control::Kind::menu,
               .label = trc("on the graph", "Search"),
               .value = context.player.page().text(setting::kSearch),
               .run = context.changing(setting::kSearch.name)};
  for (const std::string& value : choicesOf(setting::kSearch)) {
    const std::size_t index = menu.options.size();
    menu.options.push_back({value, index < kSearchTitles.size() ? Text(kSearchTitles[index]) : tr("No search")});
  }
  if (menu.value == setting::kSearch.fallback) menu.shortLabel = tr("Run a search");
  return menu;
}

/// The counts of all four searches, and how the chosen one works.
void describeSearches(const Context& context, Blocks& blocks, const SearchView& search) {
  const auto draw = [&player = context.player, search](Canvas& canvas, const Controls& /*controls*/) {
    Picture picture(canvas.colours(), canvas.catalogue());
    Rect box = canvas.row(figures::kSearchCountsHeight, 10);
    figures::drawSearchCounts(picture, box, search);
    canvas.paint(picture, box);
    // The rows are too low for a finger, which has the menu.
    if (canvas.listRowHeight(0) > 0) return;
    box.cutTop(figures::kSearchRowHeight);
    for (const std::string& name : choicesOf(setting::kSearch)) {
      const Rect row = box.cutTop(figures::kSearchRowHeight);
      if (row.height > 1 && canvas.sense(concat("counts ", name), row, Gesture::click).clicked) {
        player.change(setting::kSearch.name, name);
      }
    }
  };
  blocks.figure({draw}, {}, [&] {
    blocks.add({.kind = Block::Kind::table,
                .table = figures::searchCounts(search),
                .currentRow = std::to_underlying(search.method) + 1});
    blocks.heading(tr("Frontier"));
    blocks.muted(figures::frontierInWords(search));
  });
  if (context.player.attempt() != nullptr) {
    blocks.text(tr("While you make the moves, the searches are shown at their end."));
  }
  blocks.muted(search.searches->explain(search.method));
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
    controls.push_back(searchMenu(context));
    if (context.medium == Medium::canvas) addZoomTools(context.player, controls);

    const GraphSearches* searches = context.player.searchPlayback().searches();
    const bool done =
        searches != nullptr && searches->done() && &searches->graph().puzzle() == &context.player.puzzle();
    const SearchView search = SearchView::of(context.player, done ? searches : nullptr);
    figure_.show(search);
    // In the mirror, a block ahead of the menu would take the focus from it.
    const Text why = searches != nullptr ? searches->whyNot() : Text();
    const auto refuse = [&](Medium medium) {
      if (why.empty() || medium != context.medium) return;
      blocks.text(sentences({why, tr("Try a smaller puzzle.")}), Tone::warning);
    };
    refuse(Medium::canvas);
    const auto drawGraph = [this, &stage, fills = searches == nullptr](Canvas& canvas, const Controls& given) {
      // The counts, and the first lines about them, stay in view.
      const double height = std::max(canvas.area().height - figures::kSearchCountsHeight - 84, kLeastMapHeight);
      wheelScrolls_ = !fills && height == kLeastMapHeight;
      const double margin = (canvas.area().width - canvas.width()) / 2;
      draw(canvas, fills ? canvas.area() : canvas.row(height, 0).inset(-margin, 0), stage, given);
    };
    blocks.figure({.draw = drawGraph, .fills = searches == nullptr}, std::move(controls), [&] {
      refuse(Medium::text);
      if (!context.player.showsSearch()) blocks.notes(figures::graphInWords(context.player, stage.scene()));
    });
    if (done) describeSearches(context, blocks, search);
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

  /// The controls are Save, the menu of searches, and the zoom tools.
  void draw(Canvas& canvas, const Rect& area, Stage& stage, const Controls& controls) {
    const Player& player = stage.player();
    view_ = area;
    Rect footer = view_.cutBottom(kControlHeight).inset(area.width < 420 ? 8 : 16, 0);
    // One frame hasn't the time for both the searches and the layout.
    const bool waits = player.searchPlayback().preparing();
    if (!figure_.update(player, view_, TimeSlice(waits ? 1 : 3)) || waits) canvas.askForFrame();
    canvas.place(controls[0], footer.cutRight(canvas.widthOf(controls[0])));
    Picture picture(canvas.colours(), canvas.catalogue());
    if (figure_.ready()) figure_.drawKey(picture, footer, player);
    canvas.paint(picture, footer);
    if (figure_.ready()) drawMap(canvas, stage);
    placeTools(canvas, std::span(controls).subspan(1, figure_.ready() ? controls.size() - 1 : 1));
    figure_.ready() ? senseMap(canvas, stage) : drawWait(canvas);
  }

  void drawWait(Canvas& canvas) const {
    const Text why = figure_.map().whyNot();
    const Rect box = view_.inset(24, 16);
    if (why.empty()) return canvas.writeNotice(box, tr("Laying out the graph: {size}…", figure_.map().summary()));
    canvas.writeNotice(box, sentences({why, tr("Try a smaller puzzle.")}));
    canvas.sense("graph too large", box, Gesture::point);
  }

  void drawMap(Canvas& canvas, const Stage& stage) const {
    Picture picture(canvas.colours(), canvas.catalogue());
    figure_.draw(picture, stage.player());
    canvas.paint(picture, view_);
  }

  /// The first stands in the map's left corner, and the others down its right edge.
  void placeTools(Canvas& canvas, std::span<const Control> tools) const {
    Rect corner = view_.inset(10, 8);
    Rect edge = corner.cutRight(kToolSize);
    for (const Control& tool : tools) {
      const Rect box = &tool == tools.data()
                           ? corner.cutTop(kToolSize).cutLeft(canvas.widthOf(tool))
                           : Rect{edge.left, std::exchange(edge.top, edge.top + kToolSize + 4), kToolSize, kToolSize};
      Picture backing(canvas.colours());
      backing.add(Shape{.box = box, .fill = canvas.colours().panel, .radius = 8});
      canvas.paint(backing, box);
      canvas.place(tool, box);
      // A disabled button still shields the map beneath it.
      if (!tool.enabled) canvas.sense(concat("disabled ", tool.id), box, Gesture::point);
    }
  }

  void senseMap(Canvas& canvas, Stage& stage) {
    const Touch touch = canvas.sense("graph", view_, Gesture::scroll);
    if (touch.pressed) strayed_ = 0;
    strayed_ += touch.dragged.length();
    figure_.pan(touch.dragged);
    if (touch.wheel != 0 && (touch.finger || !wheelScrolls_)) {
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

  Rect view_;
  GraphFigure figure_;
  /// The counts lie out of view below the map, so the wheel is needed to reach them.
  bool wheelScrolls_ = false;
  /// How far the pointer has travelled since it went down.
  double strayed_ = 0;
  /// The position that a finger has asked to see, and the player's load and step at that time.
  std::optional<GraphFigure::Pick> tapped_;
  std::pair<int, Count> tappedAt_;
};

}  // namespace

std::unique_ptr<Panel> makeGraphPanel() { return std::make_unique<GraphPanel>(); }

}  // namespace stackyard
