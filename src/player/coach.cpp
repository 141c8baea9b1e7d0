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
  searched_ = Situation();
  routes_.clear();
  puzzle_ = puzzle.shared_from_this();
  settings_.merge(settingsOf(puzzle));
  settings_.erase(setting::kMethod.name);
}

void Coach::learn(const Situation& situation, const Solution& solution) {
  Route& route = routes_[situation];
  if (solution.plan && (!route.plan || (solution.timeBound ? solution.cost() < route.plan->timedCost()
                                                           : solution.plan->length() < route.length()))) {
    route.plan = solution.plan;
    route.next = 0;
  }
  route.lowerBound = std::max(route.lowerBound, solution.lowerBound);
  route.timeBound = std::max(route.timeBound, solution.timeBound);
  route.unsolvable = route.unsolvable || solution.unsolvable;
}

void Coach::attendTo(const Moment& moment, bool maySearch) {
  const Situation last = before(moment);
  const Situation now = after(moment);
  if (routes_.size() > kMostRoutes) {
    std::erase_if(routes_,
                  [&, first = start()](const auto& entry) { return entry.first != last && entry.first != first; });
  }
  Route& route = routes_[now];
  // One step lowers the distance by one at most, and a step along a route leaves the rest of that route.
  if (const Route* earlier = find(last); earlier != nullptr && earlier != &route) {
    route.lowerBound = std::max(route.lowerBound, earlier->lowerBound - 1);
    route.timeBound = std::max(route.timeBound, earlier->timeBound);
    route.unsolvable = route.unsolvable || earlier->unsolvable;
    if (!route.proven() && earlier->plan && earlier->length() > 0) {
      const Count next = earlier->next + 1;
      const bool improves = !route.timeBound || !route.plan || earlier->plan->timedCost() < route.plan->timedCost();
      if (improves && situation(earlier->plan->positionAfter(next), earlier->plan->craneAfter(next)) == now) {
        route.plan = earlier->plan;
        route.next = next;
      }
    }
  }
  if (search_ && searched_ == now) return;
  search_.reset();
  if (route.proven() || route.unsolvable || (!maySearch && searched_ == now)) return;
  searched_ = now;

  const auto rest = puzzle_->resumedAt(now.first, now.second);
  if (!maySearch) {
    if (!route.plan) learn(now, rest->construct());
    return;
  }
  search_.emplace(engine_, *rest, rest->construct(), settings_, [this] { learn(searched_, search_->solution()); });
  learn(searched_, search_->solution());
}

const Route* Coach::find(const Situation& situation) const {
  const auto found = routes_.find(situation);
  return found == routes_.end() ? nullptr : &found->second;
}

bool Coach::isWasted(const Moment& moment) const {
  const Route* from = find(before(moment));
  const Route* to = find(after(moment));
  if (moment.moves.empty() || from == nullptr || to == nullptr || !from->plan) return false;
  if (to->unsolvable) return true;
  return puzzle_->countsTime() ? to->timeBound > from->plan->timedCost() : to->lowerBound >= from->length();
}

}  // namespace stackyard
