#include "core/simulator.hpp"

#include "core/random.hpp"
#include "support/ferry.hpp"
#include "support/testing.hpp"

namespace stackyard {

using namespace testing;

TEST_CASE("a replay stops at the first illegal step and names the rule") {
  const auto ferry = std::make_shared<Ferry>();
  const Replay result = replay(*ferry, std::vector{kAcross, kBack, kBack, kAcross});
  CHECK(result.plan->length() == 2);
  CHECK(result.refusal.value().rule == "empty");
  CHECK(describeStep(*ferry, result.plan->step(0)).english() == "crate 3 from A to B");
  CHECK(replay(*ferry, std::vector{kAcross, kAcross, kAcross}).solves());
}

TEST_CASE("the simulator refuses malformed steps before the puzzle sees them") {
  const auto ferry = std::make_shared<Ferry>();
  const auto ruleBrokenBy = [&](const Step& step) {
    return replay(*ferry, std::vector<Step>{step}).refusal.value().rule;
  };
  CHECK(ruleBrokenBy({}) == "empty-step");
  CHECK(ruleBrokenBy({kAcross[0], kAcross[0]}) == "one-at-a-time");
  CHECK(ruleBrokenBy({{.from = 0, .to = 2}}) == "no-such-stack");
}

TEST_CASE("seeking in a stored plan equals stepping, also after truncation") {
  const auto ferry = std::make_shared<Ferry>();
  StoredPlan plan(*ferry);
  std::vector<Position> positions{ferry->start()};
  Random random(1);
  for (const std::size_t kept : {300U, 128U, 63U}) {
    while (plan.size() < 400) {
      if (!plan.append(random.below(2) == 0 ? kAcross : kBack)) positions.push_back(plan.lastPosition());
    }
    for (std::size_t steps = 0; steps <= plan.size(); ++steps) REQUIRE(plan.positionAfter(steps) == positions[steps]);
    plan.truncate(kept);
    positions.resize(kept + 1);
  }
}

}  // namespace stackyard
