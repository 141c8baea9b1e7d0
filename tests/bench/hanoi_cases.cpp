// bench_hanoi_cases FOLDER: solves every row of the folder's hanoi_*.tsv, whose columns are settings and `optimum`.
#include <algorithm>
#include <cstdio>
#include <ctime>
#include <filesystem>
#include <set>

#include "core/simulator.hpp"
#include "core/text.hpp"
#include "puzzles/catalog.hpp"
#include "puzzles/solve.hpp"
#include "support/table.hpp"

namespace stackyard {
namespace {

bool replays(const Puzzle& puzzle, const Plan& plan) {
  Position position = puzzle.start();
  bool legal = true;
  plan.list(0, plan.length().toUint64(), [&](const StepBlock& block) {
    for (std::size_t i = 0; i < block.size() && legal; ++i) {
      Step step(block[i].begin(), block[i].end());
      legal = !takeStep(puzzle, position, step);
    }
  });
  return legal && puzzle.isGoal(position);
}

/// Adds the row's processor time to `times`, and reports it if it is slow or wrong.
bool check(const testing::Row& row, std::vector<double>& times) {
  Settings settings;
  for (const auto& [name, value] : row) {
    if (name != "optimum" && !value.empty()) settings.set(name, value);
  }
  const std::clock_t began = std::clock();
  const auto puzzle = openPuzzle(settings);
  const Solution solution = solve(*puzzle, {.seconds = 60});
  times.push_back(static_cast<double>(std::clock() - began) / CLOCKS_PER_SEC);
  const bool right = solution.status() == Status::optimal && solution.lowerBound.toString() == row.at("optimum") &&
                     replays(*puzzle, *solution.plan);
  if (!right || times.back() > 0.5) {
    std::printf("%s %.2f s:", right ? "slow" : "WRONG", times.back());
    for (const auto& [name, value] : puzzle->settings()) std::printf(" %s=%s", name.c_str(), value.c_str());
    std::printf(" (%s; expected %s)\n", standing(solution, kStepNoun).english().c_str(), row.at("optimum").c_str());
  }
  return right;
}

int run(const std::filesystem::path& folder) {
  std::vector<double> times;
  int wrong = 0;
  for (const auto& path : std::set<std::filesystem::path>(std::filesystem::directory_iterator(folder), {})) {
    if (!path.filename().string().starts_with("hanoi_") || path.extension() != ".tsv") continue;
    for (const testing::Row& row : testing::readTable(path.string())) wrong += check(row, times) ? 0 : 1;
  }
  if (times.empty()) {
    std::puts("That folder has no rows in hanoi_*.tsv.");
    return 2;
  }
  std::ranges::sort(times);
  std::printf("%zu rows, %d wrong; nine in ten within %.4f s, all within %.2f s\n", times.size(), wrong,
              times[times.size() * 9 / 10], times.back());
  return wrong == 0 ? 0 : 1;
}

}  // namespace
}  // namespace stackyard

int main(int count, char** arguments) { return stackyard::run(count > 1 ? arguments[1] : "tests/data"); }
