#include "checks.hpp"

namespace stackyard::hanoi {

std::string linkOf(const Settings& settings) {
  std::vector<std::string> fields;
  for (const auto& [name, value] : settings) fields.push_back(concat(name, "=", value));
  return join(fields, "&");
}

std::vector<Step> listed(const Plan& plan, const Count& first, std::uint64_t count) {
  std::vector<Step> steps;
  plan.list(first, count, [&steps](const StepBlock& block) {
    for (std::size_t i = 0; i < block.size(); ++i) steps.emplace_back(block[i].begin(), block[i].end());
  });
  REQUIRE(steps.size() == count);
  return steps;
}

std::size_t checkStretch(const Puzzle& puzzle, const Plan& plan, const Count& first, std::uint64_t count, int stride) {
  Position position = plan.positionAfter(first);
  std::size_t moves = 0;
  int taken = 0;
  for (const Step& step : listed(plan, first, count)) {
    if (taken % stride == 0) {
      REQUIRE(plan.positionAfter(first + taken) == position);
      REQUIRE(plan.step(first + taken) == step);
      if (plan.isFormula()) REQUIRE(!plan.phase(first + taken).empty());
    }
    Step judged = step;
    if (const auto refusal = takeStep(puzzle, position, judged)) FAIL(refusal->sentence.english());
    if (judged != step) FAIL("The plan left something unstated.");
    moves += step.size();
    ++taken;
  }
  REQUIRE(plan.positionAfter(first + count) == position);
  return moves;
}

void checkPlan(const Puzzle& puzzle, const Plan& plan) {
  REQUIRE(plan.positionAfter(0) == puzzle.start());
  const int length = plan.length().toInt();
  CHECK(plan.moveCount() == checkStretch(puzzle, plan, 0, length, (length / 40) | 1));
  CHECK(puzzle.isGoal(plan.positionAfter(length)));
}

}  // namespace stackyard::hanoi
