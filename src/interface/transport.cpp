// The bar under a plan that is being watched.
#include "core/common_settings.hpp"
#include "core/ranges.hpp"
#include "interface/bars.hpp"

namespace stackyard {
namespace {

Text speedInWords(std::string_view speed) {
  if (speed == setting::kSpeed.choices) return tr("Whole plan in 10 seconds");
  if (const auto whole = Count::parse(speed)) return trn("{count} step a second", "{count} steps a second", *whole);
  return tr("{fraction} steps a second", Text(Text::Kind::number, std::string(speed)));
}

/// In the menu of speeds, a pace is written as in "10x".
void addPaces(Player& player, Control& menu) {
  const std::string current = player.page().text(setting::kPace);
  std::vector<std::string> paces{"1", "10", "60"};
  if (!current.empty() && !contains(paces, current)) paces.push_back(current);
  for (const std::string& pace : paces) {
    menu.options.push_back({pace + 'x', pace == "1" ? tr("True time") : tr("True time × {factor}", pace)});
  }
  if (!current.empty()) {
    menu.value = current + 'x';
    menu.shortLabel = verbatim(concat("× ", current));
  }
  menu.run = [&player](std::string value) {
    const bool paced = value.ends_with('x');
    if (paced) value.pop_back();
    player.change((paced ? setting::kPace : setting::kSpeed).name, value);
  };
}

/// From slow motion to the whole plan in ten seconds.
Control speedMenu(const Context& context) {
  std::vector<std::string> speeds{"0.25", "0.5", "1", "2", "4", "10"};
  for (const int speed : {30, 100, 1000, 1'000'000}) {
    if (context.player.transport().length() > Count(speed) * 10) speeds.push_back(concat(speed));
  }
  speeds.emplace_back(setting::kSpeed.choices);
  const std::string current = context.player.page().text(setting::kSpeed);
  if (!contains(speeds, current)) speeds.push_back(current);
  Control menu{.id = "speed",
               .kind = Control::Kind::menu,
               .label = tr("Speed"),
               .shortLabel = current == setting::kSpeed.choices ? tr("10 s") : tr("{speed}/s", current),
               .trailing = true,
               .value = current,
               .run = context.changing(setting::kSpeed.name)};
  for (const std::string& speed : speeds) menu.options.push_back({speed, speedInWords(speed)});
  if (context.player.puzzle().craneAtStart() && !context.player.showsSearch()) addPaces(context.player, menu);
  return menu;
}

Control stepField(const Context& context) {
  const Timeline& timeline = context.player.transport();
  Control field{.id = "step", .kind = Control::Kind::field, .label = tr("Go to step"), .trailing = true};
  // The canvas sizes the field by its longest value. In the mirror, playback would overwrite what is being typed.
  const bool onCanvas = context.medium == Medium::canvas;
  field.value = onCanvas ? timeline.step().toString() : "";
  field.placeholder = verbatim(onCanvas ? timeline.length() : timeline.step());
  field.run = [&player = context.player](std::string typed) {
    // The commentary groups digits, so people will copy its separators.
    const std::string separator = player.catalogue().render(trc("between thousands", ","));
    for (std::size_t at = 0; (at = typed.find(separator, at)) != std::string::npos;) typed.erase(at, separator.size());
    std::erase(typed, ',');
    if (!typed.empty()) player.change((player.showsSearch() ? setting::kExpanded : setting::kStep).name, typed);
  };
  return field;
}

}  // namespace

void describeTransport(const Context& context, Page& page) {
  Player& player = context.player;
  const Timeline& timeline = player.transport();
  const auto add = [&page](Control control, Icon icon, Key key) {
    control.icon = icon;
    control.face = Control::Face::icon;
    control.emphasis = key == Key::space ? Emphasis::primary : Emphasis::quiet;
    control.keys = {key};
    page.bar.push_back(std::move(control));
  };
  const bool begun = timeline.step() > 0;
  const bool playing = timeline.playing();
  const auto toStart = [&player](const auto&) { player.scrub(0); };
  const auto toEnd = [&player](const auto&) { player.scrub(player.transport().length()); };
  add({.id = "first",
       .label = trc("transport", "Start"),
       .enabled = begun,
       .tip = tr("To the start (Home)"),
       .run = toStart},
      Icon::first, Key::home);
  add({.id = "back",
       .label = trc("transport", "Back"),
       .enabled = begun,
       .tip = tr("Step back (←)"),
       .run = context.calling(&Player::stepBack)},
      Icon::back, Key::previous);
  add({.id = "play",
       .label = playing ? tr("Pause") : trc("transport", "Play"),
       .enabled = timeline.length() > 0 || player.search().running(),
       .tip = playing ? tr("Pause (Space)") : tr("Play (Space)"),
       .run = context.calling(&Player::togglePlay)},
      playing ? Icon::pause : Icon::play, Key::space);
  add({.id = "forward",
       .label = trc("transport", "Forward"),
       .enabled = !timeline.atEnd(),
       .tip = tr("Step forward (→)"),
       .run = context.calling(&Player::stepForward)},
      Icon::forward, Key::next);
  add({.id = "last",
       .label = trc("transport", "End"),
       .enabled = !timeline.atEnd(),
       .tip = tr("To the end (End)"),
       .run = toEnd},
      Icon::last, Key::end);
  page.gauge = Gauge::scrubber;
  if (page.bare) return;
  page.bar.push_back(speedMenu(context));
  page.bar.push_back(stepField(context));
}

}  // namespace stackyard
