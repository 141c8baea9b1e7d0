// How the player's task and settings change, and how the history brings them back.
#include <utility>

#include "core/common_settings.hpp"
#include "core/error.hpp"
#include "core/ranges.hpp"
#include "formats/link.hpp"
#include "player/loading.hpp"
#include "player/player.hpp"
#include "puzzles/assignment.hpp"
#include "puzzles/catalog.hpp"

namespace stackyard {
namespace {

void copyProgram(const Settings& from, Settings& to) {
  for (const Setting* row : {&setting::kInterpreter, &setting::kCode}) to.setUnlessDefault(*row, from.text(*row));
}

}  // namespace

bool Player::load(const Settings& settings) {
  if (guarded([&] { open(settings, Past::forgotten); })) return true;
  // An embed with one mistyped setting should still look as its author meant it to.
  if (loads_ == 0) {
    const Notice fault = notice_;
    open(portablePageSettings(settings), Past::forgotten);
    notice_ = fault;
  }
  return false;
}

bool Player::openLink(std::string_view link) {
  Settings settings;
  return guarded([&] { settings = readLink(link); }) && load(settings);
}

bool Player::visitLink(std::string_view link) {
  return guarded([&] { open(readLink(link), Past::kept); });
}

Settings Player::withPageSettings(const Settings& settings, bool keepView) const {
  Settings all = portablePageSettings(page());
  all.erase(setting::kAutoplay.name);
  if (keepView && page().has(setting::kView.name)) all.set(setting::kView.name, page().raw(setting::kView.name));
  // A plan is an attempt only where its own `mode` says so.
  if (settings.has(setting::kPlan.name)) all.erase(setting::kMode.name);
  all.merge(settings);
  return all;
}

bool Player::loadPuzzle(const Settings& settings) {
  const bool sameFamily = settings.raw(puzzleSetting().name) == settingsOf(task()).raw(puzzleSetting().name);
  return guarded([&] {
    if (draw().assignment) reject("An assignment's task can't be changed.");
    open(withPageSettings(settings, sameFamily), Past::kept);
  });
}

void Player::openExample(const Example& example) {
  guarded([&] { open(withPageSettings(readLink(example.link), false), Past::kept); });
}

void Player::changePageSetting(const Setting& row, std::optional<std::string_view> value) {
  const std::string normal = value ? normalize(&row == &setting::kView ? viewSetting(task().family()) : row, *value)
                                   : std::string(row.fallback);
  if (&row == &setting::kStep) return seek(Count::parse(normal).value_or(0));
  if (&row == &setting::kEvent) return seekEvent(timeline_.step(), Settings{{row.name, normal}}.integer(row));
  if (&row == &setting::kExpanded) return searchPlayback_.timeline().seek(Settings{{row.name, normal}}.integer(row));
  if (&row == &setting::kMode && draw().assignment && normal != "exercise") reject("An assignment gives no help.");
  if (&row == &setting::kCompare)
    return enterComparison(static_cast<Comparison::With>(Settings{{row.name, normal}}.choice(row)), {}, 0);
  Settings changed = page();
  changed.setUnlessDefault(row, normal);
  const bool ofExperiment = contains(setting::kExperimentSettings, &row);
  if (&row == &setting::kMode || ofExperiment) checkExperiment(task(), changed);
  if (&row == &setting::kMode) return switchMode(static_cast<Mode>(changed.choice(row)));
  if (&row == &setting::kSpeed) changed.erase(setting::kPace.name);
  now_.page = std::move(changed);
  if (ofExperiment && experiment() != nullptr) enterExperiment();
  applySpeed();
  followGraphSearch();
  if (&row == &setting::kProof) followProof(true);
  if (&row == &setting::kAutoplay && page().boolean(row)) play();
  if (contains(setting::kSearchSettings, &row) && !search().solution().settled()) {
    now_.task->search->runAgain(budget());
    if (stateAs<Watching>(now_.state) != nullptr) seek(0);
  }
}

void Player::open(const Settings& settings, Past past) {
  asksForDraw(settings) ? openByDraw(settings, past) : openTask(settings, past);
}

void Player::openTask(const Settings& settings, Past past) {
  Loaded loaded = loadSettings(settings);
  // This is the last thing that may throw, so it comes before any change.
  const Solution constructed = loaded.puzzle->construct();

  // The user's program stays until another is given.
  const std::string_view code = setting::kCode.name;
  if (page().has(code) && !loaded.page.has(code)) {
    const Settings given = std::exchange(loaded.page, {});
    copyProgram(page(), loaded.page);
    loaded.page.merge(given);
  }
  const int program = loaded.page.raw(code) == page().raw(code) ? now_.program : loads_ + 1;

  if (past == Past::kept) {
    now_.task->search->suspend();
    history_.push(leaveEntry());
  } else if (past == Past::forgotten) {
    history_.clear();
  }
  if (past != Past::continued) ++requests_;
  drawTicket_.reset();
  ++loads_;
  files_.cancel();
  notice_ = {};
  now_ = {.task = std::make_shared<OpenTask>(), .rules = loaded.puzzle, .page = std::move(loaded.page)};
  now_.program = program;
  now_.task->puzzle = loaded.puzzle;
  now_.task->given = loaded.given;
  applySpeed();

  Settings request = settingsOf(task());
  request.merge(budget());
  now_.task->search.emplace(
      engine_, task(), constructed, request,
      [this] {
        if (!search().failure().empty())
          notify(Tone::bad, sentences({tr("The search stopped early."), search().failure()}));
        followSearch();
      },
      loaded.best);
  begin(loaded);
  if (const auto with = static_cast<Comparison::With>(settings.choice(setting::kCompare));
      with != Comparison::With::none) {
    // The step is the comparison's.
    if (hasOwnSteps()) timeline_.seek(timeline_.length());
    try {
      enterComparison(with, settings, loaded.step.value_or(0));
      if (page().boolean(setting::kAutoplay)) play();
    } catch (const InputError& error) {
      loaded.remarks.push_back(error.text());
    }
  } else if (loaded.step > timeline_.length() && !search().running()) {
    loaded.remarks.push_back(
        tr("The setting step accepts 0 to {most} for this plan, so this is its end.", readable(timeline_.length())));
  }
  if (!loaded.remarks.empty()) notify(Tone::warning, sentences(loaded.remarks));
}

HistoryEntry Player::leaveEntry() {
  if (comparison() != nullptr) comparison()->suspend();
  if (attempt() != nullptr) attempt()->setAside();
  now_.step = timeline_.step();
  addPlaces(now_.page);
  return now_;
}

void Player::checkpoint() { history_.push(leaveEntry()); }

bool Player::restore(int id) {
  if (!history_.has(id)) return false;
  if (id == history_.current()) return true;
  const Settings look = page();
  const int program = now_.program;
  now_.task->search->suspend();
  now_ = history_.exchange(id, leaveEntry());
  // How the user looks at things is no part of the task.
  for (const Setting* row :
       {&setting::kTheme, &setting::kLang, &setting::kSpeed, &setting::kPace, &setting::kTab, &setting::kPresent}) {
    now_.page.setUnlessDefault(*row, look.text(*row));
  }
  if (now_.program == program) copyProgram(look, now_.page);
  ++loads_;
  files_.cancel();
  notice_ = {};
  applySpeed();

  if (attempt() != nullptr) {
    attempt()->resume();
  } else if (list() != nullptr) {
    timeline_.show(list()->replayed.plan, 0);
  } else {
    timeline_.show(solution().plan ? solution().plan : std::make_shared<StoredPlan>(puzzle()), 0);
  }
  timeline_.seek(now_.step);
  // The run may have gone on in a later entry.
  if (experiment() != nullptr) enterExperiment();
  restorePlaces();
  now_.task->search->resume();
  followSearch();
  ++requests_;
  followDraw();
  return true;
}

void Player::applySpeed() {
  timeline_.setPace(page().number(setting::kPace));
  const bool whole = page().text(setting::kSpeed) == setting::kSpeed.choices;
  for (Timeline* each : {&timeline_, &searchPlayback_.timeline()}) {
    each->setSpeed(whole ? Timeline::kWholePlan : page().number(setting::kSpeed));
  }
}

Settings Player::budget() const {
  Settings budget;
  for (const Setting* row : setting::kSearchSettings) {
    if (page().has(row->name)) budget.set(row->name, page().raw(row->name));
  }
  return budget;
}

}  // namespace stackyard
