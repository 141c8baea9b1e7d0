#include "scenes/figures/growth.hpp"

#include "scenes/figures/race.hpp"
#include "support/testing.hpp"

namespace stackyard::figures {
namespace {

TEST_CASE("each curve has the lengths of the solver's plans, and is called shortest only where they are proven") {
  Growth growth(64);
  while (growth.extend()) {
  }
  for (int set = 0; set < kRuleSetCount; ++set) {
    for (const int discs : {0, 1, 2, 3, 4, 7, 10, 19, 64}) {
      INFO(set, " ", discs);
      const auto puzzle = kRuleSets[set].puzzle(discs);
      const Solution solution = puzzle->construct();
      CHECK(ruleSetOf(*puzzle) == set);
      CHECK(growth.steps(set, discs) == solution.plan->length());
      if (kRuleSets[set].shortest != nullptr) CHECK(solution.status() == Status::optimal);
    }
  }

  SUBCASE("and follows the recurrence that is shown") {
    for (int n = 4; n <= 64; ++n) {
      CHECK(growth.steps(0, n) == 2 * growth.steps(0, n - 1) + 1);
      CHECK(growth.steps(1, n) == growth.steps(1, n - 1) + 2 * (n - 1));
      Count least = Count(1) << 70;
      for (int k = 1; k < n; ++k) least = std::min(least, 2 * growth.steps(2, n - k) + (Count(1) << k) - 1);
      CHECK(growth.steps(2, n) == least);
      CHECK(growth.steps(4, n) == 2 * growth.steps(4, n - 2) + 1);
      CHECK(growth.steps(5, n) == 2 * growth.steps(5, n - 1));
    }
  }
}

TEST_CASE("durations are in the largest unit that suits them") {
  CHECK(durationInWords(1).english() == "1 second");
  CHECK(durationInWords(63).english() == "63 seconds");
  CHECK(durationInWords(1023).english() == "17 minutes");
  CHECK(durationInWords(Count(1) << 20).english() == "12 days");
  CHECK(durationInWords(Count(1) << 64).english() == "585 billion years");
  CHECK(durationInWords(Count(1) << 1000).english() == "3.4 × 10^293 years");
}

TEST_CASE("a race ticks with the timeline, or is stretched to end with it") {
  const Race race(5, {0, 1});
  CHECK(race.length() == 31);
  Timeline timeline;
  timeline.show(kRuleSets[2].puzzle(5)->construct().plan, 6);
  CHECK(race.clock(timeline, false).steps == 6);
  CHECK(race.clock(timeline, true).steps == 6 * 31 / 13);
  timeline.seek(13);
  CHECK(race.clock(timeline, true).steps == 31);
}

}  // namespace
}  // namespace stackyard::figures
