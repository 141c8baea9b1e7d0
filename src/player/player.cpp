#include "player/player.hpp"

#include "core/common_settings.hpp"
#include "core/error.hpp"
#include "formats/link.hpp"
#include "player/loading.hpp"
#include "puzzles/catalog.hpp"

namespace stackyard {
namespace {

std::vector<Step> stepsOf(const StoredPlan& plan) {
  std::vector<Step> steps;
  steps.reserve(plan.size());
  for (std::size_t index = 0; index < plan.size(); ++index) steps.push_back(plan.step(index));
  return steps;
}

}  // namespace

Player::Player(Engine& engine) : engine_(engine) {
  open({});
  loads_ = 0;
}

bool Player::guarded(const std::function<void()>& action) {
  try {
    action();
    return true;
  } catch (const InputError& error) {
    notify(Tone::bad, error.what());
    return false;
  }
}

bool Player::load(const Settings& settings) {
  if (guarded([&] { open(settings); })) return true;
  // An embed with one mistyped setting should still look as its author meant it to.
  if (loads_ == 0) {
    const Notice fault = notice_;
    open(portablePageSettings(settings));
    notice_ = fault;
  }
  return false;
}

bool Player::openLink(std::string_view link) {
  Settings settings;
  return guarded([&] { settings = readLink(link); }) && load(settings);
}

bool Player::loadPuzzle(const Settings& settings) {
  Settings all = portablePageSettings(page_);
  all.erase(setting::kAutoplay.name);
  const bool sameFamily = settings.raw(puzzleSetting().name) == settingsOf(*task_).raw(puzzleSetting().name);
  if (sameFamily && page_.has(setting::kView.name)) all.set(setting::kView.name, page_.raw(setting::kView.name));
  all.merge(settings);
  return load(all);
}

void Player::openExample(const Example& example) {
  page_.erase(setting::kView.name);
  loadPuzzle(readLink(example.link));
}

bool Player::change(std::string_view name, std::string_view value) {
  Settings changed;
  const bool known = guarded([&] {
    const Setting* row = findSetting(name, &task_->family());
    if (row == nullptr) reject("There is no setting ", inQuotes(name), ".");
    if (isPageSetting(name)) {
      changePageSetting(*row, value);
      return;
    }
    if (row == &puzzleSetting()) {
      const Family& family = *families()[Settings{{name, value}}.choice(*row)];
      recentTasks_.leave(*task_);
      changed = recentTasks_.settingsFor(family, *task_);
      changed.setUnlessDefault(*row, family.name);
      return;
    }
    // An emptied field leaves the value to the puzzle, where the table has no default for it.
    const bool emptied = trim(value).empty() && row->fallback.empty();
    changed = task_->withSetting(name, emptied ? "" : normalize(*row, value));
    changed.setUnlessDefault(puzzleSetting(), task_->family().name);
  });
  if (!known || isPageSetting(name)) return known;
  const std::optional<Side> side = editing_;
  const bool loaded = loadPuzzle(changed);
  setEditing(side);
  return loaded;
}

void Player::changePageSetting(const Setting& row, std::optional<std::string_view> value) {
  const std::string normal = value ? normalize(&row == &setting::kView ? viewSetting(task_->family()) : row, *value)
                                   : std::string(row.fallback);
  if (&row == &setting::kStep) {
    seek(Count::parse(normal).value_or(0));
    return;
  }
  if (&row == &setting::kMode) checkMode(*task_, normal);
  const Mode before = mode();
  page_.setUnlessDefault(row, normal);
  applySpeed();
  if (&row == &setting::kAutoplay && page_.boolean(row)) play();
  if (&row == &setting::kTime && !attempt_ && !list_ && !shown_.settled()) loadPuzzle(settingsOf(*task_));
  if (mode() != before) changeMode(before);
}

void Player::setAttemptAside() {
  attempt_->setAside();
  setAside_ = std::move(attempt_);
}

void Player::changeMode(Mode before) {
  std::unique_ptr<Attempt> earlier = std::move(setAside_);
  if (before == Mode::play && mode() == Mode::watch) setAttemptAside();
  wantedStep_ = 0;
  editing_.reset();
  enterMode({});
  if (mode() != Mode::play || !earlier || !earlier->resume(*puzzle_)) return;
  attempt_ = std::move(earlier);
  attempt_->coach().learn(puzzle_->start(), shown_);
}

void Player::open(const Settings& settings) {
  Loaded loaded = loadSettings(settings);
  // This is the last thing that may throw, so it comes before any change.
  const Solution constructed = loaded.puzzle->construct();

  ++loads_;
  files_.cancel();
  attempt_.reset();
  setAside_.reset();
  editing_.reset();
  given_ = {};
  for (const auto& [name, value] : settings) {
    if (!isPageSetting(name) && name != setting::kPlan.name) given_.set(name, value);
  }
  page_ = std::move(loaded.page);
  task_ = puzzle_ = loaded.puzzle;
  shown_ = {};
  wantedStep_ = loaded.step.value_or(0);
  wantsToPlay_ = false;
  notice_ = {};
  applySpeed();

  Settings request = settingsOf(*task_);
  request.merge(budget());
  search_.emplace(engine_, *task_, constructed, request, [this] {
    if (!search_->failure().empty()) notify(Tone::bad, concat("The search stopped early. ", search_->failure()));
    searchChanged();
  });
  enterMode(loaded.steps.value_or(std::vector<Step>()));
  if (loaded.steps && !attempt_) showList(judgeList(*puzzle_, *loaded.steps));
  timeline_.seek(loaded.step.value_or(0));
  // Playing would rewind from the very step that the link names.
  const bool opensAtEnd = timeline_.step() > 0 && timeline_.atEnd();
  wantsToPlay_ = page_.boolean(setting::kAutoplay) && !opensAtEnd;
  searchChanged();
  if (loaded.step > timeline_.length() && !search_->running()) {
    loaded.remarks.push_back(
        concat("The setting step accepts 0 to ", readable(timeline_.length()), " for this plan, so this is its end."));
  }
  if (!loaded.remarks.empty()) notify(Tone::warning, join(loaded.remarks, " "));
}

void Player::enterMode(std::span<const Step> steps) {
  list_.reset();
  attempt_.reset();
  experiment_.reset();
  adopt(search_->solution());
  if (mode() == Mode::experiment) beginExperiment();
  if (mode() == Mode::watch) return;
  attempt_ = std::make_unique<Attempt>(engine_, *puzzle_, budget(), timeline_, steps);
  attempt_->coach().learn(puzzle_->start(), shown_);
  wantedStep_.reset();
}

void Player::adopt(const Solution& solution) {
  if (solution.resource != shown_.resource) puzzle_ = task_->rulesFor(solution);
  shown_ = solution;
  if (attempt_) return;
  timeline_.show(solution.plan ? solution.plan : std::make_shared<StoredPlan>(*puzzle_), wantedStep_.value_or(0));
}

void Player::searchChanged() {
  const Solution& best = search_->solution();
  if (attempt_ && best.resource != shown_.resource) {
    enterMode(stepsOf(attempt_->steps()));
  } else if (attempt_) {
    adopt(best);
    attempt_->coach().learn(puzzle_->start(), best);
  } else if (wantedStep_) {
    adopt(best);
  } else if (best.resource == shown_.resource || list_) {
    shown_.lowerBound = best.lowerBound;
    shown_.leastResource = best.leastResource;
    shown_.unsolvable = best.unsolvable;
    shown_.notes = best.notes;
    shown_.remark = shown_.status() == best.status() ? best.remark : "";
  }
  if (shown_.status() == Status::optimal) search_->cancel();
  if (wantsToPlay_ && (list_ || attempt_ || !search_->running())) play();
}

void Player::showBestPlan() {
  if (attempt_) return;
  list_.reset();
  wantedStep_ = 0;
  adopt(search_->solution());
}

void Player::showList(GivenList list) {
  if (mode() == Mode::play) setAttemptAside();
  page_.erase(setting::kMode.name);
  attempt_.reset();
  experiment_.reset();
  wantedStep_.reset();
  list_ = std::move(list);
  shown_.plan = list_->replayed.solves() ? list_->replayed.plan : nullptr;
  shown_.method = "given";
  timeline_.show(list_->replayed.plan, list_->replayed.plan->length());
  searchChanged();
}

void Player::markWasted(const std::optional<Count>& step) {
  if (list_) list_->firstWasted = step;
}

void Player::setEditing(std::optional<Side> side) {
  editing_ = side && task_->editable(*side) ? side : std::nullopt;
  if (editing_) timeline_.seek(timeline_.step());
}

bool Player::edit(const Edit& edit) {
  Settings changed;
  if (!guarded([&] { changed = task_->withEdit(edit); })) return false;
  changed.setUnlessDefault(puzzleSetting(), task_->family().name);
  const bool loaded = loadPuzzle(changed);
  setEditing(edit.side);
  return loaded;
}

Timeline& Player::steer() {
  if (timeline_.length() > 0) wantedStep_.reset();
  wantsToPlay_ = false;
  editing_.reset();
  return timeline_;
}

void Player::seek(const Count& step) {
  steer().seek(step);
  if (!attempt_ && !list_ && (wantedStep_ || step == 0)) {
    wantedStep_ = step;
    searchChanged();
  }
}

void Player::play() {
  steer().play();
  wantsToPlay_ = wantedStep_ && search_->running();
}

void Player::togglePlay() {
  if (timeline_.playing()) {
    steer().pause();
  } else {
    play();
  }
}

void Player::tick(double seconds) {
  timeline_.tick(seconds);
  if (attempt_) attempt_->update();
  checker_.update();
}

void Player::notify(Tone tone, std::string text) {
  notice_ = {tone, std::move(text)};
  ++notices_;
}

Mode Player::mode() const { return static_cast<Mode>(page_.choice(setting::kMode)); }
std::string Player::view() const {
  return experiment_ ? std::string(experiment_->view()) : page_.text(viewSetting(task_->family()));
}

bool Player::betterPlanWaits() const {
  return !attempt_ && search_->solution().beats(shown_);
}

bool Player::helpAllowed() const {
  return mode() == Mode::watch || mode() == Mode::play || (mode() == Mode::exercise && attempt_->reachedGoal());
}

void Player::applySpeed() {
  const bool whole = page_.text(setting::kSpeed) == setting::kSpeed.choices;
  timeline_.setSpeed(whole ? Timeline::kWholePlan : page_.number(setting::kSpeed));
}

Settings Player::budget() const {
  Settings budget;
  for (const Setting* row : setting::kSearchSettings) {
    if (page_.has(row->name)) budget.set(row->name, page_.raw(row->name));
  }
  return budget;
}

std::optional<Count> Player::awaitedStep() const { return search_->running() ? wantedStep_ : std::nullopt; }

}  // namespace stackyard
