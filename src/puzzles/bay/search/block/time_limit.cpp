#include "puzzles/bay/search/block/time_limit.hpp"

#include <algorithm>
#include <numeric>
#include <ranges>
#include <tuple>
#include <utility>

#include "puzzles/bay/search/block/bound.hpp"
#include "puzzles/bay/search/block/local_search.hpp"

namespace stackyard::bay::block {

TimeLimitSearch::TimeLimitSearch(const Task& task, Job& job, BestPlan& best)
    : task_(task), job_(job), best_(best), start_(task) {
  for (Part& part : splitIntoBays(task, Counting::time)) addArea(bays_, std::move(part));
  if (task.bays == 1 || !task.across) return;
  std::vector<int> stacks(task.stacks);
  std::iota(stacks.begin(), stacks.end(), 0);
  addArea(whole_, Part(task, std::move(stacks), Counting::time, Sizes::kept));
}

void TimeLimitSearch::addArea(std::vector<Area>& areas, Part part) {
  if (part.puzzle() == nullptr || part.plan()) return;
  auto task = std::make_unique<Task>(*part.puzzle());
  auto frontier = std::make_unique<Frontier>(*task, *task_.limit - start_.spent());
  areas.push_back({.part = std::move(part), .task = std::move(task), .frontier = std::move(frontier)});
}

bool TimeLimitSearch::canAdvance() const {
  const auto widens = [](const Area& area) { return area.frontier->canWiden(); };
  return std::ranges::any_of(bays_, widens) || std::ranges::any_of(whole_, widens);
}

void TimeLimitSearch::search(Area& area, std::uint64_t nodes, double share) {
  if (job_.stopped()) return;
  area.frontier->search(job_, nodes, share);
  const bool maySort = Bound(*area.task).of(State(*area.task)).amount <= *task_.limit - start_.spent();
  if (maySort && area.part.canImprove() && area.part.improve(job_, 1 + (nodes / 2))) {
    area.frontier->notePrefixes(*area.part.plan());
  }
}

void TimeLimitSearch::advance(std::uint64_t nodes) {
  // A bay may get all of the time, or share it with others.
  const int sharers = std::min(1 << (round_++ % 3), static_cast<int>(bays_.size()));
  for (Area& bay : bays_) search(bay, nodes / bays_.size(), 1.0 / sharers);
  offer(sweep(false));
  offer(sweep(true));
  for (Area& area : whole_) {
    search(area, nodes / 2, 1);
    offer(area.frontier->furthest().moves);
  }
}

/// An area's times leave out the way to it, so a plan may have to end early.
void TimeLimitSearch::offer(Moves moves) {
  reorder(task_, moves, job_);
  State state = start_;
  std::pair best(state.score(), 0);
  for (int taken = 0; taken < std::ssize(moves) && state.allows(moves[taken]); ++taken) {
    state.move(moves[taken].from, moves[taken].to);
    best = std::min(best, {state.score(), taken + 1});
  }
  moves.resize(best.second);
  best_.offer(moves, "beam-search");
}

/// A knapsack: for each number of blockers removed so far, it keeps the way that can be in the next bay soonest.
Moves TimeLimitSearch::sweep(bool backwards) const {
  struct Visit {
    int previous = kUnstated;
    const Area* area = nullptr;
    const Moves* moves = nullptr;
  };
  struct Tour {
    Amount time = kEndless;
    Place crane;
    Visit last;
  };
  std::vector<Visit> visits;
  std::vector<Tour> tours(start_.blockers() + 1);
  tours.front() = {.time = start_.spent(), .crane = start_.crane()};
  Score best = start_.score();
  Visit last;
  for (std::size_t turn = 0; turn < bays_.size(); ++turn) {
    const Area& area = bays_[backwards ? bays_.size() - 1 - turn : turn];
    const auto placeOf = [&](int stack) { return task_.places[area.part.stacks()[stack]]; };
    const auto arrival = [&](const Tour& tour) { return tour.time + task_.gantry(tour.crane.bay, placeOf(0).bay); };
    const std::span<const Frontier::Way> ways = area.frontier->ways();
    std::vector<Tour> longer = tours;
    for (std::size_t removed = 0; removed < tours.size(); ++removed) {
      const Tour& tour = tours[removed];
      if (tour.time == kEndless) continue;
      visits.push_back(tour.last);
      for (std::size_t more = 1; more < ways.size(); ++more) {
        const Moves& moves = ways[more].moves;
        if (moves.empty()) continue;
        const Place first = placeOf(moves.front().from);
        const Amount time =
            tour.time + task_.emptyTrip(tour.crane, first) - task_.emptyTrip({}, first) + ways[more].time;
        if (time > *task_.limit) continue;
        const Visit visit{.previous = static_cast<int>(visits.size()) - 1, .area = &area, .moves = &moves};
        const Score score{.blockersLeft = start_.blockers() - static_cast<int>(removed + more), .amount = time};
        if (score < best) std::tie(best, last) = std::pair(score, visit);
        Tour& rival = longer[removed + more];
        if (time < arrival(rival)) rival = {.time = time, .crane = placeOf(moves.back().to), .last = visit};
      }
    }
    tours = std::move(longer);
  }

  Moves plan;
  for (Visit visit = last; visit.area != nullptr; visit = visits[visit.previous]) {
    const std::vector<int>& stacks = visit.area->part.stacks();
    for (const auto& own : *visit.moves | std::views::reverse) {
      plan.push_back({.from = stacks[own.from], .to = stacks[own.to]});
    }
  }
  std::ranges::reverse(plan);
  return plan;
}

}  // namespace stackyard::bay::block
