// Alternates between the beam and the exact search, and reports what they find.
#include <algorithm>
#include <memory>
#include <optional>
#include <stdexcept>
#include <utility>

#include "core/simulator.hpp"
#include "core/text.hpp"
#include "puzzles/pile/pile.hpp"
#include "puzzles/pile/search/beam.hpp"
#include "puzzles/pile/search/congestion_bound.hpp"
#include "puzzles/pile/search/tradeoff.hpp"

namespace stackyard::pile {
namespace {

constexpr std::uint64_t kFirstQuota = 20'000;
/// The nodes allowed, after the main result is proven, for finding the fewest places and for the trade-off table.
constexpr std::uint64_t kQuotaForPlacesNeeded = 3'000'000;
constexpr std::uint64_t kQuotaForTable = 300'000;
constexpr int kMostCongestionRounds = 6;

/// Pursues one aim after another. For each it alternates ever longer exact searches with ever wider beams.
class Solver final : public Driver {
 public:
  Solver(const Pile& pile, Job& job)
      : pile_(pile),
        job_(job),
        unlimited_(pile.task().size()),
        model_(pile.task(), pile.start()),
        // The page's limit holds everywhere, so that one `work` gives one plan.
        proof_(job, std::min(job.budget().memory, kSearchMemoryInPage) / 2, ExactSearch::policy()),
        exact_(model_, job, proof_.table()),
        congestion_(pile.task(), pile.start()),
        known_(unlimited_, unlimited_ - static_cast<int>(pile.start()[kBuilt].size())) {
    const int parkings = model_.leastParkings(model_.first());
    const int places = std::max(
        {model_.leastPlaces(model_.first()), static_cast<int>(pile.start()[kParked].size()), std::min(parkings, 1)});
    known_.exclude({.places = places - 1, .parkings = unlimited_});
    known_.exclude({.places = unlimited_, .parkings = parkings - 1});
    if (job_.spend()) known_.add(model_.greedySchedule());
    reportProgress();
    for (const Objective objective : {Objective::fewPlaces, Objective::fewSteps}) {
      if (!job_.stopped()) keep(guess(objective, unlimited_, 1), 1);
    }
    if (pile_.places()) takeNextAim();
  }

  bool next(WorkRound& round) override {
    while (isProven() || !mayGoOn()) {
      reportProgress();
      if (takeNextAim()) continue;
      job_.report(solution());
      return false;
    }
    // Lanes would spend a fixed quota on repeating each other, and so find less with more cores.
    if (stage_ > Stage::steps) round.stopSplitting();
    if (phase_ == Phase::congestion) {
      improveCongestionBound();
      enter(Phase::fromAbove);
    } else if (phase_ == Phase::beam) {
      widen(round);
      quota_ *= 2;
      enter(Phase::congestion);
    } else if (const auto limits = question(phase_); limits && proof_.nodes() < quotaEnds_) {
      const std::uint64_t nodes = std::min(quotaEnds_ - proof_.nodes(), deadline_ - job_.nodes());
      proof_.fill(round, nodes, decider(*limits), learner(*limits));
    } else {
      reportProgress();
      enter(phase_ == Phase::fromAbove ? Phase::fromBelow : Phase::beam);
    }
    return true;
  }

 private:
  /// The first two give the result, and the others its remark and its table.
  enum class Stage : std::uint8_t { places, steps, placesNeeded, tablePlaces, tableEnd, tableRow };
  /// The exact search tries to beat the best plan, and then to meet the bound.
  enum class Phase : std::uint8_t { congestion, fromAbove, fromBelow, beam };

  struct Guess {
    std::optional<Schedule> schedule;
    std::uint64_t nodes = 0;

    static auto fields(auto& self) { return std::tie(self.schedule, self.nodes); }
  };

  /// The number of places that the solution is for: the given one, or else the fewest found.
  [[nodiscard]] int places() const {
    if (pile_.places()) return std::min(*pile_.places(), unlimited_);
    return known_.withFewestPlaces() == nullptr ? unlimited_ : known_.withFewestPlaces()->places;
  }

