#include "puzzles/bay/search/block/local_search.hpp"

#include <algorithm>
#include <optional>
#include <utility>

namespace stackyard::bay::block {
namespace {

class Rerouter {
 public:
  Rerouter(const Task& task, Job& job) : task_(task), job_(job), start_(task) {}

  void run(Moves& plan, std::uint64_t nodes) {
    const std::uint64_t end = job_.nodes() + nodes;
    adopt(plan);
    for (int lift = 0, idle = 0; idle < count() && job_.nodes() < end && !job_.stopped(); ++idle) {
      lift = (lift + 1) % count();
      const std::optional<Route> route = isRelocation(lift) ? betterRoute(lift) : std::nullopt;
      if (!route) continue;
      Moves changed = rerouted(lift, *route);
      if (!adopt(changed)) continue;
      plan = std::move(changed);
      idle = 0;
    }
  }

 private:
  /// One relocation, made just before a lift of the plan.
  struct Route {
    int before = 0;
    int to = 0;
  };

  [[nodiscard]] int count() const { return static_cast<int>(lifts_.size()); }
  [[nodiscard]] bool isRelocation(int lift) const { return lifts_[lift].to != kUnstated; }
  [[nodiscard]] Place endOf(int lift) const {
    if (lift < 0) return start_.crane();
    return isRelocation(lift) ? task_.places[lifts_[lift].to] : Place{.bay = task_.places[lifts_[lift].from].bay};
  }
  [[nodiscard]] Amount approach(Place crane, int lift) const {
    return lift < count() ? task_.emptyTrip(crane, task_.places[lifts_[lift].from]) : 0;
  }
  /// What a loaded trip adds between two lifts.
  [[nodiscard]] Amount insertion(int previous, Place from, Place to, int next) const {
    return task_.emptyTrip(endOf(previous), from) + task_.loadedTrip(from, to) + approach(to, next) -
           approach(endOf(previous), next);
  }

  /// The estimates below ignore how lifts affect each other, so the simulation has the last word.
  bool adopt(const Moves& plan) {
    Moves lifts;
    const std::optional<Score> score = scoreOf(task_, plan, &lifts);
    job_.spend(1 + (lifts.size() * (64 + task_.stacks) / 1024));
    if (!score || score->amount >= cost_) return false;
    cost_ = score->amount;
    lifts_ = std::move(lifts);
    byStack_.assign(task_.stacks, {});
    byItem_.assign(task_.puzzle.containerCount(), {});
    landingTiers_.clear();
    Position position = task_.puzzle.start();
    for (int index = 0; Move& lift : lifts_) {
      lift.item = position[lift.from].back();
      position[lift.from].pop_back();
      byStack_[lift.from].push_back(index);
      if (lift.to != kUnstated) {
        position[lift.to].push_back(lift.item);
        byStack_[lift.to].push_back(index);
      }
      landingTiers_.push_back(lift.to == kUnstated ? 0 : static_cast<int>(position[lift.to].size()));
      byItem_[lift.item].push_back(index++);
    }
    return true;
  }

  /// The tier at which the container of that lift could wait for its departure, or 0.
  [[nodiscard]] int waitingTier(int lift, Route route) const {
    const Item item = lifts_[lift].item;
    const int departure = byItem_[item].back();
    int height = start_.height(route.to);
    int size = start_.size(route.to);
    int below = height;
    for (const int other : byStack_[route.to]) {
      if (other >= departure) break;
      if (other >= lift && lifts_[other].item == item) continue;
      const bool lands = lifts_[other].to == route.to;
      height += lands ? 1 : -1;
      if (other < route.before) {
        below = height;
        size = task_.puzzle.size(lifts_[other].item);
      } else if (height < below || height == task_.tiers) {
        return 0;
      }
    }
    return height == below && below < task_.tiers && (below == 0 || size == task_.puzzle.size(item)) ? below + 1 : 0;
  }

  [[nodiscard]] Amount costOfRoute(int lift) const {
    Amount cost = 0;
    for (const int own : byItem_[lifts_[lift].item]) {
      if (own < lift) continue;
      cost += insertion(own - 1, task_.places[lifts_[own].from], endOf(own), own + 1);
      if (isRelocation(own)) cost += task_.rehandling(landingTiers_[own]);
    }
    return cost;
  }

