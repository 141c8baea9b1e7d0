#include <algorithm>

#include "checks.hpp"

namespace stackyard::hanoi {
namespace {

/// Of the start, the goal, the length, and the steps of stretches all along the plan.
std::string fingerprint(const Hanoi& puzzle, const Plan& plan) {
  std::string text = concat(writeDiscs(puzzle.start()), " ", writeDiscs(*puzzle.goal()), " ", plan.length());
  const std::uint64_t stretch = std::min<std::uint64_t>(plan.length().toUint64(), 60);
  for (int share = 0; share <= 16; ++share) {
    for (const Step& step : listed(plan, (plan.length() - stretch) * share / 16, stretch)) {
      for (const Move& move : step) text += concat(move.from, move.to);
      text += ';';
    }
  }
  std::uint32_t hash = 0;
  for (const char character : text) hash = hash * 1'000'003U + static_cast<std::uint32_t>(character);
  return concat(hash);
}

}  // namespace

// Links name formula plans and seeded tasks by their settings alone. If this fails, mend the code, never the table.
TEST_CASE("formula plans and seeded tasks never change") {
  for (const testing::Row& row : testing::readTable("tests/data/hanoi_golden.txt")) {
    const std::string& link = row.at("link");
    const auto pinned = open(link, "&method=", row.at("method"));
    const auto plan = pinned->construct().plan;
    CHECK(concat(link, " ", fingerprint(*pinned, *plan)) == concat(link, " ", row.at("fingerprint")));
    // Without its method, a task gets another construction only if that is shorter.
    const Solution best = open(link)->construct();
    CHECK((best.method == row.at("method") || best.plan->length() < plan->length()));
  }
}

}  // namespace stackyard::hanoi
