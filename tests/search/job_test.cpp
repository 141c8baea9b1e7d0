#include "search/job.hpp"

#include "support/ferry.hpp"
#include "support/testing.hpp"

namespace stackyard {

using namespace testing;

TEST_CASE("a job is optimal only once its bound meets its plan") {
  const auto ferry = std::make_shared<Ferry>();
  Job job(*ferry, {});
  CHECK(job.best().status() == Status::unknown);
  job.offer(std::vector{kAcross, kBack, kAcross, kAcross, kAcross}, "detour");
  job.raiseBound(3);
  CHECK(standing(job.best(), kMoveNoun).english() == "Best found: 5 moves; none has fewer than 3");
  CHECK(job.spend());
  job.offer(std::vector{kAcross, kAcross, kAcross}, "direct");
  CHECK(job.best().status() == Status::optimal);
  CHECK_FALSE(job.spend());
}

TEST_CASE("a job refuses a plan that fails and a bound that a plan contradicts") {
  const auto ferry = std::make_shared<Ferry>();
  Job job(*ferry, {});
  CHECK_THROWS_AS(job.offer(std::vector<Step>{kAcross}, "short"), std::logic_error);
  job.offer(std::vector{kAcross, kAcross, kAcross}, "direct");
  CHECK_THROWS_AS(job.raiseBound(4), std::logic_error);
}

TEST_CASE("a job stops at exactly its work budget, or when cancelled") {
  const auto ferry = std::make_shared<Ferry>();
  Job metered(*ferry, {.seconds = 1e-9, .work = 5000});
  while (metered.spend()) {
  }
  CHECK(metered.nodes() == 5000);

  const std::atomic<bool> cancelled = true;
  CHECK_FALSE(Job(*ferry, {}, {.cancelled = &cancelled}).spend());
}

}  // namespace stackyard
