#include "player/coach.hpp"

#include "core/common_settings.hpp"
#include "puzzles/catalog.hpp"

namespace stackyard {
namespace {

constexpr std::size_t kMostRoutes = 512;

}  // namespace

Coach::Coach(Engine& engine, const Puzzle& puzzle, Settings budget) : engine_(engine), settings_(std::move(budget)) {
  changeRules(puzzle);
}

void Coach::changeRules(const Puzzle& puzzle) {
  search_.reset();
  searched_.clear();
  routes_.clear();
  puzzle_ = puzzle.shared_from_this();
  settings_.merge(settingsOf(puzzle));
  settings_.erase(setting::kMethod.name);
}

void Coach::learn(const Position& position, const Solution& solution) {
  Route& route = routes_[position];
  if (solution.plan && (!route.plan || solution.plan->length() < route.length())) {
    route.plan = solution.plan;
    route.next = 0;
  }
  route.lowerBound = std::max(route.lowerBound, solution.lowerBound);
  route.unsolvable = route.unsolvable || solution.unsolvable;
}

void Coach::attendTo(const Moment& moment, bool maySearch) {
  if (routes_.size() > kMostRoutes) {
    std::erase_if(routes_,
                  [&](const auto& entry) { return entry.first != moment.before && entry.first != puzzle_->start(); });
  }
  Route& route = routes_[moment.after];
  // One step lowers the distance by one at most, and a step along a route leaves the rest of that route.
  if (const Route* earlier = routeFrom(moment.before); earlier != nullptr && earlier != &route) {
    route.lowerBound = std::max(route.lowerBound, earlier->lowerBound - 1);
    route.unsolvable = route.unsolvable || earlier->unsolvable;
    if (!route.proven() && earlier->plan && earlier->length() > 0 &&
        earlier->plan->positionAfter(earlier->next + 1) == moment.after) {
      route.plan = earlier->plan;
      route.next = earlier->next + 1;
    }
  }
  if (search_ && searched_ == moment.after) return;
  search_.reset();
  if (route.proven() || route.unsolvable || (!maySearch && searched_ == moment.after)) return;
  searched_ = moment.after;

  const auto rest = puzzle_->startingAt(moment.after);
  if (!maySearch) {
    if (!route.plan) learn(moment.after, rest->construct());
    return;
  }
  search_.emplace(engine_, *rest, rest->construct(), settings_, [this] { learn(searched_, search_->solution()); });
  learn(searched_, search_->solution());
}

const Route* Coach::routeFrom(const Position& position) const {
  const auto found = routes_.find(position);
  return found == routes_.end() ? nullptr : &found->second;
}

bool Coach::isWasted(const Moment& moment) const {
  const Route* before = routeFrom(moment.before);
  const Route* after = routeFrom(moment.after);
  if (moment.moves.empty() || before == nullptr || after == nullptr || !before->plan) return false;
  return after->unsolvable || after->lowerBound >= before->length();
}

}  // namespace stackyard
