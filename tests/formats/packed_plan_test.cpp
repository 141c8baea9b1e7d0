#include "formats/packed_plan.hpp"

#include "core/simulator.hpp"
#include "support/ferry.hpp"
#include "support/testing.hpp"

namespace stackyard {
namespace {

using testing::errorOf;
using testing::kAcross;
using testing::kBack;

const auto kFerry = std::make_shared<testing::Ferry>();

TEST_CASE("legal moves take a character each") {
  const std::vector steps{kAcross, kBack, kAcross};
  CHECK(packPlan(*kFerry, steps) == "3.2.BCB");
  CHECK(packPlan(*kFerry, replay(*kFerry, steps).plan->steps()) == "3.2.BCB");
  CHECK(unpackPlan(*kFerry, "3.2.BCB").steps == steps);
  CHECK_FALSE(unpackPlan(*kFerry, packPlan(*kFerry, std::span<const Step>())).cutOff());
}

TEST_CASE("an illegal step keeps all that it said") {
  for (const int number : {0, 30, 31, 32, 991, 992, 2'000'000'000}) {
    const std::vector<Step> steps{kAcross, {{.to = number, .item = 7}, {.from = 1, .load = number}}};
    CHECK(unpackPlan(*kFerry, packPlan(*kFerry, steps)).steps == steps);
  }
}

TEST_CASE("every beginning of a plan gives its whole steps and says that more are missing") {
  std::vector<Step> steps;
  for (int i = 0; i < 6; ++i) steps.insert(steps.end(), {kAcross, kBack});
  steps.push_back({{.from = 500, .to = 1}, {.from = 0, .to = 1}});
  const std::string text = packPlan(*kFerry, steps);
  for (std::size_t size = 0; size < text.size(); ++size) {
    const UnpackedPlan plan = unpackPlan(*kFerry, text.substr(0, size));
    CHECK(cutOffRemark(*kFerry, plan).english().contains("missing"));
    CHECK(std::equal(plan.steps.begin(), plan.steps.end(), steps.begin()));
  }
  CHECK(unpackPlan(*kFerry, text.substr(0, text.size() - 1)).steps.size() == 12);
}

TEST_CASE("a damaged plan is refused") {
  for (const char* text : {"hello", "1.0.A", "-1.2.B", "1.2.B.B", "1.2.BB", "2.2.B!", "1.2.99999999999999999999A"}) {
    CAPTURE(text);
    CHECK(errorOf([&] { unpackPlan(*kFerry, text); }).contains("setting plan"));
  }
}

}  // namespace
}  // namespace stackyard