  std::optional<Route> betterRoute(int lift) {
    const int from = lifts_[lift].from;
    const Place source = task_.places[from];
    const int departure = byItem_[lifts_[lift].item].back();
    Amount least = costOfRoute(lift);
    std::optional<Route> best;
    const auto consider = [&](int before, int firstBay, int lastBay) {
      for (int to = firstBay * task_.rows; to < (lastBay + 1) * task_.rows; ++to) {
        const Place target = task_.places[to];
        const Amount trips = insertion(before - 1, source, target, before == lift ? lift + 1 : before) +
                             insertion(departure - 1, target, {.bay = target.bay}, departure + 1);
        if (to == from || trips + task_.rehandling(task_.tiers) >= least) continue;
        const int tier = waitingTier(lift, {.before = before, .to = to});
        if (tier == 0 || trips + task_.rehandling(tier) >= least) continue;
        least = trips + task_.rehandling(tier);
        best = {.before = before, .to = to};
      }
      job_.spend(1 + ((lastBay - firstBay + 1) * task_.rows / 32));
    };
    task_.across ? consider(lift, 0, task_.bays - 1) : consider(lift, source.bay, source.bay);
    // The crane is free to choose only where the plan has a relocation; the container must be on top by then.
    for (int before = lift - 1; !task_.restricted && before >= 0; --before) {
      if (lifts_[before].from == from || lifts_[before].to == from) break;
      const int next = task_.places[lifts_[before].from].bay;
      const int previous = endOf(before - 1).bay;
      if (!isRelocation(before) || (previous != source.bay && next != source.bay)) continue;
      const int bay = task_.across ? next : source.bay;
      consider(before, bay, bay);
    }
    return best;
  }

  [[nodiscard]] Moves rerouted(int lift, Route route) const {
    Moves plan;
    for (int index = 0; index < count(); ++index) {
      if (index == route.before) plan.push_back({.from = lifts_[lift].from, .to = route.to});
      if (!isRelocation(index) || (index >= lift && lifts_[index].item == lifts_[lift].item)) continue;
      plan.push_back({.from = lifts_[index].from, .to = lifts_[index].to});
    }
    return plan;
  }

  const Task& task_;
  Job& job_;
  const State start_;
  Amount cost_ = kEndless;
  /// With the departures, and with their items.
  Moves lifts_;
  std::vector<int> landingTiers_;
  /// Indices of lifts.
  std::vector<std::vector<int>> byStack_;
  std::vector<std::vector<int>> byItem_;
};

bool shareAStack(const Move& one, const Move& other) {
  return one.from == other.from || one.from == other.to || one.to == other.from || one.to == other.to;
}

/// Exchanges two neighbouring runs of moves, the first beginning at `first`, if some such exchange gains.
bool exchangeRuns(const Task& task, Place start, Moves& plan, int first) {
  constexpr int kReach = 24;
  const int size = static_cast<int>(plan.size());
  const auto trip = [&](int after, int to) {
    return to == size ? 0 : task.emptyTrip(after < 0 ? start : task.places[plan[after].to], task.places[plan[to].from]);
  };
  const int end = std::min(size, first + kReach);
  for (int middle = first + 1; middle < end; ++middle) {
    for (int last = middle; last < end; ++last) {
      const auto depends = [&](const Move& earlier) { return shareAStack(earlier, plan[last]); };
      if (std::any_of(plan.begin() + first, plan.begin() + middle, depends)) break;
      if (trip(first - 1, middle) + trip(last, first) + trip(middle - 1, last + 1) >=
          trip(first - 1, first) + trip(middle - 1, middle) + trip(last, last + 1)) {
        continue;
      }
      std::rotate(plan.begin() + first, plan.begin() + middle, plan.begin() + last + 1);
      return true;
    }
  }
  return false;
}

}  // namespace

void reroute(const Task& task, Moves& plan, std::uint64_t nodes, Job& job) { Rerouter(task, job).run(plan, nodes); }

void reorder(const Task& task, Moves& plan, Job& job) {
  const Place start = State(task).crane();
  for (bool gained = true; gained;) {
    gained = false;
    for (int first = 0; first < std::ssize(plan) && job.spend(); ++first) {
      gained = exchangeRuns(task, start, plan, first) || gained;
    }
  }
}

}  // namespace stackyard::bay::block
