// The player's states, and what each shows on the timeline.
#include "player/player.hpp"

#include <algorithm>
#include <utility>

#include "core/common_settings.hpp"
#include "core/error.hpp"
#include "player/loading.hpp"

namespace stackyard {

Player::Player(Engine& engine, std::shared_ptr<Storage> storage) : engine_(engine), storage_(std::move(storage)) {
  open({}, Past::forgotten);
  loads_ = 0;
}

bool Player::guarded(const std::function<void()>& action) {
  try {
    action();
    return true;
  } catch (const InputError& error) {
    notify(Tone::bad, error.text());
    return false;
  }
}

void Player::notify(Tone tone, Text text) {
  notice_ = {tone, std::move(text)};
  ++notices_;
}

void Player::enter(State state) {
  endComparison();
  now_.state = std::move(state);
  now_.page.setUnlessDefault(setting::kMode, choicesOf(setting::kMode)[std::to_underlying(mode())]);
}

void Player::begin(const Loaded& loaded) {
  const Count step = loaded.step.value_or(0);
  enterMode(static_cast<Mode>(page().choice(setting::kMode)), loaded.steps.value_or(std::vector<Step>()),
            loaded.record);
  if (experiment() != nullptr) return;
  if (attempt() != nullptr) {
    if (attempt()->assisted() && step > timeline_.length()) attempt()->restoreFinish();
  } else if (loaded.steps) {
    GivenList given = judgeList(task(), *loaded.steps);
    given.bySolver = loaded.bySolver;
    showList(std::move(given));
  } else if (loaded.watched.plan) {
    enter(Watching());
    adopt(loaded.watched);
  } else {
    enter(Watching{.followedStep = step});
  }
  timeline_.seek(step);
  restorePlaces();
  // Playing would rewind from the very step that the link names.
  const bool plays = page().boolean(setting::kAutoplay) && !(timeline_.step() > 0 && timeline_.atEnd());
  Watching* watching = stateAs<Watching>(now_.state);
  const bool waits = watching != nullptr && watching->followedStep;
  if (waits) watching->playsWhenReady = plays && !showsSearch();
  followSearch();
  if (!loaded.step) followProof(false);
  if (plays && (!waits || showsSearch())) play();
}

void Player::enterMode(Mode mode, std::span<const Step> steps, const AttemptRecord& record) {
  if (experiment() != nullptr) now_.rules = now_.task->puzzle;
  now_.state = Watching{.followedStep = 0};
  adopt(search().solution());
  if (mode == Mode::watch) {
    enter(Watching{.followedStep = 0});
  } else if (mode == Mode::experiment) {
    enterExperiment();
  } else {
    const auto attempt = std::make_shared<Attempt>(engine_, task(), budget(), timeline_, steps, record);
    enter(Playing{.attempt = attempt, .exercise = mode == Mode::exercise});
  }
  fitRules();
}

void Player::setAttemptAside() {
  if (mode() != Mode::play) return;
  now_.setAside = stateAs<Playing>(now_.state)->attempt;
  now_.setAside->setAside();
}

void Player::switchMode(Mode wanted) {
  if (wanted == mode()) return;
  const std::shared_ptr<Attempt> earlier = std::exchange(now_.setAside, nullptr);
  if (wanted == Mode::watch) setAttemptAside();
  enterMode(wanted);
  if (wanted != Mode::play || !earlier) return;
  earlier->resume();
  enter(Playing{.attempt = earlier});
  fitRules();
}

void Player::adopt(const Solution& solution) {
  now_.shown = solution;
  if (const Watching* watching = stateAs<Watching>(now_.state)) {
    timeline_.show(solution.plan ? solution.plan : std::make_shared<StoredPlan>(task()),
                   watching->followedStep.value_or(0));
  }
}

void Player::followSearch() {
  const Watching* watching = stateAs<Watching>(now_.state);
  if (attempt() != nullptr || (watching != nullptr && watching->followedStep)) {
    adopt(search().solution());
  } else {
    now_.shown = reassessed(now_.shown, search().solution());
  }
  fitRules();
  if (now_.shown.status() == Status::optimal) now_.task->search->cancel();
  if (watching != nullptr && watching->playsWhenReady && !search().running()) play();
}

/// An open resource is fixed at what the shown plan needs, but never below what someone's own steps have used.
void Player::fitRules() {
  // Each of its rounds has a puzzle of its own.
  if (experiment() != nullptr) return;
  std::optional<int> resource = now_.shown.resource;
  if (resource && attempt() != nullptr) resource = std::max(resource, task().resourceFor(attempt()->steps()));
  if (resource && list() != nullptr) resource = std::max(resource, task().resourceFor(*list()->replayed.plan));
  const auto rules = task().rulesFor({.resource = resource});
  if (rules != now_.rules && rules->settings() != puzzle().settings()) now_.rules = rules;
  if (attempt() == nullptr) return;
  attempt()->changeRules(puzzle());
  if (resource == now_.shown.resource) attempt()->coach().learnFromStart(now_.shown);
}

void Player::cancelSearch() {
  now_.task->search->cancel();
  if (list() == nullptr && betterPlanWaits()) showBestPlan();
}

void Player::showBestPlan() {
  if (attempt() != nullptr) return;
  if (list() != nullptr) checkpoint();
  enterMode(Mode::watch);
}

void Player::showList(GivenList list) {
  setAttemptAside();
  now_.shown = list.replayed.solves() ? givenSolution(task(), list.replayed.plan) : Solution{.method = "given"};
  now_.task->search->offer(now_.shown);
  timeline_.show(list.replayed.plan, list.replayed.plan->length());
  enter(Reviewing{std::move(list)});
  followSearch();
}

void Player::markWasted(const std::optional<Count>& step) {
  if (Reviewing* reviewing = stateAs<Reviewing>(now_.state)) reviewing->list.firstWasted = step;
}

void Player::takeOver() {
  if (timeline_.step() > kMostStepsToCopy) throw InputError(kTooFarToTakeOver);
  std::vector<Step> steps;
  while (timeline_.step() > std::ssize(steps)) steps.push_back(timeline_.plan().step(std::ssize(steps)));
  const bool helped = !steps.empty() && (list() == nullptr || list()->bySolver);
  if (list() != nullptr || (now_.setAside && now_.setAside->steps().size() > 0)) {
    checkpoint();
    notify(Tone::plain, tr("You play on from here. Undo change brings back the earlier moves."));
  }
  now_.setAside = nullptr;
  enterMode(Mode::play, steps, {.assisted = helped});
}

void Player::restartAttempt() {
  Playing* playing = stateAs<Playing>(now_.state);
  if (playing == nullptr) return;
  if (helpAllowed()) checkpoint();
  playing->attempt = playing->attempt->restarted();
  fitRules();
}

void Player::setEditing(std::optional<Side> side) {
  if (auto* editing = std::get_if<Editing>(&now_.state)) {
    now_.state = std::visit([](auto& paused) { return State(std::move(paused)); }, editing->paused);
  }
  if (!side || !task().editable(*side)) return;
  endComparison();
  std::visit(
      [&]<class Kind>(const Kind& state) {
        if constexpr (std::is_constructible_v<decltype(Editing::paused), Kind>) {
          now_.state = Editing{*side, state};
          timeline_.seek(timeline_.step());
        }
      },
      now_.state);
}

Timeline& Player::takeTimeline() {
  setEditing(std::nullopt);
  if (Watching* watching = stateAs<Watching>(now_.state)) {
    if (timeline_.length() > 0) watching->followedStep.reset();
    watching->playsWhenReady = false;
  }
  return timeline_;
}

Timeline& Player::takeTransport() {
  if (comparison() != nullptr) return comparison()->timeline();
  return showsSearch() ? searchPlayback_.timeline() : takeTimeline();
}

const Timeline& Player::transport() const {
  if (comparison() != nullptr) return comparison()->timeline();
  return showsSearch() ? searchPlayback_.timeline() : timeline_;
}

void Player::seek(const Count& step) {
  if (comparison() != nullptr) return comparison()->seek(step);
  if (experiment() != nullptr) return;
  takeTimeline().seek(step);
  Watching* watching = stateAs<Watching>(now_.state);
  if (watching == nullptr || (!watching->followedStep && step != 0)) return;
  watching->followedStep = step;
  followSearch();
}

void Player::seekEvent(const Count& step, int event) {
  if (step == timeline_.step() + 1 && event == 0) {
    takeTimeline().stepForward();
  } else if (step + 1 == timeline_.step() && timeline_.event() == 0) {
    takeTimeline().stepBack();
  } else if (step != timeline_.step() || timeline_.playing()) {
    seek(step);
  }
  takeTimeline().setEvent(event);
}

void Player::scrub(const Count& place) { showsSearch() ? takeTransport().seek(place) : seek(place); }

void Player::followGraphSearch() {
  const bool wanted = page().text(setting::kSearch) != setting::kSearch.fallback && opensOn(page(), "graph");
  searchPlayback_.follow(wanted ? &puzzle() : nullptr, page().choice(setting::kSearch));
  // Only one of the two can be seen, and stopped.
  Timeline& hidden = showsSearch() ? timeline_ : searchPlayback_.timeline();
  if (hidden.running()) hidden.seek(hidden.step());
}

void Player::addPlaces(Settings& page) const {
  page.setUnlessDefault(setting::kEvent, concat(timeline_.event()));
  page.setUnlessDefault(setting::kExpanded, concat(searchPlayback_.timeline().step()));
}

void Player::restorePlaces() {
  timeline_.setEvent(page().integer(setting::kEvent));
  followGraphSearch();
  searchPlayback_.timeline().seek(page().integer(setting::kExpanded));
}

const Moment& Player::moment() const {
  if (attempt() != nullptr) return attempt()->moment();
  return showsSearch() ? searchPlayback_.moment() : timeline_.moment();
}

void Player::play() {
  if (experiment() != nullptr) return;
  if (showsSearch() || comparison() != nullptr) return takeTransport().play();
  takeTimeline().play();
  if (Watching* watching = stateAs<Watching>(now_.state)) {
    watching->playsWhenReady = watching->followedStep && search().running();
  }
}

void Player::tick(double seconds) {
  followGraphSearch();
  searchPlayback_.tick(seconds);
  timeline_.tick(seconds);
  followComparison();
  if (comparison() != nullptr) comparison()->timeline().tick(seconds);
  if (attempt() != nullptr) attempt()->update();
  recordTries();
  checker_.update();
}

void Player::setDefaultLanguage(std::string_view code) {
  const auto known = std::ranges::find(languages(), code, &Language::code);
  defaultLanguage_ = (known != languages().end() ? *known : languages().front()).code;
}

std::string_view Player::language() const {
  return page().raw(setting::kLang.name).empty() ? defaultLanguage_ : languages()[page().choice(setting::kLang)].code;
}

Mode Player::mode() const {
  if (experiment() != nullptr) return Mode::experiment;
  const Playing* playing = stateAs<Playing>(now_.state);
  if (playing == nullptr) return Mode::watch;
  return playing->exercise ? Mode::exercise : Mode::play;
}

std::string Player::view() const {
  return experiment() != nullptr ? std::string(experiment()->round().view) : page().text(viewSetting(task().family()));
}

bool Player::runsAllowed() const {
  return helpAllowed() || (draw().assignment && !awaitsDraw() && draw().request.boolean(setting::kProgrammed));
}

bool Player::helpAllowed() const {
  // A solved task may be tried again for a better score.
  if (draw().assignment) return false;
  return mode() == Mode::watch || mode() == Mode::play || (mode() == Mode::exercise && attempt()->reachedGoal());
}

std::optional<Count> Player::awaitedStep() const {
  const Watching* watching = stateAs<Watching>(now_.state);
  return watching != nullptr && search().running() ? watching->followedStep : std::nullopt;
}

Attempt* Player::attempt() const {
  if (const auto* experimenting = std::get_if<Experimenting>(&now_.state)) return experimenting->attempt.get();
  const Playing* playing = stateAs<Playing>(now_.state);
  return playing == nullptr ? nullptr : playing->attempt.get();
}

Experiment* Player::experiment() const {
  const auto* experimenting = std::get_if<Experimenting>(&now_.state);
  return experimenting == nullptr ? nullptr : experimenting->experiment.get();
}

const GivenList* Player::list() const {
  const Reviewing* reviewing = stateAs<Reviewing>(now_.state);
  return reviewing == nullptr ? nullptr : &reviewing->list;
}

std::optional<Side> Player::editing() const {
  const auto* editing = std::get_if<Editing>(&now_.state);
  return editing == nullptr ? std::nullopt : std::optional(editing->side);
}

}  // namespace stackyard
