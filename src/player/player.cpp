// The player's states, and what each shows on the timeline.
#include "player/player.hpp"

#include <algorithm>
#include <utility>

#include "core/common_settings.hpp"
#include "core/error.hpp"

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
  now_.state = std::move(state);
  now_.page.setUnlessDefault(setting::kMode, choicesOf(setting::kMode)[std::to_underlying(mode())]);
}

void Player::enterMode(Mode mode, std::span<const Step> steps, const Count& step) {
  now_.state = Watching{.followedStep = step};
  adopt(search().solution());
  if (mode == Mode::watch) return enter(Watching{.followedStep = step});
  const auto attempt = std::make_shared<Attempt>(engine_, puzzle(), budget(), timeline_, steps);
  attempt->coach().learn(puzzle().start(), now_.shown);
  if (mode == Mode::experiment) return enter(Experimenting{attempt, newExperiment()});
  enter(Playing{.attempt = attempt, .exercise = mode == Mode::exercise});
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
  enterMode(wanted, {}, 0);
  if (wanted != Mode::play || !earlier || !earlier->resume(puzzle())) return;
  earlier->coach().learn(puzzle().start(), now_.shown);
  enter(Playing{.attempt = earlier});
}

void Player::adopt(const Solution& solution) {
  if (solution.resource != now_.shown.resource) now_.rules = task().rulesFor(solution);
  now_.shown = solution;
  if (const Watching* watching = stateAs<Watching>(now_.state)) {
    timeline_.show(solution.plan ? solution.plan : std::make_shared<StoredPlan>(puzzle()),
                   watching->followedStep.value_or(0));
  }
}

void Player::followSearch() {
  const Solution& best = search().solution();
  Solution& shown = now_.shown;
  const Watching* watching = stateAs<Watching>(now_.state);
  if (attempt() != nullptr && best.resource != shown.resource) {
    const std::optional<Side> side = editing();
    enterMode(mode(), stepsOf(attempt()->steps()), 0);
    setEditing(side);
  } else if (attempt() != nullptr) {
    adopt(best);
    attempt()->coach().learn(puzzle().start(), best);
  } else if (watching != nullptr && watching->followedStep) {
    adopt(best);
  } else if (best.resource == shown.resource || list() != nullptr) {
    shown.lowerBound = best.lowerBound;
    shown.leastResource = best.leastResource;
    shown.unsolvable = best.unsolvable;
    shown.notes = best.notes;
    shown.remark = shown.status() == best.status() ? best.remark : Text();
  }
  if (shown.status() == Status::optimal) cancelSearch();
  watching = stateAs<Watching>(now_.state);
  if (watching != nullptr && watching->playsWhenReady && !search().running()) play();
}

void Player::showBestPlan() {
  if (attempt() != nullptr) return;
  if (list() != nullptr) checkpoint();
  enterMode(Mode::watch, {}, 0);
}

void Player::showList(GivenList list) {
  setAttemptAside();
  now_.shown.plan = list.replayed.solves() ? list.replayed.plan : nullptr;
  now_.shown.method = "given";
  timeline_.show(list.replayed.plan, list.replayed.plan->length());
  enter(Reviewing{std::move(list)});
  followSearch();
}

void Player::markWasted(const std::optional<Count>& step) {
  if (Reviewing* reviewing = stateAs<Reviewing>(now_.state)) reviewing->list.firstWasted = step;
}

void Player::restartAttempt() {
  Playing* playing = stateAs<Playing>(now_.state);
  if (playing == nullptr) return;
  if (helpAllowed()) checkpoint();
  playing->attempt = playing->attempt->restarted();
  playing->attempt->coach().learn(puzzle().start(), now_.shown);
}

void Player::setEditing(std::optional<Side> side) {
  if (auto* editing = std::get_if<Editing>(&now_.state)) {
    now_.state = std::visit([](auto& paused) { return State(std::move(paused)); }, editing->paused);
  }
  if (!side || !task().editable(*side)) return;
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

void Player::seek(const Count& step) {
  takeTimeline().seek(step);
  Watching* watching = stateAs<Watching>(now_.state);
  if (watching == nullptr || (!watching->followedStep && step != 0)) return;
  watching->followedStep = step;
  followSearch();
}

void Player::play() {
  takeTimeline().play();
  if (Watching* watching = stateAs<Watching>(now_.state)) {
    watching->playsWhenReady = watching->followedStep && search().running();
  }
}

void Player::tick(double seconds) {
  timeline_.tick(seconds);
  if (attempt() != nullptr) attempt()->update();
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
  return experiment() != nullptr ? std::string(experiment()->view()) : page().text(viewSetting(task().family()));
}

bool Player::helpAllowed() const {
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

const Experiment* Player::experiment() const {
  const auto* experimenting = std::get_if<Experimenting>(&now_.state);
  return experimenting == nullptr ? nullptr : &experimenting->experiment;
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
