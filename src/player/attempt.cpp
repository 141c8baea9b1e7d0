#include "player/attempt.hpp"

#include <utility>

#include "core/ranges.hpp"
#include "core/simulator.hpp"
#include "player/joined_plan.hpp"

namespace stackyard {
namespace {

/// Whether the move's item could hang in the air above `position`. The simulator judges the rest.
bool canHang(const Position& position, const Step& hanging, const Move& move) {
  const auto exists = [&](int stack) { return stack >= 0 && stack < std::ssize(position); };
  return exists(move.from) && exists(move.to) && contains(position[move.from], move.item) &&
         !contains(hanging, move.item, &Move::item);
}

Item highestLeft(const Position& position, const Step& hanging, int stack) {
  Item highest = kUnstated;
  if (stack < 0 || stack >= std::ssize(position)) return highest;
  for (const Item item : position[stack]) {
    if (!contains(hanging, item, &Move::item)) highest = item;
  }
  return highest;
}

}  // namespace

Attempt::Attempt(Engine& engine, const Puzzle& puzzle, const Settings& budget, Timeline& timeline,
                 std::span<const Step> steps, AttemptRecord record)
    : engine_(engine),
      puzzle_(puzzle.shared_from_this()),
      budget_(budget),
      timeline_(timeline),
      coach_(engine, puzzle, budget),
      steps_(replay(puzzle, steps).plan),
      record_(std::move(record)),
      reachedGoal_(puzzle.isGoal(steps_->lastPosition()) && !record_.assisted) {
  forgetMarksAfter(steps_->length());
  timeline_.show(steps_, steps_->length());
}

void Attempt::move(const Move& move, double carried) {
  timeline_.seek(timeline_.step());
  update();
  refusal_.reset();
  if (composed_.moves.empty()) composed_ = Moment::at(timeline_.position());

  Move stated = move;
  const bool parallel = puzzle_->isParallel();
  if (parallel && stated.item == kUnstated) stated.item = highestLeft(composed_.before, composed_.moves, move.from);
  const bool hangs = parallel && canHang(composed_.before, composed_.moves, stated);
  composed_.moves.push_back(stated);
  if (!hangs) {
    commit(carried);
    return;
  }
  std::erase(composed_.after[stated.from], stated.item);
  composed_.after[stated.to].push_back(stated.item);
  composed_.fraction = 0.62;
}

void Attempt::commit(double carried) {
  Step step = std::exchange(composed_.moves, {});
  if (step.empty()) return;
  const Count taken = timeline_.step();
  Position position = timeline_.position();
  CraneState crane = timeline_.plan().craneAfter(taken);
  refusal_ = takeStep(*puzzle_, position, step, &crane);
  if (!refusal_ && !storeUpTo(taken)) {
    refusal_ = Refusal{.rule = "too-long", .sentence = kTooFarToTakeOver};
  }
  tries_.push_back({.seconds = seconds(), .step = step, .brokenRule = refusal_ ? refusal_->rule : ""});
  if (refusal_) {
    ++record_.refusals;
    return;
  }

  steps_->append(step);
  forgetMarksAfter(taken);
  timeline_.show(steps_, taken);
  timeline_.stepForward(carried);
  update();
}

void Attempt::undo() {
  Step kept = std::exchange(composed_.moves, {});
  if (kept.empty()) {
    timeline_.stepBack();
    return;
  }
  kept.pop_back();
  for (const Move& earlier : kept) move(earlier);
}

std::shared_ptr<Attempt> Attempt::restarted() const {
  auto fresh = std::make_shared<Attempt>(engine_, *puzzle_, budget_, timeline_);
  fresh->reachedGoal_ = reachedGoal_;
  return fresh;
}

void Attempt::setAside() {
  forgetPosition();
  coach_.stopSearching();
  stepSetAside_ = timeline_.step();
}

void Attempt::changeRules(const Puzzle& puzzle) {
  if (&puzzle == puzzle_.get()) return;
  puzzle_ = puzzle.shared_from_this();
  coach_.changeRules(puzzle);
}

void Attempt::restoreFinish() {
  const Solution rest = puzzleAfter(*puzzle_, *steps_, steps_->length())->construct();
  if (rest.plan) timeline_.show(std::make_shared<JoinedPlan>(steps_, rest.plan, 0), 0);
}

void Attempt::askForHint() {
  timeline_.seek(timeline_.step());
  forgetPosition();
  wish_ = Wish::hint;
  update();
}

void Attempt::askToFinish() {
  timeline_.seek(timeline_.step());
  forgetPosition();
  wish_ = Wish::finish;
  update();
}

void Attempt::update() {
  if (seenStep_ != timeline_.step()) forgetPosition();
  if (timeline_.rewinding()) return;
  const Moment& now = timeline_.moment();
  // The player's own search covers the start, so the coach joins in there only when asked.
  coach_.attendTo(now, !timeline_.playing() && (timeline_.step() > 0 || wish_ != Wish::none));
  reachedGoal_ = reachedGoal_ || finished();
  if (coach_.isWasted(now)) record_.wasted.insert(timeline_.step());

  if (wish_ != Wish::none && (route()->proven() || !coach_.thinking())) grant(*route());
}

bool Attempt::finished() const {
  if (puzzle_->isGoal(timeline_.position())) return true;
  const Route* rest = puzzle_->countsTime() ? route() : nullptr;
  return rest != nullptr && rest->proven() && rest->length() == 0;
}

double Attempt::seconds() const {
  return std::chrono::duration<double>(std::chrono::steady_clock::now() - began_).count();
}

bool Attempt::storeUpTo(const Count& length) {
  if (length - steps_->length() > kMostStepsToCopy) return false;
  while (steps_->length() < length) steps_->append(timeline_.plan().step(steps_->length()));
  steps_->truncate(static_cast<std::size_t>(length.toUint64()));
  return true;
}

void Attempt::grant(const Route& route) {
  const Wish wish = std::exchange(wish_, Wish::none);
  if (!route.plan || route.length() == 0) return;
  record_.assisted = true;
  if (wish == Wish::hint) {
    hint_ = route.plan->step(route.next);
    return;
  }
  const Count taken = timeline_.step();
  if (storeUpTo(taken)) {
    forgetMarksAfter(taken);
    timeline_.show(std::make_shared<JoinedPlan>(steps_, route.plan, route.next), taken);
    if (storeUpTo(timeline_.length())) timeline_.show(steps_, taken);
  }
  timeline_.play();
}

void Attempt::forgetMarksAfter(const Count& step) {
  record_.wasted.erase(record_.wasted.upper_bound(step), record_.wasted.end());
}

void Attempt::forgetPosition() {
  seenStep_ = timeline_.step();
  composed_.moves.clear();
  refusal_.reset();
  hint_.clear();
  wish_ = Wish::none;
}

}  // namespace stackyard
