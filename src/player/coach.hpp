#pragma once

#include <map>
#include <memory>
#include <optional>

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
  bool unsolvable = false;

  [[nodiscard]] Count length() const { return plan->length() - next; }
  [[nodiscard]] bool proven() const { return plan && length() == lowerBound; }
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
  void learn(const Position& position, const Solution& solution);
  /// Turns to the moment's last position, searching from there if `maySearch` and nothing quicker settles it.
  void attendTo(const Moment& moment, bool maySearch);
  void stopSearching() { search_.reset(); }

  /// Null for a position that it hasn't seen.
  [[nodiscard]] const Route* routeFrom(const Position& position) const;
  [[nodiscard]] bool thinking() const { return search_ && search_->running(); }
  /// Whether it is proven that the moment's step brought the goal no nearer.
  [[nodiscard]] bool isWasted(const Moment& moment) const;

 private:
  Engine& engine_;
  std::shared_ptr<const Puzzle> puzzle_;
  Settings settings_;
  std::map<Position, Route> routes_;
  Position searched_;
  std::optional<Search> search_;
};

}  // namespace stackyard