  [[nodiscard]] bool mayGoOn() const { return !job_.stopped() && job_.nodes() < deadline_; }

  [[nodiscard]] bool isProven() const { return aim_ ? known_.stepsProven(*aim_) : known_.placesProven(); }

  bool takeNextAim() {
    if (job_.stopped()) return false;
    phase_ = Phase::congestion;
    quota_ = kFirstQuota;
    width_ = 2;
    if (stage_ == Stage::places) {
      stage_ = Stage::steps;
      aim_ = places();
    } else if (stage_ <= Stage::placesNeeded) {
      const bool tooFew = stage_ == Stage::steps && places() < known_.leastPlaces();
      stage_ = tooFew ? Stage::placesNeeded : Stage::tablePlaces;
      deadline_ = job_.nodes() + (tooFew ? kQuotaForPlacesNeeded : kQuotaForTable);
      aim_.reset();
    } else if (stage_ == Stage::tablePlaces) {
      stage_ = Stage::tableEnd;
      aim_ = unlimited_;
    } else {
      aim_ = std::exchange(stage_, Stage::tableRow) == Stage::tableEnd ? known_.leastPlaces() : aim_.value_or(0) + 1;
      return mayGoOn() && aim_ < known_.bestWithin(unlimited_)->places;
    }
    return true;
  }

  void enter(Phase phase) {
    phase_ = phase;
    quotaEnds_ = proof_.nodes() + quota_;
  }

  [[nodiscard]] std::optional<Limits> question(Phase phase) const {
    const bool fromAbove = phase == Phase::fromAbove;
    if (!aim_) return Limits{fromAbove ? known_.withFewestPlaces()->places - 1 : known_.leastPlaces(), unlimited_};
    const Schedule* best = known_.bestWithin(*aim_);
    if (best == nullptr) return fromAbove ? std::optional(Limits{*aim_, unlimited_}) : std::nullopt;
    return Limits{*aim_, fromAbove ? best->parkings - 1 : known_.leastParkings(*aim_)};
  }

  std::function<Decision<Item>(std::uint64_t)> decider(Limits limits) {
    return [this, limits](std::uint64_t nodes) { return exact_.decide(limits, nodes); };
  }

  std::function<void(const Decision<Item>&)> learner(Limits limits) {
    return [this, limits](const Decision<Item>& decision) {
      decision.answer == Answer::yes ? known_.add(model_.scheduleOf(decision.plan)) : known_.exclude(limits);
    };
  }

  /// Free lanes go on with the proof meanwhile. Where beams take most of the time, one tries the next width: the memory
  /// holds two.
  void widen(WorkRound& round) {
    const int beams = round.isTimed() && nodesPerWidth_ * width_ > 2 * quota_ ? 2 : 1;
    if (const auto limits = question(Phase::fromAbove); limits && round.isTimed()) {
      proof_.accompany(round, 0, 0, decider(*limits), learner(*limits));
    }
    for (int home = 0; home < beams && width_ <= widestBeam(model_, job_); ++home) {
      // A beam can't be resumed, so none is begun that the deadline would cut short.
      if (nodesPerWidth_ * width_ > deadline_ - job_.nodes()) return;
      const std::size_t width = std::exchange(width_, 2 * width_);
      const auto work = [this, width] {
        const std::uint64_t before = job_.nodes();
        Guess found;
        if (aim_ && known_.bestWithin(*aim_) != nullptr) found = guess(Objective::fewSteps, *aim_, width);
        if (!found.schedule && !job_.stopped()) {
          found = guess(Objective::fewPlaces, aim_ ? *aim_ : known_.withFewestPlaces()->places, width);
        }
        found.nodes = job_.nodes() - before;
        return found;
      };
      round.add({.nodes = nodesPerWidth_ * width, .home = home}, work, [this, width](const Guess& found) {
        quota_ = std::max(quota_, found.nodes / 16);
        keep(found, width);
      });
      if (home == 1) quota_ *= 2;
    }
  }

