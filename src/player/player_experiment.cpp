// The player's part in the classroom experiment.

#include "core/common_settings.hpp"
#include "player/player.hpp"

namespace stackyard {

void Player::enterExperiment() {
  // The address will hold a seed that drew the task, so it has to fix the order already.
  if (const Settings own = task().settings(); own.has(setting::kSeed.name))
    now_.page.set(setting::kSeed.name, own.raw(setting::kSeed.name));
  enterRound(std::make_shared<Experiment>(engine_, *storage_, task(), page()));
}

void Player::enterRound(std::shared_ptr<Experiment> experiment) {
  AttemptRecord record;
  const std::vector<Step> steps = experiment->resume(record);
  now_.rules = experiment->round().puzzle;
  enter(Experimenting{std::make_shared<Attempt>(engine_, puzzle(), budget(), timeline_, steps, record),
                      std::move(experiment)});
}

bool Player::catchUpWithRun() {
  if (!experiment()->isStale()) return false;
  enterExperiment();
  notify(Tone::warning, tr("This run has gone on in another window, so this is where it stands now."));
  return true;
}

void Player::recordTries() {
  if (experiment() == nullptr || experiment()->hasRecorded(*attempt()) || catchUpWithRun()) return;
  experiment()->record(*attempt(), device_);
}

void Player::advanceExperiment() {
  recordTries();
  const auto* state = std::get_if<Experimenting>(&now_.state);
  if (state == nullptr || state->experiment->isFinished() || catchUpWithRun()) return;
  notice_ = {};
  if (state->experiment->participant().empty()) return notify(Tone::bad, tr("Enter your participant number first."));
  state->experiment->advance(*state->attempt);
  enterRound(state->experiment);
}

void Player::identifyParticipant(std::string_view id) {
  if (catchUpWithRun()) return;
  notice_ = {};
  experiment()->identify(id);
  enterRound(std::get<Experimenting>(now_.state).experiment);
}

void Player::showSheet(std::string_view sheet) {
  checkpoint();
  notice_ = {};
  change(setting::kSheet.name, sheet);
}

void Player::setUpExperiment() {
  // With the positions spelt out, no seed is left to fix the order.
  Settings settings = task().effectiveSettings();
  settings.merge({{setting::kMode.name, "experiment"}, {setting::kSheet.name, "setup"}});
  loadPuzzle(settings);
}

void Player::leaveExperiment() {
  checkpoint();
  now_.page.erase(setting::kSheet.name);
  switchMode(Mode::watch);
  notify(Tone::plain, tr("The experiment is kept. Undo change, or its link, brings it back."));
}

void Player::addResults(std::string_view rows, int files) {
  if (experiment() == nullptr) {
    loadPuzzle({{"discs", "3"}, {setting::kMode.name, "experiment"}, {setting::kSheet.name, "results"}});
  }
  const Experiment::Phase phase = experiment()->phase();
  if (phase == Experiment::Phase::setup || phase == Experiment::Phase::briefing) showSheet("results");
  experiment()->results().add(rows);
  notify(Tone::plain, trn("{count} file was added to the results.", "{count} files were added to the results.", files));
}

}  // namespace stackyard
