// How the user's edits change the task, or wait in a draft.
#include <algorithm>
#include <array>

#include "core/common_settings.hpp"
#include "core/error.hpp"
#include "core/ranges.hpp"
#include "formats/link_settings.hpp"
#include "player/loading.hpp"
#include "player/player.hpp"
#include "puzzles/catalog.hpp"
#include "puzzles/hanoi/task.hpp"

namespace stackyard {

bool Player::change(std::string_view name, std::string_view value) {
  bool good = true;
  const bool known = guarded([&] {
    const Setting* row = findSetting(name, &task().family());
    if (row == nullptr) reject("There is no setting {name}.", inQuotes(name));
    if (draw().assignment && !isPageSetting(name)) reject("An assignment's task can't be changed.");
    if (isPageSetting(name)) {
      // Whoever only looks around may still want to read it.
      if (!contains(std::array{&setting::kTab, &setting::kLang, &setting::kTheme, &setting::kPresent}, row))
        dismissFault();
      changePageSetting(*row, value);
    } else if (row == &puzzleSetting()) {
      const Family& family = *families()[Settings{{name, value}}.choice(*row)];
      recentTasks_.leave(task());
      good = replaceTask(family, [&] { return recentTasks_.taskFor(family); }, editing());
    } else {
      // An emptied field leaves the value to the puzzle, where the table has no default for it; a figure goes back to
      // its.
      const bool emptied =
          trim(value).empty() && (row->fallback.empty() || row->type == SettingType::number) && row != &setting::kSeed;
      good = revise({{name, emptied ? "" : normalize(*row, value)}});
    }
  });
  return known && good;
}

bool Player::revise(const Settings& changes) {
  Settings rest = changes.has(setting::kSeed.name) ? Settings() : draft();
  for (const auto& [name, value] : changes) rest.erase(name);
  Settings together = rest;
  together.merge(changes);
  if (apply(together)) return true;

  const Text held = sentences({notice_.text, tr("What you entered waits in Setup as a draft.")});
  if (!rest.empty() && apply(changes)) {
    now_.draft = rest;
    notify(Tone::warning, sentences({notice_.text, held}));
    return true;
  }
  const auto isText = [this](const Settings::Entry& change) {
    const Setting* row = findSetting(change.first, &task().family());
    return row->type == SettingType::text && row != &setting::kDifficulty;
  };
  if (std::ranges::all_of(changes, isText)) {
    now_.draft = together;
    notify(Tone::bad, held);
  }
  return false;
}

bool Player::apply(const Settings& changes) {
  const Settings present = task().effectiveSettings();
  const auto isPresent = [&present](const Settings::Entry& change) {
    return present.raw(change.first) == change.second;
  };
  if (changes.has(setting::kDifficulty.name) || changes.has(setting::kSeed.name)) {
    // The range stays for as long as the task is one that it drew.
    Settings wanted = draw().request;
    wanted.merge(changes);
    const std::string range(trim(wanted.raw(setting::kDifficulty.name)));
    const auto redraw = [&] {
      const std::string seed =
          concat((changes.has(setting::kSeed.name) ? changes : given()).wideInteger(setting::kSeed));
      Revision revision = task().withSettings({{setting::kSeed.name, seed}});
      revision.settings.set(setting::kDifficulty.name, range);
      return revision;
    };
    if (!range.empty()) return replaceTask(task().family(), redraw, std::nullopt);
    if (!changes.has(setting::kSeed.name)) {
      now_.task->draw = {};
      discardDraft();
      return true;
    }
  }
  Settings chosen = chosenSettings(given());
  chosen.merge(changes);
  const auto revise = [&] {
    Revision revision = task().withSettings(changes);
    const std::string_view range = draw().request.raw(setting::kDifficulty.name);
    if (range.empty()) return revision;
    // A tower usually keeps its positions through a change of size.
    if (changes.has(hanoi::kDiscs.name) || changes.has(hanoi::kPegs.name)) {
      Settings seeded = changes;
      seeded.set(setting::kSeed.name, concat(given().wideInteger(setting::kSeed)));
      revision = {.settings = task().withSettings(seeded).settings, .redrawn = true};
    }
    if (revision.redrawn) revision.settings.set(setting::kDifficulty.name, range);
    return revision;
  };
  if (std::ranges::all_of(changes, isPresent)) {
    // Opening the same task again would only end the attempt.
    discardDraft();
  } else if (!replaceTask(task().family(), revise, editing())) {
    return false;
  }
  addChosenSize(now_.task->given, task(), chosen);
  return true;
}

bool Player::edit(const Edit& edit) {
  return replaceTask(task().family(), [&] { return task().withEdit(edit); }, edit.side);
}

bool Player::replaceTask(const Family& family, const std::function<Revision()>& revise, std::optional<Side> side) {
  Revision revision;
  if (!guarded([&] { revision = revise(); })) return false;
  revision.settings.setUnlessDefault(puzzleSetting(), family.name);
  if (experiment() != nullptr && experiment()->phase() == Experiment::Phase::setup) {
    revision.settings.merge({{setting::kMode.name, "experiment"}, {setting::kSheet.name, "setup"}});
  }
  if (!loadPuzzle(revision.settings)) return false;
  setEditing(side);
  if (revision.redrawn || !revision.remarks.empty()) {
    notify(revision.remarks.empty() ? Tone::plain : Tone::warning,
           sentences({revision.redrawn ? tr("This is another random task, of the new size.") : Text(),
                      sentences(revision.remarks), tr("Undo change brings back the task as it was.")}));
  }
  return true;
}

void Player::discardDraft() {
  if (!draft().empty()) notify(Tone::plain, {});
  now_.draft = {};
  dismissFault();
}

void Player::dismissFault() {
  if (notice_.tone == Tone::bad) notify(Tone::plain, {});
}

}  // namespace stackyard
