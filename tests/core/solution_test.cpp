#include "core/solution.hpp"

#include "core/simulator.hpp"
#include "support/ferry.hpp"
#include "support/testing.hpp"

namespace stackyard {
namespace {

/// The ferry's three crossings, after that many trips there and back.
std::shared_ptr<const Plan> ferryPlan(int detours) {
  std::vector<Step> steps;
  for (int detour = 0; detour < detours; ++detour) steps.insert(steps.end(), {testing::kAcross, testing::kBack});
  steps.insert(steps.end(), 3, testing::kAcross);
  return replay(*std::make_shared<testing::Ferry>(), steps).plan;
}

}  // namespace

TEST_CASE("a resource counts before the steps, and optimal needs both proven") {
  const Solution lean{.plan = ferryPlan(1), .lowerBound = 5, .resource = 2, .leastResource = 2};
  const Solution quick{.plan = ferryPlan(0), .lowerBound = 3, .resource = 3, .leastResource = 2};
  CHECK(lean.beats(quick));
  CHECK_FALSE(quick.beats(lean));
  CHECK(lean.status() == Status::optimal);
  CHECK(quick.status() == Status::feasible);
  CHECK(quick.beats({}));
  CHECK_FALSE(Solution().beats(quick));
}

TEST_CASE("two solutions combine into the better plan and the higher bound") {
  const Solution planned{.plan = ferryPlan(0), .lowerBound = 1, .method = "planned", .remark = tr("Presumed optimal.")};
  const Solution bounded{.plan = ferryPlan(2), .lowerBound = 3, .method = "bounded"};
  for (const Solution& both : {combined(planned, bounded), combined(bounded, planned)}) {
    CHECK(both.status() == Status::optimal);
    CHECK(both.method == "planned");
    CHECK(both.remark.empty());
  }
}

TEST_CASE("of two equal plans the earlier stays") {
  const Solution earlier{.plan = ferryPlan(1)};
  const Solution later{.plan = ferryPlan(1), .lowerBound = 4};
  CHECK(combined(earlier, later).plan == earlier.plan);
  CHECK(combined(earlier, later).lowerBound == 4);
}

TEST_CASE("a plan that needs more of a resource isn't optimal for meeting a leaner one's bound") {
  const Solution held{.plan = ferryPlan(1), .resource = 3, .leastResource = 0};
  const Solution lean{.plan = ferryPlan(1), .lowerBound = 5, .resource = 2, .leastResource = 2};
  CHECK(reassessed(held, lean).plan == held.plan);
  CHECK(reassessed(held, lean).bound() == Cost{2, 0});
  CHECK(reassessed(held, {.lowerBound = 3}).lowerBound == 3);
}

TEST_CASE("a bound for more of a resource holds for less") {
  const Solution lean{.plan = ferryPlan(2), .lowerBound = 3, .resource = 2, .leastResource = 1};
  const Solution roomy{.plan = ferryPlan(1), .lowerBound = 5, .resource = 3, .leastResource = 2};
  CHECK(combined(lean, roomy).cost() == lean.cost());
  CHECK(combined(roomy, lean).bound() == Cost{2, 5});
}

}  // namespace stackyard
