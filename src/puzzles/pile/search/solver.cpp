// Alternates between the beam and the exact search, and reports what they find.
#include <algorithm>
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

using Answer = ExactSearch::Answer;

constexpr std::uint64_t kFirstQuota = 20'000;
/// The nodes allowed, after the main result is proven, for finding the fewest places and for the trade-off table.
constexpr std::uint64_t kQuotaForPlacesNeeded = 3'000'000;
constexpr std::uint64_t kQuotaForTable = 300'000;
constexpr int kMostCongestionRounds = 6;

class Solver {
 public:
  Solver(const Pile& pile, Job& job)
      : pile_(pile),
        job_(job),
        unlimited_(pile.task().size()),
        model_(pile.task(), pile.start()),
        exact_(model_, job),
        congestion_(pile.task(), pile.start()),
        known_(unlimited_, unlimited_ - static_cast<int>(pile.start()[kBuilt].size())) {
    const int parkings = model_.leastParkings(model_.first());
    const int places = std::max(
        {model_.leastPlaces(model_.first()), static_cast<int>(pile.start()[kParked].size()), std::min(parkings, 1)});
    known_.exclude({.places = places - 1, .parkings = unlimited_});
    known_.exclude({.places = unlimited_, .parkings = parkings - 1});
  }

  void run() {
    if (job_.spend()) known_.add(model_.greedySchedule());
    reportProgress();
    tryBeam(Objective::fewPlaces, unlimited_, 1);
    tryBeam(Objective::fewSteps, unlimited_, 1);
    if (!pile_.places()) minimisePlaces();
    minimiseSteps(places());

    if (places() < known_.leastPlaces()) {
      deadline_ = job_.nodes() + kQuotaForPlacesNeeded;
      minimisePlaces();
    }
    deadline_ = job_.nodes() + kQuotaForTable;
    fillTable();
    job_.report(solution());
  }

 private:
  /// The number of places that the solution is for: the given one, or else the fewest found.
  [[nodiscard]] int places() const {
    if (pile_.places()) return std::min(*pile_.places(), unlimited_);
    return known_.withFewestPlaces() == nullptr ? unlimited_ : known_.withFewestPlaces()->places;
  }

  [[nodiscard]] bool mayGoOn() const { return !job_.stopped() && job_.nodes() < deadline_; }

  /// Alternates ever wider beams with ever longer exact searches, until `proven` or out of budget.
  template <class Proven, class Guess, class Prove>
  void alternate(const Proven& proven, const Guess& guess, const Prove& prove) {
    std::uint64_t quota = kFirstQuota;
    for (std::size_t width = 2; !proven() && mayGoOn(); quota *= 2) {
      improveCongestionBound();
      prove(quota);
      if (proven() || !mayGoOn() || width > widestBeam(model_, job_)) continue;
      // A beam can't be resumed, so none is begun that the deadline would cut short.
      if (nodesPerWidth_ * width > deadline_ - job_.nodes()) continue;
      const std::uint64_t before = job_.nodes();
      guess(width);
      quota = std::max(quota, (job_.nodes() - before) / 16);
      width *= 2;
    }
  }

  void minimisePlaces() {
    const auto proven = [this] { return known_.placesProven(); };
    const auto guess = [this](std::size_t width) {
      tryBeam(Objective::fewPlaces, known_.withFewestPlaces()->places, width);
    };
    alternate(proven, guess, [&](std::uint64_t quota) {
      askWhile(quota, proven, [this] { return Limits{known_.withFewestPlaces()->places - 1, unlimited_}; });
      askWhile(quota, proven, [this] { return Limits{known_.leastPlaces(), unlimited_}; });
    });
  }

  void minimiseSteps(int places) {
    const auto proven = [&] { return known_.stepsProven(places); };
    const auto guess = [&](std::size_t width) {
      if (known_.bestWithin(places) != nullptr && tryBeam(Objective::fewSteps, places, width)) return;
      tryBeam(Objective::fewPlaces, places, width);
    };
    alternate(proven, guess, [&](std::uint64_t quota) {
      askWhile(quota, proven, [&] {
        const Schedule* best = known_.bestWithin(places);
        return Limits{places, best == nullptr ? unlimited_ : best->parkings - 1};
      });
      if (known_.bestWithin(places) == nullptr) return;
      askWhile(quota, proven, [&] { return Limits{places, known_.leastParkings(places)}; });
    });
  }

  void fillTable() {
    minimisePlaces();
    minimiseSteps(unlimited_);
    for (int places = known_.leastPlaces(); mayGoOn() && places < known_.bestWithin(unlimited_)->places; ++places) {
      minimiseSteps(places);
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

  bool tryBeam(Objective objective, int places, std::size_t width) {
    if (job_.stopped()) return false;
    const std::uint64_t before = job_.nodes();
    auto schedule = beamSearch(model_, job_, objective, places, width);
    if (!schedule) return false;
    nodesPerWidth_ = (job_.nodes() - before) / width;
    known_.add(*std::move(schedule));
    reportProgress();
    return true;
  }

  /// Runs the exact search on the limits that `question` gives, until `proven` or `quota` nodes are spent.
  template <class Proven, class Question>
  void askWhile(std::uint64_t quota, const Proven& proven, const Question& question) {
    const std::uint64_t deadline = std::min(deadline_, job_.nodes() + quota);
    while (!proven()) {
      const Limits limits = question();
      const Answer answer = exact_.decide(limits, deadline);
      if (answer == Answer::undecided) break;
      if (answer == Answer::yes) {
        known_.add(exact_.schedule());
      } else {
        known_.exclude(limits);
      }
    }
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
  ExactSearch exact_;
  CongestionBound congestion_;
  Tradeoff known_;
  std::uint64_t deadline_ = UINT64_MAX;
  std::uint64_t nodesPerWidth_ = 0;
  std::vector<Item> plannedTargets_;
  std::shared_ptr<const Plan> plan_;
};

}  // namespace

void Pile::search(Job& job) const { Solver(*this, job).run(); }

}  // namespace stackyard::pile
