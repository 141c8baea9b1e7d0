// What stands above the picture.
#include "core/common_settings.hpp"
#include "interface/bars.hpp"
#include "player/loading.hpp"
#include "stage/narration.hpp"

namespace stackyard {
namespace {

void describeViews(const Context& context, Controls& status) {
  const Player& player = context.player;
  const Setting row = viewSetting(player.task().family());
  std::vector<Option> options = optionsOf(row);
  std::erase_if(options,
                [&scene = context.stage.scene()](const Option& option) { return !scene.offersView(option.value); });
  if (options.size() < 2 || !isOnOffer(player.page(), "settings")) return;
  Control& views = status.emplace_back(Control{.id = std::string(row.name),
                                               .kind = Control::Kind::choice,
                                               .label = row.label,
                                               .trailing = true,
                                               .reveals = true,
                                               .value = player.view(),
                                               .options = std::move(options),
                                               .run = context.changing(setting::kView.name)});
  if (context.room != Room::narrow) return;
  views.kind = Control::Kind::menu;
  views.icon = Icon::picture;
  views.face = Control::Face::icon;
}

Text keysInWords(const Puzzle& puzzle) {
  return sentences({puzzle.stackName(0) == "A"
                        ? tr("Keys: two letters make a move, as do the arrows with Enter. Backspace undoes.")
                        : tr("Keys: the arrows choose, Enter picks up and puts down, and Backspace undoes."),
                    puzzle.isParallel() ? tr("Space makes the step.") : Text()});
}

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
    page.status.push_back({.id = "best",
                           .label = player.list() != nullptr     ? tr("Show the solver's plan")
                                    : player.task().countsTime() ? tr("Show the better plan")
                                                                 : tr("Show the shorter plan"),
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

void describeBriefing(const Context& context, Page& page) {
  const Player& player = context.player;
  const bool exercise = player.mode() == Mode::exercise;
  // The author of a caption, or of a page around a figure, has said it in their own words.
  const bool ownWords = player.page().has(setting::kCaption.name) || !isOnOffer(player.page(), "settings");
  if (context.medium == Medium::canvas && context.stage.drag().startsPlaying() && player.timeline().step() == 0) {
    page.invitation = tr("Drag to try it yourself");
  }
  if (ownWords && !exercise) return;
  const Texts briefing = context.stage.scene().briefing();
  page.task = briefing.front();
  if (!exercise || (!page.tabs.empty() && page.tabs.front().value == "rules")) return;
  page.furtherRules = sentences({briefing.begin() + 1, briefing.end()});
  // Moves by hand earn nothing in a programmed assignment.
  if (!player.draw().assignment || !player.runsAllowed()) page.keys = keysInWords(player.puzzle());
}

void describeStatus(const Context& context, Page& page) {
  Player& player = context.player;
  describeViews(context, page.status);
  if (const auto side = player.editing()) describeEditing(context, page.status, *side);
  describeHistory(player, page.status);
  if (!player.editing() && player.comparison() == nullptr) describeSearch(context, page);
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
