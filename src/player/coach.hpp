#pragma once

#include <map>
#include <memory>
#include <optional>
#include <utility>

#include "player/moment.hpp"
#include "player/search.hpp"

namespace stackyard {

/// The best known way to the goal from some position: the rest of a plan.
struct Route {
  /// Null if none is known.
  std::shared_ptr<const Plan> plan;
  /// The index of the plan's next step.
  Count next;
  Count lowerBound;
  /// Where the task counts time: no plan that has come this way costs less in all.
  std::optional<Cost> timeBound;
  bool unsolvable = false;

  [[nodiscard]] Count length() const { return plan->length() - next; }
  [[nodiscard]] bool proven() const {
    return plan && (timeBound ? plan->timedCost() == timeBound : length() == lowerBound);
  }
};

/// Knows how far the goal is from the positions of an attempt, for hints and the meter.
class Coach {
 public:
  /// `budget` holds `time` or `work`.
  Coach(Engine& engine, const Puzzle& puzzle, Settings budget);
  Coach(const Coach&) = delete;
  Coach& operator=(const Coach&) = delete;

  /// Forgets all that it knew under the earlier rules.
  void changeRules(const Puzzle& puzzle);
  /// Takes over what a search from the start has found.
  void learnFromStart(const Solution& solution) { learn(start(), solution); }
  /// Turns to the moment's last position, searching from there if `maySearch` and nothing quicker settles it.
  void attendTo(const Moment& moment, bool maySearch);
  void stopSearching() { search_.reset(); }

  /// Null for a position that it hasn't seen.
  [[nodiscard]] const Route* routeFrom(const Position& position, CraneState crane = {}) const {
    return find(situation(position, crane));
  }
  [[nodiscard]] bool thinking() const { return search_ && search_->running(); }
  /// Whether it is proven that the moment's step brought the goal no nearer, or where time counts, ruled out
  /// the best plan.
  [[nodiscard]] bool isWasted(const Moment& moment) const;

 private:
  /// All that the best way on depends on.
  using Situation = std::pair<Position, CraneState>;

  [[nodiscard]] Situation situation(const Position& position, CraneState crane) const {
    return {position, puzzle_->countsTime() ? crane : CraneState()};
  }
  [[nodiscard]] Situation start() const {
    return situation(puzzle_->start(), puzzle_->craneAtStart().value_or(CraneState()));
  }
  [[nodiscard]] Situation before(const Moment& moment) const { return situation(moment.before, moment.crane); }
  [[nodiscard]] Situation after(const Moment& moment) const { return situation(moment.after, moment.craneAfter); }
  [[nodiscard]] const Route* find(const Situation& situation) const;
  void learn(const Situation& situation, const Solution& solution);

  Engine& engine_;
  std::shared_ptr<const Puzzle> puzzle_;
  Settings settings_;
  std::map<Situation, Route> routes_;
  Situation searched_;
  std::optional<Search> search_;
};

}  // namespace stackyard
