// The header.
#include "core/common_settings.hpp"
#include "interface/bars.hpp"
#include "interface/presenting.hpp"
#include "puzzles/catalog.hpp"

namespace stackyard {
namespace {

/// A short cut for the control in Setup.
Control themeToggle(const Context& context) {
  Player& player = context.player;
  const std::string theme = player.page().text(setting::kTheme);
  const bool dark = theme == "dark" || (theme == "auto" && context.host.prefersDark());
  return {.id = "light or dark",
          .label = tr("Light or dark"),
          .icon = Icon::theme,
          .face = Control::Face::icon,
          .emphasis = Emphasis::quiet,
          .trailing = true,
          .tip = tr("Light or dark"),
          .run = [&player, dark](const auto&) { player.change("theme", dark ? "light" : "dark"); }};
}

void describeLanguageAndShare(const Context& context, Controls& header) {
  Control& language = header.emplace_back(languageMenu(context));
  language.id = "language";
  language.icon = Icon::language;
  language.face = Control::Face::icon;
  language.emphasis = Emphasis::quiet;
  language.trailing = true;
  language.tip = language.label;
  header.push_back({.id = "share",
                    .label = tr("Share"),
                    .icon = Icon::share,
                    .face = Control::Face::iconIfNarrow,
                    .emphasis = Emphasis::quiet,
                    .trailing = true,
                    .run = [&host = context.host](const auto&) { host.share(); }});
}

}  // namespace

std::vector<Option> optionsOf(const Setting& row) {
  if (row.type == SettingType::boolean) return {{"true", tr("Yes")}, {"false", tr("No")}};
  std::vector<Option> options;
  for (const std::string& value : choicesOf(row)) options.push_back({value, row.choiceLabels[options.size()]});
  return options;
}

Control languageMenu(const Context& context) {
  Control menu{.id = std::string(setting::kLang.name),
               .kind = Control::Kind::menu,
               .label = setting::kLang.label,
               .value = std::string(context.player.language()),
               .run = context.changing(setting::kLang.name)};
  for (const Language& language : languages()) menu.options.push_back({concat(language.code), verbatim(language.name)});
  return menu;
}

Control puzzleMenu(const Context& context) {
  const Family& loaded = context.player.puzzle().family();
  Control menu{.id = "puzzle",
               .kind = Control::Kind::menu,
               .label = tr("Puzzle"),
               .shortLabel = context.room == Room::small ? loaded.shortTitle : Phrase(),
               .reveals = true,
               .value = std::string(loaded.name),
               .run = context.changing(puzzleSetting().name)};
  for (const Family* family : families()) menu.options.push_back({concat(family->name), family->title});
  return menu;
}

void describeHeader(const Context& context, Page& page) {
  const Player& player = context.player;
  const bool presenting = isPresenting(player);
  const bool narrow = context.room == Room::narrow;
  if (context.medium == Medium::canvas && !narrow) page.header.push_back(themeToggle(context));
  if (!presenting) describeLanguageAndShare(context, page.header);
  if (presenting || page.sheet.empty()) describePresenting(context, page.header);
  // The rest is about the stage, which a sheet covers.
  if (!page.sheet.empty()) return;
  page.header.push_back({.id = "mode",
                         .kind = Control::Kind::segments,
                         .label = tr("Mode"),
                         .trailing = true,
                         .reveals = true,
                         .value = player.attempt() != nullptr ? "play" : "watch",
                         .options = {{"watch", trc("mode", "Watch")}, {"play", trc("mode", "Try it")}},
                         .run = context.changing(setting::kMode.name)});
  // A phone has the menu in Setup.
  if (!presenting && !narrow) page.header.push_back(puzzleMenu(context));
  if (presenting && !narrow && context.medium == Medium::canvas) page.title = std::exchange(page.task, {});
}

}  // namespace stackyard
