// The bar under a plan that is being watched.
#include "core/common_settings.hpp"
#include "core/ranges.hpp"
#include "interface/bars.hpp"

namespace stackyard {
namespace {

std::string speedInWords(std::string_view speed) {
  if (speed == setting::kSpeed.choices) return "Whole plan in 10 seconds";
  const auto whole = Count::parse(speed);
  return concat(whole ? counted(*whole, "step") : concat(speed, " steps"), " a second");
}

/// From slow motion to the whole plan in ten seconds.
Control speedMenu(const Context& context) {
  std::vector<std::string> speeds{"0.25", "0.5", "1", "2", "4", "10"};
  for (const int speed : {30, 100, 1000, 1'000'000}) {
    if (context.player.timeline().length() > Count(speed) * 10) speeds.push_back(concat(speed));
  }
  speeds.emplace_back(setting::kSpeed.choices);
  const std::string current = context.player.page().text(setting::kSpeed);
  if (!contains(speeds, current)) speeds.push_back(current);
  Control menu{.id = "speed",
               .kind = Control::Kind::menu,
               .label = "Speed",
               .shortLabel = current == setting::kSpeed.choices ? "10 s" : concat(current, "/s"),
               .trailing = true,
               .value = current,
               .run = context.changing(setting::kSpeed.name)};
  for (const std::string& speed : speeds) menu.options.push_back({speed, speedInWords(speed)});
  return menu;
}

Control stepField(const Context& context) {
  const Timeline& timeline = context.player.timeline();
  Control field{.id = "step", .kind = Control::Kind::field, .label = "Go to step", .trailing = true};
  // The canvas sizes the field by its longest value. In the mirror, playback would overwrite what is being typed.
  const bool onCanvas = context.medium == Medium::canvas;
  field.value = onCanvas ? timeline.step().toString() : "";
  field.placeholder = (onCanvas ? timeline.length() : timeline.step()).toString();
  field.run = [&player = context.player](std::string typed) {
    // The commentary groups digits with commas, so people will copy them.
    std::erase(typed, ',');
    if (!typed.empty()) player.change(setting::kStep.name, typed);
  };
  return field;
}

}  // namespace

void describeTransport(const Context& context, Page& page) {
  Player& player = context.player;
  const Timeline& timeline = player.timeline();
  const auto add = [&page](Control control, Icon icon, Key key) {
    control.icon = icon;
    control.face = Control::Face::icon;
    control.emphasis = key == Key::space ? Emphasis::primary : Emphasis::quiet;
    control.keys = {key};
    page.bar.push_back(std::move(control));
  };
  const bool begun = timeline.step() > 0;
  const bool playing = timeline.playing();
  const auto toStart = [&player](const auto&) { player.seek(0); };
  const auto toEnd = [&player](const auto&) { player.seek(player.timeline().length()); };
  add({.id = "first", .label = "Start", .enabled = begun, .tip = "To the start (Home)", .run = toStart}, Icon::first,
      Key::home);
  add({.id = "back",
       .label = "Back",
       .enabled = begun,
       .tip = "Step back (←)",
       .run = context.calling(&Player::stepBack)},
      Icon::back, Key::previous);
  add({.id = "play",
       .label = playing ? "Pause" : "Play",
       .enabled = timeline.length() > 0 || player.search().running(),
       .tip = playing ? "Pause (Space)" : "Play (Space)",
       .run = context.calling(&Player::togglePlay)},
      playing ? Icon::pause : Icon::play, Key::space);
  add({.id = "forward",
       .label = "Forward",
       .enabled = !timeline.atEnd(),
       .tip = "Step forward (→)",
       .run = context.calling(&Player::stepForward)},
      Icon::forward, Key::next);
  add({.id = "last", .label = "End", .enabled = !timeline.atEnd(), .tip = "To the end (End)", .run = toEnd}, Icon::last,
      Key::end);
  page.gauge = Gauge::scrubber;
  if (page.bare) return;
  page.bar.push_back(speedMenu(context));
  page.bar.push_back(stepField(context));
}

}  // namespace stackyard
