// Links that people may have saved. A row may be added, but never changed.
#include "core/common_settings.hpp"
#include "core/simulator.hpp"
#include "core/text.hpp"
#include "formats/link.hpp"
#include "formats/link_settings.hpp"
#include "formats/packed_plan.hpp"
#include "puzzles/catalog.hpp"
#include "support/testing.hpp"

namespace stackyard {
namespace {

TEST_CASE("golden links open on the same position for good") {
  for (const testing::Row& row : testing::readTable("tests/data/golden_links.tsv")) {
    CAPTURE(row.at("link"));
    const Settings settings = readLink(row.at("link"));
    const auto puzzle = openPuzzle(settings);
    const std::shared_ptr<const Plan> plan = settings.has("plan")
                                                 ? replay(*puzzle, unpackPlan(*puzzle, settings.raw("plan")).steps).plan
                                                 : puzzle->construct().plan;
    REQUIRE(plan);
    CHECK(plan->length().toString() == row.at("length"));
    CHECK(writePosition(*puzzle, plan->positionAfter(settings.count(setting::kStep))) == row.at("position"));
  }
}

TEST_CASE("150 moves of 100 containers fit in 1,000 characters, however wide the bay") {
  for (const int stacks : {10, 20, 100}) {
    const auto drawn =
        openPuzzle({{"puzzle", "premarshal"}, {"stacks", concat(stacks)}, {"fill", concat(100 / stacks)}});
    const auto puzzle = openPuzzle({{"puzzle", "premarshal"}, {"start", writePosition(*drawn, drawn->start())}});
    const auto plan = std::make_shared<StoredPlan>(*puzzle);
    while (plan->size() < 150) plan->append(puzzle->legalSteps(plan->lastPosition(), SIZE_MAX).back());
    CHECK(writeLink("https://example.org/stackyard/index.html", linkSettings(*puzzle, {.plan = plan}, {})).size() <
          1000);
  }
}

}  // namespace
}  // namespace stackyard
