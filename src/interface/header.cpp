// The header, and the row above the picture.
#include "core/common_settings.hpp"
#include "interface/bars.hpp"
#include "puzzles/catalog.hpp"
#include "stage/narration.hpp"

namespace stackyard {
namespace {

void describeEditing(const Context& context, Controls& status, Side side) {
  Player& player = context.player;
  status.push_back({.id = "done",
                    .label = tr("Done"),
                    .emphasis = Emphasis::primary,
                    .trailing = true,
                    .keys = {Key::escape},
                    .run = [&player](const auto&) { player.setEditing(std::nullopt); }});
  if (!player.task().goal()) return;
  status.push_back(
      {.id = "side",
       .kind = Control::Kind::segments,
       .label = tr("Side"),
       .value = side == Side::start ? "start" : "goal",
       .options = {{"start", tr("Edit start")}, {"goal", tr("Edit goal")}},
       .run = [&player](const std::string& value) { player.setEditing(value == "start" ? Side::start : Side::goal); }});
}

void describeHistory(Player& player, Controls& status) {
  const std::optional<int> previous = player.history().previous();
  const std::optional<int> next = player.history().next();
  if (!previous && !next) return;
  status.push_back({.id = "redo change",
                    .label = tr("Redo change"),
                    .icon = Icon::redo,
                    .face = Control::Face::icon,
                    .emphasis = Emphasis::quiet,
                    .trailing = true,
                    .enabled = next.has_value(),
                    .reveals = true,
                    .tip = tr("Make the change again (Ctrl+Y)"),
                    .keys = {Key::redo},
                    .run = [&player, next](const auto&) { player.restore(*next); }});
  status.push_back({.id = "undo change",
                    .label = tr("Undo change"),
                    .icon = Icon::undo,
                    .face = Control::Face::iconIfNarrow,
                    .emphasis = Emphasis::quiet,
                    .trailing = true,
                    .enabled = previous.has_value(),
                    .reveals = true,
                    .tip = tr("Back to the task as it was, with its moves (Ctrl+Z)"),
                    .keys = {Key::undo},
                    .run = [&player, previous](const auto&) { player.restore(*previous); }});
}

void describeSearch(const Context& context, Page& page) {
  const Player& player = context.player;
  page.standing = narrateStanding(player);
  page.standingTip = player.solution().remark;
  page.searching = player.search().running();
  if (player.betterPlanWaits()) {
    page.status.push_back(
        {.id = "best",
         .label = player.list() != nullptr ? tr("Show the solver's plan") : tr("Show the shorter plan"),
         .trailing = true,
         .reveals = true,
         .run = context.calling(&Player::showBestPlan)});
  }
  if (!page.searching) return;
  page.status.push_back({.id = "cancel",
                         .label = tr("Cancel the search"),
                         .shortLabel = tr("Cancel"),
                         .trailing = true,
                         .reveals = true,
                         .tip = tr("Stop searching and keep the best plan so far"),
                         .run = context.calling(&Player::cancelSearch)});
}

}  // namespace

Control languageMenu(const Context& context) {
  Control menu{.id = std::string(setting::kLang.name),
               .kind = Control::Kind::menu,
               .label = setting::kLang.label,
               .value = std::string(context.player.language()),
               .run = context.changing(setting::kLang.name)};
  for (const Language& language : languages()) menu.options.push_back({concat(language.code), verbatim(language.name)});
  return menu;
}

void describeHeader(const Context& context, Page& page) {
  Player& player = context.player;
  if (context.medium == Medium::canvas && context.room != Room::narrow) {
    // A short cut for the control in Setup.
    const std::string theme = player.page().text(setting::kTheme);
    const bool dark = theme == "dark" || (theme == "auto" && context.host.prefersDark());
    page.header.push_back({.id = "light or dark",
                           .label = tr("Light or dark"),
                           .icon = Icon::theme,
                           .face = Control::Face::icon,
                           .emphasis = Emphasis::quiet,
                           .trailing = true,
                           .tip = tr("Light or dark"),
                           .run = [&player, dark](const auto&) { player.change("theme", dark ? "light" : "dark"); }});
  }
  Control& language = page.header.emplace_back(languageMenu(context));
  language.id = "language";
  language.icon = Icon::language;
  language.face = Control::Face::icon;
  language.emphasis = Emphasis::quiet;
  language.trailing = true;
  language.tip = language.label;
  page.header.push_back({.id = "share",
                         .label = tr("Share"),
                         .icon = Icon::share,
                         .face = Control::Face::iconIfNarrow,
                         .emphasis = Emphasis::quiet,
                         .trailing = true,
                         .run = [&host = context.host](const auto&) { host.share(); }});
  page.header.push_back({.id = "mode",
                         .kind = Control::Kind::segments,
                         .label = tr("Mode"),
                         .trailing = true,
                         .reveals = true,
                         .value = player.attempt() != nullptr ? "play" : "watch",
                         .options = {{"watch", trc("mode", "Watch")}, {"play", trc("mode", "Play")}},
                         .run = context.changing(setting::kMode.name)});
  Control puzzle{.id = "puzzle",
                 .kind = Control::Kind::menu,
                 .label = tr("Puzzle"),
                 .shortLabel = context.room == Room::narrow ? player.puzzle().family().shortTitle : Phrase(),
                 .reveals = true,
                 .value = std::string(player.puzzle().family().name),
                 .run = context.changing(puzzleSetting().name)};
  for (const Family* family : families()) puzzle.options.push_back({concat(family->name), family->title});
  page.header.push_back(std::move(puzzle));
}

void describeStatus(const Context& context, Page& page) {
  Player& player = context.player;
  if (const auto side = player.editing()) describeEditing(context, page.status, *side);
  describeHistory(player, page.status);
  if (!player.editing()) describeSearch(context, page);
  page.notice = player.notice();
  if (page.notice.text.empty()) return;
  page.dismiss.push_back({.id = "dismiss",
                          .label = tr("Dismiss"),
                          .icon = Icon::close,
                          .face = Control::Face::icon,
                          .emphasis = Emphasis::quiet,
                          .run = [&player](const auto&) { player.notify(Tone::plain, {}); }});
}

}  // namespace stackyard
