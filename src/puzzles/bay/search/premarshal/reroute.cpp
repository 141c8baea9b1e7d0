#include "puzzles/bay/search/premarshal/reroute.hpp"

#include <algorithm>
#include <vector>

#include "core/ranges.hpp"
#include "puzzles/bay/search/premarshal/router.hpp"
#include "search/job.hpp"

namespace stackyard::bay::marshal {
namespace {

constexpr int kLargestGroup = 9;
/// How many moves apart the members of a group may be.
constexpr int kReach = 5;
/// To escape local minima, a plan one move longer is accepted once in `kOddsOfWorse` tries, up to `kMostWorse` moves
/// above the best.
constexpr int kOddsOfWorse = 16;
constexpr int kMostWorse = 3;

/// Containers that move at about the same time, and so are likely to be in each other's way.
void drawGroup(const ContainerPlan& routed, Random& random, std::vector<int>& group) {
  const int length = static_cast<int>(routed.carries.size());
  group.clear();
  int time = random.below(length);
  for (int draws = random.between(1, kLargestGroup); draws > 0; --draws) {
    const int container = routed.carries[time].container;
    if (!contains(group, container)) group.push_back(container);
    time = std::clamp(time + random.between(-kReach, kReach), 0, length - 1);
  }
}

}  // namespace

void reroute(const Task& task, Relocations& plan, std::uint64_t nodes, Random& random, Job& job) {
  Router router(task, random);
  ContainerPlan current = router.read(plan);
  ContainerPlan trial;
  std::vector<int> group;
  const std::uint64_t end = job.nodes() + nodes;
  while (job.nodes() < end && !current.carries.empty()) {
    drawGroup(current, random, group);
    if (!job.spend(group.size() * (1 + (current.carries.size() / 24)))) break;
    trial = current;
    const bool complete = router.reroute(trial, group);
    const bool mayWorsen = current.carries.size() < plan.size() + kMostWorse && random.below(kOddsOfWorse) == 0;
    if (!complete || trial.carries.size() > current.carries.size() + (mayWorsen ? 1 : 0)) continue;
    std::swap(current, trial);
    if (current.carries.size() > plan.size()) continue;
    plan.clear();
    for (const ContainerPlan::ContainerMove& carry : current.carries) plan.push_back(carry.relocation);
  }
}

}  // namespace stackyard::bay::marshal
