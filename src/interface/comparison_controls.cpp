// The controls for two plans side by side.
#include "interface/bars.hpp"
#include "player/loading.hpp"
#include "stage/comparison_view.hpp"

namespace stackyard {
namespace {

Control comparisonControl(Player& player, std::string id, Text label, Comparison::With with) {
  return {.id = std::move(id),
          .label = std::move(label),
          .trailing = true,
          .reveals = true,
          .run = [&player, with](const auto&) { player.compare(with); }};
}

void offerComparison(const Context& context, Controls& status) {
  Player& player = context.player;
  const Puzzle& task = player.task();
  const bool own = player.list() != nullptr || player.attempt() != nullptr;
  if (player.editing() || (!own && (!task.craneAtStart() || task.leftUndone(task.start())))) return;
  const Text label = own                 ? tr("Compare with the solver")
                     : task.countsTime() ? tr("Compare with fewest moves")
                                         : tr("Compare with least time");
  Control& offer = status.emplace_back(
      comparisonControl(player, "compare", label, own ? Comparison::With::solver : Comparison::With::objective));
  offer.shortLabel = tr("Compare");
  offer.tip = label;
  // It is there from an attempt's start, so that the first move doesn't shift the picture.
  offer.enabled = !own || player.hasOwnSteps();
  if (context.room != Room::narrow) return;
  offer.icon = Icon::compare;
  offer.face = Control::Face::icon;
}

void describePlansInWords(const Context& context, Page& page) {
  const Player& player = context.player;
  Block table{.kind = Block::Kind::table,
              .table = {{trc("one of two", "Plan"), tr("In all"), tr("So far"), tr("Position now")}}};
  for (const int side : {0, 1}) {
    const PlanSummary plan = summaryOf(player, side, side == 0 ? context.stage.scene() : context.stage.secondScene());
    const Position& position = player.comparison()->timelineOf(side).position();
    table.table.push_back({plan.name, plan.totals, plan.progress, verbatim(writePosition(player.task(), position))});
  }
  page.panel = {Block{.text = partingInWords(player)}, std::move(table)};
}

}  // namespace

void describeComparison(const Context& context, Page& page) {
  Player& player = context.player;
  // A bare figure shows what its author chose.
  const bool offered =
      isOnOffer(player.page(), "settings") || (player.list() != nullptr && isOnOffer(player.page(), "check"));
  Comparison* comparison = player.comparison();
  if (comparison == nullptr) {
    if (offered) offerComparison(context, page.status);
    return;
  }
  if (context.medium == Medium::text) describePlansInWords(context, page);
  if (page.bare) return;
  const auto toParting = [comparison](const auto&) { comparison->seek(*comparison->parting()); };
  if (offered) {
    Control stop = comparisonControl(player, "stop comparing", tr("Stop comparing"), Comparison::With::none);
    stop.shortLabel = trc("comparing", "Stop");
    stop.icon = Icon::close;
    stop.trailing = false;
    stop.keys = {Key::escape};
    page.status.push_back(std::move(stop));
  }
  page.status.push_back({.id = "parting",
                         .label = tr("Go to where they part"),
                         .shortLabel = tr("Where they part"),
                         .enabled = comparison->parting().has_value(),
                         .run = toParting});
}

}  // namespace stackyard