  /// One more round, while that may still raise the bound on the places.
  void improveCongestionBound() {
    const int rounds = congestion_.rounds();
    if (known_.placesProven() || rounds == kMostCongestionRounds) return;
    while (congestion_.rounds() == rounds && job_.spend(congestion_.advance())) {
    }
    known_.exclude({.places = congestion_.leastPlaces() - 1, .parkings = unlimited_});
  }

  Guess guess(Objective objective, int places, std::size_t width) {
    // What the model has done since the last search differs from one worker to the next.
    model_.takeWork();
    const std::uint64_t before = job_.nodes();
    auto schedule = beamSearch(model_, job_, objective, places, width);
    return {std::move(schedule), job_.nodes() - before};
  }

  void keep(const Guess& found, std::size_t width) {
    if (!found.schedule) return;
    nodesPerWidth_ = found.nodes / width;
    known_.add(*found.schedule);
    reportProgress();
  }

  /// Reports an improvement, unless it is final: that would stop the job before the table is filled.
  void reportProgress() {
    Solution now = solution();
    const Solution& before = job_.best();
    const bool better = now.plan != before.plan || now.lowerBound != before.lowerBound || now.remark != before.remark;
    if (better && !now.settled()) job_.report(std::move(now));
  }

  [[nodiscard]] Text placesNeeded() const {
    const int least = known_.leastPlaces();
    if (known_.placesProven()) return trn("This pile needs {count} place.", "This pile needs {count} places.", least);
    const Schedule* withFewestPlaces = known_.withFewestPlaces();
    if (withFewestPlaces == nullptr) {
      return trn("This pile needs at least {count} place.", "This pile needs at least {count} places.", least);
    }
    return trn("This pile needs at least {count} place; {enough} will do.",
               "This pile needs at least {count} places; {enough} will do.", least, readable(withFewestPlaces->places));
  }

  Solution solution() {
    Solution now{.lowerBound = known_.leastSteps(places()), .method = "branch-and-bound", .notes = {known_.table()}};
    const Schedule* best = known_.bestWithin(places());
    if (best == nullptr) {
      now.unsolvable = places() < known_.leastPlaces();
      now.remark = sentences({now.unsolvable ? tr("There are too few places.") : Text(), placesNeeded()});
      return now;
    }
    now.plan = planOf(*best);
    if (!pile_.places()) {
      now.resource = best->places;
      now.leastResource = known_.leastPlaces();
      now.remark = placesNeeded();
    }
    return now;
  }

  std::shared_ptr<const Plan> planOf(const Schedule& schedule) {
    if (plan_ && schedule.targets == plannedTargets_) return plan_;
    const Replay replayed = replay(pile_, model_.stepsOf(schedule));
    if (!replayed.solves()) throw std::logic_error("The pile solver's plan breaks the rules.");
    plannedTargets_ = schedule.targets;
    return plan_ = replayed.plan;
  }

  const Pile& pile_;
  Job& job_;
  int unlimited_;
  Model model_;
  Proof proof_;
  ExactSearch exact_;
  CongestionBound congestion_;
  Tradeoff known_;
  Stage stage_ = Stage::places;
  /// The places with which the fewest steps are sought, or nothing while it is the fewest places.
  std::optional<int> aim_;
  Phase phase_ = Phase::congestion;
  /// The nodes for each of the two questions in this turn, and the proof's nodes at which the present one's are spent.
  std::uint64_t quota_ = kFirstQuota;
  std::uint64_t quotaEnds_ = 0;
  std::size_t width_ = 2;
  std::uint64_t deadline_ = UINT64_MAX;
  std::uint64_t nodesPerWidth_ = 0;
  std::vector<Item> plannedTargets_;
  std::shared_ptr<const Plan> plan_;
};

}  // namespace

std::unique_ptr<Driver> Pile::search(Job& job) const { return std::make_unique<Solver>(*this, job); }

}  // namespace stackyard::pile
