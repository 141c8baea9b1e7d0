// bench_bays [NAME=VALUE | FILE]...   solves each bay file under the settings before it, and prints a line of JSON
#include <chrono>
#include <cstdint>
#include <cstdio>
#include <fstream>
#include <iterator>
#include <span>

#include "core/error.hpp"
#include "formats/puzzle_file.hpp"
#include "puzzles/bay/bay_puzzle.hpp"
#include "puzzles/catalog.hpp"
#include "puzzles/solve.hpp"

namespace stackyard {
namespace {

using Clock = std::chrono::steady_clock;

/// This thread's time on a processor, which other programs don't stretch. WebAssembly has no clock for it.
double busySeconds() {
  std::uint64_t nanoseconds = 0;
  std::ifstream("/proc/thread-self/schedstat") >> nanoseconds;
  return static_cast<double>(nanoseconds) / 1e9;
}

/// Priorities from 1 without gaps, as the research solvers want them.
std::string ranksOf(const bay::BayPuzzle& bay) {
  std::vector<std::string> stacks;
  for (const Stack& stack : bay.givenStart()) {
    std::vector<std::string> ranks;
    for (const Item item : stack) ranks.push_back(concat(bay.rank(item) + 1));
    stacks.push_back(concat("[", join(ranks, ","), "]"));
  }
  return concat("[", join(stacks, ","), "]");
}

std::string measure(const std::string& path, const Settings& given) {
  std::ifstream file(path, std::ios::binary);
  if (!file) reject("The file can't be opened.");
  const Settings settings = readPuzzleFile(std::string(std::istreambuf_iterator<char>(file), {}), given).settings;
  const auto bay = std::dynamic_pointer_cast<const bay::BayPuzzle>(openPuzzle(settings));
  if (!bay) reject("That is no bay.");

  const double busyBefore = busySeconds();
  const Clock::time_point started = Clock::now();
  const auto elapsed = [started] { return decimal(std::chrono::duration<double>(Clock::now() - started).count(), 6); };
  std::string firstPlan;
  const auto noteFirstPlan = [&](const Solution& best, const Progress& /*progress*/) {
    if (best.plan && firstPlan.empty()) firstPlan = elapsed();
  };
  const Solution solution = solve(*bay, readBudget(settings), {.onImprovement = noteFirstPlan});
  noteFirstPlan(solution, {});
  return concat(R"({"seconds":)", elapsed(), R"(,"busy":)", decimal(busySeconds() - busyBefore, 6), R"(,"firstPlan":)",
                solution.plan ? firstPlan : "null", R"(,"upper":)",
                solution.plan ? solution.plan->length().toString() : "null", R"(,"lower":)", solution.lowerBound,
                R"(,"proven":)", solution.settled() ? "true" : "false", R"(,"tiers":)", bay->tiers(), R"(,"stacks":)",
                ranksOf(*bay), "}");
}

}  // namespace
}  // namespace stackyard

int main(int count, char** words) {
  stackyard::Settings settings;
  for (const std::string word : std::span(words, count).subspan(1)) {
    const std::string name = word.substr(0, word.find('='));
    if (name != word && stackyard::findSetting(name) != nullptr) {
      settings.set(name, word.substr(name.size() + 1));
      continue;
    }
    try {
      std::puts(stackyard::measure(word, settings).c_str());
    } catch (const stackyard::InputError& error) {
      std::fprintf(stderr, "%s: %s\n", word.c_str(), error.what());
      return 2;
    }
  }
}
